package cluster_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/faultline-bot/faultline/internal/cluster"
	"github.com/faultline-bot/faultline/internal/kubetest"
	"github.com/faultline-bot/faultline/knowledge"
)

func inspect(ctx context.Context, t *testing.T, kubeconfig, namespace, workload string) (cluster.Result, error) {
	t.Helper()
	client, opened := cluster.Open(kubeconfig, nil)
	target, parsed := cluster.ParseTarget(namespace, workload)
	base, loaded := knowledge.Load("")
	if err := errors.Join(opened, parsed, loaded); err != nil {
		t.Fatal(err)
	}
	return client.Inspect(ctx, base, target)
}

func wantFindings(t *testing.T, result cluster.Result, err error, want ...string) string {
	t.Helper()
	var got []string
	for _, f := range result.Findings {
		got = append(got, f.Workload+" "+f.Rule)
	}
	text, _ := json.Marshal(result)
	if err != nil || !slices.Equal(got, want) {
		t.Fatalf("got %q, %v\nwant %q\n%s", got, err, want, text)
	}
	return string(text)
}

func wantText(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in %s", part, text)
		}
	}
}

func TestInspect(t *testing.T) {
	dir := t.TempDir()
	policy, audit := filepath.Join(dir, "policy.yaml"), filepath.Join(dir, "audit.log")
	if err := os.WriteFile(policy, []byte("apiVersion: audit.k8s.io/v1\nkind: Policy\nrules: [{level: Metadata, users: [admin, junior]}]"), 0o600); err != nil {
		t.Fatal(err)
	}
	c := kubetest.Installs(t)[0].Start(t, "--audit-policy-file="+policy, "--audit-log-path="+audit)
	shop(t, c)

	t.Run("a namespace", func(t *testing.T) {
		result, err := inspect(t.Context(), t, c.Kubeconfig, "shop", "")
		text := wantFindings(t, result, err,
			"deployment/denied rbac-denied", "deployment/hook webhook-not-ready", "deployment/memory container-oom-killed",
			"deployment/quota quota-exceeded", "deployment/scope crd-scope-immutable", "deployment/version crd-not-installed")
		wantText(t, text, `"verdict":"diagnosed"`, `"version":"`+c.Release, `"basis":"observed"`, `"unseen":[]`,
			"has the scope Namespaced, and its stored versions are: v1.", "in v1, and not in v2.", "`shop/hook` has no endpoints",
			`"line":250,"source":"log of scope-5d8f7c9b6d-x2k4b/app (previous)"`,
			"kubectl -n shop set resources deployment/memory -c app", "kubectl -n shop set image deployment/scope app=example/scope:")
		wantText(t, result.Summary(), "6 of 7")
		if strings.Contains(text, "hunter2") || strings.Contains(text, "not-for-reports") {
			t.Errorf("a secret shows: %s", text)
		}
	})
	t.Run("one workload", func(t *testing.T) {
		for _, name := range []string{"deploy/memory", "Deployments.apps/memory", "memory", "pod/memory-5d8f7c9b6d-x2k4c"} {
			result, err := inspect(t.Context(), t, c.Kubeconfig, "shop", name)
			wantFindings(t, result, err, "deployment/memory container-oom-killed")
		}
	})
	t.Run("nothing wrong", func(t *testing.T) {
		for namespace, workload := range map[string]string{"shop": "well", "empty": ""} {
			result, err := inspect(t.Context(), t, c.Kubeconfig, namespace, workload)
			if text := wantFindings(t, result, err); strings.Contains(text, "null") || result.Failure {
				t.Error(text)
			}
		}
	})
	t.Run("what is not there", func(t *testing.T) {
		for namespace, workload := range map[string]string{"shop": "sts/memory", "nowhere": ""} {
			if _, err := inspect(t.Context(), t, c.Kubeconfig, namespace, workload); !errors.Is(err, cluster.ErrNotFound) {
				t.Errorf("%s %s: %v", namespace, workload, err)
			}
		}
	})
	t.Run("the second page", func(t *testing.T) {
		result, err := inspect(t.Context(), t, c.Kubeconfig, "crowd", "")
		wantFindings(t, result, err, "deployment/quota quota-exceeded")
	})
	t.Run("few rights", func(t *testing.T) {
		junior := c.KubeconfigFor(t, "junior", "shop")
		result, err := inspect(t.Context(), t, junior, "shop", "deployment/memory")
		wantText(t, wantFindings(t, result, err, "deployment/memory container-oom-killed"),
			"In the namespace shop, RBAC does not allow `get pods/log`, ", "`list events`")
		_, err = inspect(t.Context(), t, junior, "slow", "")
		wantText(t, fmt.Sprint(err), "nothing could be read", "In the namespace slow", "`list pods`")
	})
	t.Run("a node that never answers", func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), 5*time.Second)
		defer cancel()
		result, err := inspect(ctx, t, c.Kubeconfig, "slow", "")
		wantText(t, wantFindings(t, result, err, "deployment/lost container-oom-killed"), "Time ran out during `get pods/log`")
	})
	t.Run("the server saw only reads", func(t *testing.T) {
		log, _ := os.ReadFile(audit)
		ours := 0
		for line := range strings.Lines(string(log)) {
			if strings.Contains(line, `"userAgent":"faultline"`) {
				if ours++; !strings.Contains(line, `"verb":"get"`) && !strings.Contains(line, `"verb":"list"`) || strings.Contains(line, "secrets") {
					t.Error(line)
				}
			}
		}
		if ours == 0 {
			t.Error("the audit log has none of our requests")
		}
	})
}
