package read

import (
	"cmp"
	"iter"
	"maps"
	"slices"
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

// A stretch is a line, or a part of a very long one.
type stretch struct{ start, end int }

// sift cuts a large text down to its ends and the lines around the sieve's
// hits. Of lines that differ only in their numbers it keeps one, with a count.
func sift(text string, sieve Sieve) []rawLine {
	kept := map[stretch]int{} // to the repeats that each stands for
	keep := func(from, to int) {
		for at := from; at < to; {
			s := stretchAt(text, at)
			kept[s] += 0
			at = max(s.end, at) + 1
		}
	}
	keep(0, endSize)
	keep(len(text)-endSize, len(text))

	firstOf := map[uint64]stretch{}
	shapes := map[int]int{}
	last := stretch{-1, -1}
	for topic, at := range sieve(text) {
		if last.start <= at && at < last.end || shapes[topic] >= shapesPerTopic {
			continue
		}
		last = stretchAt(text, at)
		shape := Shape(text[last.start:last.end])
		if first, seen := firstOf[shape]; seen {
			if _, alreadyKept := kept[last]; !alreadyKept {
				kept[first]++
			}
			continue
		}
		firstOf[shape] = last
		shapes[topic]++
		before, after := last, last
		for range around {
			before = stretchAt(text, max(0, before.start-1))
			after = stretchAt(text, min(len(text), after.end+1))
		}
		keep(before.start, after.end)
	}

	lines := make([]rawLine, 0, len(kept))
	number, counted := 1, 0
	for _, s := range slices.SortedFunc(maps.Keys(kept), func(a, b stretch) int { return cmp.Or(a.start-b.start, a.end-b.end) }) {
		number += strings.Count(text[counted:s.start], "\n")
		counted = s.start
		lines = append(lines, rawLine{number: number, text: text[s.start:s.end], repeats: kept[s]})
	}
	return lines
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
