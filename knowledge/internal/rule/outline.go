package rule

import (
	"bytes"
	"strings"

	"go.yaml.in/yaml/v3"
)

// Decoding every built-in rule would take most of a short run, which needs only
// a few. So a Trusted source's rules start as outlines, picked out line by line:
// an ID, and the triggers or the rule that it refines. Each is decoded by itself,
// so none may use a YAML alias of another.

const ruleStart = "  - id: "

// Whole is the rule that an outline stands for. Any other rule is its own.
func (r *Rule) Whole() *Rule {
	if r.whole == nil {
		return r
	}
	whole, _ := r.whole() // Validate reports the problems
	return whole
}

// Wholes replaces each outline with its rule, in place.
func Wholes(rules []*Rule) []*Rule {
	for i, r := range rules {
		rules[i] = r.Whole()
	}
	return rules
}

// outline takes the rules out of a file, leaving blank lines. One that is laid
// out in an unusual way stays, for the decoder.
func outline(data string) (_ string, outlines []*Rule) {
	var rest []byte
	for number := 1; data != ""; {
		text := nextItem(data, "    ")
		lines := strings.Count(text, "\n")
		if r := outlineOf(text, number); r != nil {
			rest, outlines = append(rest, bytes.Repeat([]byte("\n"), lines)...), append(outlines, r)
		} else {
			rest = append(rest, text...)
		}
		data, number = data[len(text):], number+lines
	}
	return string(bytes.TrimRight(rest, "\n")) + "\n", outlines
}

// nextItem is the first line, with those after it that are blank or indented.
func nextItem(data, indent string) string {
	end := 0
	for line := range strings.Lines(data) {
		if end > 0 && line != "\n" && !strings.HasPrefix(line, indent) {
			break
		}
		end += len(line)
	}
	return data[:end]
}

func outlineOf(text string, number int) *Rule {
	first, _, _ := strings.Cut(text, "\n")
	id, isRule := strings.CutPrefix(first, ruleStart)
	if !isRule || !isPlain(id) {
		return nil
	}
	r := &Rule{ID: Located{id, number}, text: text}
	if _, after, refines := strings.Cut(text, "\n    refines:"); refines {
		parent, _, _ := strings.Cut(after, "\n")
		if r.Refines = (Located{strings.TrimSpace(parent), number}); !isPlain(r.Refines.Value) {
			return nil
		}
		return r
	}
	_, match, _ := strings.Cut(text, "\n    match:")
	for _, trigger := range quotedList(strings.TrimPrefix(match, "\n      any:")) {
		r.Match.Any = append(r.Match.Any, &Pattern{Located: Located{trigger, number}})
	}
	if r.Match.Any == nil && (yaml.Unmarshal([]byte(nextItem(match, "     ")), &r.Match) != nil || len(r.Triggers()) == 0) {
		return nil
	}
	return r
}

func isPlain(id string) bool {
	return id != "" && strings.Trim(id, "abcdefghijklmnopqrstuvwxyz0123456789-") == ""
}

// quotedList reads the list that follows "any:". It is nil unless each item is in
// single quotes, and on one line.
func quotedList(text string) (items []string) {
	opener, separator, closer := "\n        - ", "\n        - ", "\n"
	if strings.HasPrefix(text, " [") {
		opener, separator, closer = " [", ", ", "]\n"
	}
	for text, more := strings.CutPrefix(text, opener); more; text, more = strings.CutPrefix(text, separator) {
		item, rest, ok := cutQuoted(text)
		if !ok {
			return nil
		}
		if items, text = append(items, item), rest; strings.HasPrefix(rest, separator) {
			continue
		}
		// What follows must be the next key, not a comment with more items behind it.
		if next, closed := strings.CutPrefix(rest, closer); closed && startsWithKey(next) {
			return items
		}
	}
	return nil
}

func startsWithKey(text string) bool {
	text = strings.TrimLeft(text, " \n")
	return text != "" && 'a' <= text[0] && text[0] <= 'z'
}

func cutQuoted(text string) (value, rest string, ok bool) {
	if !strings.HasPrefix(text, "'") {
		return "", "", false
	}
	for i := 1; i < len(text) && text[i] != '\n'; i++ {
		if strings.HasPrefix(text[i:], "''") {
			i++
		} else if text[i] == '\'' {
			return strings.ReplaceAll(text[1:i], "''", "'"), text[i+1:], true
		}
	}
	return "", "", false
}

// decode reads the whole of an outline's rule.
func (r *Rule) decode(path string, problems *Problems) *Rule {
	var whole []*Rule
	decoder := yaml.NewDecoder(strings.NewReader(strings.Repeat("\n", r.ID.Line-1) + r.text))
	decoder.KnownFields(true)
	if err := decoder.Decode(&whole); err != nil {
		problems.addYAML(path, err)
		return &Rule{ID: r.ID}
	}
	return whole[0]
}
