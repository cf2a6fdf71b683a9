package knowledge

import (
	"strings"

	"github.com/faultline-bot/faultline/knowledge/internal/facts"
	"github.com/faultline-bot/faultline/knowledge/internal/match"
	"github.com/faultline-bot/faultline/knowledge/internal/rank"
	"github.com/faultline-bot/faultline/knowledge/internal/read"
)

const (
	mostEvidence = 4
	// longestQuote keeps a quoted message readable on a phone.
	longestQuote = 320
)

// A tally collapses repeats into one piece of evidence with a count.
type tally struct {
	evidence []Evidence
	at       map[uint64]int
}

func (t *tally) add(shape uint64, doc *read.Document, line *read.Line, text func() string) {
	if i, seen := t.at[shape]; seen {
		t.evidence[i].Count += 1 + line.Repeats
	} else if len(t.evidence) < mostEvidence {
		t.at[shape] = len(t.evidence)
		t.evidence = append(t.evidence, Evidence{Line: line.Number, Source: doc.Name, Text: text(), Count: 1 + line.Repeats})
	}
}

func newTally() *tally { return &tally{evidence: []Evidence{}, at: map[uint64]int{}} }

func evidenceOf(group rank.Group) []Evidence {
	t := newTally()
	quoted := map[*read.Line]bool{}
	add := func(o *match.Occurrence) {
		if quoted[o.Line()] {
			return
		}
		quoted[o.Line()] = true
		t.add(read.Shape(o.Matched()), o.Doc, o.Line(), func() string {
			lines := o.Doc.Join(o.First, o.Last)
			return quote(lines.Text, o.Start-lines.Start, min(len(lines.Text), o.End-lines.Start))
		})
	}
	add(group[0].Occurrence)
	for _, o := range group[0].Support {
		if o.Line().Machine() {
			add(o)
		}
	}
	for _, hit := range group[1:] {
		add(hit.Occurrence)
	}
	return t.evidence
}

// listErrors collects the error lines that no rule has anything to say about.
func (a *adviser) listErrors(hits []*match.Hit) {
	known := map[*read.Line]bool{}
	for _, hit := range hits {
		for i := hit.First; i <= hit.Last; i++ {
			known[&hit.Doc.Lines[i]] = true
		}
	}
	t := newTally()
	for _, doc := range a.report.Docs {
		for i := range doc.Lines {
			if line := &doc.Lines[i]; facts.IsErrorLine(line) && !known[line] {
				t.add(read.Shape(line.Text), doc, line, func() string { return quote(line.Text, 0, 0) })
			}
		}
	}
	a.Errors = t.evidence
}

// quote cuts a long text down to the span that matters and what surrounds it.
func quote(text string, start, end int) string {
	if len(text) <= longestQuote {
		return strings.Clone(text)
	}
	if spare := longestQuote - (end - start); spare >= 0 {
		from := max(0, min(start-spare*2/3, len(text)-longestQuote))
		return excerpt(text, from, from+longestQuote, start, end)
	}
	head := excerpt(text, start, start+longestQuote/2, start, start+1)
	return strings.TrimSuffix(head, "…") + " " + excerpt(text, end-longestQuote/2, end, end-1, end)
}

// excerpt is text[from:to], shrunk to whole words as far as that spares
// text[start:end], with an ellipsis at each cut.
func excerpt(text string, from, to, start, end int) string {
	var before, after string
	if from > 0 {
		before = "…"
		from += strings.IndexByte(text[from:start], ' ') + 1
	}
	if to < len(text) {
		after = "…"
		if space := strings.LastIndexByte(text[end:to], ' '); space >= 0 {
			to = end + space
		}
	}
	return before + strings.ToValidUTF8(text[from:to], "") + after
}
