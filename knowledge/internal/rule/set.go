package rule

import (
	"maps"
	"slices"
)

// A Set is the rules in force. It does not change once made.
type Set struct {
	Projects map[string]*Project
	Tables   map[string][]Row

	rules     map[string]*Rule
	fragments map[string]string
	fixes     map[string]Fix
	disabled  map[string]bool
}

// Rule finds a rule, switched on or not. It is nil if there is none.
func (s *Set) Rule(id string) *Rule {
	if r := s.rules[id]; r != nil {
		return r.Whole()
	}
	return nil
}

// Outlines is Sorted for the index. Until Whole is called, each may have only its
// ID, its pack, and its triggers or the rule that it refines.
func (s *Set) Outlines() []*Rule {
	var rules []*Rule
	for _, id := range slices.Sorted(maps.Keys(s.rules)) {
		if r := s.rules[id]; s.Enabled(r) {
			rules = append(rules, r)
		}
	}
	return rules
}

// Sorted lists the rules that are switched on, by ID.
func (s *Set) Sorted() []*Rule { return Wholes(s.Outlines()) }

// Enabled reports whether a rule is on. A refinement is off whenever the rule that it refines is.
func (s *Set) Enabled(r *Rule) bool {
	return !slices.ContainsFunc(s.outlineLineage(r), func(a *Rule) bool { return s.disabled[a.ID.Value] })
}

// deepestLineage ends a circle of refinements, which validation then reports.
const deepestLineage = 8

// Lineage is a rule followed by those that it refines, nearest first.
func (s *Set) Lineage(r *Rule) []*Rule { return Wholes(s.outlineLineage(r)) }

func (s *Set) outlineLineage(r *Rule) []*Rule {
	var lineage []*Rule
	for ; r != nil && len(lineage) < deepestLineage; r = s.rules[r.Refines.Value] {
		lineage = append(lineage, r)
	}
	return lineage
}

func (r *Rule) patterns() []*Pattern {
	return slices.Concat(r.Match.all(), r.Near.all(), r.Report.all(), r.Capture, slices.Collect(maps.Values(r.When.Values)))
}

func (p *Project) patterns() []*Pattern {
	if p.Tag == nil {
		return p.Detect
	}
	return append([]*Pattern{p.Tag}, p.Detect...)
}

func (p Patterns) all() []*Pattern { return slices.Concat(p.Any, p.All, p.Unless) }

func (c Condition) empty() bool {
	return c.Project == "" && !c.Containers && len(c.Versions)+len(c.Values)+len(c.Known)+len(c.Unknown) == 0
}

// Triggers are the patterns whose match is the rule's evidence.
func (r *Rule) Triggers() []*Pattern {
	if len(r.Match.Any) > 0 {
		return r.Match.Any
	}
	return r.Match.All[:min(1, len(r.Match.All))]
}

// Project names the only project that the rule applies to, or is empty.
func (r *Rule) Project() string {
	if r.Pack != "" {
		return r.Pack
	}
	return r.When.Project
}
