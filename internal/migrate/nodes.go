package migrate

import (
	"iter"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// The readers here take a nil node, or one of another kind, for an empty one.

func isMap(n *yaml.Node) bool { return n != nil && n.Kind == yaml.MappingNode }

func index(m *yaml.Node, key string) int {
	if isMap(m) {
		for i := len(m.Content) - 2; i >= 0; i -= 2 {
			if m.Content[i].Value == key {
				return i
			}
		}
	}
	return -1
}

// get is the value of a key, or nil if that is absent or null.
func get(m *yaml.Node, key string) *yaml.Node {
	i := index(m, key)
	if i < 0 || m.Content[i+1].ShortTag() == "!!null" {
		return nil
	}
	if alias := m.Content[i+1].Alias; alias != nil {
		return alias
	}
	return m.Content[i+1]
}

func value(m *yaml.Node, key string) string {
	if n := get(m, key); n != nil {
		return n.Value
	}
	return ""
}

// Kubernetes reads YAML 1.1, which has more words for a boolean.
func isTrue(m *yaml.Node, key string) bool {
	return slices.Contains([]string{"true", "yes", "on", "y"}, strings.ToLower(value(m, key)))
}

func items(list *yaml.Node) []*yaml.Node {
	if list == nil || list.Kind != yaml.SequenceNode {
		return nil
	}
	return list.Content
}

// entries goes over a copy, so the map may change meanwhile.
func entries(m *yaml.Node) iter.Seq2[string, *yaml.Node] {
	return func(yield func(string, *yaml.Node) bool) {
		if !isMap(m) {
			return
		}
		for pair := range slices.Chunk(slices.Clone(m.Content), 2) {
			if !yield(pair[0].Value, pair[1]) {
				return
			}
		}
	}
}

func text(s string) *yaml.Node    { return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: s} }
func literal(s string) *yaml.Node { return &yaml.Node{Kind: yaml.ScalarNode, Value: s} }

func list(items ...*yaml.Node) *yaml.Node { return &yaml.Node{Kind: yaml.SequenceNode, Content: items} }

// mapping takes keys and values in turn.
func mapping(content ...*yaml.Node) *yaml.Node {
	return &yaml.Node{Kind: yaml.MappingNode, Content: content}
}

// set replaces a key's value, or adds the key at the end.
func set(m *yaml.Node, key string, v *yaml.Node) { setAt(m, len(m.Content), key, v) }

func setAt(m *yaml.Node, at int, key string, v *yaml.Node) {
	if i := index(m, key); i >= 0 {
		old := m.Content[i+1]
		if m.Content[i+1] = v; v.Kind == yaml.ScalarNode {
			v.LineComment = old.LineComment
		}
		return
	}
	if len(m.Content) == 0 {
		m.Style = 0 // "{}" was no choice of style
	}
	m.Content = slices.Insert(m.Content, at, text(key), v)
}

// after is the place that follows a key, or the first if the key is absent.
func after(m *yaml.Node, key string) int {
	if i := index(m, key); i >= 0 {
		return i + 2
	}
	return 0
}

func setDefault(m *yaml.Node, key string, v *yaml.Node) {
	if get(m, key) == nil {
		set(m, key, v)
	}
}

// child is the map under a key, which is made if need be.
func child(m *yaml.Node, key string) *yaml.Node {
	if !isMap(get(m, key)) {
		set(m, key, mapping())
	}
	return get(m, key)
}

// take removes a key, and returns it and its value with their comments.
func take(m *yaml.Node, key string) []*yaml.Node {
	i := index(m, key)
	if i < 0 {
		return nil
	}
	pair := slices.Clone(m.Content[i : i+2])
	m.Content = slices.Delete(m.Content, i, i+2)
	return pair
}

func renameKey(m *yaml.Node, from, to string) {
	if i := index(m, from); i >= 0 && index(m, to) < 0 {
		m.Content[i].Value = to
	}
}

func clone(n *yaml.Node) *yaml.Node {
	c := *n
	c.Content = make([]*yaml.Node, len(n.Content))
	for i, child := range n.Content {
		c.Content[i] = clone(child)
	}
	return &c
}

// What aliases may add to a document, and how deep it may nest.
const (
	mostAliased = 200_000
	deepest     = 500
)

// flatten copies a tree with its aliases and merge keys written out, so that a
// change to one place changes no other. Of a repeated key the last counts.
func flatten(root *yaml.Node, before int) (*yaml.Node, error) {
	aliased := 0
	var visit func(n *yaml.Node, depth int, inAlias bool) (*yaml.Node, error)
	visit = func(n *yaml.Node, depth int, inAlias bool) (*yaml.Node, error) {
		if inAlias {
			aliased++
		}
		if aliased > mostAliased || depth > deepest {
			return nil, &Error{before + n.Line, "the document nests too deeply, or its aliases expand too far"}
		}
		if n.Alias != nil {
			return visit(n.Alias, depth+1, true)
		}
		c := *n
		c.Anchor, c.Content = "", make([]*yaml.Node, len(n.Content))
		if c.Style&yaml.FoldedStyle != 0 { // the encoder adds blank lines to some folded text
			c.Style = yaml.LiteralStyle
		}
		for i, child := range n.Content {
			var err error
			if c.Content[i], err = visit(child, depth+1, inAlias); err != nil {
				return nil, err
			}
			if isMap(n) && i%2 == 0 && c.Content[i].Kind != yaml.ScalarNode {
				return nil, &Error{before + child.Line, "a key is not a string; " + renderFirst}
			}
		}
		if isMap(n) {
			c.Content = merged(c.Content)
		}
		return &c, nil
	}
	return visit(root, 0, false)
}

func merged(content []*yaml.Node) []*yaml.Node {
	var out []*yaml.Node
	at := map[string]int{}
	add := func(key, v *yaml.Node, overrides bool) {
		if i, seen := at[key.Value]; !seen {
			at[key.Value], out = len(out), append(out, key, v)
		} else if overrides {
			out[i+1] = v
		}
	}
	for pair := range slices.Chunk(content, 2) {
		if pair[0].ShortTag() != "!!merge" {
			add(pair[0], pair[1], true)
			continue
		}
		for _, source := range append([]*yaml.Node{pair[1]}, items(pair[1])...) {
			for i := 0; isMap(source) && i < len(source.Content); i += 2 {
				add(source.Content[i], source.Content[i+1], false)
			}
		}
	}
	return out
}
