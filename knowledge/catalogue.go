package knowledge

import (
	"strings"

	"github.com/faultline-bot/faultline/knowledge/internal/rule"
)

// A Rule describes a rule apart from any report: its values are <placeholders>.
type Rule struct {
	ID         string     `json:"id"`
	Title      string     `json:"title"`
	Area       string     `json:"area"`
	Project    string     `json:"project,omitempty"`
	Role       Role       `json:"role"`
	Confidence Confidence `json:"confidence"`
	Refines    string     `json:"refines,omitempty"`
	Cause      string     `json:"cause"`
	Patterns   []string   `json:"patterns"`
	Fixes      []Fix      `json:"fixes"`
	Links      []string   `json:"links"`
	Examples   []string   `json:"examples"`
	File       string     `json:"file"`
	Line       int        `json:"line"`
}

// Rules lists the rules that are switched on, by ID.
func (b *Base) Rules() []Rule {
	sorted := b.index.Set.Sorted()
	rules := make([]Rule, len(sorted))
	for i, r := range sorted {
		rules[i] = b.describe(r)
	}
	return rules
}

// Rule finds a rule by its ID, in any letter case.
func (b *Base) Rule(id string) (Rule, bool) {
	r := b.index.Set.Rule(strings.ToLower(id))
	if r == nil || !b.index.Set.Enabled(r) {
		return Rule{}, false
	}
	return b.describe(r), true
}

func (b *Base) describe(r *rule.Rule) Rule {
	blank := func(template string) string {
		return strings.TrimSpace(rule.Fill(template, func(string) string { return "" }))
	}
	lineage := b.index.Set.Lineage(r)
	title, cause := rule.Wording(lineage)
	described := Rule{
		ID: r.ID.Value, Title: blank(title.Value), Area: r.Area, Project: r.Project(), Role: Role(r.Role),
		Confidence: Confidence(r.Confidence), Refines: r.Refines.Value, Cause: blank(cause.Value),
		Patterns: []string{}, Fixes: []Fix{}, Links: []string{}, Examples: []string{}, File: r.Path, Line: r.ID.Line,
	}
	for _, ancestor := range lineage {
		described.Links = appendNew(described.Links, ancestor.Advice.Links...)
	}
	for _, p := range lineage[len(lineage)-1].Triggers() {
		described.Patterns = append(described.Patterns, p.Value)
	}
	for _, fix := range inheritedFixes(lineage) {
		described.Fixes = append(described.Fixes, newFix(fix, blank(fix.Summary.Value), blank))
	}
	for _, example := range r.Advice.Examples.Match {
		described.Examples = append(described.Examples, strings.TrimSpace(example.Value))
	}
	return described
}
