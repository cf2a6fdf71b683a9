// Package redact masks credentials. Every text that Faultline stores, logs or
// quotes passes through it. Addresses and host names stay: debugging needs them.
package redact

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/faultline-bot/faultline/internal/scan"
)

// Mask stands where a credential stood.
const Mask = "[redacted]"

// A Secret is a credential that looks real, so its owner should rotate it.
type Secret struct {
	Kind string
	Line int // from 1
}

type span struct {
	start, end int
	kind       string // empty for a value that is masked without a warning
}

// Text masks the credentials in text and lists the real ones. Line breaks are
// kept, so line numbers hold for both texts.
func Text(text string) (string, []Secret) {
	spans := find(text)
	if len(spans) == 0 {
		return text, nil
	}
	var (
		out     strings.Builder
		secrets []Secret
	)
	out.Grow(len(text))
	done, line := 0, 1
	for _, s := range spans {
		out.WriteString(text[done:s.start])
		line += strings.Count(text[done:s.start], "\n")
		if s.kind != "" {
			secrets = append(secrets, Secret{Kind: s.kind, Line: line})
		}
		breaks := strings.Count(text[s.start:s.end], "\n")
		out.WriteString(Mask + strings.Repeat("\n", breaks))
		done, line = s.end, line+breaks
	}
	out.WriteString(text[done:])
	return out.String(), secrets
}

// String is Text for callers that have nobody to warn.
func String(text string) string {
	masked, _ := Text(text)
	return masked
}

// gates lists every detector's opening literals, and whose each one is.
var gates = sync.OnceValues(func() (*scan.Set, []int) {
	var (
		literals []string
		owners   []int
	)
	for i, d := range detectors {
		for _, opening := range d.openings {
			literals, owners = append(literals, opening), append(owners, i)
		}
	}
	return scan.New(literals), owners
})

// find returns disjoint spans in order. Where two overlap, the earlier detector
// names the kind, since it is the more specific.
func find(text string) []span {
	set, owners := gates()
	type found struct {
		span
		detector int
	}
	var all []found
	covered := make([]int, len(detectors)) // keeps a run of openings linear
	for gate, at := range set.All(text) {
		i := owners[gate]
		if at < covered[i] {
			continue
		}
		if s, ok := detectors[i].find(text, at); ok {
			all, covered[i] = append(all, found{s, i}), s.end
		}
	}
	slices.SortFunc(all, func(a, b found) int { return cmp.Or(a.start-b.start, a.detector-b.detector) })
	var spans []span
	for _, f := range all {
		if n := len(spans); n > 0 && f.start < spans[n-1].end {
			spans[n-1].end = max(spans[n-1].end, f.end)
			continue
		}
		spans = append(spans, f.span)
	}
	return spans
}
