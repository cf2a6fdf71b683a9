package github

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/faultline-bot/faultline/bot/internal/journal"
	"github.com/faultline-bot/faultline/bot/internal/library"
	"github.com/faultline-bot/faultline/bot/internal/store"
	"github.com/faultline-bot/faultline/bot/internal/triage"
	"github.com/faultline-bot/faultline/internal/history"
	"github.com/faultline-bot/faultline/internal/project"
	"github.com/faultline-bot/faultline/knowledge"
)

// releasedTTL is how long an answer about a fix's release is kept.
const releasedTTL = time.Hour

// projects is what a server has learned of its repositories, and has decided in them.
type projects struct {
	library  *library.Library
	journal  *journal.Journal
	clones   *clones
	updates  store.Task[update]
	releases sync.Map // from fixKey to releasedIn
}

type fixKey struct {
	repo, commit string
	pullRequest  int
}

type releasedIn struct {
	version string
	asked   time.Time
}

// An update is a change to an issue of a learned repository.
type update struct {
	Address
	Gone bool `json:"gone,omitempty"`
}

// KeepProjects has the service use and maintain a library, and record its decisions.
func (v *Service) KeepProjects(l *library.Library, j *journal.Journal, q *store.Queue) {
	v.projects = &projects{library: l, journal: j, clones: newClones(v.config.SourceDir)}
	v.projects.updates = store.Handle(q, Lane, "github-learn", v.relearn)
}

// Inform gives a report what has been learned of its repository. If it is an
// issue, number is its own.
func (p *Responder) Inform(ctx context.Context, base *knowledge.Base, report *knowledge.Report, number int) (err error) {
	if p.projects == nil {
		return nil
	}
	known := project.Project{Repo: report.Repo, Source: p.projects.clones.get(report.Repo)}
	known.Released = func(ctx context.Context, change history.Change) string {
		return p.releaseOf(ctx, base, report.Repo, change)
	}
	if known.Tracker, err = p.projects.library.Open(ctx, p.settings.base(), report.Repo); err != nil {
		return err
	}
	return known.Inform(ctx, base, report, number)
}

// inform is Inform for the situation of an issue.
func (p *Responder) inform(ctx context.Context, base *knowledge.Base, at Address, s *triage.Situation, texts []triage.Text) error {
	report := knowledge.Report{Repo: at.Repo, Parts: triage.Parts(texts)}
	err := p.Inform(ctx, base, &report, at.Number)
	s.Precedents, s.Inferred = report.Precedents, report.Inferred
	return err
}

// releaseOf is "" if GitHub cannot say: a reply is good without it.
func (p *Responder) releaseOf(ctx context.Context, base *knowledge.Base, repo string, change history.Change) string {
	key := fixKey{repo, change.Commit, change.Number}
	known, _ := p.projects.releases.Load(key)
	last, _ := known.(releasedIn)
	if last.version != "" || time.Since(last.asked) < releasedTTL {
		return last.version
	}
	r, err := p.open(ctx, repo)
	if err == nil {
		last.version, err = r.released(ctx, base, change)
	}
	if err != nil && gone(err) == "" {
		p.log.Warn("could not find the release with a fix", "repo", repo, "error", err)
		return ""
	}
	p.projects.releases.Store(key, releasedIn{last.version, time.Now()})
	return last.version
}

// record journals a decision. That is for people to read, so a failure undoes nothing.
func (p *Responder) record(ctx context.Context, at Address, s triage.Situation, o Outcome) {
	if p.projects == nil || s.PullRequest && o.Reply == "" {
		return
	}
	issue := at.issue()
	issue.Title, issue.Opened, issue.URL = s.Title, s.Created, p.issueURL(at)
	d := journal.DecisionOf(issue, o.Plan, time.Now())
	d.DryRun = o.DryRun
	if err := p.projects.journal.Record(ctx, d, s, o.Diagnosis); err != nil {
		p.log.Warn("could not record a decision", "issue", at.String(), "error", err)
	}
}

func (a Address) issue() journal.Issue { return journal.Issue{Repo: a.Repo, Number: a.Number} }

// noteEvent keeps the library, the journal and the clone in step with a webhook.
func (v *Service) noteEvent(ctx context.Context, name string, e event) error {
	if v.projects == nil {
		return nil
	}
	if name == "release" || name == "push" && strings.HasPrefix(e.Ref, "refs/tags/") {
		v.projects.clones.refresh()
	}
	if name != "issues" && name != "issue_comment" || e.Issue.Number == 0 || triage.HasMarker(e.Comment.Body) {
		return nil
	}
	at, removed := e.address(), name == "issues" && slices.Contains([]string{"deleted", "transferred"}, e.Action)
	var err error
	if removed {
		err = v.projects.journal.Erase(ctx, at.issue())
	} else if e.Action == "closed" {
		err = v.projects.journal.Dequeue(ctx, at.issue())
	}
	return errors.Join(err, v.noteChange(ctx, update{at, removed}))
}

// noteChange has an issue read again, if its repository has been learned.
func (v *Service) noteChange(ctx context.Context, u update) error {
	if v.projects == nil {
		return nil
	}
	if _, learned, err := v.projects.library.Tracker(ctx, u.Repo); err != nil || !learned {
		return err
	}
	return v.projects.updates.Enqueue(ctx, u.key(), u)
}

func (v *Service) relearn(ctx context.Context, u update) error {
	l := v.projects.library
	if _, learned, err := l.Tracker(ctx, u.Repo); err != nil || !learned || !v.config.Allows(u.Repo) {
		return err
	}
	if u.Gone {
		return l.Delete(ctx, u.Repo, u.Number)
	}
	issue, err := v.Past(ctx, u.Address)
	if errors.Is(err, ErrNotFound) {
		return l.Delete(ctx, u.Repo, u.Number)
	} else if err != nil {
		v.recoverFrom(err, u.Repo)
		return err
	}
	return l.Put(ctx, u.Repo, issue)
}

// LoadProjects builds the indexes ahead of the first report, which a large one would hold up.
func (v *Service) LoadProjects(ctx context.Context) {
	trackers, err := v.projects.library.Trackers(ctx)
	for _, t := range trackers {
		if err == nil && v.config.Allows(t.Repo) {
			_, err = v.projects.library.Open(ctx, v.settings.base(), t.Repo)
		}
	}
	if err != nil && ctx.Err() == nil {
		v.log.Warn("could not load the learned issues", "error", err)
	}
}
