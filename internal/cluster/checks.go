package cluster

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// A question is something that a message leaves open and the cluster can settle.
type question struct {
	raisedBy *regexp.Regexp
	answer   func(in *inspection, ctx context.Context, names []string) []string
}

// Names come from logs and go into URLs, so the patterns admit only DNS names.
var questions = sync.OnceValue(func() []question {
	pattern := func(p string) *regexp.Regexp {
		return regexp.MustCompile(strings.ReplaceAll(p, "NAME", `[a-z0-9]+(?:[.-]+[a-z0-9]+)*`))
	}
	return []question{
		{pattern(`no matches for kind "(\w+)" in version "(NAME)/(v\w+)"`), (*inspection).checkAPI},
		{pattern(`\*(v\w+)\.(\w+): the server could not find the requested resource \(get \w+\.(NAME)\)`), func(in *inspection, ctx context.Context, m []string) []string {
			return in.checkAPI(ctx, []string{m[1], m[2], m[0]})
		}},
		{pattern(`(?i:CustomResourceDefinitions?)(?:\.apiextensions\.k8s\.io)? "(NAME)" (?:is invalid|not found)`), (*inspection).checkCRD},
		{pattern(`https://([a-z0-9-]+)\.([a-z0-9-]+)\.svc\b`), (*inspection).checkService},
	}
})

func (in *inspection) check(ctx context.Context, message string) []string {
	facts := []string{}
	for _, q := range questions() {
		if m := q.raisedBy.FindStringSubmatch(message); m != nil {
			facts = append(facts, q.answer(in, ctx, m[1:])...)
		}
	}
	return facts
}

func (in *inspection) checkAPI(ctx context.Context, names []string) []string {
	kind, group, version := names[0], names[1], names[2]
	found, err := get[metav1.APIGroup](ctx, in.client, "apis", group)
	if apierrors.IsNotFound(err) {
		return []string{fmt.Sprintf("The cluster serves nothing in the group `%s`.", group)}
	} else if !in.saw("get /apis/"+group, "", err) {
		return nil
	}
	var served []string
	plural := ""
	for _, v := range found.Versions {
		resources, err := get[metav1.APIResourceList](ctx, in.client, "apis", v.GroupVersion)
		if !in.saw("get /apis/"+v.GroupVersion, "", err) {
			return nil
		}
		if i := slices.IndexFunc(resources.APIResources, func(r metav1.APIResource) bool { return r.Kind == kind && !strings.Contains(r.Name, "/") }); i >= 0 {
			served, plural = append(served, v.Version), resources.APIResources[i].Name
		}
	}
	switch {
	case len(served) == 0:
		return []string{fmt.Sprintf("The cluster serves the group `%s`, but no %s in any version of it.", group, kind)}
	case slices.Contains(served, version):
		return []string{fmt.Sprintf("The cluster serves %s in `%s/%s` now, so a restart should clear this.", kind, group, version)}
	}
	facts := []string{fmt.Sprintf("The cluster serves %s of `%s` in %s, and not in %s.", kind, group, strings.Join(served, " and "), version)}
	if strings.Contains(group, ".") && !strings.HasSuffix(group, ".k8s.io") {
		facts = append(facts, in.checkCRD(ctx, []string{plural + "." + group})...)
	}
	return facts
}

func (in *inspection) checkCRD(ctx context.Context, names []string) []string {
	crd, err := get[struct {
		Spec   struct{ Scope string }
		Status struct{ StoredVersions []string }
	}](ctx, in.client, "apis/apiextensions.k8s.io/v1/customresourcedefinitions", names[0])
	if apierrors.IsNotFound(err) {
		return []string{fmt.Sprintf("The cluster has no CRD `%s`.", names[0])}
	} else if !in.saw("get customresourcedefinitions.apiextensions.k8s.io", "", err) {
		return nil
	}
	return []string{fmt.Sprintf("The CRD `%s` has the scope %s, and its stored versions are: %s.", names[0], crd.Spec.Scope, strings.Join(crd.Status.StoredVersions, ", "))}
}

func (in *inspection) checkService(ctx context.Context, names []string) []string {
	name, namespace := names[0], names[1]
	service := fmt.Sprintf("The Service `%s/%s`", namespace, name)
	if _, err := get[struct{}](ctx, in.client, "api/v1/namespaces", namespace, "services", name); apierrors.IsNotFound(err) {
		return []string{service + " does not exist."}
	} else if !in.saw("get services", namespace, err) {
		return nil
	}
	endpoints, err := get[struct {
		Subsets []struct{ Addresses, NotReadyAddresses []struct{} }
	}](ctx, in.client, "api/v1/namespaces", namespace, "endpoints", name)
	if !apierrors.IsNotFound(err) && !in.saw("get endpoints", namespace, err) {
		return nil
	}
	ready, unready := 0, 0
	for _, subset := range endpoints.Subsets {
		ready, unready = ready+len(subset.Addresses), unready+len(subset.NotReadyAddresses)
	}
	if ready+unready == 0 {
		return []string{service + " has no endpoints: no running pod matches its selector."}
	}
	return []string{fmt.Sprintf("%s has endpoints: %d ready, %d not ready.", service, ready, unready)}
}
