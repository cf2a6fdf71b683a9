package draft

import (
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"github.com/faultline-bot/faultline/internal/precedent"
)

const (
	// A pattern takes in wrappers until it has this many fixed letters.
	enoughLetters = 24
	mostWords     = 28
)

// A piece is a stretch of a message: fixed text, or something that varies.
type piece struct {
	text     string
	fragment string // of the rule format; "" for fixed text
	name     string // of its capture, if it has one
}

var shapes = sync.OnceValue(func() (s struct{ value, address, label *regexp.Regexp }) {
	s.value = regexp.MustCompile(`"[^"\s]+"|'[^'\s]+'|\[redacted\]|https?://[^\s"',;()]*[^\s"',;():.]|[^\s"',;()\[\]{}=]*[^\s"',;()\[\]{}=:.]`)
	s.address = regexp.MustCompile(`^\d+\.\d+\.\d+\.\d+(?::\d+)?$`)
	s.label = regexp.MustCompile(`([a-z]{2,})[^a-z0-9]{0,3}$`)
	return s
})

// cut tells a message's fixed text from its values.
func cut(message string) []piece {
	var pieces []piece
	done := 0
	for _, at := range shapes().value.FindAllStringIndex(message, -1) {
		start, end := at[0], at[1]
		value := piece{fragment: "word", name: nameAfter(message[done:start])}
		switch text := message[start:end]; {
		case text[0] == '"' || text[0] == '\'':
			if start, end, value.fragment = start+1, end-1, "quoted"; strings.Contains(text, "://") {
				value.name = "url"
			}
		case text == "[redacted]":
			value.fragment, value.name = "any", ""
		case shapes().address.MatchString(text):
			value.name = "address"
		case strings.Contains(text, "://"):
			value.name = "url"
		case text[0] == '/' && len(text) > 1:
			value.name = "path"
		case !precedent.Varies(text):
			continue
		case !strings.ContainsFunc(text, unicode.IsLetter):
			value.name = ""
		}
		value.text = message[start:end]
		pieces, done = append(pieces, piece{text: message[done:start]}, value), end
	}
	return append(pieces, piece{text: message[done:]})
}

// nameAfter names a value for the word before it, as in `volume "data"`.
func nameAfter(before string) string {
	if m := shapes().label.FindStringSubmatch(strings.ToLower(before)); m != nil && !precedent.IsFiller(m[1]) {
		return m[1]
	}
	return "name"
}

func fixedLetters(message string) (n int) {
	for _, p := range cut(message) {
		for _, r := range p.text {
			if p.fragment == "" && unicode.IsLetter(r) {
				n++
			}
		}
	}
	return n
}

// core is a message's innermost error, with enough of its wrappers to be particular.
func core(message string) string {
	clauses := strings.Split(message, ": ")
	first := len(clauses) - 1
	for first > 0 && (fixedLetters(strings.Join(clauses[first:], ": ")) < enoughLetters || !precedent.IsParticular(strings.Join(clauses[first:], ": "))) {
		first--
	}
	words := strings.Fields(strings.Join(clauses[first:], ": "))
	return strings.TrimRight(strings.Join(words[:min(len(words), mostWords)], " "), ".,;:")
}

// patternOf writes pieces in the rule format, and lists the captures.
func patternOf(pieces []piece) (pattern string, captures []string) {
	used := map[string]int{}
	for _, p := range pieces {
		switch {
		case p.fragment == "":
			pattern += regexp.QuoteMeta(p.text)
		case p.fragment == "any":
			pattern += `\S+`
		case p.name == "":
			pattern += "%{" + p.fragment + "}"
		default:
			name := p.name
			if used[p.name]++; used[p.name] > 1 {
				name += strconv.Itoa(used[p.name])
			}
			pattern, captures = pattern+"%{"+p.fragment+":"+name+"}", append(captures, name)
		}
	}
	return pattern, captures
}

// fixedWords lists the words of the fixed text, in lower case.
func fixedWords(pieces []piece) (words []string) {
	for _, p := range pieces {
		if p.fragment == "" {
			words = append(words, strings.FieldsFunc(strings.ToLower(p.text), func(r rune) bool { return r < 'a' && (r < '0' || r > '9') || r > 'z' })...)
		}
	}
	return words
}
