package library

import (
	"context"
	"sync"
	"time"

	"github.com/faultline-bot/faultline/internal/history"
	"github.com/faultline-bot/faultline/internal/precedent"
	"github.com/faultline-bot/faultline/internal/project"
	"github.com/faultline-bot/faultline/knowledge"
)

// overlap allows for slow commits, and for the clocks of replicas.
const overlap = 5 * time.Second

// A shelf is one repository's index, which follows the database.
type shelf struct {
	library *Library
	tracker Tracker
	// turn is held while catching up. It is a channel so that waiting can be given up.
	turn    chan struct{}
	read    time.Time
	written map[int]int64

	mu    sync.RWMutex
	index *precedent.Index
}

// Open brings a repository's index up to date, and returns nil if it has not
// been learned. A first load that ctx cuts short goes on at the next call.
func (l *Library) Open(ctx context.Context, base *knowledge.Base, repo string) (project.Tracker, error) {
	t, learned, err := l.Tracker(ctx, repo)
	if err != nil {
		return nil, err
	}
	if old, ok := l.shelves.Load(topic(repo)); ok && !old.(*shelf).tracker.Begun.Equal(t.Begun) { // forgotten since
		l.shelves.CompareAndDelete(topic(repo), old)
	}
	if !learned {
		return nil, nil
	}
	found, _ := l.shelves.LoadOrStore(t.Repo, &shelf{
		library: l, tracker: t, turn: make(chan struct{}, 1), written: map[int]int64{}, index: precedent.NewIndex(),
	})
	s := found.(*shelf)
	select {
	case s.turn <- struct{}{}:
		defer func() { <-s.turn }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	started := time.Now()
	if err := l.entries.Scan(ctx, t.Repo, s.read, func(batch []entry) { s.apply(base, batch) }); err != nil {
		return nil, err
	}
	s.read = started.Add(-overlap)
	return s, nil
}

func (s *shelf) apply(base *knowledge.Base, batch []entry) {
	var changed []history.Issue
	var gone []int
	for _, e := range batch {
		switch {
		case s.written[e.Number] == e.Written:
		case e.Issue == nil:
			gone = append(gone, e.Number)
		default:
			changed = append(changed, *e.Issue)
		}
		s.written[e.Number] = e.Written
	}
	prints := project.Fingerprints(base, changed)
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, number := range gone {
		s.index.Delete(number)
	}
	for i, f := range prints {
		s.index.Put(changed[i].Number, f)
	}
}

func (s *shelf) Find(f precedent.Fingerprint, before int) []precedent.Match {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return s.index.Find(f, before)
}

func (s *shelf) Recurring(least int) []precedent.Group {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return s.index.Recurring(least)
}

func (s *shelf) Issue(ctx context.Context, number int) (history.Issue, bool, error) {
	return s.library.Issue(ctx, s.tracker.Repo, number)
}
