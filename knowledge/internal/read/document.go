// Package read turns what people paste into clean, classified lines. It undoes
// Markdown, HTML, terminal and logger wrapping, masks secrets, and keeps each
// line's number in the original.
package read

import (
	"strings"

	"github.com/faultline-bot/faultline/internal/redact"
)

// A Kind says what sort of line this is.
type Kind uint8

// The kinds. Those from Log on are certainly a program's output.
const (
	Blank   Kind = iota
	Text         // prose, or output with no telling prefix
	Heading      // a Markdown heading
	Item         // a list item, in prose or in YAML
	Command      // something typed at a prompt
	Log          // an entry with a logger's header
	Event        // a row of Kubernetes events
	Error        // a tool's "error: …", a panic or an exception
	Trace        // a stack frame
)

// A Line is one line of the input, or one of several run together on it.
type Line struct {
	Number  int    // in the input as given, from 1
	Text    string // clean, trimmed, with single spaces
	Folded  string // Fold(Text)
	Indent  int
	Kind    Kind
	Fenced  bool
	Repeats int // further lines like this one that a large log's excerpt left out

	joint joint
	start int // in Document.Whole
}

// A joint says how a line carries on the message of the one before it.
type joint uint8

const (
	apart   joint = iota
	spaced        // folded between words
	midWord       // cut by a terminal's width
)

// Machine reports whether the line is pasted output rather than the reporter's words.
func (l *Line) Machine() bool { return l.Fenced || l.Kind >= Log }

// A Document is one part of a report, read. It holds no blank lines.
type Document struct {
	Name    string
	Lines   []Line
	Whole   Passage
	Secrets []redact.Secret
}

// Parse reads one part of a report. Of a large part it reads the two ends and
// the lines around what sieve finds.
func Parse(name, text string, sieve Sieve) *Document {
	text = strings.TrimPrefix(text, "\ufeff")
	if !strings.Contains(text, "\n") {
		text = strings.ReplaceAll(text, "\r", "\n")
	}
	p := parser{doc: &Document{Name: name}}
	text, p.doc.Secrets = redact.Text(text)
	if len(text) > wholeLimit {
		for _, raw := range sift(text, sieve) {
			p.add(raw)
		}
		return p.doc.index()
	}
	text = dropComments(text)
	p.doc.Lines = make([]Line, 0, strings.Count(text, "\n")+1)
	number := 0
	for line := range strings.SplitSeq(text, "\n") {
		number++
		p.add(rawLine{number: number, text: line})
	}
	return p.doc.index()
}

// Fold maps text to the form that patterns match: ASCII lower case, and one
// kind of quote. Offsets are the same in both.
func Fold(text string) string {
	var b strings.Builder
	b.Grow(len(text))
	for i := range len(text) {
		switch c := text[i]; {
		case 'A' <= c && c <= 'Z':
			b.WriteByte(c + 'a' - 'A')
		case c == '\'':
			b.WriteByte('"')
		default:
			b.WriteByte(c)
		}
	}
	return b.String()
}
