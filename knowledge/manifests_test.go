package knowledge_test

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/faultline-bot/faultline/knowledge"
)

func TestReplyCarriesTheConvertedManifest(t *testing.T) {
	const (
		failure = `error: unable to recognize "a.yaml": no matches for kind "Ingress" in version "extensions/v1beta1"` + "\n"
		old     = "kind: Ingress\nmetadata:\n  name: web\napiVersion: extensions/v1beta1\nspec:\n\n  # the shop\n  backend:\n    serviceName: web\n    servicePort: 80\n"
		want    = "kind: Ingress\nmetadata:\n  name: web\napiVersion: networking.k8s.io/v1\nspec:\n  # the shop\n  defaultBackend:\n    service:\n      name: web\n      port:\n        number: 80\n"
	)
	behind := func(margin string) string { return margin + strings.ReplaceAll(old, "\n", "\n"+margin) + "\n" }
	for name, c := range map[string]struct{ report, want string }{
		"fenced":        {"# Title\n```yaml\n" + old + "```\n" + failure, want},
		"bare":          {"## Steps\n- apply this\n" + old + failure + "\n## Versions\n", want},
		"before a list": {failure + old + "\n## Steps\n- apply it\n", want},
		"indented":      {failure + "\n" + behind("    "), want},
		"quoted":        {failure + behind("> "), want},
		"CRLF":          {"\ufeff" + strings.ReplaceAll(old+failure, "\n", "\r\n"), want},
		"among others":  {"apiVersion: v1\nkind: Service\n---\n" + old + "---\n" + old + failure, want},
		"no manifest":   {failure, ""},
		"broken":        {old + " oops: [\n" + failure, ""},
		"with a secret": {old + "  token: ghp_" + strings.Repeat("k3Jq9Zt", 5) + "w\n" + failure, ""},
	} {
		if finding, _ := adviceFor(t, "", c.report); finding.Manifest != c.want {
			t.Errorf("%s: got\n%s", name, finding.Manifest)
		}
	}
}

func TestOnlyTheProvenFixIsCalledVerified(t *testing.T) {
	const failure = `The CustomResourceDefinition "widgets.example.com" is invalid: spec.scope: Invalid value: "Cluster": field is immutable`
	finding, _ := adviceFor(t, "", failure)
	for _, fix := range finding.Fixes {
		if slices.Contains(fix.VerifiedOn, "1.34") != (fix.Kind == "crd-migration") {
			t.Errorf("the %s fix is verified on %v", fix.Kind, fix.VerifiedOn)
		}
	}

	base, _ := knowledge.Load("")
	base, err := base.With("own", fstest.MapFS{"own.yaml": {Data: []byte(`
rules:
  - {id: crd-scope-immutable, area: crd, title: ours, cause: Ours., match: {any: ['spec\.scope: invalid']}, fixes: [{kind: crd-migration, summary: Ask us.}]}`)}})
	if err != nil {
		t.Fatal(err)
	}
	if fix := base.Diagnose(knowledge.Report{Parts: []knowledge.Part{{Text: failure}}}).Findings[0].Fixes[0]; len(fix.VerifiedOn) > 0 {
		t.Errorf("a custom rule's fix is verified on %v", fix.VerifiedOn)
	}
}
