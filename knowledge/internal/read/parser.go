package read

import (
	"strings"
	"unicode/utf8"

	"github.com/faultline-bot/faultline/internal/redact"
)

const (
	// longestLine bounds what a pattern runs over. A longer line is read in
	// pieces that overlap, so that no message is lost at a cut.
	longestLine = 8 << 10
	overlap     = 512
	// narrowestTerminal is the least width at which equal lines suggest wrapping.
	narrowestTerminal = 72
)

type rawLine struct {
	number  int
	text    string
	repeats int
}

// A parser holds what one line needs to know about those before it.
type parser struct {
	doc    *Document
	fenced bool
	number int  // of the last raw line
	broken bool // a fence, or a gap in an excerpt, came since the last line
	blank  bool // a blank line did
	cut    bool // the last line ran into a border
	widths [2]int
}

func (p *parser) add(raw rawLine) {
	p.broken = p.broken || raw.number != p.number+1
	p.number = raw.number
	text := strings.TrimRight(raw.text, "\r")
	for len(text) > longestLine {
		p.addPiece(raw, text[:longestLine])
		text, p.broken, raw.repeats = text[longestLine-overlap:], true, 0
	}
	p.addPiece(raw, text)
}

func (p *parser) addPiece(raw rawLine, text string) {
	text = stripQuote(text)
	width := utf8.RuneCountInString(text)
	text, flushLeft, flushRight := stripBorders(closeGaps(stripANSI(text)))
	wrapped := p.cut && flushLeft || p.hardWrapped(text, width)
	text, fence := p.stripFence(text)
	indent := len(text) - len(strings.TrimLeft(text, " \t"))

	text, changed := unwrap(text)
	if changed { // markup can hide a secret from the first pass
		var secrets []redact.Secret
		text, secrets = redact.Text(text)
		for _, s := range secrets {
			p.doc.Secrets = append(p.doc.Secrets, redact.Secret{Kind: s.Kind, Line: raw.number})
		}
	}
	if text == "" {
		p.blank = true
	}
	for part := range separate(text) {
		line := Line{Number: raw.number, Indent: indent, Fenced: p.fenced || fence, Repeats: raw.repeats}
		line.Kind, line.Text = classify(part)
		line.joint = p.joint(&line, wrapped)
		p.doc.Lines = append(p.doc.Lines, line)
		p.broken, p.blank, wrapped, raw.repeats = false, false, false, 0
	}
	p.broken = p.broken || fence && !p.fenced
	p.cut, p.widths = flushRight, [2]int{width, p.widths[0]}
}

// hardWrapped reports whether a terminal seems to have cut the previous line:
// it is as wide as its neighbour, or exactly 80 columns.
func (p *parser) hardWrapped(text string, width int) bool {
	last := p.widths[0]
	return last >= narrowestTerminal && width <= last && !strings.HasPrefix(text, " ") &&
		(last == width || last == p.widths[1] || last == 80)
}

func (p *parser) joint(line *Line, wrapped bool) joint {
	if len(p.doc.Lines) == 0 || p.broken || line.Kind != Text && line.Kind != Item {
		return apart
	}
	previous := &p.doc.Lines[len(p.doc.Lines)-1]
	unfinished := strings.ContainsAny(previous.Text[len(previous.Text)-1:], ":;,")
	switch {
	case previous.Kind == Heading, previous.Kind == Command, previous.Kind == Trace:
		return apart
	case p.blank || line.Kind == Item:
		if !unfinished {
			return apart
		}
	case wrapped && !unfinished:
		return midWord
	}
	return spaced
}

// stripFence removes a code fence from either end of a line, keeping any text
// beside it, and tracks whether the next line is fenced.
func (p *parser) stripFence(text string) (rest string, found bool) {
	trimmed := strings.TrimSpace(text)
	opens := strings.HasPrefix(trimmed, "```") || strings.HasPrefix(trimmed, "~~~")
	if !opens && !strings.HasSuffix(trimmed, "```") {
		// A heading after a blank line ends a fence that was never closed.
		if p.blank && strings.HasPrefix(text, "### ") {
			p.fenced = false
		}
		return text, false
	}
	rest = strings.Trim(trimmed, "`~ ")
	if opens && strings.HasSuffix(trimmed, "```") && rest != "" {
		p.broken = true
		return rest, true
	}
	p.fenced = !p.fenced
	if opens {
		p.broken = true
		if isLanguageTag(rest) {
			rest = ""
		}
	}
	return rest, true
}

func isLanguageTag(s string) bool {
	return len(s) <= 16 && strings.Trim(s, "abcdefghijklmnopqrstuvwxyz-+") == ""
}
