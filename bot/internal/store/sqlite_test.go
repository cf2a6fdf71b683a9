package store

import (
	"fmt"
	"path/filepath"
	"testing"
)

func TestKeptStatementsServeNestedAndManyQueries(t *testing.T) {
	db := openSQLite(filepath.Join(t.TempDir(), "test.db"))
	defer db.Close()
	tx, err := db.BeginTx(t.Context(), nil)
	must(t, err)
	defer tx.Rollback()
	for n := range 3 * mostStatements {
		query := fmt.Sprintf("SELECT $1 + %d UNION ALL SELECT $1", n/2)
		outer, err := tx.QueryContext(t.Context(), query, 1)
		must(t, err)
		var inner, first int
		must(t, tx.QueryRowContext(t.Context(), query, 1000).Scan(&inner))
		outer.Next()
		must(t, outer.Scan(&first))
		must(t, outer.Err())
		if must(t, outer.Close()); first != 1+n/2 || inner != 1000+n/2 {
			t.Fatalf("query %d gave %d, and %d inside it", n, first, inner)
		}
	}
}
