package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"github.com/riverqueue/river"
)

const (
	// jobTimeout also bounds how long a dead replica's jobs lie idle.
	jobTimeout     = 25 * time.Second
	workersPerLane = 8
	// mostAttempts is applied here, and not by River, which would discard work unseen.
	mostAttempts = 20
)

// A Queue runs durable work on River. Each piece has a key, such as an issue's
// address. One pass per key runs at a time, and whatever arrives meanwhile
// causes one more: River's own uniqueness would drop it.
//
// Payloads live in the work table and not in River's, so that they are erased
// as soon as the work is done.
type Queue struct {
	store    *Store
	log      *slog.Logger
	client   *river.Client[*sql.Tx]
	handlers map[string]func(ctx context.Context, payload []byte) error
	// Done is told how long after its arrival each piece of work was finished.
	Done func(kind string, waited time.Duration)
}

// NewQueue prepares a queue. Lanes have their own workers, so that one service's
// trouble does not hold up another's.
func NewQueue(s *Store, log *slog.Logger, lanes ...string) (*Queue, error) {
	q := &Queue{store: s, log: log, handlers: map[string]func(context.Context, []byte) error{}, Done: func(string, time.Duration) {}}
	config := &river.Config{
		Workers: river.NewWorkers(), Queues: map[string]river.QueueConfig{},
		Logger:        slog.New(warningsOnly{log.Handler()}),
		FetchCooldown: 25 * time.Millisecond, FetchPollInterval: 250 * time.Millisecond,
		JobTimeout: jobTimeout, RescueStuckJobsAfter: 2 * jobTimeout, MaxAttempts: 2 * mostAttempts, RetryPolicy: backoff{},
		CompletedJobRetentionPeriod: time.Minute,
	}
	for _, lane := range lanes {
		config.Queues[lane] = river.QueueConfig{MaxWorkers: workersPerLane}
	}
	river.AddWorker(config.Workers, river.WorkFunc(q.work))
	var err error
	q.client, err = river.NewClient(s.driver, config)
	return q, err
}

// Start begins working.
func (q *Queue) Start(ctx context.Context) error {
	if !q.store.postgres {
		// SQLite has one process, so whatever is marked running died with the last.
		if _, err := q.store.db.ExecContext(ctx, requeue); err != nil {
			return err
		}
	}
	if err := q.client.Start(context.WithoutCancel(ctx)); err != nil {
		return err
	}
	if q.store.postgres {
		go q.rescue(context.WithoutCancel(ctx))
	}
	return nil
}

const requeue = `UPDATE river_job SET state = 'available' WHERE state = 'running'`

// rescue frees the jobs of a replica that died. River's own rescuer waits for a
// leader and runs twice a minute, which together can take more than a minute.
func (q *Queue) rescue(ctx context.Context) {
	const period = 5 * time.Second
	for stopped := q.client.Stopped(); ; {
		select {
		case <-stopped:
			return
		case <-time.After(period):
		}
		if _, err := q.store.db.ExecContext(ctx, requeue+` AND attempted_at < now() - make_interval(secs => $1)`, (jobTimeout + period).Seconds()); err != nil {
			q.log.Warn("could not look for abandoned work", "error", err)
		}
	}
}

// Stop lets running work finish until ctx ends, and then interrupts it.
// Interrupted work runs again after the next start.
func (q *Queue) Stop(ctx context.Context) error {
	if q.client.Stop(ctx) == nil {
		return nil
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 5*time.Second)
	defer cancel()
	return q.client.StopAndCancel(ctx)
}

// A Task is one kind of work, with payloads of type T.
type Task[T any] struct {
	queue      *Queue
	lane, kind string
}

// Handle registers a kind of work, before Start. Payloads are stored as JSON.
// A handler may run more than once for one payload.
func Handle[T any](q *Queue, lane, kind string, handler func(context.Context, T) error) Task[T] {
	q.handlers[kind] = func(ctx context.Context, data []byte) error {
		var payload T
		if err := json.Unmarshal(data, &payload); err != nil {
			return err
		}
		return handler(ctx, payload)
	}
	return Task[T]{q, lane, kind}
}

// Enqueue asks for a pass over key, with this payload in place of any earlier
// one. The work is durable when it returns.
func (t Task[T]) Enqueue(ctx context.Context, key string, payload T) error {
	return t.enqueue(ctx, key, payload, false)
}

// EnqueueOnce is Enqueue for a key that must be worked only once, however often it comes.
func (t Task[T]) EnqueueOnce(ctx context.Context, key string, payload T) error {
	return t.enqueue(ctx, key, payload, true)
}

func (t Task[T]) enqueue(ctx context.Context, key string, payload T, once bool) error {
	data, err := json.Marshal(payload)
	if err != nil {
		return err
	}
	key = t.kind + " " + key
	err = t.queue.store.commit(ctx, func(ctx context.Context, tx *sql.Tx) error {
		if once {
			if first, err := claim(ctx, tx, key, ""); err != nil || !first {
				return err
			}
		}
		var jobID int64
		err := tx.QueryRowContext(ctx, `INSERT INTO work (key, kind, lane, payload, generation, job_id, created_at) VALUES ($1, $2, $3, $4, 1, 0, $5)
			ON CONFLICT (key) DO UPDATE SET payload = excluded.payload, generation = work.generation + 1 RETURNING job_id`,
			key, t.kind, t.lane, string(data), now()).Scan(&jobID)
		if err != nil {
			return err
		}
		return t.queue.ensureJob(ctx, tx, t.lane, key, jobID)
	})
	if err != nil {
		return fmt.Errorf("storing %s: %w", t.kind, err)
	}
	return nil
}

// ensureJob gives a row of work a River job, unless its own is still alive.
func (q *Queue) ensureJob(ctx context.Context, tx *sql.Tx, lane, key string, jobID int64) error {
	if jobID != 0 {
		job, err := q.client.JobGetTx(ctx, tx, jobID)
		if err != nil && !errors.Is(err, river.ErrNotFound) || err == nil && job.FinalizedAt == nil {
			return err
		}
	}
	inserted, err := q.client.InsertTx(ctx, tx, pass{key}, &river.InsertOpts{Queue: lane})
	if err != nil {
		return err
	}
	_, err = tx.ExecContext(ctx, `UPDATE work SET job_id = $1, failure = '' WHERE key = $2`, inserted.Job.ID, key)
	return err
}
