package migrate

import (
	"errors"
	"strings"

	"go.yaml.in/yaml/v3"
)

const (
	approval = "api-approved.kubernetes.io"
	// mostVersions bounds the copies that are made of a shared schema.
	mostVersions = 64
)

func convertCRD(j *job) error {
	spec := get(j.node, "spec")
	versions, err := listVersions(spec)
	if err != nil {
		return err
	}
	setDefault(spec, "scope", text("Namespaced"))
	take(j.node, "status") // the server's, and generators wrote nulls there that v1 refuses

	s := schemas{keepUnknown: get(spec, "preserveUnknownFields") == nil || isTrue(spec, "preserveUnknownFields")}
	if s.keepUnknown {
		take(spec, "preserveUnknownFields")
		j.note("Objects keep fields that the schema does not list, as before, through %s.", preserve)
	}
	renameKey(spec, "validation", "schema")
	for _, key := range []string{"schema", "subresources", "additionalPrinterColumns"} {
		shared := take(spec, key)
		for _, version := range versions {
			if shared != nil && get(version, key) == nil {
				take(version, key)
				version.Content = append(version.Content, clone(shared[0]), clone(shared[1]))
			}
		}
	}
	for _, version := range versions {
		setDefault(version, "served", literal("false"))
		setDefault(version, "storage", literal("false"))
		for _, column := range items(get(version, "additionalPrinterColumns")) {
			renameKey(column, "JSONPath", "jsonPath")
		}
		s.root(child(child(version, "schema"), "openAPIV3Schema"))
	}
	s.report(j)
	moveConversionWebhook(get(spec, "conversion"))

	if group := "." + value(spec, "group"); strings.HasSuffix(group, ".k8s.io") || strings.HasSuffix(group, ".kubernetes.io") {
		if annotations := child(child(j.node, "metadata"), "annotations"); get(annotations, approval) == nil {
			set(annotations, approval, text("unapproved, converted from v1beta1"))
			j.note("Its group is reserved, so it got the annotation %s: unapproved.", approval)
		}
	}
	return nil
}

// listVersions turns a lone spec.version into the list that v1 needs.
func listVersions(spec *yaml.Node) ([]*yaml.Node, error) {
	if len(items(get(spec, "versions"))) == 0 {
		if value(spec, "version") == "" {
			return nil, errors.New("it has neither spec.version nor spec.versions")
		}
		take(spec, "versions")
		only := mapping(text("name"), get(spec, "version"), text("served"), literal("true"), text("storage"), literal("true"))
		renameKey(spec, "version", "versions")
		set(spec, "versions", list(only))
	}
	take(spec, "version")
	versions := get(spec, "versions")
	if len(versions.Content) > mostVersions {
		return nil, errors.New("it has too many versions")
	}
	versions.Style = 0 // whole schemas move in
	for _, version := range versions.Content {
		if value(version, "name") == "" {
			return nil, errors.New("an entry of spec.versions has no name")
		}
		version.Style = 0
	}
	return versions.Content, nil
}

func moveConversionWebhook(conversion *yaml.Node) {
	renameKey(conversion, "webhookClientConfig", "clientConfig")
	webhook := mapping(append(take(conversion, "clientConfig"), take(conversion, "conversionReviewVersions")...)...)
	if value(conversion, "strategy") == "Webhook" && get(webhook, "clientConfig") != nil {
		setDefault(webhook, "conversionReviewVersions", list(text("v1beta1")))
		set(conversion, "webhook", webhook)
	}
}
