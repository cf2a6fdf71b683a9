package knowledge

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/faultline-bot/faultline/knowledge/internal/match"
	"github.com/faultline-bot/faultline/knowledge/internal/rule"
)

const decisiveLine = `E0312 09:59:59.000000       1 controller.go:329] "Reconciler error" err="unable to update Service: Service \"cache\" is invalid: ` +
	`spec.clusterIPs[0]: Invalid value: []string(nil): primary clusterIP can not be unset" namespace="shop"` + "\n"

// klog is at least size bytes of log, a tenth of it errors, no two lines alike.
func klog(size int) string {
	random := rand.New(rand.NewPCG(1, 2))
	var log strings.Builder
	for n := 0; log.Len() < size; n++ {
		stamp := fmt.Sprintf("0312 %02d:%02d:%02d.%06d       1", n/3600%24, n/60%60, n%60, random.IntN(1e6))
		key := fmt.Sprintf("team-%d/widget-%x", random.IntN(50), random.Uint32())
		switch {
		case n%20 == 0:
			fmt.Fprintf(&log, `E%s sync.go:131] "Retrying" err="Operation cannot be fulfilled on widgets \"%s\": the object has been modified; please apply your changes to the latest version and try again"`+"\n", stamp, key)
		case n%10 == 0:
			fmt.Fprintf(&log, `E%s sync.go:140] "Sync failed" key="%s" err="part %d of the widget is not in stock"`+"\n", stamp, key, n)
		default:
			fmt.Fprintf(&log, `I%s sync.go:88] "Synced" key="%s" generation=%d duration="%dms"`+"\n", stamp, key, n, random.IntN(900))
		}
	}
	return log.String()
}

// tenKB is an issue with a form, prose, a manifest, events and a log.
func tenKB() Report {
	head := `# The operator stops at the cache Service

### What happened?

After an upgrade of the operator, the widget never becomes ready. It worked last week.

### Environment

- Kubernetes version (use kubectl version): v1.20.10
- Widgets version: 0.4.2

` + "```yaml" + `
apiVersion: apps/v1
kind: Deployment
metadata:
  name: widgets
  namespace: shop
spec:
  template:
    spec:
      containers:
        - name: manager
          image: example.com/widgets:0.4.2
` + "```\n\n```" + `
  Normal   Scheduled  39m   default-scheduler  Successfully assigned shop/web-d976b9b44-6jj7j to node-1
  Warning  Unhealthy  37m   kubelet            Readiness probe failed: Get "http://10.42.1.10:8080/ready": EOF
  Warning  BackOff    4m    kubelet            Back-off restarting failed container
`
	tail := strings.Repeat(decisiveLine, 3) + "```\n"
	return Report{Repo: "acme/widgets", Parts: []Part{{Text: head + klog(10<<10-len(head)-len(tail)) + tail}}}
}

var inputs = flag.String("inputs", "", "save the benchmarks' inputs in this `directory`, to time whole processes on them")

func save(b *testing.B, name, text string) {
	b.Helper()
	if *inputs != "" {
		if err := os.WriteFile(filepath.Join(*inputs, name), []byte(text), 0o600); err != nil {
			b.Fatal(err)
		}
	}
}

// someLiterals is 500 of those that the scan looks for, one on a line, for grep.
func someLiterals(base *Base) string {
	var literals []string
	for _, r := range base.index.Set.Outlines() {
		if len(r.Triggers()) > 0 && r.Refines.Value == "" {
			literals = append(literals, r.Triggers()[0].Anchors()[0])
		}
	}
	return strings.Join(literals[:500], "\n") + "\n"
}

func benchmark(b *testing.B, base *Base, report Report) {
	b.Helper()
	save(b, strings.ReplaceAll(strings.TrimPrefix(b.Name(), "Benchmark"), "/", "")+".txt", report.Parts[0].Text)
	b.SetBytes(int64(len(report.Parts[0].Text)))
	b.ReportAllocs()
	for b.Loop() {
		if d := base.Diagnose(report); d.Verdict != Diagnosed || d.Findings[0].Rule != "service-clusterip-unset" {
			b.Fatalf("got %+v", d.Findings)
		}
	}
}

func BenchmarkReport10KB(b *testing.B) { benchmark(b, load(b), tenKB()) }

func BenchmarkReport10KBWithTenTimesTheRules(b *testing.B) {
	files, random := fstest.MapFS{}, rand.New(rand.NewPCG(3, 4))
	words := strings.Fields("widget gadget volume replica socket cursor ledger bucket tunnel router failed missing refused expired corrupt invalid the is of to")
	for file := range 9 {
		text := "area: extra\nrules:\n"
		for n := range len(load(b).index.Set.Outlines()) {
			phrase := make([]string, 5)
			for i := range phrase {
				phrase[i] = words[random.IntN(len(words))]
			}
			text += fmt.Sprintf("  - {id: extra-%d-%d, role: symptom, title: t, cause: c, match: {any: ['%s \\d+']}}\n", file, n, strings.Join(phrase, " "))
		}
		files[fmt.Sprint(file, ".yaml")] = &fstest.MapFile{Data: []byte(text)}
	}
	base, err := load(b).With("extra", files)
	if err != nil {
		b.Fatal(err)
	}
	benchmark(b, base, tenKB())
}

func BenchmarkLog(b *testing.B) {
	save(b, "literals.txt", someLiterals(load(b)))
	for _, megabytes := range []int{5, 50} {
		b.Run(fmt.Sprint(megabytes, "MB"), func(b *testing.B) {
			benchmark(b, load(b), Report{Parts: []Part{{Text: klog(megabytes*1e6-1e5) + decisiveLine + klog(1e5)}}})
		})
	}
}

func BenchmarkLoad(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		set, err := new(rule.Set).With(rule.Source{FS: embedded, Trusted: true})
		if err != nil {
			b.Fatal(err)
		}
		match.NewIndex(set)
	}
}

func load(tb testing.TB) *Base {
	tb.Helper()
	base, err := Load("")
	if err != nil {
		tb.Fatal(err)
	}
	return base
}
