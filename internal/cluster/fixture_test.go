package cluster_test

import (
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/faultline-bot/faultline/internal/kubetest"
)

const (
	crashing = `{name: app, image: app, imageID: "", ready: false, restartCount: 3, state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: %d, reason: %s}}}`
	running  = `{name: app, image: app, imageID: "", ready: true, restartCount: 0, state: {running: {}}}`
)

// logs is what the stand-in kubelet has, by workload. A crashed run's is the previous log.
var logs = map[string]string{
	"scope": strings.Repeat("level=info msg=starting\n", 249) +
		`The CustomResourceDefinition "widgets.example.com" is invalid: spec.scope: Invalid value: "Cluster": field is immutable` + "\n",
	"version": `E0102 10:00:00.000000 1 main.go:1] no matches for kind "Widget" in version "example.com/v2"` + "\n",
	"hook":    `E0102 10:00:00.000000 1 main.go:1] failed calling webhook "a.example.com": Post "https://hook.shop.svc:443/validate": no endpoints available for service "hook"` + "\n",
	"denied":  `E0102 10:00:00.000000 1 main.go:1] password=hunter2hunter2 pods is forbidden: User "system:serviceaccount:shop:denied" cannot list resource "pods" in API group "" in the namespace "shop"` + "\n",
	"well":    "level=info msg=\"pod other/web is in CrashLoopBackOff\"\n",
}

// shop fills a namespace. No controller runs, so it makes what they would.
func shop(t *testing.T, c *kubetest.Cluster) {
	kubelet := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		workload, _, _ := strings.Cut(strings.Split(r.URL.Path, "/")[3], "-")
		if r.URL.Path == "/containerLogs/slow/lost-5d8f7c9b6d-x2k4b/app" {
			<-r.Context().Done()
		} else if wasReady := workload == "denied" || workload == "well"; wasReady != (r.FormValue("previous") == "true") {
			fmt.Fprint(w, logs[workload])
		}
	}))
	t.Cleanup(kubelet.Close)

	var objects, statuses strings.Builder
	add := func(format string, args ...any) { fmt.Fprintf(&objects, "---\n"+format+"\n", args...) }
	add(`{apiVersion: v1, kind: Node, metadata: {name: node}, status: {addresses: [{type: InternalIP, address: 127.0.0.1}], daemonEndpoints: {kubeletEndpoint: {Port: %d}}}}`,
		kubelet.Listener.Addr().(*net.TCPAddr).Port)
	for _, namespace := range []string{"shop", "slow", "crowd", "empty"} {
		add(`{apiVersion: v1, kind: Namespace, metadata: {name: %s}}`, namespace)
		add(`{apiVersion: v1, kind: ServiceAccount, metadata: {name: default, namespace: %s}}`, namespace)
	}
	add(`{apiVersion: v1, kind: Service, metadata: {name: hook, namespace: shop}, spec: {ports: [{port: 443}]}}`)
	add(`{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: widgets.example.com}, spec: {group: example.com, scope: Namespaced,
		names: {kind: Widget, plural: widgets}, versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]}}`)
	add(`{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: pods, namespace: shop}, rules: [{apiGroups: [""], resources: [pods], verbs: [list]}]}`)
	add(`{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: pods, namespace: shop}, roleRef: {kind: Role, name: pods}, subjects: [{kind: User, name: junior}]}`)

	deploy := func(namespace, name, status string, pods ...string) {
		const spec = `{nodeName: node, containers: [{name: app, image: "example/%s:1.0.0", env: [{name: KEY, value: not-for-reports}]}]}`
		template := fmt.Sprintf(`{selector: {matchLabels: {app: %s}}, template: {metadata: {labels: {app: %[1]s}}, spec: `+spec+`}}`, name, name)
		add(`{apiVersion: apps/v1, kind: Deployment, metadata: {name: %s, namespace: %s}, spec: %s}`, name, namespace, template)
		add(`{apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: %s-5d8f7c9b6d, namespace: %s,
			ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: %[1]s, uid: a, controller: true}]}, spec: %[3]s}`, name, namespace, template)
		for _, suffix := range pods {
			head := fmt.Sprintf(`{apiVersion: v1, kind: Pod, metadata: {name: %s-5d8f7c9b6d-%s, namespace: %s`, name, suffix, namespace)
			add(head+`, labels: {pod-template-hash: 5d8f7c9b6d}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: %s-5d8f7c9b6d, uid: a, controller: true}]}, spec: `+spec+`}`, name, name)
			ready := map[bool]string{true: "True", false: "False"}[status == running]
			fmt.Fprintf(&statuses, "---\n%s}, status: {phase: Running, conditions: [{type: Ready, status: %q, lastTransitionTime: '2020-01-02T00:00:00Z'}], containerStatuses: [%s]}}\n", head, ready, status)
		}
	}
	failed := fmt.Sprintf(crashing, 1, "Error")
	deploy("shop", "scope", failed, "x2k4b", "x2k4c", "x2k4d")
	deploy("shop", "version", failed, "x2k4b")
	deploy("shop", "hook", failed, "x2k4b")
	deploy("shop", "memory", fmt.Sprintf(crashing, 137, "OOMKilled"), "x2k4b", "x2k4c")
	deploy("shop", "denied", running, "x2k4b")
	deploy("shop", "well", running, "x2k4b")
	deploy("shop", "quota", "")
	deploy("slow", "lost", fmt.Sprintf(crashing, 137, "OOMKilled"), "x2k4b")

	events := 0
	warn := func(namespace, kind, name, reason, message string) {
		events++
		add(`{apiVersion: v1, kind: Event, metadata: {name: e%04d, namespace: %s}, type: Warning, reason: %s, message: %q, lastTimestamp: '2020-01-01T00:00:00Z',
			involvedObject: {kind: %s, name: %s, namespace: %[2]s}}`, events, namespace, reason, message, kind, name)
	}
	const overQuota = `Error creating: pods "quota-1" is forbidden: exceeded quota: small, requested: pods=1, used: pods=2, limited: pods=2`
	warn("shop", "ReplicaSet", "quota-5d8f7c9b6d", "FailedCreate", overQuota)
	// These two have passed: one pod became ready since, and the other is gone.
	warn("shop", "Pod", "well-5d8f7c9b6d-x2k4b", "Failed", `Error: secret "login" not found`)
	warn("shop", "Pod", "gone", "FailedScheduling", "0/1 nodes are available: 1 Insufficient cpu.")
	for range 500 { // a whole page
		warn("crowd", "Pod", "gone", "BackOff", "Back-off restarting failed container")
	}
	deploy("crowd", "quota", "")
	warn("crowd", "ReplicaSet", "quota-5d8f7c9b6d", "FailedCreate", overQuota)

	c.Kubectl(t, "# YAML\n"+objects.String(), "create", "--validate=false", "-f", "-")
	c.Kubectl(t, "# YAML\n"+statuses.String(), "apply", "--server-side", "--force-conflicts", "--subresource=status", "-f", "-")
}
