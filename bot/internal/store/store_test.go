package store

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/faultline-bot/faultline/bot/internal/standin"
)

// onBoth runs a test on SQLite and on PostgreSQL.
func onBoth(t *testing.T, test func(t *testing.T, database string)) {
	t.Helper()
	t.Parallel()
	t.Run("sqlite", func(t *testing.T) { test(t, filepath.Join(t.TempDir(), "odd ?name#.db")) })
	t.Run("postgres", func(t *testing.T) { test(t, standin.NewPostgres(t).URL) })
}

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T, database string) *Store {
	t.Helper()
	s, err := Open(t.Context(), database)
	must(t, err)
	t.Cleanup(func() { s.Close() })
	return s
}

// working starts a queue with one kind of work.
func working(t *testing.T, s *Store, handler func(context.Context, int) error) Task[int] {
	t.Helper()
	q, err := NewQueue(s, slog.New(slog.DiscardHandler), "lane")
	must(t, err)
	task := Handle(q, "lane", "kind", handler)
	must(t, q.Start(t.Context()))
	t.Cleanup(func() { must(t, q.Stop(context.Background())) })
	return task
}

// drained waits until all work is done or set aside. Its deadline only ends a test that hangs.
func drained(t *testing.T, s *Store, setAside int) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(10 * time.Millisecond) {
		b, err := s.Backlog(t.Context())
		if must(t, err); b.Waiting == 0 && b.SetAside == setAside {
			return
		}
		if time.Now().After(deadline) {
			t.Fatalf("the backlog stays at %+v", b)
		}
	}
}

func TestOneKeyNeverRunsTwiceAtOnceAndEndsOnItsLastPayload(t *testing.T) {
	onBoth(t, func(t *testing.T, database string) {
		const keys, rounds = 4, 25
		var running, last [keys]atomic.Int32
		handler := func(_ context.Context, payload int) error {
			key := payload % keys
			if running[key].Add(1) > 1 {
				t.Error("two passes over one key overlap")
			}
			defer running[key].Add(-1)
			time.Sleep(5 * time.Millisecond)
			last[key].Store(int32(payload))
			return nil
		}
		s := open(t, database)
		replicas := []Task[int]{working(t, s, handler)}
		if s.postgres {
			replicas = append(replicas, working(t, open(t, database), handler))
		}
		for n := range keys * rounds {
			must(t, replicas[n/keys%len(replicas)].Enqueue(t.Context(), fmt.Sprint(n%keys), n))
		}
		drained(t, s, 0)
		for key := range keys {
			if got, want := int(last[key].Load()), keys*(rounds-1)+key; got != want {
				t.Errorf("key %d ended on %d, want %d", key, got, want)
			}
		}
	})
}

func TestEnqueueOnce(t *testing.T) {
	onBoth(t, func(t *testing.T, database string) {
		var runs atomic.Int32
		s := open(t, database)
		task := working(t, s, func(context.Context, int) error { runs.Add(1); return nil })
		for range 2 {
			var senders sync.WaitGroup
			for range 8 {
				senders.Go(func() {
					if err := task.EnqueueOnce(t.Context(), "key", 0); err != nil {
						t.Error(err)
					}
				})
			}
			senders.Wait()
			drained(t, s, 0)
		}
		must(t, s.Expire(t.Context(), time.Now().Add(time.Hour)), task.EnqueueOnce(t.Context(), "key", 0))
		if drained(t, s, 0); runs.Load() != 2 {
			t.Errorf("it ran %d times, want once before the expiry and once after", runs.Load())
		}
	})
}

func TestFailingWorkIsSetAsideAndCanBeRetried(t *testing.T) {
	onBoth(t, func(t *testing.T, database string) {
		var mended atomic.Bool
		s := open(t, database)
		task := working(t, s, func(ctx context.Context, payload int) error {
			if payload == 0 || mended.Load() {
				return nil
			}
			// Skips the hours of backing off.
			_, err := s.db.ExecContext(ctx, `UPDATE river_job SET attempt = $1 WHERE id = (SELECT job_id FROM work WHERE key = $2)`, mostAttempts, fmt.Sprint("kind ", payload))
			if payload == 2 {
				panic("boom")
			}
			return errors.Join(err, errors.New("cannot reach postgres://app:s3cr3t-Pw@db"))
		})
		for n := range 3 {
			must(t, task.Enqueue(t.Context(), fmt.Sprint(n), n))
		}
		drained(t, s, 2)
		failed, err := s.SetAside(t.Context())
		if must(t, err); len(failed) != 2 || strings.Contains(fmt.Sprint(failed), "s3cr3t") {
			t.Fatalf("got %+v", failed)
		}
		mended.Store(true)
		elsewhere, err := NewQueue(open(t, database), slog.New(slog.DiscardHandler))
		must(t, err, elsewhere.Retry(t.Context(), failed[0].Key), task.Enqueue(t.Context(), strings.TrimPrefix(failed[1].Key, "kind "), 0))
		drained(t, s, 0)
	})
}

func TestRecordsClaimsAndVotes(t *testing.T) {
	onBoth(t, func(t *testing.T, database string) {
		s, ctx := open(t, database), t.Context()
		records := RecordsOf[string](s, "notes")
		must(t, records.Put(ctx, "a", "x", "old"), records.Put(ctx, "a", "x", "新\x00'"), records.Add(ctx, "a", "x", "ignored"),
			records.Add(ctx, "b", "y", "other topic"), RecordsOf[string](s, "others").Put(ctx, "a", "x", "other kind"))
		if got, err := records.List(ctx, "x", time.Time{}); err != nil || !slices.Equal(got, []string{"新\x00'"}) {
			t.Errorf("got %q, %v", got, err)
		}
		must(t, records.Expire(ctx, time.Now().Add(time.Hour)))
		if _, found, err := records.Get(ctx, "a"); found || err != nil {
			t.Errorf("an expired record is still there (%v)", err)
		}

		for _, c := range []struct {
			key  string
			want bool
		}{{"1", true}, {"2", true}, {"3", false}, {"2", true}} {
			if ok, err := s.Reserve(ctx, "scope", c.key, 2, time.Hour); ok != c.want || err != nil {
				t.Errorf("reserving %s: got %t, %v", c.key, ok, err)
			}
		}

		must(t, s.SetVotes(ctx, "one", []Vote{{"a", "r1", true}, {"b", "r1", true}}), s.SetVotes(ctx, "one", []Vote{{"a", "r2", false}}), s.Vote(ctx, "two", Vote{"a", "r2", true}))
		if got, err := s.Tallies(ctx); err != nil || !slices.Equal(got, []Tally{{"r1", 0, 1}, {"r2", 1, 0}}) {
			t.Errorf("got %+v, %v", got, err)
		}
	})
}

func TestNewerDatabaseIsRefused(t *testing.T) {
	onBoth(t, func(t *testing.T, database string) {
		_, err := open(t, database).db.ExecContext(t.Context(), `INSERT INTO faultline_schema (version_id, is_applied) VALUES (999, true)`)
		must(t, err)
		if _, err := Open(t.Context(), database); err == nil || !strings.Contains(err.Error(), "a newer Faultline wrote it (schema 999") {
			t.Errorf("got %v", err)
		}
	})
}

func TestReplicasCanStartTogether(t *testing.T) {
	t.Parallel()
	database := standin.NewPostgres(t).URL
	var replicas sync.WaitGroup
	for range 5 {
		replicas.Go(func() {
			s, err := Open(t.Context(), database)
			if err == nil {
				err = errors.Join(s.Writable(t.Context()), s.Close())
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
	replicas.Wait()
}
