package store

import (
	"context"
	"database/sql"
	"sync"
	"time"
)

// A batcher lets writes that wait together share one transaction, and so one
// flush to disk. SQLite has a single writer, whose flushes would otherwise set
// the pace of a burst of events.
type batcher struct {
	mu      sync.Mutex
	waiting []batched
	busy    bool
}

type batched struct {
	write func(context.Context, *sql.Tx) error
	done  chan error
}

const batchTimeout = 10 * time.Second

// commit returns once write is durable. If ctx ends first, it may still become so.
func (s *Store) commit(ctx context.Context, write func(context.Context, *sql.Tx) error) error {
	if s.postgres { // it groups flushes by itself
		return s.transact(ctx, func(tx *sql.Tx) error { return write(ctx, tx) })
	}
	b, done := &s.batcher, make(chan error, 1)
	b.mu.Lock()
	if b.waiting = append(b.waiting, batched{write, done}); !b.busy {
		b.busy = true
		go s.flush()
	}
	b.mu.Unlock()
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
		return ctx.Err()
	}
}

// flush runs until nothing waits. One failure fails its whole batch: these
// writes fail only when the database does.
func (s *Store) flush() {
	for b := &s.batcher; ; {
		b.mu.Lock()
		batch := b.waiting
		b.waiting, b.busy = nil, len(batch) > 0
		b.mu.Unlock()
		if len(batch) == 0 {
			return
		}
		ctx, cancel := context.WithTimeout(context.Background(), batchTimeout)
		err := s.transact(ctx, func(tx *sql.Tx) error {
			for _, item := range batch {
				if err := item.write(ctx, tx); err != nil {
					return err
				}
			}
			return nil
		})
		cancel()
		for _, item := range batch {
			item.done <- err
		}
	}
}
