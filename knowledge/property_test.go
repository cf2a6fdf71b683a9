package knowledge

import (
	"bytes"
	"flag"
	"os"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"
	"unicode/utf8"

	"pgregory.net/rapid"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // a flag on the command line still wins
	os.Exit(m.Run())
}

var debris = []string{
	scopeError, serviceError, removedError, decisiveLine, "CrashLoopBackOff", "\n", "\n\n", "\r\n", " ", "```", "~~~", "> ", "# ", "- ", "$ ", "│", "<br>",
	"<!--", "-->", "**", "`", `\`, `\"`, `\u00`, "\x1b[31m", "&amp;", "“", "：", "\xff", "\x00", "(", ")", "[a](http://b)", "![a](b)", "v1.22.3", "1.", "k8s ",
	"Server Version: ", "2026-01-02T10:00:00Z stderr F ", "I0102 10:00:00.0 ", "apiVersion: v1\n", "kind: Deployment\n", "  - image: a:1.2\n",
	"-----BEGIN PRIVATE KEY-----", "https://u:p4ss@h", "token=", strings.Repeat("x", 80),
}

// checkInvariants holds for any input at all.
func checkInvariants(t rapid.TB, base *Base, text string) {
	d := run(base, text)
	if !reflect.DeepEqual(d, run(base, text)) {
		t.Fatalf("two runs differ")
	}
	if isCause := len(d.Findings) > 0 && d.Findings[0].Role == Cause && d.Findings[0].Confidence != Low; isCause != (d.Verdict == Diagnosed) {
		t.Fatalf("the verdict %s does not fit %s", d.Verdict, rulesOf(d))
	}
	lines := 1 + strings.Count(text, "\n") + strings.Count(text, "\r")
	for _, f := range d.Findings {
		for _, e := range f.Evidence {
			if e.Line < 1 || e.Line > lines || e.Count < 1 || len(e.Text) > 2*longestQuote || !utf8.ValidString(e.Text) || strings.ContainsAny(e.Text, "`\n\r\x1b") {
				t.Fatalf("bad evidence %+v", e)
			}
		}
	}
}

func TestAnyTextKeepsTheInvariants(t *testing.T) {
	base := load(t)
	rapid.Check(t, func(t *rapid.T) {
		checkInvariants(t, base, strings.Join(rapid.SliceOfN(rapid.OneOf(rapid.SampledFrom(debris), rapid.String()), 0, 60).Draw(t, "pieces"), ""))
	})
}

func TestRewrappingKeepsEveryAnswer(t *testing.T) {
	base := load(t)
	rules := base.Rules()
	wrappers := []func(string) string{
		func(s string) string { return "\ufeff" + strings.ReplaceAll(s, "\n", "\r\n") },
		func(s string) string { return "> " + strings.ReplaceAll(s, "\n", "\n> ") },
		func(s string) string { return "```text\n" + s + "\n```" },
		func(s string) string { return "<details><summary>Log</summary>\n\n" + s + "\n\n</details>" },
		func(s string) string { return strings.ReplaceAll(s, " ", "\u00a0") },
	}
	rapid.Check(t, func(t *rapid.T) {
		r := rapid.SampledFrom(rules).Draw(t, "rule")
		text := rapid.SampledFrom(wrappers).Draw(t, "wrapper")(rapid.SampledFrom(r.Examples).Draw(t, "example"))
		if d := base.Diagnose(Report{Repo: strings.TrimSuffix("example/"+r.Project, "example/"), Parts: []Part{{Text: text}}}); !strings.HasPrefix(rulesOf(d), r.ID) {
			t.Fatalf("%s lost to %q: %q", r.ID, rulesOf(d), text)
		}
	})
}

// checkLoader requires that rules either load and run, or are refused by file and line.
func checkLoader(t rapid.TB, base *Base, rules []byte) {
	loaded, err := base.With("mine", fstest.MapFS{"a.yaml": {Data: rules}})
	if err == nil {
		checkInvariants(t, loaded, `gear "a" jammed`+"\n"+scopeError)
	} else if !strings.HasPrefix(err.Error(), "mine/a.yaml:") {
		t.Fatalf("the error names no file: %v", err)
	}
}

func TestDamagedRulesLoadOrAreRefused(t *testing.T) {
	base := load(t)
	rapid.Check(t, func(t *rapid.T) {
		rules := jammed(jamPattern + "}\n    near: {unless: [a]}\n    when: {values: {gear: a}}\n    ask: [{question: q, unless: [b]}]")
		from := rapid.IntRange(0, len(rules)).Draw(t, "from")
		to := rapid.IntRange(from, min(len(rules), from+20)).Draw(t, "to")
		damage := rapid.SampledFrom([]string{"", "~", "null, ", "[", "{", "\n", "(", "%{", "{{", "[[", "*a", "&a ", ": ", "\xff"}).Draw(t, "damage")
		checkLoader(t, base, []byte(rules[:from]+damage+rules[to:]))
	})
}

func FuzzDiagnose(f *testing.F) {
	f.Add([]byte(strings.Join(debris, "")))
	f.Add([]byte(tenKB().Parts[0].Text[:1200]))
	f.Add(gzipped([]byte(scopeError)))
	f.Fuzz(func(t *testing.T, data []byte) {
		if part, err := ReadPart("fuzz", bytes.NewReader(data)); err == nil {
			checkInvariants(t, load(t), part.Text)
		}
	})
}

func FuzzRules(f *testing.F) {
	f.Add([]byte(jammed(jamPattern + "}")))
	f.Add([]byte("project: {name: a, tag: 'v(?<version>.+)', detect: [jammed]}\nfixes: {f: {kind: rbac, summary: s, when: {values: {pod: a}}}}\n" +
		"rules: [{id: b, refines: crd-scope-immutable, implies: {a: {from: '1'}}, fixes: [{use: f}]}]"))
	f.Fuzz(func(t *testing.T, rules []byte) { checkLoader(t, load(t), rules) })
}
