package migrate

import (
	"encoding/json"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/faultline-bot/faultline/internal/kubetest"
)

// widget has a field that the schema of testdata/crd.yaml does not list at every level.
const widget = `{"apiVersion": "example.com/v1", "kind": "Widget", "metadata": {"name": "a"}, "top": {"a": 1}, "spec": {
	"size": 1, "shade": "dark", "port": "http", "either": {"a": {"b": 1}}, "anything": null, "free": {"a": {"b": {"c": 1}}},
	"byName": {"a": {"weight": 1, "more": {"b": 1}}}, "parts": [{"weight": 2, "more": [{"b": 1}]}],
	"tags": ["a", {"b": 1}, null], "template": {"a": {"b": 1}}, "unlisted": {"a": [1]}}}`

// An object that the old CRD stored must be stored whole under the converted one,
// on a new server and on the old one after an upgrade in place.
func TestServersAcceptItAndPruneNothing(t *testing.T) {
	for _, install := range kubetest.Installs(t) {
		t.Run(install.Release, func(t *testing.T) {
			c := install.Start(t)
			storesWhole := func(crd string) {
				t.Helper()
				c.Kubectl(t, crd, "apply", "--validate=false", "-f", "-")
				c.Kubectl(t, "", "wait", "--for=condition=Established", "crd/widgets.example.com")
				var sent, stored map[string]any
				reply := c.Kubectl(t, widget, "create", "--raw=/apis/example.com/v1/namespaces/default/widgets?dryRun=All", "-f", "-")
				if json.Unmarshal([]byte(widget), &sent) != nil || json.Unmarshal([]byte(reply), &stored) != nil {
					t.Fatal(reply)
				}
				if stored["metadata"] = sent["metadata"]; !reflect.DeepEqual(stored, sent) {
					t.Errorf("stored as %s", reply)
				}
				if _, err := c.Try(t, `{"apiVersion": "example.com/v1", "kind": "Widget", "metadata": {"name": "b"}, "spec": {"size": 0, "colour": "red"}}`, "create", "-f", "-"); err == nil {
					t.Error("the minimum size is not enforced")
				}
			}
			if install.Release < "1.22" {
				storesWhole(read(t, "testdata/crd.yaml"))
			}
			storesWhole(convert(t, read(t, "testdata/crd.yaml"), Newest).Text)
			paths, _ := filepath.Glob("testdata/*.yaml")
			for _, path := range paths {
				c.Kubectl(t, convert(t, read(t, path), Newest).Text, "apply", "--dry-run=server", "-f", "-")
			}
		})
	}
}
