package read

import (
	"sort"
	"strings"
)

// foldReach is how many lines a folded message may extend either way.
const foldReach = 4

// A Passage is consecutive lines as one text.
type Passage struct {
	Text, Folded string
	First, Last  int // indexes into Document.Lines
	Start        int // offset in the whole document's passage
}

// index joins all lines once, so that any passage is a slice of the result.
func (d *Document) index() *Document {
	size := 0
	for i := range d.Lines {
		size += len(d.Lines[i].Text) + 1
	}
	var text strings.Builder
	text.Grow(size)
	for i := range d.Lines {
		line := &d.Lines[i]
		if i > 0 && line.joint != midWord {
			text.WriteByte(' ')
		}
		line.start = text.Len()
		text.WriteString(line.Text)
	}
	d.Whole = Passage{Text: text.String(), Folded: Fold(text.String()), Last: len(d.Lines) - 1}
	for i := range d.Lines {
		line := &d.Lines[i]
		line.Folded = d.Whole.Folded[line.start : line.start+len(line.Text)]
	}
	return d
}

// Join is lines first to last.
func (d *Document) Join(first, last int) Passage {
	start, end := d.Lines[first].start, d.Lines[last].start+len(d.Lines[last].Text)
	return Passage{d.Whole.Text[start:end], d.Whole.Folded[start:end], first, last, start}
}

// Message is line i with the lines around it that may be the same message, folded.
func (d *Document) Message(i int) Passage {
	first, last := i, i
	for first > max(0, i-foldReach) && d.Lines[first].joint != apart {
		first--
	}
	for last < min(len(d.Lines)-1, i+foldReach) && d.Lines[last+1].joint != apart {
		last++
	}
	return d.Join(first, last)
}

// LineAt is the index of the line that holds an offset of the whole document.
func (d *Document) LineAt(offset int) int {
	return sort.Search(len(d.Lines), func(i int) bool { return d.Lines[i].start > offset }) - 1
}
