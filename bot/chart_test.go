package bot_test

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/faultline-bot/faultline/bot/internal/standin"
	"github.com/faultline-bot/faultline/config"
	"github.com/faultline-bot/faultline/internal/kubetest"
)

const serviceMonitors = `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: servicemonitors.monitoring.coreos.com}
spec:
  group: monitoring.coreos.com
  scope: Namespaced
  names: {kind: ServiceMonitor, plural: servicemonitors}
  versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]
`

func TestChartInstallsAndItsConfigurationStartsTheBot(t *testing.T) {
	cluster, w, dir := kubetest.Start(t), newWorld(t), t.TempDir()
	kubectl := func(args string) string { return cluster.Kubectl(t, "", strings.Fields(args)...) }
	helm := func(args string) (string, error) {
		cmd := exec.CommandContext(t.Context(), "sh", "-c", "helm -n bot upgrade --install faultline ../deploy/helm/faultline --set existingSecret=keys "+args)
		cmd.Env = cluster.Env(dir, cluster.Kubeconfig)
		out, err := cmd.CombinedOutput()
		return string(out), err
	}
	install := func(args string) {
		t.Helper()
		if out, err := helm(args); err != nil {
			t.Fatalf("%v\n%s", err, out)
		}
		// The namespace enforces the restricted profile on pods alone.
		pod := `{"apiVersion":"v1","kind":"Pod","metadata":{"name":"trial"},"spec":` + kubectl("-n bot get deployment faultline -o jsonpath={.spec.template.spec}") + "}"
		cluster.Kubectl(t, pod, "-n", "bot", "create", "--dry-run=server", "-f", "-")
	}
	mayList := func(resource, namespace string) bool {
		_, err := cluster.Try(t, "", "auth", "can-i", "list", resource, "-n", namespace, "--as=system:serviceaccount:bot:faultline")
		return err == nil
	}
	kubectl("create namespace bot")
	kubectl("label namespace bot pod-security.kubernetes.io/enforce=restricted")
	cluster.Kubectl(t, serviceMonitors, "create", "-f", "-")
	kubectl("wait --for=condition=Established crd/servicemonitors.monitoring.coreos.com")

	values, _ := json.Marshal(standin.Object{"rules": standin.Object{"own.yaml": ownRule}, "config": standin.Object{
		"github": standin.Object{"app_id": 12345678, "repos": []string{repo}, "api_url": w.github.APIURL},
	}})
	install("-f " + save(t, dir, "values.json", string(values)))
	w.holds(kubectl("-n bot get pvc,ingress,role -o name"), "persistentvolumeclaim/faultline", "!ingress", "!role")

	// The kubelet's part: the Secret becomes variables, and the ConfigMaps files.
	t.Setenv("FAULTLINE_GITHUB_PRIVATE_KEY", appKey())
	t.Setenv("FAULTLINE_GITHUB_WEBHOOK_SECRET", webhookSecret)
	rendered, err := config.Load(save(t, dir, "faultline.yaml", kubectl(`-n bot get configmap faultline -o jsonpath={.data.faultline\.yaml}`)))
	if err != nil {
		t.Fatal(err)
	}
	w.holds(rendered.Listen+" "+rendered.Database+" "+rendered.Rules+" "+strconv.FormatInt(rendered.GitHub.AppID, 10), ":8080 /data/faultline.db /etc/faultline/rules 12345678")
	rendered.Listen, rendered.Database, rendered.Rules = w.config.Listen, w.config.Database, t.TempDir()
	save(t, rendered.Rules, "own.yaml", kubectl(`-n bot get configmap faultline-rules -o jsonpath={.data.own\.yaml}`))
	w.config = rendered
	w.start()
	w.answer(w.open(oddError), "mounted sideways")

	if out, err := helm("--set replicas=2"); err == nil || !strings.Contains(out, "need postgres") {
		t.Errorf("two replicas on SQLite gave %v: %s", err, out)
	}
	if mayList("pods", "default") {
		t.Error("it may read the cluster without being asked to")
	}
	install("--set postgres=true,replicas=3,ingress.enabled=true,ingress.host=bot.example.com,ingress.tlsSecret=tls,serviceMonitor.enabled=true," +
		"serviceMonitor.labels.team=a,config.slack.cluster.namespaces[0]=default")
	w.holds(kubectl("-n bot get ingress,servicemonitor,configmap -o yaml"), "path: /github", "path: /slack", "team: a", "!faultline.db")
	if !mayList("pods", "default") || mayList("secrets", "default") || mayList("pods", "kube-system") {
		t.Error("it should read pods in its namespaces, and no more")
	}
}

func save(t *testing.T, dir, name, text string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}
