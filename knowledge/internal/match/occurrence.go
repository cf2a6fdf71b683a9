package match

import (
	"math"
	"sort"
	"strings"

	"github.com/faultline-bot/faultline/knowledge/internal/read"
	"github.com/faultline-bot/faultline/knowledge/internal/rule"
)

// An Occurrence is where a pattern matched.
type Occurrence struct {
	Doc         *read.Document
	First, Last int // indexes into Doc.Lines
	Start, End  int // offsets in Doc.Whole

	pattern *rule.Pattern
	groups  []int
	text    string // what groups index
}

// Line is the line on which the match starts.
func (o *Occurrence) Line() *read.Line { return &o.Doc.Lines[o.First] }

// Matched is the text that the pattern covered.
func (o *Occurrence) Matched() string { return o.Doc.Whole.Text[o.Start:o.End] }

func occurrenceIn(p *rule.Pattern, doc *read.Document, passage read.Passage) *Occurrence {
	groups := p.Find(passage.Folded)
	if groups == nil {
		return nil
	}
	o := &Occurrence{Doc: doc, Start: passage.Start + groups[0], End: passage.Start + groups[1], pattern: p, groups: groups, text: passage.Text}
	o.First = max(passage.First, doc.LineAt(o.Start))
	o.Last = max(o.First, doc.LineAt(o.End-1))
	return o
}

// occurrenceAt matches at line i: on the line alone if possible, since its
// neighbours may be other messages, and otherwise across a fold. Of the matches
// that reach the line, it prefers the one that starts closest to it.
func occurrenceAt(p *rule.Pattern, doc *read.Document, i int) *Occurrence {
	message := doc.Message(i)
	if !p.MayMatch(message.Folded) {
		return nil
	}
	if o := occurrenceIn(p, doc, doc.Join(i, i)); o != nil || message.First == message.Last {
		return o
	}
	for first := i; first >= message.First; first-- {
		if o := occurrenceIn(p, doc, doc.Join(first, message.Last)); o != nil && o.First <= i && i <= o.Last {
			return o
		}
	}
	return nil
}

// capture adds the named groups that values lacks.
func (o *Occurrence) capture(values map[string]string) {
	for i, name := range o.pattern.Captures() {
		if start := o.groups[2*i]; name != "" && start >= 0 && values[name] == "" {
			values[name] = strings.TrimSpace(o.text[start:o.groups[2*i+1]])
		}
	}
}

type search struct {
	pattern *rule.Pattern
	doc     *read.Document
}

// occurrences lists a pattern's matches in a document, in order, once per report.
func (r *Report) occurrences(p *rule.Pattern, doc *read.Document) []*Occurrence {
	all, done := r.searched[search{p, doc}]
	if done || !p.MayMatch(doc.Whole.Folded) {
		r.searched[search{p, doc}] = all
		return all
	}
	for i := range doc.Lines {
		if o := occurrenceAt(p, doc, i); o != nil && o.First == i {
			all = append(all, o)
		}
	}
	r.searched[search{p, doc}] = all
	return all
}

// nearest finds the match closest to a hit, at most reach lines away.
func (r *Report) nearest(p *rule.Pattern, to *Occurrence, reach int) *Occurrence {
	all := r.occurrences(p, to.Doc)
	var best *Occurrence
	after := sort.Search(len(all), func(i int) bool { return all[i].First >= to.First })
	for _, o := range all[max(0, after-1):min(len(all), after+1)] {
		if distance := max(o.First-to.Last, to.First-o.Last, 0); distance <= reach {
			best, reach = o, distance
		}
	}
	return best
}

// anywhere finds the match closest to a hit, or else the first in another part.
func (r *Report) anywhere(p *rule.Pattern, to *Occurrence) *Occurrence {
	if o := r.nearest(p, to, math.MaxInt); o != nil {
		return o
	}
	for _, doc := range r.Docs {
		if all := r.occurrences(p, doc); len(all) > 0 {
			return all[0]
		}
	}
	return nil
}
