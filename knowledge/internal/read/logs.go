package read

import (
	"iter"
	"strings"
)

// separate yields the entries in a cleaned line: one, unless markup held line
// breaks or a paste lost them. CRI prefixes are dropped on the way.
func separate(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for rest := range strings.SplitSeq(text, "\n") {
			for rest = strings.TrimSpace(rest); rest != ""; {
				rest = rest[criPrefix(rest):]
				end := nextEntry(rest)
				if entry := strings.TrimSpace(rest[:end]); entry != "" && !yield(entry) {
					return
				}
				rest = rest[end:]
			}
		}
	}
}

// nextEntry finds where another log entry starts in text, or its end. A header
// behind a colon is quoted by the entry that it stands in.
func nextEntry(text string) int {
	for i := 2; i+len("I0102 15:04:05") <= len(text); i++ {
		if text[i-1] != ' ' || !isDigit(text[i+1]) {
			continue
		}
		rest := text[i:]
		if criPrefix(rest) > 0 {
			return i
		}
		if text[i-2] != ':' && (isKlog(rest) || isLevelled(rest)) && timestamp(text) != i-1 {
			return i
		}
	}
	return len(text)
}

// hasShape matches a prefix in which 9 stands for any digit and _ for any byte.
func hasShape(text, shape string) bool {
	if len(text) < len(shape) {
		return false
	}
	for i := range len(shape) {
		if want := shape[i]; want != '_' && want != text[i] && (want != '9' || !isDigit(text[i])) {
			return false
		}
	}
	return true
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isKlog(text string) bool {
	return hasShape(text, "_9999 99:99:99") && strings.IndexByte("IWEF", text[0]) >= 0
}

// timestamp measures a leading date and time, or returns 0.
func timestamp(text string) int {
	const shape = "9999_99_99_99:99:99"
	if !hasShape(text, shape) {
		return 0
	}
	if end := strings.IndexByte(text[len(shape):], ' '); end >= 0 {
		return len(shape) + end
	}
	return len(text)
}

// criPrefix measures the "TIME stderr F " that a container runtime adds, or returns 0.
func criPrefix(text string) int {
	n := timestamp(text)
	if n > 0 && (hasShape(text[n:], " stdout _ ") || hasShape(text[n:], " stderr _ ")) {
		return n + len(" stdout F ")
	}
	return 0
}

// isLevelled recognises a time followed by a level, as zap and log4j write it.
func isLevelled(text string) bool {
	n := timestamp(text)
	return n > 0 && hasAnyPrefix(strings.TrimLeft(text[n:], " ["), "INFO", "WARN", "ERROR", "FATAL", "DEBUG", "info ", "warn ", "error ")
}

func hasAnyPrefix(text string, prefixes ...string) bool {
	for _, prefix := range prefixes {
		if strings.HasPrefix(text, prefix) {
			return true
		}
	}
	return false
}
