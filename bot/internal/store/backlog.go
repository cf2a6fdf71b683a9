package store

import (
	"context"
	"database/sql"
	"time"
)

// A Backlog is the state of the queue.
type Backlog struct {
	Waiting, SetAside int
	Oldest            time.Duration
}

// Backlog measures the work that is not done.
func (s *Store) Backlog(ctx context.Context) (b Backlog, err error) {
	var oldest sql.NullInt64
	err = s.db.QueryRowContext(ctx, `SELECT COUNT(*) FILTER (WHERE failure = ''), COUNT(*) FILTER (WHERE failure <> ''),
		MIN(created_at) FILTER (WHERE failure = '') FROM work`).Scan(&b.Waiting, &b.SetAside, &oldest)
	if oldest.Valid {
		b.Oldest = time.Since(time.UnixMilli(oldest.Int64))
	}
	return b, err
}

// Writable checks that an event could be stored now.
func (s *Store) Writable(ctx context.Context) error {
	return RecordsOf[int64](s, "probe").Put(ctx, "", "", now())
}

// Failed is work that was set aside.
type Failed struct {
	Key, Error string
	Since      time.Time
}

// SetAside lists the work that failed too often, oldest first.
func (s *Store) SetAside(ctx context.Context) ([]Failed, error) {
	rows, err := s.db.QueryContext(ctx, `SELECT key, failure, created_at FROM work WHERE failure <> '' ORDER BY created_at, key`)
	return collect(rows, err, func(rows *sql.Rows, f *Failed) error {
		var created int64
		err := rows.Scan(&f.Key, &f.Error, &created)
		f.Since = time.UnixMilli(created)
		return err
	})
}

// Retry queues work that was set aside. The queue need not be started: any
// server on the same database takes it up.
func (q *Queue) Retry(ctx context.Context, key string) error {
	return q.store.transact(ctx, func(tx *sql.Tx) error {
		var lane string
		var jobID int64
		if err := tx.QueryRowContext(ctx, `UPDATE work SET generation = generation + 1 WHERE key = $1 RETURNING lane, job_id`, key).Scan(&lane, &jobID); err != nil {
			return err
		}
		return q.ensureJob(ctx, tx, lane, key, jobID)
	})
}
