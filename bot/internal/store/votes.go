package store

import (
	"context"
	"database/sql"
	"slices"
)

// A Vote is one person's opinion of the rule that gave an answer.
type Vote struct {
	Voter, Rule string
	Helpful     bool
}

// Vote records a vote, in place of that person's earlier one on the same answer.
func (s *Store) Vote(ctx context.Context, answer string, v Vote) error {
	return s.transact(ctx, func(tx *sql.Tx) error { return vote(ctx, tx, answer, v) })
}

// The rule is kept on a conflict: an answer may be edited after the vote.
func vote(ctx context.Context, tx *sql.Tx, answer string, v Vote) error {
	helpful := 0
	if v.Helpful {
		helpful = 1
	}
	_, err := tx.ExecContext(ctx, `INSERT INTO votes (answer, voter, rule, helpful) VALUES ($1, $2, $3, $4)
		ON CONFLICT (answer, voter) DO UPDATE SET helpful = excluded.helpful`, answer, v.Voter, v.Rule, helpful)
	return err
}

// SetVotes makes votes the whole of an answer's votes, dropping those withdrawn.
func (s *Store) SetVotes(ctx context.Context, answer string, votes []Vote) error {
	return s.transact(ctx, func(tx *sql.Tx) error {
		rows, err := tx.QueryContext(ctx, `SELECT voter FROM votes WHERE answer = $1`, answer)
		voters, err := collect(rows, err, func(rows *sql.Rows, voter *string) error { return rows.Scan(voter) })
		if err != nil {
			return err
		}
		for _, voter := range voters {
			if !slices.ContainsFunc(votes, func(v Vote) bool { return v.Voter == voter }) {
				if _, err := tx.ExecContext(ctx, `DELETE FROM votes WHERE answer = $1 AND voter = $2`, answer, voter); err != nil {
					return err
				}
			}
		}
		for _, v := range votes {
			if err := vote(ctx, tx, answer, v); err != nil {
				return err
			}
		}
		return nil
	})
}

// A Tally is the votes on one rule.
type Tally struct {
	Rule           string
	Helpful, Wrong int
}

// Tallies counts the votes by rule, the most disputed first.
func (s *Store) Tallies(ctx context.Context) ([]Tally, error) {
	rows, err := s.db.QueryContext(ctx, `SELECT rule, SUM(helpful), SUM(1 - helpful) FROM votes GROUP BY rule ORDER BY 3 DESC, 2 DESC, 1`)
	return collect(rows, err, func(rows *sql.Rows, t *Tally) error { return rows.Scan(&t.Rule, &t.Helpful, &t.Wrong) })
}
