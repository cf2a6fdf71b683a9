package project

import (
	"cmp"
	"context"
	"slices"

	"github.com/faultline-bot/faultline/internal/history"
	"github.com/faultline-bot/faultline/knowledge"
)

// An Unmatched is an error that recurs, and that no rule has anything to say about.
type Unmatched struct {
	Repo    string
	Text    string
	Numbers []int // the issues that show it, newest first
	Latest  history.Issue
}

// Unmatched lists up to most such errors, the most frequent first.
func (p Project) Unmatched(ctx context.Context, base *knowledge.Base, most int) ([]Unmatched, error) {
	if p.Tracker == nil {
		return nil, nil
	}
	var all []Unmatched
	for _, group := range p.Tracker.Recurring(2) {
		if len(all) == most {
			break
		}
		issue, found, err := p.Tracker.Issue(ctx, group.Numbers[0])
		if err != nil {
			return nil, err
		}
		if found && RuleFor(base, knowledge.Report{Repo: p.Repo, Parts: issue.Parts()}, group.Example) == "" {
			all = append(all, Unmatched{p.Repo, group.Example.Text, group.Numbers, issue})
		}
	}
	return all, nil
}

// SortUnmatched ranks the errors of several projects together.
func SortUnmatched(all []Unmatched) {
	slices.SortStableFunc(all, func(a, b Unmatched) int { return cmp.Or(len(b.Numbers)-len(a.Numbers), cmp.Compare(a.Repo, b.Repo)) })
}

// RuleFor names a rule that matches one line of a report, or is "". A rule may
// need the lines around it, and a finding may hide another, so both are tried.
func RuleFor(base *knowledge.Base, report knowledge.Report, line knowledge.Line) string {
	for _, f := range base.Diagnose(report).Findings {
		if slices.ContainsFunc(f.Evidence, func(e knowledge.Evidence) bool { return e.Line == line.Number && e.Source == line.Source }) {
			return f.Rule
		}
	}
	report.Parts = []knowledge.Part{{Text: "```\n" + line.Text + "\n```"}}
	if alone := base.Diagnose(report).Findings; len(alone) > 0 {
		return alone[0].Rule
	}
	return ""
}
