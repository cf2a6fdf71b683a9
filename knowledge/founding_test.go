package knowledge

import (
	"slices"
	"strings"
	"testing"
)

// The five failures that the project started from, with other names and versions.

const deployment = `
apiVersion: apps/v1
kind: Deployment
metadata:
  name: node-a
  namespace: edge
spec:
  template:
    metadata:
      name: not-this
    spec:
      containers:
      - env:
        - name: TZ
        image: registry.example.com/team/IMAGE:latest
        name: main
`

func TestCRDScope(t *testing.T) {
	general := diagnose(t, strings.Replace(deployment, "IMAGE", "widgets", 1)+scopeError)
	expect(t, general, "crd-scope-immutable", "kubectl -n edge set image deployment/node-a main=registry.example.com/team/widgets:<tag>", "!Kuscia")
	if !slices.ContainsFunc(general.Findings[0].Fixes, func(f Fix) bool { return f.Destructive && f.Kind == "crd-migration" }) {
		t.Error("recreating the CRD is not marked as destructive")
	}

	kuscia := strings.Replace(scopeError, "widgets.example.com", "kusciajobs.kuscia.secretflow", 1)
	contradicted := diagnose(t, "Kuscia version: 0.9.0b0\n"+strings.Replace(deployment, "IMAGE", "kuscia", 1)+kuscia)
	expect(t, contradicted, "kuscia-image-older-than-database", "gives kuscia 0.9.0b0, but", "main=registry.example.com/team/kuscia:0.9.0b0", "`:latest`", "!kubectl delete")
	if v := contradicted.Versions; len(v) != 2 || !v[0].Overruled || v[1].Basis != Inferred || v[1].UpTo != "0.5.0b0" {
		t.Errorf("the log should overrule the stated version: %+v", v)
	}
	expect(t, diagnose(t, "Kuscia version: 0.5.0.dev231225\n"+kuscia), "kuscia-image-older-than-database", "0.6.0b0", "!gives kuscia")
	expect(t, diagnose(t, strings.Replace(kuscia, "Cluster", "Namespaced", 1)), "kuscia-database-older-than-image", "embedded k3s")
}

func TestServiceClusterIP(t *testing.T) {
	for kubernetes, upgrade := range map[string]bool{
		"1.19.16": true, "1.20.10": true, "1.20.11": false, "1.21.4": true, "1.21.5": false, "1.25": false, "1.25.3-gke.700": false,
	} {
		for repo, rule := range map[string]string{"": "service-clusterip-unset", "karmada-io/karmada": "karmada-operator-drops-clusterip"} {
			d := diagnoseIn(t, repo, "Kubernetes version: "+kubernetes+"\n"+serviceError)
			expect(t, d, rule, "`cache`", map[bool]string{false: "!"}[upgrade]+"upgrade Kubernetes", "!Which Kubernetes")
		}
	}
	expect(t, diagnose(t, serviceError), "service-clusterip-unset", "Which Kubernetes version", "!Karmada")
	expect(t, diagnoseIn(t, "karmada-io/karmada", "Karmada version: v1.8.2\n"+serviceError), "karmada-operator-drops-clusterip", "karmada-operator:v1.9.0", "!Which version of")
	expect(t, diagnoseIn(t, "karmada-io/karmada", "Karmada version: v1.11.0\n"+serviceError), "karmada-operator-drops-clusterip", "!set image", "should already have the fix")

	const probe = "Warning  Unhealthy  2m  kubelet  Liveness probe failed: Get \"https://10.1.0.7:5443/livez\": net/http: TLS handshake timeout\n"
	expect(t, diagnose(t, probe+"\nE0102 10:00:00.000000 1 a.go:1] "+serviceError), "service-clusterip-unset liveness-probe-failed")
}

func TestOwnerFinalizers(t *testing.T) {
	line := `{"controllerGroup":"shop.example.com","controllerKind":"Widget","error":"` + strings.ReplaceAll(ownerError, `"`, `\"`) + `"}`
	expect(t, diagnose(t, line+"\nIt runs as system:serviceaccount:shop:operator."), "owner-finalizers-forbidden",
		"probably the Widget", "--verb=update", ".shop.example.com/finalizers", "--serviceaccount=shop:operator", "!LWS")
	expect(t, diagnoseIn(t, "kubernetes-sigs/lws", "LWS version: v0.4.2\n"+ownerError), "lws-lacks-finalizer-rights", "v0.5.0/manifests.yaml", "pods/finalizers")
	expect(t, diagnoseIn(t, "kubernetes-sigs/lws", "image: registry.k8s.io/lws/lws:v0.5.1\n"+ownerError), "lws-lacks-finalizer-rights", "!manifests.yaml", "pods/finalizers")
}

func TestRemovedAPIAndStaleCA(t *testing.T) {
	const stale = `E0102 10:00:00.000000 1 a.go:1] cannot create certificate signing request: Post "https://10.0.0.1:6443/apis": x509: certificate signed by unknown authority ` +
		`(possibly because of "crypto/rsa: verification error" while trying to verify candidate authority certificate "kubernetes")`
	both := "E0102 09:00:00.000000 1 b.go:1] " + removedError + "\n" + stale
	expect(t, diagnose(t, "k8s 1.27.2\n"+both), "api-removed tls-ca-replaced", "apiextensions.k8s.io/v1`", "!OpenYurt")
	expect(t, diagnoseIn(t, "openyurtio/openyurt", "OpenYurt version: v0.6.1\n"+both), "openyurt-predates-kubernetes-1-22 openyurt-yurthub-stale-ca", "v0.7.0", "!replaces a stale CA")
	expect(t, diagnoseIn(t, "openyurtio/openyurt", "OpenYurt version: v1.4.0\n"+removedError), "api-removed", "!v0.7.0")
}

func TestOneMessageWithOppositeCauses(t *testing.T) {
	for _, c := range [][3]string{
		{"1.26.1", `"CronJob" in version "batch/v1beta1"`, "api-removed"},
		{"1.19.4", `"CronJob" in version "batch/v1"`, "api-too-new"},
		{"1.13.2", `"Ingress" in version "networking.k8s.io/v1beta1"`, "api-too-new"},
		{"1.26.1", `"Widget" in version "example.com/v1beta1"`, "crd-not-installed"},
		{"1.21.9", `"CronJob" in version "batch/v1beta1"`, "api-not-served"},
	} {
		expect(t, diagnose(t, "Kubernetes version: "+c[0]+"\nerror: no matches for kind "+c[1]), c[2])
	}
}

func TestSparkSubmission(t *testing.T) {
	const (
		mount    = `Warning  FailedMount  9s  kubelet  MountVolume.SetUp failed for volume "conf" : configmap "etl-17-driver-conf-map" not found` + "\n"
		timeout  = "Warning  FailedMount  1s  kubelet  Unable to attach or mount volumes: unmounted volumes=[key conf]: timed out waiting for the condition\n"
		resubmit = "W0102 10:00:00.000000 9 submission.go:75] trying to resubmit an already submitted SparkApplication jobs/etl\n"
		spark    = "kubeflow/spark-operator"
	)
	expect(t, diagnose(t, strings.Replace(mount, "etl-17-driver-conf-map", "web", 1)+timeout), "volume-configmap-missing", "`web`", "!spark")
	expect(t, diagnose(t, mount+timeout+resubmit), "spark-submission-failed-halfway", "Upgrade the operator to v2.0.0")
	expect(t, diagnoseIn(t, spark, "image: gcr.io/spark-operator/spark-operator:v1beta2-1.1.1-2.4.5\n"+mount+resubmit), "spark-submission-failed-halfway", "Upgrade the operator", "!Which version")
	expect(t, diagnoseIn(t, spark, "Spark Operator Version: 2.1.0\n"+mount+resubmit), "spark-submission-failed-halfway", "!Upgrade the operator")
	if d := diagnoseIn(t, spark, mount); d.Verdict != NeedsInfo {
		t.Errorf("one brief FailedMount is a normal race, but got %s: %s", d.Verdict, rulesOf(d))
	}
}
