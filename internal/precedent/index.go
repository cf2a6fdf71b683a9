// Package precedent finds the earlier issues that show the same failure as a
// report. It compares their error messages word by word, with the variable parts
// masked and each word weighted by its rarity, and falls back on title and prose.
// It is pure.
package precedent

import (
	"math"
)

// An Index holds one tracker's fingerprints. Find may run concurrently with
// itself, but not with Put or Delete.
type Index struct {
	issues   []issue // with gaps where one was deleted
	byNumber map[int]int32
	messages []place
	// The postings, and how many live issues have each term.
	inMessages, inIssues map[term][]int32
	frequency            map[term]int32
	sightings            map[term]sightings // by a message's key
}

type issue struct {
	number int // 0 once deleted
	Fingerprint
}

// sightings counts the issues that have a message, and those in which it leads.
type sightings struct{ all, leading int32 }

type place struct{ issue, message int32 }

// NewIndex makes an empty index.
func NewIndex() *Index {
	return &Index{
		byNumber: map[int]int32{}, inMessages: map[term][]int32{}, inIssues: map[term][]int32{},
		frequency: map[term]int32{}, sightings: map[term]sightings{},
	}
}

// Len counts the issues.
func (x *Index) Len() int { return len(x.byNumber) }

// Put adds an issue, or replaces it.
func (x *Index) Put(number int, f Fingerprint) {
	x.Delete(number)
	id := int32(len(x.issues))
	x.issues, x.byNumber[number] = append(x.issues, issue{number, f}), id
	for _, w := range f.text {
		x.inIssues[w.term] = append(x.inIssues[w.term], id)
	}
	x.count(f, 1)
	for i, m := range f.messages {
		for _, w := range termsOf(m) {
			x.inMessages[w.term] = append(x.inMessages[w.term], int32(len(x.messages)))
		}
		x.messages = append(x.messages, place{id, int32(i)})
	}
}

// Delete removes an issue, if it is there.
func (x *Index) Delete(number int) {
	id, found := x.byNumber[number]
	if !found {
		return
	}
	x.count(x.issues[id].Fingerprint, -1)
	x.issues[id] = issue{}
	delete(x.byNumber, number)
	if len(x.issues) > 2*x.Len()+100 { // the postings are mostly dead
		fresh := NewIndex()
		for _, i := range x.issues {
			if i.number != 0 {
				fresh.Put(i.number, i.Fingerprint)
			}
		}
		*x = *fresh
	}
}

func (x *Index) count(f Fingerprint, by int32) {
	for _, w := range f.text {
		x.frequency[w.term] += by
	}
	for _, m := range f.messages {
		seen := x.sightings[m.key]
		if seen.all += by; m.leads {
			seen.leading += by
		}
		x.sightings[m.key] = seen
	}
}

// isBackground reports whether a message stands in many reports that are about
// something else: a form's text, or a warning in every log.
func (x *Index) isBackground(m *message) bool {
	seen := x.sightings[m.key]
	return !m.leads && seen.all >= 2 && 4*seen.leading < seen.all
}

func termsOf(m message) []weighted {
	terms := map[term]float32{}
	addTerms(terms, m.tokens, 1)
	return sorted(terms)
}

// rarity goes by how many issues have a word, and hardly by how many lack it:
// otherwise, adding unrelated issues would make the project's everyday words look rare.
func (x *Index) rarity(t term) float32 {
	n := float64(max(1, x.frequency[t]))
	return float32((1 - n/float64(x.Len()+20)) / (1 + 0.2*math.Log(n)))
}
