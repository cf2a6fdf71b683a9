package github

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/faultline-bot/faultline/bot/internal/store"
)

// Lane is the queue's lane for GitHub's work.
const Lane = service

// A Service is a Responder with a memory, fed by webhooks and sweeps through a queue.
type Service struct {
	*Responder
	records   stored
	issues    store.Task[issueWork]
	discovery store.Task[struct{}]
	sweeps    store.Task[string]
	polls     store.Task[answerRecord]
}

// issueWork is all that the queue holds of an issue: never its text.
type issueWork struct {
	Address
	Installation int64  `json:"installation,omitempty"`
	Delivery     string `json:"delivery,omitempty"`
}

// NewService registers GitHub's work with a queue that has not started yet,
// and queues the first sweep.
func NewService(ctx context.Context, responder *Responder, s *store.Store, q *store.Queue) (*Service, error) {
	v := &Service{Responder: responder, records: newStored(s)}
	v.ledger, v.settings.ledger = v.records, v.records
	v.issues = store.Handle(q, Lane, "github-issue", v.workIssue)
	v.discovery = store.Handle(q, Lane, "github-discover", func(ctx context.Context, _ struct{}) error { return asWait(v.discover(ctx)) })
	v.sweeps = store.Handle(q, Lane, "github-sweep", func(ctx context.Context, repo string) error { return asWait(v.sweep(ctx, repo)) })
	v.polls = store.Handle(q, Lane, "github-votes", func(ctx context.Context, a answerRecord) error { return asWait(v.collectVotes(ctx, a)) })
	if err := v.enableRepos(ctx); err != nil {
		return nil, err
	}
	return v, v.discovery.Enqueue(ctx, "start", struct{}{})
}

func (v *Service) workIssue(ctx context.Context, work issueWork) error {
	if !v.config.Allows(work.Repo) { // it was when this was queued
		return nil
	}
	if work.Installation != 0 {
		v.installed(work.Repo, work.Installation)
	}
	traced := *v.Responder
	traced.log = v.log.With("delivery", work.Delivery)
	_, err := traced.Reconcile(ctx, work.Address)
	return err
}

// enableRepos starts the clock for newly listed repositories, and forgets those
// that are no longer listed, so that listing one again backfills nothing.
func (v *Service) enableRepos(ctx context.Context) error {
	known, err := v.records.repos.List(ctx, "", time.Time{})
	for _, repo := range known {
		if !v.config.Allows(repo.Name) {
			err = errors.Join(err, v.records.repos.Delete(ctx, repo.Name))
		}
	}
	for _, repo := range v.namedRepos() {
		_, enableErr := v.records.enable(ctx, repo)
		err = errors.Join(err, enableErr)
	}
	return err
}

// namedRepos is github.repos without its wildcards.
func (a *accounts) namedRepos() []string {
	return slices.DeleteFunc(slices.Clone(a.config.Repos), func(repo string) bool { return strings.HasSuffix(repo, "/*") })
}
