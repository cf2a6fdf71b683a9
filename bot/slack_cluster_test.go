package bot_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"testing"

	"github.com/faultline-bot/faultline/bot/internal/standin"
	"github.com/faultline-bot/faultline/config"
	"github.com/faultline-bot/faultline/internal/kubetest"
)

func withCluster(kubeconfig string) func(*world) {
	return func(w *world) {
		w.config.Slack.Cluster = config.Cluster{Namespaces: []string{"default"}, Channels: []string{"COPS"}, Users: []string{"UONCALL"}, Kubeconfig: kubeconfig}
	}
}

func TestClusterCommandIsOffByDefault(t *testing.T) {
	serving(t).slash("cluster default", "switched off")
}

func TestClusterCommandRefusesWithoutAskingTheCluster(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { t.Errorf("it asked for %s", r.URL) }))
	t.Cleanup(server.Close)
	kubeconfig := filepath.Join(t.TempDir(), "kubeconfig")
	const form = "current-context: a\ncontexts: [{name: a, context: {cluster: a}}]\nclusters: [{name: a, cluster: {server: %q}}]"
	if err := os.WriteFile(kubeconfig, fmt.Appendf(nil, form, server.URL), 0o600); err != nil {
		t.Fatal(err)
	}
	w := serving(t, withCluster(kubeconfig))
	w.slash("cluster default", "You may not", "!default")
	for text, want := range map[string]string{
		"cluster":                        "only at: default",
		"cluster /web":                   "only at: default",
		"cluster kube-system":            "only at: default",
		"cluster default/../kube-system": "I cannot look at that",
		"cluster default/secret/login":   "the kind must be",
	} {
		w.reply("slash_commands", w.commandFrom("COPS", text), want)
	}
}

func TestClusterCommandAnswersPrivatelyAndLeavesGitHubAlone(t *testing.T) {
	c := kubetest.Start(t)
	c.Kubectl(t, "", "create", "serviceaccount", "default")
	for i := range 12 {
		name := fmt.Sprintf("web%02d", i)
		c.Kubectl(t, "", "run", name, "--image=web")
		c.Kubectl(t, "", "patch", "pod", name, "--subresource=status", "-p",
			`{"status": {"conditions": [{"type": "PodScheduled", "status": "False", "reason": "Unschedulable", "message": "0/1 nodes are available: 1 Insufficient cpu. <!channel>"}]}}`)
	}
	var proxy http.Handler
	github := httptest.NewServer(http.HandlerFunc(func(rw http.ResponseWriter, r *http.Request) {
		// The sweep at start-up gets a token and lists issues.
		if !slices.Contains([]string{"app", "installation", "access_tokens", "issues"}, path.Base(r.URL.Path)) {
			t.Errorf("GitHub was asked for %s", r.URL)
		}
		proxy.ServeHTTP(rw, r)
	}))
	t.Cleanup(github.Close)
	w := serving(t, withCluster(c.Kubeconfig), func(w *world) {
		standIn, _ := url.Parse(w.github.APIURL)
		proxy = httputil.NewSingleHostReverseProxy(standIn)
		w.config.GitHub.APIURL, w.config.Slack.ChannelRepos = github.URL, map[string][]string{"COPS": {repo}}
	})

	all := w.reply("slash_commands", w.commandFrom("COPS", "cluster Default"), "12 of 12", "pod/web00 in default", "Insufficient cpu", "more did not fit", "!<!channel>")
	if all.To != "U1" || all.Button("share") != "" {
		t.Errorf("got %+v, want a private answer that cannot be shared", all)
	}
	onCall := func(text string) standin.Object {
		command := w.commandFrom("C1", text)
		command["user_id"] = "UONCALL"
		return command
	}
	w.reply("slash_commands", onCall("cluster default/web11"), "1 of 1", "pod/web11", "!web00")
	w.reply("slash_commands", onCall("cluster default/deployment/web11"), "not found")
}
