package store

import (
	"context"
	"database/sql"
	"time"
)

// claim takes a key, and reports whether it was still free.
func claim(ctx context.Context, tx *sql.Tx, key, scope string) (bool, error) {
	result, err := tx.ExecContext(ctx, `INSERT INTO claims (key, scope, created_at) VALUES ($1, $2, $3) ON CONFLICT (key) DO NOTHING`, key, scope, now())
	if err != nil {
		return false, err
	}
	n, err := result.RowsAffected()
	return n == 1, err
}

// Reserve takes one of a scope's limited slots in a sliding window. A key that
// holds a slot keeps it, so a retry costs nothing.
func (s *Store) Reserve(ctx context.Context, scope, key string, limit int, window time.Duration) (ok bool, err error) {
	err = s.transact(ctx, func(tx *sql.Tx) error {
		if s.postgres {
			if _, err := tx.ExecContext(ctx, `SELECT pg_advisory_xact_lock(hashtext($1))`, scope); err != nil {
				return err
			}
		}
		var others int
		err := tx.QueryRowContext(ctx, `SELECT COUNT(*) FROM claims WHERE scope = $1 AND key <> $2 AND created_at > $3`,
			scope, key, now()-window.Milliseconds()).Scan(&others)
		if ok = err == nil && others < limit; ok {
			_, err = claim(ctx, tx, key, scope)
		}
		return err
	})
	return ok, err
}

// Expire forgets old claims, and old work that was set aside.
func (s *Store) Expire(ctx context.Context, before time.Time) error {
	if _, err := s.db.ExecContext(ctx, `DELETE FROM claims WHERE created_at < $1`, before.UnixMilli()); err != nil {
		return err
	}
	if _, err := s.db.ExecContext(ctx, `DELETE FROM work WHERE failure <> '' AND created_at < $1`, before.UnixMilli()); err != nil || s.postgres {
		return err
	}
	// Deleted text lingers in the write-ahead log until that is emptied.
	_, err := s.db.ExecContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`)
	return err
}
