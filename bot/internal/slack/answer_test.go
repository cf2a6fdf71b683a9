package slack

import (
	"encoding/json"
	"flag"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/faultline-bot/faultline/bot/internal/standin"
	"github.com/faultline-bot/faultline/knowledge"
)

// live is what Slack would turn into a ping.
var live = regexp.MustCompile(`<[!@#]`)

func checkView(t rapid.TB, v view) {
	var blocks []standin.Block
	data, err := json.Marshal(v.blocks)
	if err == nil {
		err = json.Unmarshal(data, &blocks)
	}
	if err == nil {
		err = standin.CheckMessage(v.fallback, blocks)
	}
	if err != nil {
		t.Fatalf("%v", err)
	}
	if text := strings.Replace(v.fallback+standin.Words(blocks), "Shared by <@U1>", "", 1); live.MatchString(text) {
		t.Fatalf("a ping is live in %q", text)
	}
}

func TestAnyDiagnosisStaysWithinTheLimitsAndPingsNobody(t *testing.T) {
	_ = flag.Set("rapid.seed", "1")
	text := rapid.Custom(func(t *rapid.T) string {
		piece := rapid.SampledFrom([]string{"<!channel>", "<@U2>", "<#C1>", "&", "```", "😀", "word ", "\n", "很"}).Draw(t, "piece")
		return strings.Repeat(piece, rapid.SampledFrom([]int{0, 1, 590, 1499, 3000}).Draw(t, "times"))
	})
	times := rapid.SampledFrom([]int{0, 1, 4, 60})
	rapid.Check(t, func(t *rapid.T) {
		evidence := slices.Repeat([]knowledge.Evidence{{Line: 1, Source: text.Draw(t, "source"), Text: text.Draw(t, "evidence")}}, rapid.IntRange(1, 4).Draw(t, "quotes"))
		fix := knowledge.Fix{Summary: text.Draw(t, "summary"), Commands: []string{text.Draw(t, "command")}, Destructive: true}
		finding := knowledge.Finding{
			Rule: "a-rule", Title: text.Draw(t, "title"), Cause: text.Draw(t, "cause"), Role: knowledge.Cause, Confidence: knowledge.High,
			Evidence: evidence, Fixes: slices.Repeat([]knowledge.Fix{fix}, times.Draw(t, "fixes")),
		}
		d := knowledge.Diagnosis{
			Verdict: knowledge.NoMatch, Findings: slices.Repeat([]knowledge.Finding{finding}, times.Draw(t, "findings")), Errors: evidence,
			Notes: []string{text.Draw(t, "note")}, Questions: []string{text.Draw(t, "question")}, Secrets: []knowledge.Secret{{}},
			Versions: slices.Repeat([]knowledge.Version{{Component: text.Draw(t, "component"), Version: "1.2"}}, times.Draw(t, "versions")),
		}
		if len(d.Findings) > 0 {
			d.Verdict = knowledge.Diagnosed
		}
		for _, v := range []view{answer(d, "id", true), sharedAnswer(d, "id", "U1"), details(d)} {
			checkView(t, v)
		}
	})
}

func TestEveryRuleCanBeExplainedAndAnswered(t *testing.T) {
	base, err := knowledge.Load("")
	if err != nil {
		t.Fatal(err)
	}
	for _, r := range base.Rules() {
		checkView(t, explanation(r))
		d := base.Diagnose(knowledge.Report{Parts: []knowledge.Part{{Text: "<!here> " + r.Examples[0] + " <@U2>"}}})
		checkView(t, answer(d, "id", true))
		checkView(t, details(d))
	}
}

func TestUnwrap(t *testing.T) {
	for sent, want := range map[string]string{
		"<http://a.k8s.io/v1|a.k8s.io/v1> <https://b.io/?x=1&amp;y=2>": "a.k8s.io/v1 https://b.io/?x=1&y=2",
		"<@U1|bob><!here>&lt;nil&gt; &amp;lt; <nil> <#C1|help>":        "<nil> &lt; <nil> #help",
		"logs —previous, a—b, <mailto:a@b.io|a@b.io>":                  "logs --previous, a—b, a@b.io",
	} {
		if got := unwrap(sent); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestSlacksHosts(t *testing.T) {
	for link, want := range map[string]bool{
		"https://hooks.slack.com/commands/1": true, "https://files.slack-gov.com/a": true, "http://127.0.0.1:9/files/a": true,
		"http://hooks.slack.com/a": false, "https://hooks.slack.com.example.com/": false, "https://notslack.com/": false,
		"https://hooks.slack.com@example.com/": false, "http://127.0.0.1:10/": false, "": false,
	} {
		if isSlack(link, "http://127.0.0.1:9/api/") != want {
			t.Errorf("isSlack(%q) is %t", link, !want)
		}
	}
}
