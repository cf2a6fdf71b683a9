package github

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"strconv"
	"time"

	gh "github.com/google/go-github/v60/github"

	"github.com/faultline-bot/faultline/bot/internal/policy"
	"github.com/faultline-bot/faultline/bot/internal/triage"
	"github.com/faultline-bot/faultline/internal/history"
	"github.com/faultline-bot/faultline/internal/redact"
	"github.com/faultline-bot/faultline/knowledge"
)

// This file reads past issues. Nothing here writes.

// pastIssue is an issue with what only its history needs.
type pastIssue struct {
	issue
	StateReason string    `json:"state_reason"`
	UpdatedAt   time.Time `json:"updated_at"`
	ClosedAt    time.Time `json:"closed_at"`
	Comments    *int
}

// isCoveredBy reports whether an earlier reading is still good. GitHub's times are
// in whole seconds, so equal ones prove nothing alone.
func (i pastIssue) isCoveredBy(past history.Issue) bool {
	return past.Number != 0 && (past.Updated.After(i.UpdatedAt) || past.Updated.Equal(i.UpdatedAt) && past.State == i.State &&
		past.Title == redact.String(i.Title) && past.Body == redact.String(i.Body) && (i.Comments == nil || *i.Comments == len(past.Comments)))
}

// changedSince lists the issues that were updated at or after a time, least recently first.
func (r repository) changedSince(ctx context.Context, since time.Time, listed func(n int)) ([]pastIssue, error) {
	var all []pastIssue
	seen := map[int]bool{}
	for { // one listing ends at mostPages, so a long one goes on from where it stopped
		path, read, from := r.path("/issues?state=all&sort=updated&direction=asc"), 0, since
		if !since.IsZero() {
			path += "&since=" + since.UTC().Format(time.RFC3339)
		}
		err := pages(ctx, r.Client, path, func(page []pastIssue) bool {
			for _, i := range page {
				if i.UpdatedAt.After(since) {
					since = i.UpdatedAt
				}
				if i.PullRequest == nil && !seen[i.Number] {
					all, seen[i.Number] = append(all, i), true
				}
			}
			read++
			listed(len(all))
			return true
		})
		if err != nil || read < mostPages || since.Equal(from) {
			slices.SortStableFunc(all, func(a, b pastIssue) int { return a.UpdatedAt.Compare(b.UpdatedAt) })
			return all, err
		}
	}
}

func author(user *gh.User) history.Author {
	return history.Author{Login: user.GetLogin(), Bot: user.GetType() == "Bot"}
}

// past completes a listed issue with its comments and, if it is closed, with what closed it.
func (r repository) past(ctx context.Context, i pastIssue) (history.Issue, error) {
	past := history.Issue{
		Number: i.Number, Title: i.Title, Body: i.Body, URL: i.HTMLURL, Author: author(i.User),
		State: i.State, StateReason: i.StateReason, Created: i.CreatedAt, Updated: i.UpdatedAt, Closed: i.ClosedAt,
	}
	for _, label := range i.Labels {
		past.Labels = append(past.Labels, history.Label{Name: label.GetName()})
	}
	path := r.path("/issues/" + strconv.Itoa(i.Number))
	if i.Comments == nil || *i.Comments > 0 {
		comments, err := list[*gh.IssueComment](ctx, r.Client, path+"/comments")
		if err != nil {
			return past, err
		}
		for _, c := range comments {
			past.Comments = append(past.Comments, history.Comment{
				Author: author(c.User), Association: c.GetAuthorAssociation(), Body: c.GetBody(), Created: c.GetCreatedAt().Time,
			})
		}
	}
	if past.IsClosed() && i.StateReason != "not_planned" {
		timeline, err := list[timelineEvent](ctx, r.Client, path+"/timeline")
		if err != nil && status(err) != http.StatusNotFound {
			return past, err
		}
		past.ClosedBy = closingChanges(timeline, Address{r.name, i.Number})
	}
	return past.Redacted(), nil
}

// A Reading is one pass over a tracker. It waits out rate limits.
type Reading struct {
	Since time.Time // leaves out issues that were last updated before it
	// Known gives what was read of an issue before, if anything, so that it need not be read again.
	Known func(number int) (history.Issue, error)
	Visit func(history.Issue) error
	// Progress has a total of 0 while the issues are being listed.
	Progress func(done, total int)
	Waiting  func(until time.Time)
}

// Read visits a repository's issues, least recently updated first.
func (a *accounts) Read(ctx context.Context, repo string, reading Reading) error {
	r, err := a.open(ctx, repo)
	if err != nil {
		return readError(err)
	}
	r.Client = patientClient(r.Client, reading.Waiting)
	issues, err := r.changedSince(ctx, reading.Since, func(n int) { reading.Progress(n, 0) })
	if err != nil {
		return readError(err)
	}
	for n, i := range issues {
		var past history.Issue
		if reading.Known != nil {
			past, err = reading.Known(i.Number)
		}
		if err == nil && !i.isCoveredBy(past) {
			if past, err = r.past(ctx, i); err == nil {
				err = reading.Visit(past)
			}
		}
		if err != nil && !errors.Is(readError(err), ErrNotFound) { // or it was deleted meanwhile
			return err
		}
		err = nil
		reading.Progress(n+1, len(issues))
	}
	return nil
}

// Past reads one issue.
func (a *accounts) Past(ctx context.Context, at Address) (history.Issue, error) {
	r, err := a.open(ctx, at.Repo)
	if err != nil {
		return history.Issue{}, readError(err)
	}
	i, _, err := get[pastIssue](ctx, r.Client, r.path("/issues/"+strconv.Itoa(at.Number)))
	if err != nil {
		return history.Issue{}, readError(err)
	}
	if i.PullRequest != nil {
		return history.Issue{}, ErrNotFound
	}
	past, err := r.past(ctx, i)
	return past, readError(err)
}

// Parts is the report in an issue, with its attachments.
func (p *Responder) Parts(ctx context.Context, at Address) ([]knowledge.Part, error) {
	r, err := p.open(ctx, at.Repo)
	var s triage.Situation
	if err == nil {
		s.Thread, err = r.thread(ctx, at.Number)
	}
	if err != nil {
		return nil, readError(err)
	}
	return triage.Parts(p.withAttachments(ctx, p.log.With("issue", at.String()), s.Texts())), nil
}

// Settings is a repository's rules and policy.
func (p *Responder) Settings(ctx context.Context, repo string) (*knowledge.Base, policy.Policy, error) {
	_, s, err := p.openWithSettings(ctx, repo)
	return s.base, s.policy, err
}
