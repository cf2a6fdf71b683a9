package read

import (
	"iter"
	"slices"
	"sort"
	"strings"
)

const (
	// wholeLimit is the size up to which a part is read line by line.
	wholeLimit = 512 << 10
	// endSize is how much of either end of a larger part is read regardless:
	// versions stand at the start, and the last words of a crash at the end.
	endSize = 32 << 10
	// around is how many lines either side of a hit are read with it.
	around = 3
	// shapesPerTopic bounds the excerpt. It is per topic, so that a flood of
	// one error cannot crowd out a single line of another.
	shapesPerTopic = 200
)

// A Sieve yields the places in raw text that may interest a rule, each with a
// number for the topic that it concerns.
type Sieve func(text string) iter.Seq2[int, int]

// A stretch is a range of offsets.
type stretch struct{ start, end int }

// sift cuts a large text down to its ends and the lines around the sieve's
// hits. Of lines that differ only in their numbers it keeps one, with a count.
func sift(text string, sieve Sieve) []rawLine {
	kept := []stretch{{0, stretchAt(text, endSize).end}, {stretchAt(text, len(text)-endSize).start, len(text)}}
	alike := map[uint64][]int{} // by shape, where each such line starts
	shapes := map[int]int{}     // by topic
	last := stretch{-1, -1}
	for topic, at := range sieve(text) {
		if last.start <= at && at < last.end || shapes[topic] >= shapesPerTopic {
			continue
		}
		last = stretchAt(text, at)
		shape := Shape(text[last.start:last.end])
		if alike[shape] = append(alike[shape], last.start); len(alike[shape]) > 1 {
			continue
		}
		shapes[topic]++
		s := last
		for range around {
			s = stretch{stretchAt(text, max(0, s.start-1)).start, stretchAt(text, min(len(text), s.end+1)).end}
		}
		kept = append(kept, s)
	}
	kept = merge(kept)

	leftOut := map[int]int{} // by where the first of them starts
	for _, starts := range alike {
		for _, start := range starts[1:] {
			if i := sort.Search(len(kept), func(i int) bool { return kept[i].end > start }); i == len(kept) || kept[i].start > start {
				leftOut[starts[0]]++
			}
		}
	}
	var lines []rawLine
	number, at := 1, 0
	for _, s := range kept {
		number, at = number+strings.Count(text[at:s.start], "\n"), s.start
		for line := range strings.Lines(text[s.start:s.end]) {
			lines = append(lines, rawLine{number: number, text: strings.TrimSuffix(line, "\n"), repeats: leftOut[at]})
			number, at = number+strings.Count(line, "\n"), at+len(line)
		}
	}
	return lines
}

func merge(all []stretch) (merged []stretch) {
	slices.SortFunc(all, func(a, b stretch) int { return a.start - b.start })
	for _, s := range all {
		if n := len(merged); n > 0 && s.start <= merged[n-1].end {
			merged[n-1].end = max(merged[n-1].end, s.end)
		} else {
			merged = append(merged, s)
		}
	}
	return merged
}

// stretchAt is the line that holds the given offset, as far as it lies near it.
func stretchAt(text string, at int) stretch {
	const reach = longestLine / 2
	s := stretch{max(0, at-reach), min(len(text), at+reach)}
	s.start += strings.LastIndexByte(text[s.start:at], '\n') + 1
	if n := strings.IndexByte(text[at:s.end], '\n'); n >= 0 {
		s.end = at + n
	}
	return s
}

// Shape hashes a line without its words that hold a digit: times, counters,
// addresses and generated names. Lines of one shape are repeats.
func Shape(line string) uint64 {
	const offset, prime = 14695981039346656037, 1099511628211 // FNV-1a
	hash, word, numeric := uint64(offset), uint64(0), false
	for i := 0; i <= len(line); i++ {
		if i < len(line) && (isDigit(line[i]) || line[i]|0x20 >= 'a' && line[i]|0x20 <= 'z' || line[i] >= 0x80) {
			word, numeric = (word^uint64(line[i]))*prime, numeric || isDigit(line[i])
			continue
		}
		if !numeric && word != 0 {
			hash = (hash ^ word) * prime
		}
		word, numeric = 0, false
	}
	return hash
}
