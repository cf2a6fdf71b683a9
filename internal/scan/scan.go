// Package scan finds many literals in one pass, ignoring ASCII case.
//
// It hashes a short window at every position and checks only the literals
// filed under that hash. An Aho-Corasick automaton does the same job, but takes
// longer to build for a thousand literals than a whole diagnosis may take.
package scan

import (
	"encoding/binary"
	"iter"
	"math"
	"strings"
)

const (
	maxWindow = 8
	// The filter fits the processor's first cache, and spares most positions the table.
	filterBits, tableBits = 18, 15
	// caseBits maps both cases of a letter to one value. It merges some
	// punctuation too, which the final comparison sorts out.
	caseBits   = 0x2020202020202020
	multiplier = 0x9E3779B97F4A7C15
)

// A Set is a fixed list of literals. It is safe for concurrent use.
type Set struct {
	window  int
	shift   uint
	filter  [1 << filterBits / 64]uint64 // a bit for each hash that is in use
	first   [1 << tableBits]uint32       // by hash: 1 + an index into entries, or 0
	entries []entry
}

type entry struct {
	literal string
	offset  int    // where in the literal its window starts
	next    uint32 // the next entry with the same hash, as in Set.first
	depth   int    // the length of the chain from here
}

// New indexes literals, none of which may be empty. The shortest one sets the
// window, and a longer window makes for a faster scan.
func New(literals []string) *Set {
	s := &Set{window: maxWindow, entries: make([]entry, len(literals))}
	for _, literal := range literals {
		s.window = min(s.window, len(literal))
	}
	s.shift = uint(64 - 8*s.window)
	for i, literal := range literals {
		offset := s.rarestWindow(literal)
		h := hash(load(literal[offset:]), s.shift)
		s.filter[h/64] |= 1 << (h % 64)
		h = slot(h)
		s.entries[i] = entry{literal: literal, offset: offset, next: s.first[h], depth: 1}
		if next := s.first[h]; next != 0 {
			s.entries[i].depth += s.entries[next-1].depth
		}
		s.first[h] = uint32(i + 1)
	}
	return s
}

// All yields the index and the position of every occurrence of every literal,
// overlapping ones included. Positions are only roughly in order.
func (s *Set) All(text string) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for i := s.skip(text, 0); i+s.window <= len(text); i = s.skip(text, i+1) {
			for n := s.first[slot(hash(load(text[i:]), s.shift))]; n != 0; n = s.entries[n-1].next {
				e := &s.entries[n-1]
				start := i - e.offset
				if start >= 0 && hasPrefixFold(text[start:], e.literal) && !yield(int(n-1), start) {
					return
				}
			}
		}
	}
}

// skip is the first position from i on that the filter does not rule out. It rules
// out none of the last seven.
func (s *Set) skip(text string, i int) int {
	for shift, filter := s.shift, &s.filter; i+8 <= len(text); i++ {
		if h := hash(load8(text[i:i+8]), shift); filter[h/64]>>(h%64)&1 != 0 {
			break
		}
	}
	return i
}

// rarity ranks each byte by how seldom English has it.
var rarity = func() (ranks [256]uint8) {
	for c := range ranks {
		ranks[c] = 8
		if rank := strings.IndexByte(" etaoinrscldupmfghbvkywxjqz", lower(byte(c))); rank >= 0 {
			ranks[c] = uint8(rank)
		}
	}
	return ranks
}()

// rarestWindow picks the part of a literal that ordinary text is least likely
// to hold, among those that the fewest other literals use.
func (s *Set) rarestWindow(literal string) int {
	best, bestScore := 0, math.MinInt
	for offset := 0; offset+s.window <= len(literal); offset++ {
		score := 0
		for _, c := range []byte(literal[offset : offset+s.window]) {
			score += int(rarity[c])
		}
		if n := s.first[slot(hash(load(literal[offset:]), s.shift))]; n != 0 {
			score -= 1000 * s.entries[n-1].depth
		}
		if score > bestScore {
			best, bestScore = offset, score
		}
	}
	return best
}

func hash(word uint64, shift uint) uint64 {
	return (word | caseBits) << (shift & 63) * multiplier >> (64 - filterBits)
}

func slot(hash uint64) uint64 { return hash >> (filterBits - tableBits) }

func load8(s string) uint64 { return binary.LittleEndian.Uint64([]byte(s)) }

// load reads up to eight bytes, the first one lowest.
func load(s string) (word uint64) {
	if len(s) >= 8 {
		return load8(s[:8])
	}
	for i := range len(s) {
		word |= uint64(s[i]) << (8 * i)
	}
	return word
}

func hasPrefixFold(s, prefix string) bool {
	if len(s) < len(prefix) {
		return false
	}
	for i := range len(prefix) {
		if lower(s[i]) != lower(prefix[i]) {
			return false
		}
	}
	return true
}

func lower(c byte) byte {
	if 'A' <= c && c <= 'Z' {
		return c + 'a' - 'A'
	}
	return c
}

// Any reports whether text holds one of the literals.
func (s *Set) Any(text string) bool {
	for range s.All(text) {
		return true
	}
	return false
}
