package knowledge_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/faultline-bot/faultline/knowledge"
)

// adviceFor is the first finding for a text, and all that its reply would say.
func adviceFor(t *testing.T, repo, text string) (knowledge.Finding, string) {
	t.Helper()
	base, err := knowledge.Load("")
	if err != nil {
		t.Fatal(err)
	}
	d := base.Diagnose(knowledge.Report{Repo: repo, Parts: []knowledge.Part{{Text: text}}})
	if len(d.Findings) == 0 {
		t.Fatalf("nothing found in %s", text)
	}
	return d.Findings[0], fmt.Sprint(d.Findings[0].Fixes, d.Notes)
}

func TestImageAdvice(t *testing.T) {
	const failure = "\n" + `unable to update Service: Service "a" is invalid: spec.clusterIPs[0]: Invalid value: []string(nil): primary clusterIP can not be unset`
	deployment := func(tag, app string) string {
		return "apiVersion: apps/v1\nkind: Deployment\nmetadata:\n  name: op\n  namespace: ops\n  labels:\n    helm.sh/chart: op-7.7.7\n    app.kubernetes.io/version: " + app +
			"\nspec:\n  containers:\n  - name: manager\n    image: mirror.example/karmada-operator" + tag + "\n"
	}
	const command = "kubectl -n ops set image deployment/op manager=mirror.example/karmada-operator:"
	for name, c := range map[string]struct {
		report string
		want   []string // or, after "!", not
	}{
		"old":           {deployment(":v1.8.0", "1.8.0"), []string{command + "v1.9.0", "You run `mirror.example/karmada-operator:v1.8.0`", "!floating", "!disagree"}},
		"fixed":         {deployment(":v1.9.2", "1.9.2"), []string{"should already have the fix from 1.9.0", "!set image"}},
		"stated only":   {"Karmada version: v1.10.0", []string{"should already have", "!set image"}},
		"floating":      {"Karmada version: v1.10.0\n" + deployment(":latest", ""), []string{command + "v1.10.0", "is a floating tag", "need not be that release", "!should already"}},
		"no tag":        {deployment("", ""), []string{command + "v1.9.0", "is a floating tag"}},
		"digest":        {"Karmada version: v1.10.0\n" + deployment(":latest@sha256:0a1b", ""), []string{"should already have", "!floating"}},
		"older image":   {"Karmada version: v1.10.0\n" + deployment(":v1.8.0", ""), []string{command + "v1.10.0", "need not be that release"}},
		"chart's label": {deployment(":v1.8.0", `"1.7.1"`), []string{"the chart was written for 1.7.1"}},
		"helm list":     {deployment(":v1.8.0", "") + "$ helm list\nop ops 1 2024-01-01 10:00:00 +0000 UTC deployed op-7.7.7 v1.6.0\n", []string{"written for v1.6.0"}},
		"described pod": {"Karmada version: v1.10.0\n    Image:   karmada/karmada-operator:main\n", []string{"`karmada/karmada-operator:main` is a floating tag"}},
		"another's tag": {"Karmada version: v1.10.0\n    Image:   busybox:latest\n", []string{"should already have", "!floating"}},
	} {
		t.Run(name, func(t *testing.T) {
			_, advice := adviceFor(t, "karmada-io/karmada", c.report+failure)
			for _, want := range c.want {
				if text, unwanted := strings.CutPrefix(want, "!"); strings.Contains(advice, text) == unwanted {
					t.Errorf("%q does not hold of %s", want, advice)
				}
			}
		})
	}
}

func TestAnInformerIsGrantedWatchWithList(t *testing.T) {
	const denial = `pods is forbidden: User "system:serviceaccount:shop:web" cannot list resource "pods" in API group "" in the namespace "shop"`
	for report, want := range map[string]string{denial: "--verb=list ", "Failed to watch *v1.Pod: failed to list *v1.Pod: " + denial: "--verb=list,watch "} {
		if _, advice := adviceFor(t, "", report); !strings.Contains(advice, want) {
			t.Errorf("%q is not in %s", want, advice)
		}
	}
}
