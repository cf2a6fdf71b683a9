package rule

import (
	"fmt"
	"maps"
	"slices"
)

// resolve replaces "use: name" with the shared fix.
func (s *Set) resolve(path string, fix *Fix, problems *Problems) {
	if fix.Use.Value == "" {
		fix.Kind = lower(fix.Kind)
		return
	}
	shared, ok := s.fixes[fix.Use.Value]
	if !ok {
		problems.Add(path, fix.Use.Line, fmt.Sprintf("there is no shared fix %q", fix.Use.Value))
	} else if fix.Kind != "" || fix.Summary.Value != "" || fix.Commands != nil || fix.Destructive || fix.Insecure || fix.FixedIn != "" {
		problems.Add(path, fix.Use.Line, `only "when" can stand beside "use"`)
	}
	if shared.Use = fix.Use; !fix.When.empty() {
		shared.When = fix.When
	}
	*fix = shared
}

func (a *Advice) patterns() []*Pattern {
	var all []*Pattern
	for _, fix := range a.Fixes {
		all = slices.AppendSeq(all, maps.Values(fix.When.Values))
	}
	for _, q := range a.Ask {
		all = append(all, q.Unless...)
	}
	return all
}

// Wording is the title and the cause of a lineage: each from the nearest rule that has one.
func Wording(lineage []*Rule) (title, cause Text) {
	for _, r := range slices.Backward(lineage) {
		advice := r.Advice
		if advice.Title.Value != "" {
			title = advice.Title
		}
		if advice.Cause.Value != "" {
			cause = advice.Cause
		}
	}
	return title, cause
}
