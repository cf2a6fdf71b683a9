package cluster

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/validate/content"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// A Target is what to look at. The zero value is the whole cluster.
type Target struct {
	Namespace string
	Kind      string // as in a manifest; empty for any
	Name      string // empty for all
}

type kind struct {
	name, short string
	resource    schema.GroupVersionResource
}

func resourceOf(group, plural string) schema.GroupVersionResource {
	return schema.GroupVersionResource{Group: group, Version: "v1", Resource: plural}
}

var (
	podKind    = kind{"Pod", "po", resourceOf("", "pods")}
	ownerKinds = []kind{
		{"Deployment", "deploy", resourceOf("apps", "deployments")},
		{"StatefulSet", "sts", resourceOf("apps", "statefulsets")},
		{"DaemonSet", "ds", resourceOf("apps", "daemonsets")},
		{"ReplicaSet", "rs", resourceOf("apps", "replicasets")},
		{"Job", "job", resourceOf("batch", "jobs")},
		{"CronJob", "cj", resourceOf("batch", "cronjobs")},
	}
)

// ParseTarget reads a namespace and "KIND/NAME", "NAME" or "".
func ParseTarget(namespace, workload string) (Target, error) {
	target := Target{Namespace: strings.ToLower(namespace), Name: strings.ToLower(workload)}
	if namespace != "" && len(content.IsDNS1123Label(target.Namespace)) > 0 {
		return Target{}, fmt.Errorf("%q cannot be a namespace's name", namespace)
	}
	if word, name, hasKind := strings.Cut(target.Name, "/"); hasKind {
		word, _, _ = strings.Cut(word, ".")
		kinds := append([]kind{podKind}, ownerKinds...)
		i := slices.IndexFunc(kinds, func(k kind) bool {
			return word == k.short || word == k.resource.Resource || strings.EqualFold(word, k.name)
		})
		if i < 0 {
			return Target{}, fmt.Errorf("the kind must be pod, deployment, statefulset, daemonset, replicaset, job or cronjob, not %q", word)
		}
		target.Kind, target.Name = kinds[i].name, name
	}
	if workload != "" && len(content.IsDNS1123Subdomain(target.Name)) > 0 {
		return Target{}, fmt.Errorf("%q cannot be a workload's name", target.Name)
	}
	return target, nil
}

// A ref names an object.
type ref struct{ namespace, kind, name string }

func (r ref) String() string { return strings.ToLower(r.kind) + "/" + r.name }

func (t Target) selects(r ref) bool {
	return t.Name == "" || t.Name == r.name && (t.Kind == "" || t.Kind == r.kind)
}
