// Package match finds the rules that a report's lines satisfy. One scan for
// every rule's literals picks the few patterns that are worth running, so the
// cost does not grow with the number of rules.
package match

import (
	"cmp"
	"iter"
	"maps"
	"runtime"
	"slices"
	"sync"

	"github.com/faultline-bot/faultline/internal/scan"
	"github.com/faultline-bot/faultline/knowledge/internal/read"
	"github.com/faultline-bot/faultline/knowledge/internal/rule"
)

// An Index is a rule set made ready for matching. It is safe for concurrent use.
type Index struct {
	Set *rule.Set

	triggers    []trigger
	literals    *scan.Set
	owners      [][]int                        // by literal, the triggers that it anchors
	refinements map[string]func() []*rule.Rule // by the rule that they refine
}

// A trigger is a pattern that starts a rule, or that detects a project.
type trigger struct {
	pattern *rule.Pattern
	rule    *rule.Rule // perhaps an outline
	project string
}

// NewIndex indexes the rules of a set that are switched on.
func NewIndex(set *rule.Set) *Index {
	x := &Index{Set: set, refinements: map[string]func() []*rule.Rule{}}
	for _, name := range slices.Sorted(maps.Keys(set.Projects)) {
		for _, pattern := range set.Projects[name].Detect {
			x.triggers = append(x.triggers, trigger{pattern: pattern, project: name})
		}
	}
	refining := map[string][]*rule.Rule{}
	for _, r := range set.Outlines() {
		if parent := r.Refines.Value; parent != "" {
			refining[parent] = append(refining[parent], r)
			continue
		}
		for _, pattern := range r.Triggers() {
			x.triggers = append(x.triggers, trigger{pattern: pattern, rule: r})
		}
	}
	for parent, rules := range refining {
		x.refinements[parent] = sync.OnceValue(func() []*rule.Rule {
			slices.SortStableFunc(rule.Wholes(rules), func(a, b *rule.Rule) int { return demands(b) - demands(a) })
			return rules
		})
	}
	var literals []string
	anchors := x.anchors()
	seen := map[string]int{}
	for t := range x.triggers {
		for _, anchor := range anchors[t] {
			i, ok := seen[anchor]
			if !ok {
				i, seen[anchor] = len(literals), len(literals)
				literals, x.owners = append(literals, anchor), append(x.owners, nil)
			}
			x.owners[i] = append(x.owners[i], t)
		}
	}
	x.literals = scan.New(literals)
	return x
}

// anchors parses every trigger, on all processors: it is much of a short run.
func (x *Index) anchors() [][]string {
	anchors := make([][]string, len(x.triggers))
	var parsers sync.WaitGroup
	for n, first := runtime.GOMAXPROCS(0), 0; first < n; first++ {
		parsers.Go(func() {
			for t := first; t < len(anchors); t += n {
				anchors[t] = x.triggers[t].pattern.Anchors()
			}
		})
	}
	parsers.Wait()
	return anchors
}

// demands orders a rule's refinements: a pack's first, then the most exacting.
func demands(r *rule.Rule) int {
	n := len(r.When.Versions) + len(r.When.Values) + len(r.When.Known)
	for _, p := range []rule.Patterns{r.Match, r.Near.Patterns, r.Report} {
		n += min(1, len(p.Any)) + len(p.All)
	}
	if r.Project() != "" {
		n += 100
	}
	return n
}

// Sieve is a read.Sieve for this index's literals.
func (x *Index) Sieve(text string) iter.Seq2[int, int] { return x.literals.All(text) }

// A candidate is a line that holds a trigger's anchor.
type candidate struct {
	doc           *read.Document
	trigger, line int
}

func (x *Index) candidates(docs []*read.Document) []candidate {
	var all []candidate
	for _, doc := range docs {
		var found []candidate
		for literal, at := range x.literals.All(doc.Whole.Folded) {
			line := doc.LineAt(at)
			for _, t := range x.owners[literal] {
				found = append(found, candidate{doc, t, line})
			}
		}
		slices.SortFunc(found, func(a, b candidate) int { return cmp.Or(a.line-b.line, a.trigger-b.trigger) })
		all = append(all, slices.Compact(found)...)
	}
	return all
}
