package main

import (
	"io"
	"os"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/term"
)

// A style is an SGR parameter.
type style string

const (
	bold   style = "1"
	dim    style = "2"
	red    style = "1;31"
	green  style = "1;32"
	yellow style = "1;33"
	cyan   style = "36"
)

const widestText = 100

// A terminal lays out text for standard output: wrapped, and in colour on a
// TTY unless NO_COLOR is set.
type terminal struct {
	out    strings.Builder
	colour bool
	width  int
}

func newTerminal() *terminal {
	fd := int(os.Stdout.Fd())
	t := &terminal{width: widestText, colour: wantsColour(term.IsTerminal(fd))}
	if width, _, err := term.GetSize(fd); err == nil && width >= 40 {
		t.width = min(width-1, widestText)
	}
	return t
}

func wantsColour(tty bool) bool {
	return tty && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
}

func (t *terminal) flush(w io.Writer) error {
	_, err := io.WriteString(w, strings.TrimRight(t.out.String(), "\n")+"\n")
	return err
}

// paint colours text, and drops any control characters that it holds.
func (t *terminal) paint(s style, text string) string {
	text = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return -1
		}
		return r
	}, text)
	if !t.colour || s == "" {
		return text
	}
	return "\x1b[" + string(s) + "m" + text + "\x1b[0m"
}

// verbatim writes lines unwrapped, so that they can be copied.
func (t *terminal) verbatim(indent int, s style, text string) {
	if strings.Contains(text, "\n") {
		indent = 0 // a here-document ends only at an unindented word
	}
	for line := range strings.SplitSeq(text, "\n") {
		t.out.WriteString(strings.Repeat(" ", indent) + t.paint(s, line) + "\n")
	}
}

func (t *terminal) paragraph(indent int, text string) { t.wrap(strings.Repeat(" ", indent), "", text) }

// wrap writes text behind a prefix, with a hanging indent.
func (t *terminal) wrap(prefix string, s style, text string) {
	indent := utf8.RuneCountInString(prefix)
	t.out.WriteString(prefix)
	column, inCode := indent, false
	for i, word := range strings.Fields(text) {
		width := utf8.RuneCountInString(word)
		switch {
		case i == 0:
		case column+1+width > t.width && !inCode:
			t.out.WriteString("\n" + strings.Repeat(" ", indent))
			column = indent
		default:
			t.out.WriteByte(' ')
			column++
		}
		column += width
		for n, piece := range strings.Split(word, "`") {
			if n > 0 {
				inCode = !inCode
				if !t.colour {
					t.out.WriteByte('`')
				}
			}
			if inCode {
				t.out.WriteString(t.paint(cyan, piece))
			} else if piece != "" {
				t.out.WriteString(t.paint(s, piece))
			}
		}
	}
	t.out.WriteByte('\n')
}

func (t *terminal) gap() { t.out.WriteByte('\n') }
