package draft

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/faultline-bot/faultline/knowledge"
)

func load(t *testing.T) *knowledge.Base {
	t.Helper()
	base, err := knowledge.Load("")
	if err != nil {
		t.Fatal(err)
	}
	return base
}

func report(text string) knowledge.Report {
	return knowledge.Report{Parts: []knowledge.Part{{Text: text}}}
}

func TestDraftsPassTheCheckAndMatchOtherValues(t *testing.T) {
	base, files := load(t), fstest.MapFS{}
	tests := []struct{ id, log, other, captured string }{
		{
			"ledger", `E0102 10:00:00.000000 1 sync.go:9] sync: cannot seal ledger "shop" at 10.0.0.4:7000 after 3 tries`,
			`Error: cannot seal ledger "till" at 10.9.9.9:7001 after 12 tries`, "captures till, 10.9.9.9:7001.",
		},
		{
			"journal", `{"level":"error","msg":"Reconciler error","error":"journal /var/lib/w/1.db (v2+) isn't replayable: {{header}} differs"}`,
			`error: journal /data/9.db (v2+) isn't replayable: {{header}} differs`, "captures /data/9.db.",
		},
		{"licence", "Error: 许可证校验失败: 节点 \"alice\" 的授权已经过期", "Error: 许可证校验失败: 节点 \"bob\" 的授权已经过期", "captures bob."},
	}
	for _, test := range tests {
		rule, err := New(base, Request{Report: report(test.log), ID: test.id})
		if err != nil || rule.Overlaps != "" {
			t.Fatalf("%s: got %+v, %v", test.id, rule, err)
		}
		files[test.id+".yaml"] = &fstest.MapFile{Data: []byte(rule.YAML)}
	}
	with, err := base.With("drafts", files)
	if err == nil {
		_, err = with.Check()
	}
	if err != nil {
		t.Fatal(err)
	}
	for _, test := range tests {
		d := with.Diagnose(report(test.other))
		if len(d.Findings) == 0 || d.Findings[0].Rule != test.id || !strings.Contains(d.Findings[0].Cause, test.captured) || d.Verdict == knowledge.Diagnosed {
			t.Errorf("want an unposted finding that %s, got %+v from:\n%s", test.captured, d, files[test.id+".yaml"].Data)
		}
	}
}

func TestChoiceOfLine(t *testing.T) {
	const known = `Error: The CustomResourceDefinition "widgets.example.com" is invalid: spec.scope: Invalid value: "Cluster": field is immutable`
	token := "ghp_" + strings.Repeat("k3Jq9Zt", 5) + "w"
	base, log := load(t), known+"\nError: the broker rejected the ticket "+token+" as stale\n"
	if rule, err := New(base, Request{Report: report(log)}); err != nil || !strings.Contains(rule.YAML, "id: broker-rejected-ticket-stale") || strings.Contains(rule.YAML, token) {
		t.Errorf("want the unmatched error, masked; got %s, %v", rule.YAML, err)
	}
	if rule, err := New(base, Request{Report: report(log), Containing: "SPEC.SCOPE"}); err != nil || rule.Overlaps != "crd-scope-immutable" {
		t.Errorf("got %+v, %v", rule, err)
	}
	for want, request := range map[string]Request{
		"no error message": {Report: report("All is well.")},
		"no line holds":    {Report: report(log), Containing: "absent"},
		"no valid rule":    {Report: report(log), ID: "Not An ID"},
	} {
		if _, err := New(base, request); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
