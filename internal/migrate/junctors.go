package migrate

import (
	"slices"

	"go.yaml.in/yaml/v3"
)

// settleJunctors keeps each allOf, anyOf, oneOf and not that only checks values.
// In a structural schema they may not set a type, nor name a field that the
// schema around them lacks.
func (s *schemas) settleJunctors(n *yaml.Node, path string) {
	for _, key := range junctors {
		choices := branches(n, key)
		switch {
		case key == "anyOf" && isTrue(n, intOrString) && isIntOrString(get(n, key)) && value(choices[0], "type") == "integer":
		case slices.ContainsFunc(choices, func(branch *yaml.Node) bool { return !onlyChecksValues(branch, n) }):
			s.drop(n, path, key)
		default:
			for _, branch := range choices {
				declare(branch, n)
			}
		}
	}
}

func branches(n *yaml.Node, key string) []*yaml.Node {
	if only := get(n, key); isMap(only) {
		return []*yaml.Node{only}
	}
	return items(get(n, key))
}

// onlyChecksValues also strips from a branch what says nothing new: prose, and
// the type that the outer schema has already.
func onlyChecksValues(branch, outer *yaml.Node) bool {
	ok := isMap(branch)
	for key, v := range entries(branch) {
		switch {
		case key == "description", key == "title", key == "type" && v.Value != "" && v.Value == value(outer, "type"):
			take(branch, key)
		case key == "properties":
			ok = ok && get(outer, "additionalProperties") == nil && index(v, "metadata") < 0
			for name, property := range entries(v) {
				ok = ok && onlyChecksValues(property, get(get(outer, key), name))
			}
		case key == "items":
			ok = ok && onlyChecksValues(v, get(outer, key))
		case slices.Contains(junctors, key):
			for _, inner := range branches(branch, key) {
				ok = ok && onlyChecksValues(inner, outer)
			}
		default:
			ok = ok && slices.Contains(valueKeys, key)
		}
	}
	return ok
}

// declare adds the fields that a branch names to the outer schema.
func declare(branch, outer *yaml.Node) {
	for name, property := range entries(get(branch, "properties")) {
		declare(property, child(child(outer, "properties"), name))
	}
	if each := get(branch, "items"); each != nil {
		declare(each, child(outer, "items"))
	}
	for _, key := range junctors {
		for _, inner := range branches(branch, key) {
			declare(inner, outer)
		}
	}
}
