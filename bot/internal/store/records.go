package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"time"
)

// Records is a typed set of small documents, each under a key and filed under a
// topic. They are stored as JSON, so a field of T may be added but never renamed.
type Records[T any] struct {
	store *Store
	kind  string
}

// RecordsOf names a set of records.
func RecordsOf[T any](s *Store, kind string) Records[T] { return Records[T]{s, kind} }

// Get returns the record under key, or the zero value and false.
func (r Records[T]) Get(ctx context.Context, key string) (value T, found bool, err error) {
	var data []byte
	err = r.store.db.QueryRowContext(ctx, `SELECT value FROM records WHERE kind = $1 AND key = $2`, r.kind, key).Scan(&data)
	if errors.Is(err, sql.ErrNoRows) {
		return value, false, nil
	}
	if err == nil {
		err = json.Unmarshal(data, &value)
	}
	return value, err == nil, err
}

// Put stores a record, replacing any under the same key.
func (r Records[T]) Put(ctx context.Context, key, topic string, value T) error {
	return r.insert(ctx, key, topic, value, `DO UPDATE SET topic = excluded.topic, value = excluded.value, updated_at = excluded.updated_at`)
}

// Add stores a record unless there is one under the same key.
func (r Records[T]) Add(ctx context.Context, key, topic string, value T) error {
	return r.insert(ctx, key, topic, value, `DO NOTHING`)
}

func (r Records[T]) insert(ctx context.Context, key, topic string, value T, onConflict string) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	const insert = `INSERT INTO records (kind, key, topic, value, updated_at) VALUES ($1, $2, $3, $4, $5) ON CONFLICT (kind, key) `
	_, err = r.store.db.ExecContext(ctx, insert+onConflict, r.kind, key, topic, string(data), now())
	return err
}

// Delete removes a record, if it exists.
func (r Records[T]) Delete(ctx context.Context, key string) error {
	_, err := r.store.db.ExecContext(ctx, `DELETE FROM records WHERE kind = $1 AND key = $2`, r.kind, key)
	return err
}

// List returns a topic's records that were written since a time, oldest first.
func (r Records[T]) List(ctx context.Context, topic string, since time.Time) ([]T, error) {
	rows, err := r.store.db.QueryContext(ctx,
		`SELECT value FROM records WHERE kind = $1 AND topic = $2 AND updated_at >= $3 ORDER BY updated_at, key`, r.kind, topic, since.UnixMilli())
	return collect(rows, err, func(rows *sql.Rows, value *T) error {
		var data []byte
		if err := rows.Scan(&data); err != nil {
			return err
		}
		return json.Unmarshal(data, value)
	})
}

// Expire removes the records that were last written before a time.
func (r Records[T]) Expire(ctx context.Context, before time.Time) error {
	_, err := r.store.db.ExecContext(ctx, `DELETE FROM records WHERE kind = $1 AND updated_at < $2`, r.kind, before.UnixMilli())
	return err
}
