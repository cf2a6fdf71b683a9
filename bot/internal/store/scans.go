package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"time"
)

// batchSize keeps a long scan from holding SQLite's one connection.
const batchSize = 500

type row[T any] struct {
	key     string
	written int64
	value   T
}

func scanRow[T any](rows *sql.Rows, r *row[T]) error {
	var data []byte
	if err := rows.Scan(&r.key, &r.written, &data); err != nil {
		return err
	}
	return json.Unmarshal(data, &r.value)
}

func values[T any](rows []row[T]) []T {
	all := make([]T, len(rows))
	for i, r := range rows {
		all[i] = r.value
	}
	return all
}

// Scan is List for a topic of any size: it hands the records over in batches.
func (r Records[T]) Scan(ctx context.Context, topic string, since time.Time, visit func([]T)) error {
	for after := (row[T]{written: since.UnixMilli()}); ; {
		rows, err := r.store.db.QueryContext(ctx, `SELECT key, updated_at, value FROM records
			WHERE kind = $1 AND topic = $2 AND updated_at >= $3 AND (updated_at > $3 OR key > $4) ORDER BY updated_at, key LIMIT $5`,
			r.kind, topic, after.written, after.key, batchSize)
		batch, err := collect(rows, err, scanRow[T])
		if err != nil {
			return err
		}
		if visit(values(batch)); len(batch) < batchSize {
			return nil
		}
		after = batch[len(batch)-1]
	}
}

// Latest returns up to most records of every topic, newest first.
func (r Records[T]) Latest(ctx context.Context, most int) ([]T, error) {
	rows, err := r.store.db.QueryContext(ctx,
		`SELECT key, updated_at, value FROM records WHERE kind = $1 ORDER BY updated_at DESC, key DESC LIMIT $2`, r.kind, most)
	latest, err := collect(rows, err, scanRow[T])
	return values(latest), err
}

// DeleteTopic removes every record of a topic.
func (r Records[T]) DeleteTopic(ctx context.Context, topic string) error {
	_, err := r.store.db.ExecContext(ctx, `DELETE FROM records WHERE kind = $1 AND topic = $2`, r.kind, topic)
	return err
}
