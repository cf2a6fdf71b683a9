package bot

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"github.com/faultline-bot/faultline/bot/internal/backtest"
	"github.com/faultline-bot/faultline/bot/internal/github"
	"github.com/faultline-bot/faultline/bot/internal/library"
	"github.com/faultline-bot/faultline/bot/internal/page"
	"github.com/faultline-bot/faultline/bot/internal/policy"
	"github.com/faultline-bot/faultline/bot/internal/store"
	"github.com/faultline-bot/faultline/config"
	"github.com/faultline-bot/faultline/internal/history"
	"github.com/faultline-bot/faultline/internal/project"
	"github.com/faultline-bot/faultline/knowledge"
)

// This file holds the commands that study past issues. None of them writes to
// GitHub or to the database.

// A study is a tracker's issues, with the rules and the policy that apply to them.
type study struct {
	repo   string
	issues []history.Issue
	base   *knowledge.Base
	policy policy.Policy
}

// study reads an export, or else what Learn stored, or else GitHub.
func (t Tracker) study(ctx context.Context, c config.Config, progress io.Writer) (s study, err error) {
	if s.base, err = knowledge.Load(c.Rules); err != nil {
		return s, InputError{err}
	}
	if s.policy = policy.Default(); t.History != "" {
		s.issues, err = t.export()
		s.repo = t.Repo
		return s, err
	}
	s.repo = t.Repo
	responder, err := singleRun(c, progress)
	if err != nil {
		return s, err
	}
	learned := false
	err = withLibrary(ctx, c, func(l *library.Library) (err error) {
		if _, learned, err = l.Tracker(ctx, t.Repo); learned {
			s.issues, err = l.Issues(ctx, t.Repo)
			fmt.Fprintf(progress, "%s: using the %d issues that were learned\n", t.Repo, len(s.issues))
		}
		return err
	})
	if err != nil || learned && !c.GitHub.Enabled() {
		return s, err
	}
	if s.base, s.policy, err = responder.Settings(ctx, t.Repo); err == nil && !learned {
		bar := newBar(progress, t.Repo, c.GitHub.Enabled())
		defer bar.finish()
		err = responder.Read(ctx, t.Repo, github.Reading{Progress: bar.show, Waiting: bar.wait, Visit: func(issue history.Issue) error {
			s.issues = append(s.issues, issue)
			return nil
		}})
		history.Sort(s.issues)
	}
	if err != nil {
		return s, fmt.Errorf("%s: %w", t.Repo, err)
	}
	return s, nil
}

// withLibrary does nothing if there is no database.
func withLibrary(ctx context.Context, c config.Config, do func(*library.Library) error) error {
	s, err := store.OpenExisting(ctx, c.Database)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	defer s.Close()
	return do(library.New(s))
}

// A Replay is what to backtest.
type Replay struct {
	Tracker
	Source string // the project's git repository, if any
	Last   int    // if not 0, only this many of the newest issues are replayed
}

// Backtest replays past issues, each seeing only what came before it. It writes
// a self-contained HTML page, and returns a summary.
func Backtest(ctx context.Context, c config.Config, r Replay, html, progress io.Writer) (summary string, err error) {
	known, err := project.Open(nil, r.Repo, nil, r.Source) // first, since reading the issues can take long
	if err != nil {
		return "", InputError{err}
	}
	defer known.Close()
	s, err := r.study(ctx, c, progress)
	if err != nil {
		return "", err
	}
	if s.repo != "" {
		known.Repo = s.repo
	}
	result, err := backtest.Replay{Base: s.base, Policy: s.policy, Project: known, Issues: s.issues, Last: r.Last}.Run(ctx)
	if err != nil {
		return "", err
	}
	return result.Summary(), page.WriteBacktest(html, result)
}

// A Suggestion is an error that recurs, and that no rule matches.
type Suggestion struct {
	Repo   string `json:"repo"`
	Error  string `json:"error"`
	Issues []int  `json:"issues"` // newest first
	URL    string `json:"url"`    // of the newest
}

// SuggestRules lists up to most such errors, the most frequent first. With an
// empty tracker it goes by every repository that has been learned.
func SuggestRules(ctx context.Context, c config.Config, t Tracker, most int, progress io.Writer) ([]Suggestion, error) {
	trackers := []Tracker{t}
	if t == (Tracker{}) {
		trackers = nil
		err := withLibrary(ctx, c, func(l *library.Library) error {
			learned, err := l.Trackers(ctx)
			for _, each := range learned {
				trackers = append(trackers, Tracker{Repo: each.Repo})
			}
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	if len(trackers) == 0 {
		return nil, InputError{errors.New("no tracker has been learned; name one as OWNER/REPO, or pass --history FILE")}
	}
	var found []project.Unmatched
	for _, t := range trackers {
		s, err := t.study(ctx, c, progress)
		if err != nil {
			return nil, err
		}
		some, err := project.Project{Repo: s.repo, Tracker: project.NewArchive(s.base, s.issues)}.Unmatched(ctx, s.base, most)
		if err != nil {
			return nil, err
		}
		found = append(found, some...)
	}
	project.SortUnmatched(found)
	suggestions := []Suggestion{}
	for _, u := range found[:min(len(found), most)] {
		suggestions = append(suggestions, Suggestion{u.Repo, u.Text, u.Numbers, u.Latest.URL})
	}
	return suggestions, nil
}

// ReadIssue fetches the report in the issue at a URL, and the issue's number.
func ReadIssue(ctx context.Context, c config.Config, url string, logs io.Writer) (report knowledge.Report, number int, err error) {
	responder, err := singleRun(c, logs)
	if err != nil {
		return report, 0, err
	}
	at, err := responder.ParseURL(url)
	if err != nil {
		return report, 0, InputError{err}
	}
	if report.Parts, err = responder.Parts(ctx, at); err != nil {
		return report, 0, fmt.Errorf("%s: %w", at, err)
	}
	report.Repo = at.Repo
	return report, at.Number, nil
}
