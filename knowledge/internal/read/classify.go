package read

import (
	"slices"
	"strings"
)

// classify names a line's kind, and drops a heading's marks or a command's prompt.
func classify(text string) (Kind, string) {
	switch {
	case isLog(text):
		return Log, text
	case isEvent(text):
		return Event, text
	case isTrace(text):
		return Trace, text
	case isError(text):
		return Error, text
	}
	if command, ok := afterPrompt(text); ok {
		return Command, command
	}
	if title := strings.TrimLeft(text, "#"); len(title) < len(text) && strings.HasPrefix(title, " ") {
		return Heading, title[1:]
	}
	if hasAnyPrefix(text, "- ", "* ", "+ ") || hasShape(text, "9. ") || hasShape(text, "9) ") {
		return Item, text
	}
	return Text, text
}

func isLog(text string) bool {
	if hasAnyPrefix(text, `{"`, "time=", "ts=", "level=", "INFO[", "WARN[", "ERRO[", "FATA[", "[INFO]", "[WARN", "[ERROR") {
		return true
	}
	if strings.HasPrefix(text, "[pod/") { // kubectl logs --prefix
		return true
	}
	text = strings.TrimPrefix(text, "[")
	return isKlog(text) || timestamp(text) > 0 || hasShape(text, "99:99:99") || hasShape(text, "99/99/99 99:99:99") ||
		hasShape(text, "___ 99 99:99:99") || hasShape(text, "___ 9 99:99:99") || hasShape(text, "___ ___ 99 99:99:99") ||
		hasShape(text, "9.999999") && strings.Contains(text[:min(len(text), 24)], "e+09") // zap's epoch seconds
}

// isEvent looks for an event's type and its CamelCase reason among the first
// columns, which differ between `describe` and `get events`.
func isEvent(text string) bool {
	column, typed := 0, false
	for word := range strings.SplitSeq(text, " ") {
		if typed {
			return word != "" && 'A' <= word[0] && word[0] <= 'Z' && len(word) > 4
		}
		typed = word == "Warning" || word == "Normal"
		if column++; column > 6 {
			break
		}
	}
	return false
}

func isTrace(text string) bool {
	switch {
	case strings.HasPrefix(text, "goroutine ") && strings.HasSuffix(text, ":"),
		strings.HasPrefix(text, `File "`) && strings.Contains(text, `", line `),
		strings.HasPrefix(text, "at ") && strings.Contains(text, "(") && strings.Count(text, " ") <= 3,
		strings.HasPrefix(text, "Traceback (most recent"):
		return true
	}
	first, rest, _ := strings.Cut(text, " ")
	return strings.Contains(first, "/") && !strings.Contains(first, "://") &&
		(strings.Contains(first, ".go:") && (rest == "" || strings.HasPrefix(rest, "+0x")) ||
			strings.Contains(first, ".(*") || strings.Contains(first, "(0x") || strings.HasSuffix(first, "(...)"))
}

func isError(text string) bool {
	if hasAnyPrefix(text, "Error: ", "error: ", "ERROR: ", "Error from server", "Error response from", "error execution phase",
		"panic: ", "fatal: ", "fatal error: ", "FATAL: ", "Unable to connect to the server", "Exception in thread", "Caused by: ") {
		return true
	}
	name, _, found := strings.Cut(text, ": ")
	return found && !strings.Contains(name, " ") && (strings.HasSuffix(name, "Exception") || strings.HasSuffix(name, "Error"))
}

var tools = []string{
	"kubectl", "k", "kc", "oc", "helm", "kubeadm", "docker", "crictl", "ctr", "k3s", "minikube", "kind", "flux",
	"istioctl", "journalctl", "systemctl", "curl", "sudo",
}

// afterPrompt returns what was typed, if the line is a shell command.
func afterPrompt(text string) (string, bool) {
	for _, prompt := range []string{"$ ", "❯ ", "➜ ", "% "} {
		if command, ok := strings.CutPrefix(text, prompt); ok {
			return command, true
		}
	}
	if end := strings.IndexAny(text, "$#"); end > 0 && end < 80 && strings.Contains(text[:end], "@") {
		if command, ok := strings.CutPrefix(text[end+1:], " "); ok && strings.Count(text[:end], " ") <= 1 {
			return command, true
		}
	}
	// With no prompt, or root's, only a verb or a flag tells a command from a
	// sentence about the tool.
	command := strings.TrimPrefix(text, "# ")
	tool, arguments, _ := strings.Cut(command, " ")
	return command, slices.Contains(tools, tool) && !strings.Contains(arguments, ": ") &&
		(hasAnyPrefix(arguments, "-", "get ", "describe ", "logs ", "apply -", "create -") || arguments == "version" ||
			strings.Contains(arguments, " -"))
}
