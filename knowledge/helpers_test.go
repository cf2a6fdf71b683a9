package knowledge

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

const (
	scopeError   = `The CustomResourceDefinition "widgets.example.com" is invalid: spec.scope: Invalid value: "Cluster": field is immutable`
	serviceError = `unable to update Service: Service "cache" is invalid: spec.clusterIPs[0]: Invalid value: []string(nil): primary clusterIP can not be unset`
	ownerError   = `statefulsets.apps "group-0" is forbidden: cannot set blockOwnerDeletion if an ownerReference refers to a resource you can't set finalizers on: , <nil>`
	removedError = `no matches for kind "CustomResourceDefinition" in version "apiextensions.k8s.io/v1beta1"`
)

func diagnose(t *testing.T, text string) Diagnosis { t.Helper(); return diagnoseIn(t, "", text) }

func diagnoseIn(t *testing.T, repo, text string) Diagnosis {
	t.Helper()
	return load(t).Diagnose(Report{Repo: repo, Parts: []Part{{Text: text}}})
}

func with(t *testing.T, rules string) *Base {
	t.Helper()
	base, err := load(t).With("extra", fstest.MapFS{"rules.yaml": {Data: []byte(rules)}})
	if err != nil {
		t.Fatal(err)
	}
	return base
}

// said is everything that a diagnosis advises.
func said(d Diagnosis) string {
	lines := slices.Concat(d.Notes, d.Questions)
	for _, f := range d.Findings {
		lines = append(lines, f.Title, f.Cause)
		for _, fix := range f.Fixes {
			lines = append(append(lines, fix.Summary, fix.Where), fix.Commands...)
		}
	}
	return strings.Join(lines, "\n")
}

func rulesOf(d Diagnosis) string {
	ids := make([]string, len(d.Findings))
	for i, f := range d.Findings {
		ids[i] = f.Rule
	}
	return strings.Join(ids, " ")
}

// expect requires exactly these findings, and each text in the advice, or its
// absence if it starts with "!".
func expect(t *testing.T, d Diagnosis, rules string, texts ...string) {
	t.Helper()
	if got := rulesOf(d); got != rules {
		t.Errorf("the findings are %q, want %q", got, rules)
	}
	for _, text := range texts {
		if text, absent := strings.CutPrefix(text, "!"); strings.Contains(said(d), text) == absent {
			t.Errorf("want %q present: %t, in:\n%s", text, !absent, said(d))
		}
	}
}
