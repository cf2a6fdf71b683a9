// Package backtest replays past issues through the decision that the bot makes.
// Each is seen as it was opened, with only what came before it. Nothing is posted.
package backtest

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/faultline-bot/faultline/bot/internal/journal"
	"github.com/faultline-bot/faultline/bot/internal/policy"
	"github.com/faultline-bot/faultline/bot/internal/triage"
	"github.com/faultline-bot/faultline/internal/history"
	"github.com/faultline-bot/faultline/internal/project"
	"github.com/faultline-bot/faultline/knowledge"
)

// An Outcome is the kind of thing that the bot would have done.
type Outcome string

// The outcomes.
const (
	Diagnosed  Outcome = "Named a cause"
	SeenBefore Outcome = "Pointed to an earlier issue"
	Asked      Outcome = "Asked for information"
	Warned     Outcome = "Only warned of a credential"
	Silent     Outcome = "Kept silent"
)

// A Group is the decisions with one outcome, newest first.
type Group struct {
	Outcome   Outcome
	Decisions []journal.Decision
}

// A Count is how often something happened.
type Count struct {
	Name  string
	Times int
}

// A Result is a whole replay.
type Result struct {
	Repo                    string
	Issues                  int
	Groups                  []Group
	Rules, Labels, Silences []Count
}

// A Replay is what to replay, and with what.
type Replay struct {
	Base    *knowledge.Base
	Policy  policy.Policy
	Project project.Project // its Tracker is not used
	Issues  []history.Issue // oldest first
	Last    int             // if not 0, earlier issues serve only as precedents
}

// Run replays the issues.
func (r Replay) Run(ctx context.Context) (Result, error) {
	past := project.NewArchive(r.Base, nil)
	r.Project.Tracker = past
	followUps := followUpsOf(r.Issues)
	decisions := map[Outcome][]journal.Decision{}
	rules, labels, silences := map[string]int{}, map[string]int{}, map[string]int{}
	result := Result{Repo: r.Project.Repo}
	for n, issue := range r.Issues {
		for ; len(followUps) > 0 && followUps[0].at.Before(issue.Created); followUps = followUps[1:] {
			if f := followUps[0]; f.issue < n {
				past.Add(r.Issues[f.issue], r.Issues[f.issue].AsOf(f.at).Parts())
			}
		}
		opening := issue
		opening.Comments = nil
		if r.Last == 0 || n >= len(r.Issues)-r.Last {
			plan, err := r.decide(ctx, opening)
			if err != nil {
				return result, err
			}
			about := journal.Issue{Repo: r.Project.Repo, Number: issue.Number, Title: issue.Title, URL: issue.URL, Opened: issue.Created}
			d, outcome := journal.DecisionOf(about, plan, issue.Created), outcomeOf(plan)
			d.DryRun, result.Issues = true, result.Issues+1
			decisions[outcome] = append(decisions[outcome], d)
			switch outcome {
			case Diagnosed:
				rules[plan.State.Rule]++
			case Silent:
				silences[d.Reason]++
			}
			for _, label := range d.Add {
				labels[label]++
			}
		}
		past.Add(issue, opening.Parts())
	}
	for _, outcome := range []Outcome{Diagnosed, SeenBefore, Asked, Warned, Silent} {
		slices.Reverse(decisions[outcome])
		result.Groups = append(result.Groups, Group{outcome, decisions[outcome]})
	}
	result.Rules, result.Labels, result.Silences = ranked(rules), ranked(labels), ranked(silences)
	return result, nil
}

type followUp struct {
	at    time.Time
	issue int // its index
}

// followUpsOf lists when reporters added to their reports, in order.
func followUpsOf(issues []history.Issue) []followUp {
	var all []followUp
	for n, issue := range issues {
		for _, c := range issue.Comments {
			if issue.ByReporter(c) && !c.Created.IsZero() {
				all = append(all, followUp{c.Created, n})
			}
		}
	}
	slices.SortStableFunc(all, func(a, b followUp) int { return a.at.Compare(b.at) })
	return all
}

func (r Replay) decide(ctx context.Context, issue history.Issue) (triage.Plan, error) {
	s := triage.Situation{Policy: r.Policy, Self: "faultline", Now: issue.Created, Thread: triage.Thread{
		Repo: r.Project.Repo, Title: issue.Title, Body: issue.Body, Created: issue.Created,
		Author: triage.Person{Login: issue.Author.Login, Bot: issue.Author.Bot},
	}}
	if reason := s.Skip(); reason != "" {
		return triage.Plan{Silence: reason}, nil
	}
	// Of an issue with no date, nothing dated is known to have come before.
	r.Project.AsOf = cmp.Or(issue.Created, time.Unix(0, 0))
	report := knowledge.Report{Parts: issue.Parts()}
	if err := cmp.Or(r.Project.Inform(ctx, r.Base, &report, 0), ctx.Err()); err != nil {
		return triage.Plan{}, err
	}
	s.Precedents, s.Inferred = report.Precedents, report.Inferred
	s.Masked = issue.Leaked
	return s.Decide(r.Base, s.Texts()), nil
}

func outcomeOf(plan triage.Plan) Outcome {
	switch {
	case plan.Silence != "":
		return Silent
	case plan.State.Rule != "":
		return Diagnosed
	case plan.State.Asked:
		return Asked
	case plan.State.Seen != 0:
		return SeenBefore
	}
	return Warned
}

func ranked(counts map[string]int) []Count {
	var all []Count
	for _, name := range slices.Sorted(maps.Keys(counts)) {
		all = append(all, Count{name, counts[name]})
	}
	slices.SortStableFunc(all, func(a, b Count) int { return b.Times - a.Times })
	return all
}

// Share is a group's part of all the issues, in whole percent.
func (r Result) Share(g Group) int { return (200*len(g.Decisions) + r.Issues) / max(1, 2*r.Issues) }

// Summary is the result as text.
func (r Result) Summary() string {
	var b strings.Builder
	fmt.Fprintf(&b, "Issues replayed: %d. Nothing was posted.\n\n", r.Issues)
	table := tabwriter.NewWriter(&b, 0, 0, 2, ' ', tabwriter.AlignRight)
	for _, g := range r.Groups {
		fmt.Fprintf(table, "%d\t%d%%\t  %s\n", len(g.Decisions), r.Share(g), g.Outcome)
	}
	_ = table.Flush() // a Builder takes everything
	list := func(heading string, counts []Count) {
		if len(counts) > 0 {
			fmt.Fprintf(&b, "\n%s\n", heading)
		}
		for _, c := range counts[:min(len(counts), 10)] {
			fmt.Fprintf(&b, "%6d  %s\n", c.Times, c.Name)
		}
	}
	list("Why it kept silent", r.Silences)
	list("The rules that answered most", r.Rules)
	list("The labels that it added most", r.Labels)
	return b.String()
}
