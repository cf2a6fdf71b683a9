package match

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/faultline-bot/faultline/knowledge/internal/facts"
	"github.com/faultline-bot/faultline/knowledge/internal/read"
	"github.com/faultline-bot/faultline/knowledge/internal/rule"
	"github.com/faultline-bot/faultline/knowledge/internal/version"
)

const defaultNearLines = 10

// A Hit is one place where a rule holds.
type Hit struct {
	*Occurrence
	// Lineage is the rule that holds, then those that it refines.
	Lineage []*rule.Rule
	// Support is the other lines that the rule required.
	Support []*Occurrence

	report   *Report
	captured map[string]string
	object   *facts.Object
}

// Rule is the most specific rule that holds here.
func (h *Hit) Rule() *rule.Rule { return h.Lineage[0] }

// Is reports whether the hit's rule is the given one or refines it.
func (h *Hit) Is(id string) bool {
	return slices.ContainsFunc(h.Lineage, func(r *rule.Rule) bool { return r.ID.Value == id })
}

// Hits lists every place where a rule holds, in the report's order.
func (r *Report) Hits() []*Hit {
	type place struct {
		rule *rule.Rule
		line *read.Line
	}
	var hits []*Hit
	seen := map[place]bool{}
	for _, c := range r.candidates {
		t := r.index.triggers[c.trigger]
		if t.rule == nil || t.rule.Pack != "" && !r.about(t.rule.Pack) {
			continue
		}
		o := occurrenceAt(t.pattern, c.doc, c.line)
		if o == nil || seen[place{t.rule, o.Line()}] {
			continue
		}
		found := &Hit{Occurrence: o, report: r, captured: map[string]string{}}
		o.capture(found.captured)
		if hit := found.narrow(t.rule.Whole()); hit != nil {
			hits, seen[place{t.rule, o.Line()}] = append(hits, hit), true
		}
	}
	return hits
}

// narrow tests one more rule at the hit's place. It returns a hit of that rule,
// or of its most exacting refinement that also holds, or nil.
func (h *Hit) narrow(r *rule.Rule) *Hit {
	if r.Pack != "" && !h.report.about(r.Pack) {
		return nil
	}
	next := *h
	next.Lineage = append([]*rule.Rule{r}, h.Lineage...)
	next.captured, next.Support = maps.Clone(h.captured), slices.Clone(h.Support)
	if !next.passes(r) {
		return nil
	}
	if refinements := h.report.index.refinements[r.ID.Value]; refinements != nil {
		for _, refinement := range refinements() {
			if refined := next.narrow(refinement); refined != nil {
				return refined
			}
		}
	}
	return &next
}

func (h *Hit) passes(r *rule.Rule) bool {
	onMessage := r.Match
	if r.Refines.Value == "" {
		onMessage.Any = nil // the trigger
	}
	nearby := func(p *rule.Pattern) *Occurrence {
		return h.report.nearest(p, h.Occurrence, cmp.Or(r.Near.Lines, defaultNearLines))
	}
	anywhere := func(p *rule.Pattern) *Occurrence { return h.report.anywhere(p, h.Occurrence) }
	if !h.test(onMessage, h.inMessage) || !h.test(r.Near.Patterns, nearby) || !h.test(r.Report, anywhere) {
		return false
	}
	for _, p := range r.Capture {
		if o := cmp.Or(h.inMessage(p), anywhere(p)); o != nil {
			o.capture(h.captured)
		}
	}
	return (r.Lookup.Value == "" || h.lookUp(h.report.index.Set.Tables[r.Lookup.Value])) && h.Holds(r.When) != version.No
}

// inMessage matches on the hit's lines, or else on the message that they are
// part of.
func (h *Hit) inMessage(p *rule.Pattern) *Occurrence {
	if o := occurrenceIn(p, h.Doc, h.Doc.Join(h.First, h.Last)); o != nil {
		return o
	}
	first, last := h.Doc.Message(h.First).First, h.Doc.Message(h.Last).Last
	if first == h.First && last == h.Last {
		return nil
	}
	return occurrenceIn(p, h.Doc, h.Doc.Join(first, last))
}

func (h *Hit) test(t rule.Patterns, find func(*rule.Pattern) *Occurrence) bool {
	found := func(p *rule.Pattern) bool {
		o := find(p)
		if o != nil {
			o.capture(h.captured)
			if o.Doc != h.Doc || o.First > h.Last || o.Last < h.First {
				h.Support = append(h.Support, o)
			}
		}
		return o != nil
	}
	return !slices.ContainsFunc(t.Unless, func(p *rule.Pattern) bool { return find(p) != nil }) &&
		!slices.ContainsFunc(t.All, func(p *rule.Pattern) bool { return !found(p) }) &&
		(len(t.Any) == 0 || slices.ContainsFunc(t.Any, found))
}

// lookUp finds the rows that agree with every captured value that has a column,
// and adds the columns on which those rows agree with each other.
func (h *Hit) lookUp(table []rule.Row) bool {
	var agreed rule.Row
	for _, row := range table {
		compared, differs := 0, false
		for column, cell := range row {
			if v := h.captured[column]; v != "" {
				compared++
				differs = differs || !strings.EqualFold(v, cell)
			}
		}
		switch {
		case differs || compared == 0:
		case agreed == nil:
			agreed = maps.Clone(row)
		default:
			maps.DeleteFunc(agreed, func(column, cell string) bool { return row[column] != cell })
		}
	}
	maps.Copy(h.captured, agreed)
	return agreed != nil
}

// Captured counts the values that the hit's patterns captured.
func (h *Hit) Captured() int { return len(h.captured) }
