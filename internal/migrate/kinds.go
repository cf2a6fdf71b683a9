package migrate

import (
	"errors"
	"fmt"
	"strconv"

	"go.yaml.in/yaml/v3"
)

// convertWebhooks writes out the defaults of v1beta1, since those of v1 differ.
func convertWebhooks(j *job) error {
	seen := map[string]int{}
	for _, webhook := range items(get(j.node, "webhooks")) {
		name := value(webhook, "name")
		if name == "" {
			return errors.New("a webhook has no name")
		}
		if seen[name]++; seen[name] > 1 {
			set(webhook, "name", text(fmt.Sprintf("%d.%s", seen[name], name)))
			j.note("Names must be unique in v1, so a second %s is now %s.", name, value(webhook, "name"))
		}
		setDefault(webhook, "admissionReviewVersions", list(text("v1beta1")))
		setDefault(webhook, "failurePolicy", text("Ignore"))
		setDefault(webhook, "matchPolicy", text("Exact"))
		setDefault(webhook, "timeoutSeconds", literal("30"))
		switch value(webhook, "sideEffects") {
		case "None", "NoneOnDryRun":
		default:
			set(webhook, "sideEffects", text("NoneOnDryRun"))
			j.note("%s now has sideEffects: NoneOnDryRun, since v1 allows nothing weaker. Check that it changes nothing else on a dry run.", name)
		}
	}
	return nil
}

func convertIngress(j *job) error {
	spec := get(j.node, "spec")
	renameKey(spec, "backend", "defaultBackend")
	convertBackend(get(spec, "defaultBackend"))
	for _, rule := range items(get(spec, "rules")) {
		for _, path := range items(get(get(rule, "http"), "paths")) {
			if !isMap(path) {
				return errors.New("an entry of http.paths is not a map")
			}
			convertBackend(get(path, "backend"))
			if get(path, "pathType") == nil {
				setAt(path, after(path, "path"), "pathType", text("ImplementationSpecific"))
			}
		}
	}
	return nil
}

func convertBackend(backend *yaml.Node) {
	service := mapping(take(backend, "serviceName")...)
	renameKey(service, "serviceName", "name")
	if port := take(backend, "servicePort"); port != nil {
		port[0].Value = "name"
		if _, err := strconv.ParseUint(port[1].Value, 10, 16); err == nil {
			port[0].Value, port[1].Tag, port[1].Style = "number", "!!int", 0
		}
		set(service, "port", mapping(port...))
	}
	if len(service.Content) > 0 {
		set(backend, "service", service)
	}
}

func selectsAll(selector *yaml.Node) bool {
	for key := range entries(selector) {
		if terms := get(selector, key); terms != nil && len(terms.Content) > 0 {
			return false
		}
	}
	return selector != nil
}

func convertEmptyBudget(j *job) error {
	take(get(j.node, "spec"), "selector")
	j.note("Its empty selector matched no pod, and in v1 would match all, so it was removed.")
	return nil
}
