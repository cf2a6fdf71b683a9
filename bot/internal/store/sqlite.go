package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"net/url"

	"modernc.org/sqlite"
)

// openSQLite opens a file with one connection, which keeps its prepared statements.
// River sends its long queries as text, and parsing them anew took half of the
// time of a burst of events, all of it with the connection held.
func openSQLite(file string) *sql.DB {
	// secure_delete overwrites what is deleted: Slack's text and response URLs.
	const options = "?_pragma=busy_timeout(5000)&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=secure_delete(ON)&_txlock=immediate"
	db := sql.OpenDB(connector("file:" + (&url.URL{Path: file}).EscapedPath() + options))
	db.SetMaxOpenConns(1)
	return db
}

const mostStatements = 128

type connector string

func (connector) Driver() driver.Driver { return new(sqlite.Driver) }

func (c connector) Connect(context.Context) (driver.Conn, error) {
	conn, err := c.Driver().Open(string(c))
	if err != nil {
		return nil, err
	}
	return &keepingConn{conn.(sqliteConn), map[string]statement{}}, nil
}

type sqliteConn interface {
	driver.Conn
	driver.ConnBeginTx
	driver.ConnPrepareContext
	driver.SessionResetter
	driver.Validator
}

type statement interface {
	driver.Stmt
	driver.StmtExecContext
	driver.StmtQueryContext
}

// A keepingConn offers no direct way to run a query, so database/sql prepares
// each one and closes it afterwards. That is when the statement is kept.
type keepingConn struct {
	sqliteConn
	idle map[string]statement // by query
}

func (c *keepingConn) PrepareContext(ctx context.Context, query string) (driver.Stmt, error) {
	if kept, ok := c.idle[query]; ok {
		delete(c.idle, query)
		return lent{kept, c, query}, nil
	}
	prepared, err := c.sqliteConn.PrepareContext(ctx, query)
	if err != nil {
		return nil, err
	}
	return lent{prepared.(statement), c, query}, nil
}

func (c *keepingConn) Close() error { return errors.Join(c.forget(), c.sqliteConn.Close()) }

func (c *keepingConn) forget() (err error) {
	for _, s := range c.idle {
		err = errors.Join(err, s.Close())
	}
	clear(c.idle)
	return err
}

type lent struct {
	statement
	conn  *keepingConn
	query string
}

func (s lent) Close() (err error) {
	if _, twin := s.conn.idle[s.query]; twin {
		return s.statement.Close()
	}
	if len(s.conn.idle) == mostStatements {
		err = s.conn.forget()
	}
	s.conn.idle[s.query] = s.statement
	return err
}
