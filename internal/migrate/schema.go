package migrate

import (
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

const (
	preserve    = "x-kubernetes-preserve-unknown-fields"
	intOrString = "x-kubernetes-int-or-string"
	listType    = "x-kubernetes-list-type"
	listKeys    = "x-kubernetes-list-map-keys"
)

var (
	types     = []string{"object", "array", "string", "integer", "number", "boolean"}
	junctors  = []string{"allOf", "anyOf", "oneOf", "not"}
	valueKeys = []string{
		"format", "maximum", "exclusiveMaximum", "minimum", "exclusiveMinimum", "maxLength", "minLength", "pattern",
		"maxItems", "minItems", "multipleOf", "enum", "maxProperties", "minProperties", "required",
	}
	shapeKeys = []string{
		"type", "properties", "additionalProperties", "items", "nullable", "default", "description", "title", "example", "externalDocs",
		preserve, intOrString, listType, listKeys, "x-kubernetes-map-type", "x-kubernetes-embedded-resource", "x-kubernetes-validations",
	}
)

// schemas makes the schemas of one CRD structural. Where v1 cannot express a
// check, the check goes: that may admit more objects, but never loses a field.
type schemas struct {
	keepUnknown    bool
	typed, dropped []string // paths, for the notes
}

func (s *schemas) report(j *job) {
	if len(s.typed) > 0 {
		j.note("A type was inferred for %s.", some(s.typed))
	}
	if len(s.dropped) > 0 {
		j.note("A v1 schema cannot hold these, so they were dropped: %s.", some(s.dropped))
	}
}

func some(paths []string) string {
	const shown = 5
	slices.Sort(paths)
	if paths = slices.Compact(paths); len(paths) > shown {
		return fmt.Sprintf("%s and %d more", strings.Join(paths[:shown], ", "), len(paths)-shown)
	}
	return strings.Join(paths, ", ")
}

func (s *schemas) drop(n *yaml.Node, path, key string) {
	if take(n, key) != nil {
		s.dropped = append(s.dropped, strings.TrimPrefix(path+" ("+key+")", " "))
	}
}

func (s *schemas) root(n *yaml.Node) {
	setAt(n, 0, "type", text("object"))
	take(n, "nullable")
	s.drop(n, "", "additionalProperties")
	properties := get(n, "properties")
	for _, name := range []string{"apiVersion", "kind"} {
		if index(properties, name) >= 0 {
			setAt(child(properties, name), 0, "type", text("string"))
		}
	}
	s.field(n, "")
}

// metadata keeps what a schema may say of it: limits on the name.
func (s *schemas) metadata(n *yaml.Node) {
	for key := range entries(n) {
		switch key {
		case "type", "properties":
		case "description":
			take(n, key)
		default:
			s.drop(n, ".metadata", key)
		}
	}
	setAt(n, 0, "type", text("object"))
	properties := get(n, "properties")
	for name := range entries(properties) {
		if name != "name" && name != "generateName" {
			s.drop(properties, ".metadata", name)
			continue
		}
		setAt(child(properties, name), 0, "type", text("string"))
		s.field(get(properties, name), ".metadata."+name)
	}
	if !isMap(properties) || len(properties.Content) == 0 {
		take(n, "properties")
	}
}

func (s *schemas) field(n *yaml.Node, path string) {
	for key := range entries(n) {
		if get(n, key) == nil {
			take(n, key)
		} else if !slices.Contains(valueKeys, key) && !slices.Contains(shapeKeys, key) && !slices.Contains(junctors, key) {
			s.drop(n, path, key)
		}
	}
	s.dropMalformed(n, path)
	s.settleType(n, path)
	s.settleJunctors(n, path)

	kind := value(n, "type")
	if kind == "array" {
		child(n, "items")
	}
	// Pruning starts again under each listed property, so every level must opt out.
	open := kind == "object" && s.keepUnknown && get(n, "additionalProperties") == nil
	if open || kind == "" && !isTrue(n, intOrString) {
		setAt(n, after(n, "type"), preserve, literal("true"))
	} else if !isTrue(n, preserve) {
		take(n, preserve)
	}

	properties := get(n, "properties")
	for name := range entries(properties) {
		if path == "" && name == "metadata" {
			s.metadata(child(properties, name))
		} else {
			s.field(child(properties, name), path+"."+name)
		}
	}
	if values := get(n, "additionalProperties"); isMap(values) {
		s.field(values, path+".*")
	}
	if each := get(n, "items"); each != nil {
		s.field(each, path+"[]")
	}
	if !keysAlwaysSet(n) {
		s.drop(n, path, listType)
		take(n, listKeys)
	}
}

// dropMalformed removes keywords whose values v1 refuses.
func (s *schemas) dropMalformed(n *yaml.Node, path string) {
	for _, key := range []string{"properties", "items"} {
		if !isMap(get(n, key)) {
			s.drop(n, path, key)
		}
	}
	if items(get(n, "required")) == nil {
		s.drop(n, path, "required")
	}
	if !slices.Contains(types, value(n, "type")) {
		s.drop(n, path, "type")
	}
	switch values := get(n, "additionalProperties"); {
	case isTrue(n, "additionalProperties"):
		if s.keepUnknown { // "true" would prune whatever the values hold
			take(n, "additionalProperties")
		}
	case values != nil && get(n, "properties") != nil:
		s.drop(n, path, "additionalProperties")
	}
}

// settleType gives an untyped field the type that its keywords imply. With none
// it stays untyped, which v1 allows of a field that is not pruned.
func (s *schemas) settleType(n *yaml.Node, path string) {
	if get(n, "type") != nil || isTrue(n, intOrString) || isTrue(n, preserve) {
		return
	}
	for _, key := range []string{"anyOf", "oneOf"} {
		if isIntOrString(get(n, key)) {
			take(n, key)
			set(n, intOrString, literal("true"))
			return
		}
	}
	switch isObject, isArray := get(n, "properties") != nil || get(n, "additionalProperties") != nil, get(n, "items") != nil; {
	case isObject == isArray:
	case isObject:
		setAt(n, 0, "type", text("object"))
		s.typed = append(s.typed, path)
	default:
		setAt(n, 0, "type", text("array"))
		s.typed = append(s.typed, path)
	}
	// An untyped field could hold null, which v1 prunes unless it is told not to.
	setAt(n, after(n, "type"), "nullable", literal("true"))
}

func isIntOrString(choices *yaml.Node) bool {
	var kinds []string
	for _, choice := range items(choices) {
		if len(choice.Content) != 2 {
			return false
		}
		kinds = append(kinds, value(choice, "type"))
	}
	slices.Sort(kinds)
	return slices.Equal(kinds, []string{"integer", "string"})
}

// keysAlwaysSet reports whether each key of a list map is required or has a default.
func keysAlwaysSet(n *yaml.Node) bool {
	each := get(n, "items")
	for _, key := range items(get(n, listKeys)) {
		required := slices.ContainsFunc(items(get(each, "required")), func(name *yaml.Node) bool { return name.Value == key.Value })
		if !required && get(get(get(each, "properties"), key.Value), "default") == nil {
			return false
		}
	}
	return true
}
