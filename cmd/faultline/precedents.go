package main

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/faultline-bot/faultline/internal/history"
	"github.com/faultline-bot/faultline/internal/project"
	"github.com/faultline-bot/faultline/internal/reply"
	"github.com/faultline-bot/faultline/knowledge"
)

// projectFiles is what the command line knows of a project.
type projectFiles struct{ history, source string }

func addHistoryFlag(cmd *cobra.Command, file *string) {
	cmd.Flags().StringVar(file, "history", "", "a `FILE` of the project's issues, from gh issue list --json")
}

func addSourceFlag(cmd *cobra.Command, dir *string) {
	cmd.Flags().StringVar(dir, "source", "", "the project's git repository (`GITDIR`), to find the release behind a log")
}

// inform gives a report its precedents and the release behind its logs. number
// is the report's own, if it is an issue.
func (f projectFiles) inform(ctx context.Context, base *knowledge.Base, report *knowledge.Report, number int) (err error) {
	var issues []history.Issue
	if f.history != "" {
		if issues, err = project.ReadHistory(f.history); err != nil {
			return refusal{err}
		}
	}
	p, err := project.Open(base, report.Repo, issues, f.source)
	if err != nil {
		return refusal{err}
	}
	defer p.Close()
	report.Repo = p.Repo
	return p.Inform(ctx, base, report, number)
}

func (t *terminal) precedents(w reply.Words, d knowledge.Diagnosis) {
	for i, p := range d.Precedents {
		if i == 0 {
			t.wrap("", bold, w.Past.Heading(d))
		}
		t.wrap("  ", "", fmt.Sprintf("#%d %s (%s) · %s", p.Number, p.Title, w.Past.State(p), w.Past.Likeness(p)))
		if quote := w.SharedQuote(d, i); quote != "" {
			t.wrap("    ", dim, quote)
		}
		if p.Answer != "" {
			t.paragraph(4, w.Past.Answer+p.Answer)
		}
		if p.PullRequest != 0 {
			t.paragraph(4, fmt.Sprintf("%s #%d. %s", w.Past.FixedBy, p.PullRequest, p.Note))
		} else if p.Note != "" {
			t.paragraph(4, p.Note)
		}
		if p.URL != "" {
			t.verbatim(4, dim, p.URL)
		}
		t.gap()
	}
}

func (t *terminal) sourced(w reply.Words, d knowledge.Diagnosis) {
	if v, ok := reply.Sourced(d); ok {
		t.wrap("", bold, fmt.Sprintf(w.Past.Source, v.Component+" "+v.Releases(w.Language)))
		t.evidence(w, v.Evidence)
	}
}
