package knowledge

import (
	"slices"

	"github.com/faultline-bot/faultline/knowledge/internal/match"
	"github.com/faultline-bot/faultline/knowledge/internal/rank"
	"github.com/faultline-bot/faultline/knowledge/internal/version"
)

// A Precedent is an earlier issue with the same failure.
type Precedent struct {
	Number int    `json:"number"`
	Title  string `json:"title"`
	URL    string `json:"url"`
	// State is "open", "closed", or, if it was closed with nothing done, "stale",
	// "not_planned" or "duplicate".
	State string `json:"state"`
	// Shared is the report's line that the issue has too. It is absent if only
	// their titles and prose are alike.
	Shared Evidence `json:"shared,omitzero"`
	// Strong is set if the match is worth a comment by itself.
	Strong bool   `json:"strong"`
	Answer string `json:"answer,omitempty"` // a maintainer's, in their words
	// The pull request that fixed it, and the first release with the fix.
	PullRequest    int    `json:"pull_request,omitempty"`
	PullRequestURL string `json:"pull_request_url,omitempty"`
	FixedIn        string `json:"fixed_in,omitempty"`
	// Note sets FixedIn against the reporter's release. Diagnose words it.
	Note string `json:"note,omitempty"`
}

var (
	fixMerged = phrase{"en": "A fix was merged in {{release}}.", "zh": "修复已合入 {{release}}。"}
	fixAhead  = phrase{
		"en": "A fix was merged in {{release}}; you run {{running}}.",
		"zh": "修复已合入 {{release}}；你运行的是 {{running}}。",
	}
	fixBehind = phrase{
		"en": "A fix was merged in {{release}} and you run {{running}}, so this may be a regression.",
		"zh": "修复已合入 {{release}}，而你运行的是 {{running}}，因此这可能是回归问题。",
	}
)

// listPrecedents takes the precedents as they are, for a report that only mentions errors.
func (a *adviser) listPrecedents(precedents []Precedent) {
	for _, p := range precedents {
		p.Strong = false
		a.Precedents = append(a.Precedents, p)
	}
}

// weighPrecedents sets each precedent's fix against the rules and the reporter's release.
func (a *adviser) weighPrecedents(precedents []Precedent, groups []rank.Group) {
	project := a.report.Project().Name
	if a.Verdict == Diagnosed {
		if release := fixedIn(groups[0][0]); release != "" && a.hasFix(groups[0][0], release) {
			a.Labels = append(a.Labels, LabelRegression)
		}
	}
	for i, p := range precedents {
		// A thread ends at the first attempt. A rule was written knowing what cured it.
		if ruled := a.ruleRelease(p, groups); ruled != "" && ruled != p.FixedIn {
			if p.FixedIn != "" || p.PullRequest != 0 {
				p.Answer, p.PullRequest, p.PullRequestURL = "", 0, ""
			}
			p.FixedIn = ruled
		}
		wording, label := fixMerged, ""
		switch a.runsAtLeast(project, p.FixedIn) {
		case version.No:
			wording, label = fixAhead, LabelFixed
		case version.Yes:
			wording, label = fixBehind, LabelRegression
		}
		if p.FixedIn != "" {
			p.Note = a.phrase(wording, "release", "v"+p.FixedIn, "running", a.running(project))
		}
		if p.Strong {
			a.Failure, a.Labels = true, appendNew(a.Labels, LabelSeenBefore)
			// The best precedent with a fix speaks for them all.
			if label != "" && !slices.ContainsFunc(a.Precedents[:i], func(p Precedent) bool { return p.Strong && p.FixedIn != "" }) {
				a.Labels = appendNew(a.Labels, label)
			}
		}
		if p.Shared.Text != "" {
			p.Shared.Text = quote(p.Shared.Text, max(0, len(p.Shared.Text)-longestQuote), len(p.Shared.Text))
		}
		a.Precedents = append(a.Precedents, p)
	}
}

// runsAtLeast reports whether the reporter runs the given release of a project, or a later one.
func (a *adviser) runsAtLeast(project, release string) version.Answer {
	running, known := a.report.Releases[project]
	c, err := version.ParseConstraint(">=" + release)
	if doubted := running.Text != "" && running.Claimed != ""; !known || doubted || err != nil {
		return version.Maybe
	}
	return c.Allows(running.Span)
}

// ruleRelease is the release in which, by the rules, a precedent's failure was fixed.
func (a *adviser) ruleRelease(p Precedent, groups []rank.Group) string {
	here := func(source string, line int) bool { return source == p.Shared.Source && line == p.Shared.Line }
	for _, group := range groups {
		if slices.ContainsFunc(group, func(h *match.Hit) bool { return here(h.Doc.Name, h.Line().Number) }) && fixedIn(group[0]) != "" {
			return fixedIn(group[0])
		}
	}
	separate := slices.ContainsFunc(a.Errors, func(e Evidence) bool { return here(e.Source, e.Line) })
	for _, f := range a.Findings[min(1, len(a.Findings)):] {
		separate = separate || f.Role == Cause && slices.ContainsFunc(f.Evidence, func(e Evidence) bool { return here(e.Source, e.Line) })
	}
	if a.Verdict != Diagnosed || separate {
		return ""
	}
	return fixedIn(groups[0][0])
}

func fixedIn(hit *match.Hit) string {
	for _, fix := range inheritedFixes(hit.Lineage) {
		if fix.FixedIn != "" && hit.Holds(fix.When) != version.No {
			return fix.FixedIn
		}
	}
	return ""
}
