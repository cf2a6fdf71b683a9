package scan

import (
	"flag"
	"maps"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestFindsWhatANaiveSearchFinds(t *testing.T) {
	_ = flag.Set("rapid.seed", "1")
	rapid.Check(t, func(t *rapid.T) {
		// "@" and "`" differ only in the bit that separates the cases.
		letters, shortest := rapid.SampledFrom([]rune("abAB@`")), rapid.IntRange(1, 10).Draw(t, "shortest")
		literals := rapid.SliceOfN(rapid.StringOfN(letters, shortest, shortest+5, -1), 1, 8).Draw(t, "literals")
		text := strings.Join(rapid.SliceOf(rapid.OneOf(rapid.SampledFrom(literals), rapid.StringOf(letters))).Draw(t, "text"), "")
		got, want := map[[2]int]int{}, map[[2]int]int{}
		for i, at := range New(literals).All(text) {
			got[[2]int{i, at}]++
		}
		for i, literal := range literals {
			for at := range len(text) {
				if strings.HasPrefix(strings.ToLower(text[at:]), strings.ToLower(literal)) {
					want[[2]int{i, at}]++
				}
			}
		}
		if !maps.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}
