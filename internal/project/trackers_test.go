package project

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/faultline-bot/faultline/internal/history"
	"github.com/faultline-bot/faultline/knowledge"
)

// TestLabelledTrackers measures precedent matching. The directory in CASES holds
// unrelated.json, and precedents/NAME/{history.json,expected.json,new/NUMBER.md}.
func TestLabelledTrackers(t *testing.T) {
	cases := os.Getenv("CASES")
	if cases == "" {
		t.Skip("set CASES to a directory of labelled trackers")
	}
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	base, err := knowledge.Load("")
	must(err)
	unrelated, err := ReadHistory(filepath.Join(cases, "unrelated.json"))
	must(err)
	trackers, err := filepath.Glob(filepath.Join(cases, "precedents", "*", "expected.json"))
	must(err)
	for _, copies := range []int{0, 1, 10} {
		var repeats, first, shown, wrong int
		for _, name := range trackers {
			var expected map[int][]int
			labels, err := os.ReadFile(name)
			must(err)
			must(json.Unmarshal(labels, &expected))
			issues, err := ReadHistory(filepath.Join(filepath.Dir(name), "history.json"))
			must(err)
			p := Project{Tracker: NewArchive(base, append(issues, renumbered(slices.Repeat(unrelated, copies))...))}
			for number, want := range expected {
				text, err := os.ReadFile(filepath.Join(filepath.Dir(name), "new", fmt.Sprint(number, ".md")))
				must(err)
				report := knowledge.Report{Parts: []knowledge.Part{{Text: string(text)}}}
				must(p.Inform(t.Context(), base, &report, 0))
				repeats, shown = repeats+min(1, len(want)), shown+len(report.Precedents)
				for i, got := range report.Precedents {
					if !slices.Contains(want, got.Number) {
						wrong++
					} else if i == 0 {
						first++
					}
				}
			}
		}
		t.Logf("with %d unrelated issues: %d of %d repeats linked first, %d of %d links wrong", copies*len(unrelated), first, repeats, wrong, shown)
		if repeats == 0 || 100*first < 70*repeats || 100*wrong > 15*shown {
			t.Error("want 70% linked first, with at most 15% of the links wrong")
		}
	}
}

func renumbered(issues []history.Issue) []history.Issue {
	for i := range issues {
		issues[i].Number = 1_000_000 + i
	}
	return issues
}
