package project

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/faultline-bot/faultline/internal/gittest"
	"github.com/faultline-bot/faultline/internal/history"
	"github.com/faultline-bot/faultline/knowledge"
)

const (
	file      = "pkg/store/sync.go"
	format    = "cannot seal the ledger of %s for writing"
	modPath   = "example.com/acme/widgets"
	finalizer = `statefulsets.apps "web-0" is forbidden: cannot set blockOwnerDeletion if an ownerReference refers to a resource you can't set finalizers on: , <nil>`
)

func logAt(line string) string {
	return "E0102 10:00:00.000000 1 sync.go:" + line + "] cannot seal the ledger of shop for writing\n"
}

func frameOf(runtime string) string {
	return "/go/pkg/mod/sigs.k8s.io/controller-runtime@" + runtime + "/pkg/internal/controller/controller.go:227\n"
}

// widgets logs on line 10 in 0.1 and 0.2, on 20 in 0.3 and 0.9, and on 30 in 0.10.
func widgets(t *testing.T) *gittest.Repo {
	t.Helper()
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	t.Setenv("HOME", t.TempDir())
	r := gittest.New(t)
	r.Release("v0.1.0", "Start", map[string]string{file: gittest.Logging(10, format), "go.mod": gittest.Module(modPath, "v0.16.0")})
	r.Release("v0.2.0", "Update", map[string]string{"go.mod": gittest.Module(modPath, "v0.17.3")})
	r.Release("", "Seal twice (#12)", map[string]string{file: gittest.Logging(20, format)})
	r.Release("v0.3.0", "Release", nil)
	r.Release("v0.9.0", "Update", map[string]string{"go.mod": gittest.Module(modPath, "v0.18.0")})
	r.Release("chart-5.0.0", "Not a release", nil)
	r.Release("v0.10.0", "Move", map[string]string{file: gittest.Logging(30, format)})
	return r
}

func diagnose(t *testing.T, repo string, issues []history.Issue, gitDir, text string) knowledge.Diagnosis {
	t.Helper()
	base, err := knowledge.Load("")
	if err != nil {
		t.Fatal(err)
	}
	p, err := Open(base, repo, issues, gitDir)
	if err != nil {
		t.Fatal(err)
	}
	defer p.Close()
	report := knowledge.Report{Repo: p.Repo, Parts: []knowledge.Part{{Text: text}}}
	if err := p.Inform(t.Context(), base, &report, 0); err != nil {
		t.Fatal(err)
	}
	return base.Diagnose(report)
}

func inferred(d knowledge.Diagnosis) string {
	for _, v := range d.Versions {
		if v.Basis == knowledge.Inferred && len(v.Evidence) > 0 {
			return v.Component + " " + v.Releases("en")
		}
	}
	return ""
}

func TestReleaseBehindALog(t *testing.T) {
	r := widgets(t)
	const own, other = modPath + "/pkg/store.Sync(...)\n\t/src/pkg/store/sync.go:", "example.com/other/pkg/queue.Run(0x1)\n\t/src/pkg/queue/run.go:8 +0x1d\n"
	for name, test := range map[string]struct{ log, want string }{
		"klog":                         {logAt("10"), "widgets 0.1.0 to 0.2.0"},
		"zap":                          {"2024-01-02T10:00:00Z\tERROR\tstore/sync.go:20\tcannot seal the ledger of shop for writing", "widgets 0.3.0 to 0.9.0"},
		"JSON":                         {`{"level":"error","msg":"cannot seal the ledger of a for writing","caller":"store/sync.go:20"}`, "widgets 0.3.0 to 0.9.0"},
		"cut short":                    {"E0102 10:00:00.000000 1 sync.go:10] cannot seal the ledger o", "widgets 0.1.0 to 0.2.0"},
		"the newest tag":               {logAt("30"), "widgets 0.10.0 or later"},
		"a module":                     {frameOf("v0.17.3"), "widgets 0.2.0 to 0.3.0"},
		"a module and a line":          {frameOf("v0.17.3") + logAt("20"), "widgets 0.3.0"},
		"a frame":                      {own + "10\n", "widgets 0.1.0 to 0.2.0"},
		"a library's file of the name": {logAt("10") + "I0102 10:00:00.000000 1 sync.go:77] caches are populated", "widgets 0.1.0 to 0.2.0"},
		"a line that no tag has":       {logAt("15") + frameOf("v0.17.3"), ""},
		"another message on the line":  {"E0102 10:00:00.000000 1 sync.go:10] the cache is cold", ""},
		"another directory":            {"2024-01-02T10:00:00Z ERROR cache/sync.go:10 cannot seal the ledger of shop for writing", ""},
		"two releases":                 {logAt("10") + logAt("20"), ""},
		"a module that no tag has":     {frameOf("v0.99.0"), ""},
		"another program's trace":      {other + frameOf("v0.17.3"), ""},
	} {
		if got := inferred(diagnose(t, "", nil, r.Dir, test.log)); got != test.want {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}

func TestLogOverrulesOnlyAVersionThatItContradicts(t *testing.T) {
	r := widgets(t)
	for _, test := range []struct {
		stated, line string
		overruled    bool
	}{{"0.9.0", "10", true}, {"0.2.0", "10", false}, {"0.11.0", "30", false}} {
		d := diagnose(t, "acme/widgets", nil, filepath.Join(r.Dir, ".git"), "Widgets version: v"+test.stated+"\n\n"+logAt(test.line))
		said := strings.Contains(strings.Join(d.Notes, ""), "gives widgets "+test.stated+", but its log comes from 0.1.0 to 0.2.0")
		if len(d.Versions) != 2 || d.Versions[0].Overruled != test.overruled || said != test.overruled || d.Versions[1].Line != 3 {
			t.Errorf("%+v: got %+v, %q", test, d.Versions, d.Notes)
		}
	}
}

func TestMissingFileRulesNothingOut(t *testing.T) {
	r := widgets(t)
	r.Lose(gittest.Logging(20, format))
	if got := inferred(diagnose(t, "", nil, r.Dir, logAt("10"))); got != "widgets 0.1.0 to 0.9.0" {
		t.Errorf("got %q", got)
	}
	if got := inferred(diagnose(t, "", nil, r.Dir, logAt("20"))); got != "" {
		t.Errorf("with no tag to bear it out, got %q", got)
	}
}

func TestCacheServesWithoutObjectsAndFollowsNewTags(t *testing.T) {
	r := widgets(t)
	diagnose(t, "", nil, r.Dir, logAt("10"))
	r.Lose(gittest.Logging(10, format))
	r.Release("v0.11.0", "Move", map[string]string{file: gittest.Logging(40, format)})
	for line, want := range map[string]string{"10": "widgets 0.1.0 to 0.2.0", "30": "widgets 0.10.0"} {
		if got := inferred(diagnose(t, "", nil, r.Dir, logAt(line))); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestOpenRefusesWhatIsNoRepository(t *testing.T) {
	if _, err := Open(nil, "", nil, t.TempDir()); err == nil || !strings.Contains(err.Error(), "not a git repository") {
		t.Errorf("got %v", err)
	}
	name := filepath.Join(t.TempDir(), "issues.json")
	if err := os.WriteFile(name, []byte("{}"), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := ReadHistory(name); err == nil || !strings.Contains(err.Error(), "issues.json: it is not a JSON list") {
		t.Errorf("got %v", err)
	}
}

func TestPrecedentsFixIsSetAgainstTheRelease(t *testing.T) {
	r := widgets(t)
	issues := []history.Issue{{Number: 5, Title: "Ledger", Body: logAt("10"), State: "CLOSED", ClosedBy: []history.Change{{Number: 12}}}}
	for _, test := range []struct{ log, note, label string }{
		{logAt("10"), "A fix was merged in v0.3.0; you run v0.1.0 to v0.2.0.", knowledge.LabelFixed},
		{"Widgets version: 0.9.0\n" + logAt("20"), "A fix was merged in v0.3.0 and you run v0.9.0, so this may be a regression.", knowledge.LabelRegression},
		{"Widgets version: 0.9.0\n" + logAt("10"), "A fix was merged in v0.3.0; you run v0.1.0 to v0.2.0.", knowledge.LabelFixed},
		{logAt("15"), "A fix was merged in v0.3.0.", knowledge.LabelSeenBefore},
	} {
		d := diagnose(t, "acme/widgets", issues, r.Dir, test.log)
		if len(d.Precedents) != 1 || d.Precedents[0].Note != test.note || d.Labels[len(d.Labels)-1] != test.label || d.Verdict != knowledge.NoMatch {
			t.Errorf("%s: got %+v, %q", test.log, d.Precedents, d.Labels)
		}
	}
}

func TestThreePrecedentsWithTheAnsweredOneFirst(t *testing.T) {
	var issues []history.Issue
	for n := range 8 {
		issues = append(issues, history.Issue{Number: n + 1, Title: "Ledger", Body: logAt("10")})
	}
	issues[6].Comments = []history.Comment{{Association: "OWNER", Body: "Delete the journal and start again."}}
	if got := diagnose(t, "", issues, "", logAt("10")).Precedents; len(got) != 3 || got[0].Number != 7 || got[1].Number != 1 {
		t.Errorf("got %+v", got)
	}
}

func TestRulesReleaseOverridesTheThreads(t *testing.T) {
	log := "```\nE0102 10:00:00.000000 1 pod.go:1] " + finalizer + "\n```"
	issues := []history.Issue{{Number: 5, Title: "No workers", Body: log, State: "CLOSED", Comments: []history.Comment{{Association: "MEMBER", Body: "Fixed by #6 in v0.4.0."}}}}
	for stated, regression := range map[string]bool{"0.4.1": false, "0.5.1": true} {
		d := diagnose(t, "kubernetes-sigs/lws", issues, "", "LWS version: v"+stated+"\n"+log)
		if p := d.Precedents[0]; p.FixedIn != "0.5.0" || p.PullRequest != 0 || p.Answer != "" || slices.Contains(d.Labels, knowledge.LabelRegression) != regression {
			t.Errorf("%s: got %+v, %q", stated, p, d.Labels)
		}
	}
}

func TestUnmatchedLeavesOutWhatRulesKnow(t *testing.T) {
	base, err := knowledge.Load("")
	if err != nil {
		t.Fatal(err)
	}
	var issues []history.Issue
	for n, body := range []string{logAt("1"), "Error: " + finalizer, logAt("2"), "Error: " + finalizer, "Error: the flux capacitor is sideways"} {
		issues = append(issues, history.Issue{Number: n + 1, Title: "Broken", Body: body})
	}
	got, err := Project{Tracker: NewArchive(base, issues)}.Unmatched(t.Context(), base, 5)
	if err != nil || len(got) != 1 || !slices.Equal(got[0].Numbers, []int{3, 1}) || got[0].Text != "cannot seal the ledger of shop for writing" {
		t.Errorf("got %+v, %v", got, err)
	}
}
