package precedent

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"
)

// BenchmarkFind looks a report up among 50,000 generated issues. Each has a title,
// 80 words of prose and four errors, drawn from 30,000 words by Zipf's law.
func BenchmarkFind(b *testing.B) {
	const issues = 50_000
	random := rand.New(rand.NewPCG(1, 2))
	zipf := rand.NewZipf(random, 1.1, 4, 30_000)
	words := func(n int) string {
		var text strings.Builder
		for range n {
			for id := zipf.Uint64() + 700; id > 0; id /= 24 {
				text.WriteByte("abcfhijklmnopqrtuvwxyzao"[id%24])
			}
			text.WriteByte(' ')
		}
		return text.String()
	}
	endings := []string{"context deadline exceeded", "connection refused", "no such file or directory", "permission denied"}
	x := NewIndex()
	var queries []Fingerprint
	var before, after runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&before)
	for n := 1; n <= issues; n++ {
		report := "# " + words(7) + "\n" + words(80) + "\n"
		for _, ending := range endings {
			report += logged(fmt.Sprintf("failed to %s: %s%d: %s", words(5), words(6), n, ending)) + "\n"
		}
		f := fingerprint(b, report)
		if x.Put(n, f); n%500 == 0 {
			queries = append(queries, f)
		}
	}
	runtime.GC()
	runtime.ReadMemStats(&after)
	for i := 0; b.Loop(); i++ {
		if got := x.Find(queries[i%len(queries)], 0); len(got) == 0 || got[0].Number != (i%len(queries)+1)*500 {
			b.Fatalf("got %+v", got)
		}
	}
	b.ReportMetric(float64(after.HeapAlloc-before.HeapAlloc)/(1<<20), "index-MiB")
}
