package comment

import (
	"flag"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"
	"pgregory.net/rapid"

	"github.com/faultline-bot/faultline/internal/reply"
	"github.com/faultline-bot/faultline/knowledge"
)

func diagnosis(words, evidence string, fixes int) knowledge.Diagnosis {
	finding := knowledge.Finding{
		Rule: "a-rule", Title: words, Role: knowledge.Cause, Confidence: knowledge.High, Cause: words,
		Evidence: []knowledge.Evidence{{Line: 1, Source: evidence, Text: evidence}},
		Fixes:    slices.Repeat([]knowledge.Fix{{Summary: words, Commands: []string{"kubectl get pods"}, Destructive: true}}, fixes),
	}
	return knowledge.Diagnosis{Verdict: knowledge.Diagnosed, Findings: []knowledge.Finding{finding, finding}, Questions: []string{words}, Notes: []string{words}}
}

// structure lists what a Markdown parser finds, other than text and code spans.
func structure(body string) (kinds []string) {
	document := goldmark.New(goldmark.WithExtensions(extension.GFM)).Parser().Parse(text.NewReader([]byte(body)))
	_ = ast.Walk(document, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if entering && !slices.Contains([]ast.NodeKind{ast.KindText, ast.KindString, ast.KindCodeSpan, ast.KindEmphasis}, node.Kind()) {
			kinds = append(kinds, node.Kind().String())
		}
		return ast.WalkContinue, nil
	})
	return kinds
}

// setsOff is what acts on the raw text: mentions, references, Prow and the marker.
var setsOff = regexp.MustCompile(`(?mi)(?:^|[^a-z0-9])@[a-z]|(?:^|[^&])#\d|\bgh-\d|/(?:issues|pull)/\d|^\s*/|<!--`)

func TestTextStaysText(t *testing.T) {
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.checks", "1000")
	hostile := rapid.SampledFrom([]string{
		"@someone", "@org/team", "&#64;someone", "#12", "GH-12", "a/b#12", "https://github.com/a/b/issues/12", "www.example.com", "\n", "\r", " ", "/close",
		"```", "`", "~~~", "![a](https://example.com/a.png)", "[a](b)", "<img src=a>", "</details>", "</summary>", "<!-- faultline:v1 e30= -->", "# ", "> ", "- ",
		"1. ", "|", "**", "\\", "===", "word",
	})
	want := structure(Answer(diagnosis("plain", "plain", 1), reply.In("en")))
	rapid.Check(t, func(t *rapid.T) {
		draw := func(name string) string {
			return strings.Join(rapid.SliceOfN(hostile, 1, 8).Draw(t, name), "") + " end"
		}
		body := Answer(diagnosis(draw("words"), draw("evidence"), 1), reply.In("en"))
		if found := setsOff.FindString(body); found != "" {
			t.Fatalf("%q is live in:\n%s", found, body)
		}
		if got := structure(body); !slices.Equal(got, want) {
			t.Fatalf("the structure is %v, want %v, in:\n%s", got, want, body)
		}
	})
}

func TestManifestIsShownOnlyIfItSetsNothingOff(t *testing.T) {
	for description, shown := range map[string]bool{
		"a widget": true, "image@sha256:0a": true, "ask @someone": false, "see #12": false, "|\n  /close": false, "<!-- a": false,
	} {
		d := diagnosis("plain", "plain", 1)
		d.Findings[0].Manifest = "kind: Widget\ndescription: " + description + "\n"
		if body := Answer(d, reply.In("en")); strings.Contains(body, d.Findings[0].Manifest) != shown || setsOff.MatchString(body) && !shown {
			t.Errorf("want it shown: %t, in:\n%s", shown, body)
		}
	}
}

func TestLongReplyIsCutCleanly(t *testing.T) {
	body := Answer(diagnosis(strings.Repeat("很长 ", 300), "line", 200), reply.In("en"))
	if n := utf8.RuneCountInString(body); n > 65000 || n < 50000 || strings.Count(body, "```")%2 != 0 ||
		strings.Count(body, "<details>") != strings.Count(body, "</details>") || !strings.Contains(body, "cut to fit") || !strings.HasSuffix(body, "</sub>") {
		t.Errorf("got %d characters, ending in:\n%s", n, body[len(body)-400:])
	}
}
