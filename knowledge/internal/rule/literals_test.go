package rule

import (
	"flag"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// The literals only save work, so they must never rule out a text that matches.
func TestLiteralsNeverHideAMatch(t *testing.T) {
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.checks", "2000")
	pieces := []string{
		"failed to pull", "failed", "fail(?:ed|ure)", "(?:no such host|not found)", "(?:timeout \\d+|timed out)", "(?:abc|\\w+)", "s?", "(?:the )?", "[ab]", "[^x]",
		" ", `: "`, ".{0,3}", `\d+`, "(?:retry )+", "(?:retry ){0,2}", "(?<n>volume|volumes)", "|", `\b`, "(?:a(?:bc|.d)|bcd+)",
		"unable to open the ledger", "(?:an optional long phrase)?", `\.\(`, `\[x?`, "é*", "e{0,2}", "r+", "[(|]", "[]x)]", `[\]|]`, `\x61`, "[[:digit:]]", "%{either}", "%{either:x}?", "5%",
	}
	rapid.Check(t, func(t *rapid.T) {
		p := Pattern{Located: Located{Value: strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 1, 6).Draw(t, "pieces"), "")}}
		p.fragments = map[string]string{"either": "a|b+"}
		a, err := p.analysis()
		if err != nil {
			t.Fatal(err)
		}
		text := rapid.StringMatching(a.expr).Draw(t, "text")
		if anchors := p.Anchors(); !p.MayMatch(text) || anchors != nil && !slices.ContainsFunc(anchors, func(a string) bool { return strings.Contains(text, a) }) {
			t.Fatalf("%q matches %q, but its anchors are %q", a.expr, text, anchors)
		}
	})
}
