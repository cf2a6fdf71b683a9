// Package library keeps the trackers that have been learned: their issues in the
// database, and an index of each in memory. Repositories never share an index,
// so one's issues cannot turn up in another.
package library

import (
	"context"
	"errors"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/faultline-bot/faultline/bot/internal/store"
	"github.com/faultline-bot/faultline/internal/history"
)

// A Library is the learned trackers in one database. Any number of processes may share it.
type Library struct {
	trackers store.Records[Tracker]
	entries  store.Records[entry]
	shelves  sync.Map // by repository, to *shelf
}

// A Tracker is a repository that has been learned, wholly or in part.
type Tracker struct {
	Repo  string    `json:"repo"`
	Begun time.Time `json:"begun"`
	// Through is where learning resumes: every issue last updated before it is known.
	Through time.Time `json:"through"`
}

// An entry is an issue, or the note that it is gone, which other processes must see too.
type entry struct {
	Number  int            `json:"number"`
	Written int64          `json:"written"`
	Issue   *history.Issue `json:"issue"`
}

// New opens the library in a database.
func New(s *store.Store) *Library {
	return &Library{trackers: store.RecordsOf[Tracker](s, "learned-tracker"), entries: store.RecordsOf[entry](s, "learned-issue")}
}

func topic(repo string) string           { return strings.ToLower(repo) }
func key(repo string, number int) string { return topic(repo) + "#" + strconv.Itoa(number) }

// Tracker finds a repository, if it has been learned.
func (l *Library) Tracker(ctx context.Context, repo string) (Tracker, bool, error) {
	return l.trackers.Get(ctx, topic(repo))
}

// Trackers lists the repositories that have been learned.
func (l *Library) Trackers(ctx context.Context) ([]Tracker, error) {
	return l.trackers.List(ctx, "", time.Time{})
}

// Advance marks a repository as learned up to a time, unless it already is further.
func (l *Library) Advance(ctx context.Context, repo string, through time.Time) error {
	t, found, err := l.Tracker(ctx, repo)
	if err != nil || found && !through.After(t.Through) {
		return err
	}
	if t.Through = through; !found {
		t.Repo, t.Begun = topic(repo), time.Now()
	}
	return l.trackers.Put(ctx, t.Repo, "", t)
}

// Forget erases a repository's issues, and ends their upkeep.
func (l *Library) Forget(ctx context.Context, repo string) error {
	return errors.Join(l.trackers.Delete(ctx, topic(repo)), l.entries.DeleteTopic(ctx, topic(repo)))
}

// Put stores an issue, with its secrets masked.
func (l *Library) Put(ctx context.Context, repo string, issue history.Issue) error {
	return l.write(ctx, repo, issue.Number, new(issue.Redacted()))
}

// Delete erases an issue.
func (l *Library) Delete(ctx context.Context, repo string, number int) error {
	return l.write(ctx, repo, number, nil)
}

func (l *Library) write(ctx context.Context, repo string, number int, issue *history.Issue) error {
	return l.entries.Put(ctx, key(repo, number), topic(repo), entry{number, time.Now().UnixNano(), issue})
}

// Issue reads one issue.
func (l *Library) Issue(ctx context.Context, repo string, number int) (history.Issue, bool, error) {
	e, _, err := l.entries.Get(ctx, key(repo, number))
	if e.Issue == nil {
		return history.Issue{}, false, err
	}
	return *e.Issue, true, err
}

// Issues reads all of a repository's issues, oldest first.
func (l *Library) Issues(ctx context.Context, repo string) (issues []history.Issue, err error) {
	err = l.entries.Scan(ctx, topic(repo), time.Time{}, func(batch []entry) {
		for _, e := range batch {
			if e.Issue != nil {
				issues = append(issues, *e.Issue)
			}
		}
	})
	history.Sort(issues)
	return issues, err
}
