package rule

import (
	"cmp"
	"fmt"
	"slices"

	"go.yaml.in/yaml/v3"
)

// Located is a string that remembers its line, for error messages.
type Located struct {
	Value string
	Line  int
}

// UnmarshalYAML implements yaml.Unmarshaler.
func (l *Located) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind != yaml.ScalarNode {
		return lineError(node, `expected text; put it in quotes if it holds ": " or starts with a bracket`)
	}
	*l = Located{node.Value, node.Line}
	return nil
}

// Languages are those that a Text may be written in. The first is the fallback.
var Languages = []string{"en", "zh"}

// Text is wording: a string in English, or a map from language to string.
type Text struct {
	Located
	Translations map[string]string
}

// UnmarshalYAML implements yaml.Unmarshaler.
func (t *Text) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind != yaml.MappingNode {
		return t.Located.UnmarshalYAML(node)
	}
	if err := node.Decode(&t.Translations); err != nil {
		return err
	}
	for language := range t.Translations {
		if !slices.Contains(Languages, language) {
			return lineError(node, fmt.Sprintf(`%q is not one of the languages %v; put text in quotes if it holds ": "`, language, Languages))
		}
	}
	t.Located = Located{t.Translations["en"], node.Line}
	return nil
}

// In is the wording in a language, or in English if there is none.
func (t Text) In(language string) string { return cmp.Or(t.Translations[language], t.Value) }

// lineError takes the form of the decoder's own errors, so that it goes on and
// reports the file's other faults too.
func lineError(node *yaml.Node, message string) error {
	return &yaml.TypeError{Errors: []string{fmt.Sprintf("line %d: %s", node.Line, message)}}
}
