package store

import (
	"slices"
	"strconv"
	"testing"
	"time"
)

func TestScanLatestAndDeleteTopic(t *testing.T) {
	onBoth(t, func(t *testing.T, database string) {
		s := open(t, database)
		records := RecordsOf[int](s, "number")
		for n := range batchSize + 2 {
			must(t, records.Put(t.Context(), strconv.Itoa(n), "many", n))
		}
		// Batches must not lose or repeat records that were written in the same instant.
		_, err := s.db.ExecContext(t.Context(), `UPDATE records SET updated_at = 5`)
		must(t, err, records.Put(t.Context(), "newest", "other", -1))
		scan := func(since time.Time) (all []int) {
			must(t, records.Scan(t.Context(), "many", since, func(batch []int) { all = append(all, batch...) }))
			slices.Sort(all)
			return all
		}
		if all := scan(time.Time{}); len(all) != batchSize+2 || len(slices.Compact(all)) != batchSize+2 || len(scan(time.UnixMilli(6))) > 0 {
			t.Errorf("scanned %d records", len(all))
		}
		latest, err := records.Latest(t.Context(), 1)
		must(t, err, records.DeleteTopic(t.Context(), "many"))
		left, err := records.Latest(t.Context(), 10)
		if must(t, err); !slices.Equal(latest, []int{-1}) || !slices.Equal(left, latest) {
			t.Errorf("the latest is %v, and %v are left", latest, left)
		}
	})
}
