package store

import (
	"context"
	"database/sql"
	"errors"
	"log/slog"
	"time"

	"github.com/riverqueue/river"
	"github.com/riverqueue/river/rivertype"

	"github.com/faultline-bot/faultline/internal/redact"
)

// pass is the one kind of River job: "work the row with this key".
type pass struct {
	Key string `json:"key"`
}

func (pass) Kind() string { return "pass" }

// A Delay is an error that asks for the work to be put off. That uses up no attempt.
type Delay interface {
	error
	Delay() time.Duration
}

func (q *Queue) work(ctx context.Context, job *river.Job[pass]) error {
	var (
		kind                string
		payload             []byte
		generation, created int64
	)
	key, db := job.Args.Key, q.store.db
	err := db.QueryRowContext(ctx, `SELECT kind, payload, generation, created_at FROM work WHERE key = $1 AND job_id = $2`,
		key, job.ID).Scan(&kind, &payload, &generation, &created)
	if errors.Is(err, sql.ErrNoRows) {
		return nil // done just before a crash
	}
	if err != nil {
		return err
	}
	handler, known := q.handlers[kind]
	if !known { // another replica's, or a service's that is switched off for now
		return river.JobSnooze(time.Minute)
	}
	if job.Attempt > mostAttempts {
		return q.failed(ctx, job, errors.New("it never finished: it panics, or the process ends while it runs"))
	}
	if err := handler(ctx, payload); err != nil {
		return q.failed(context.WithoutCancel(ctx), job, err)
	}
	result, err := db.ExecContext(ctx, `DELETE FROM work WHERE key = $1 AND generation = $2`, key, generation)
	if err != nil {
		return err
	}
	if deleted, err := result.RowsAffected(); err != nil || deleted == 0 {
		return river.JobSnooze(0) // something arrived meanwhile
	}
	q.Done(kind, time.Since(time.UnixMilli(created)))
	return nil
}

// failed logs a handler's error and words it for River, which stores it.
func (q *Queue) failed(ctx context.Context, job *river.Job[pass], err error) error {
	masked := errors.New(redact.String(err.Error()))
	log := q.log.With("work", job.Args.Key, "error", masked)
	if delay, ok := errors.AsType[Delay](err); ok {
		log.Info("put off", "for", delay.Delay().Round(time.Second))
		return river.JobSnooze(max(0, delay.Delay()))
	}
	if job.Attempt < mostAttempts {
		log.Warn("failed, and will be tried again", "attempt", job.Attempt)
		return masked
	}
	log.Error("set aside after too many failures")
	_, err = q.store.db.ExecContext(ctx, `UPDATE work SET failure = $1, job_id = 0 WHERE key = $2`, masked.Error(), job.Args.Key)
	return err
}

// backoff starts quickly, since somebody is waiting, and ends at ten minutes.
type backoff struct{}

func (backoff) NextRetry(job *rivertype.JobRow) time.Time {
	return time.Now().Add(min(250*time.Millisecond<<min(job.Attempt, 12), 10*time.Minute))
}

// warningsOnly keeps River's routine messages out of the log.
type warningsOnly struct{ slog.Handler }

func (h warningsOnly) Enabled(ctx context.Context, level slog.Level) bool {
	return level >= slog.LevelWarn && h.Handler.Enabled(ctx, level)
}
