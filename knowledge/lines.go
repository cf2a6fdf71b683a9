package knowledge

import (
	"github.com/faultline-bot/faultline/knowledge/internal/facts"
	"github.com/faultline-bot/faultline/knowledge/internal/read"
)

// A Line is a line of a report as the rules see it: unwrapped, with secrets masked.
type Line struct {
	Number int    // from 1, in the part as given
	Source string // the part, if there are several
	Text   string
	Kind   LineKind
}

// A LineKind says who wrote a line.
type LineKind string

// The kinds of line.
const (
	TitleLine   LineKind = "title"
	HeadingLine LineKind = "heading"
	ProseLine   LineKind = "prose" // or output with nothing to tell it by
	CommandLine LineKind = "command"
	OutputLine  LineKind = "output"
	ErrorLine   LineKind = "error" // output that its program marked as an error
	TraceLine   LineKind = "trace"
)

// Lines reads the parts of a report without diagnosing them. Of a large log it
// returns the two ends and the lines around errors.
func (b *Base) Lines(parts []Part) []Line {
	var lines []Line
	for p, part := range parts {
		if len(parts) == 1 {
			part.Name = ""
		}
		doc := read.Parse(part.Name, part.Text, b.index.Sieve)
		for i := range doc.Lines {
			line := &doc.Lines[i]
			kind := kindOf(line)
			if p == 0 && i == 0 && (line.Kind == read.Heading || len(parts) > 1 && len(doc.Lines) == 1 && part.Name == "title") {
				kind = TitleLine
			}
			lines = append(lines, Line{Number: line.Number, Source: part.Name, Text: line.Text, Kind: kind})
		}
	}
	return lines
}

func kindOf(line *read.Line) LineKind {
	switch {
	case facts.IsErrorLine(line):
		return ErrorLine
	case line.Kind == read.Trace:
		return TraceLine
	case line.Kind == read.Command:
		return CommandLine
	case line.Machine():
		return OutputLine
	case line.Kind == read.Heading:
		return HeadingLine
	}
	return ProseLine
}
