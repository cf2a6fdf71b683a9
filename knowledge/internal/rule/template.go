package rule

import (
	"regexp"
	"slices"
	"strings"
)

var (
	placeholder = regexp.MustCompile(`\{\{([a-z][a-z0-9_-]*)(\|lower)?\}\}`)
	optional    = regexp.MustCompile(`(?s)\[\[(.*?)\]\]`)
)

// Choose resolves each [[a||b]] to its first alternative whose values are all
// known, or to nothing. An unknown value is one for which value gives "".
func Choose(template string, value func(name string) string) string {
	if !strings.Contains(template, "[[") {
		return template
	}
	unknown := func(name string) bool { return value(name) == "" }
	return optional.ReplaceAllStringFunc(template, func(section string) string {
		if !placeholder.MatchString(section) {
			return section
		}
		for alternative := range strings.SplitSeq(section[2:len(section)-2], "||") {
			if !slices.ContainsFunc(Placeholders(alternative), unknown) {
				return alternative
			}
		}
		return ""
	})
}

// Fill chooses, then replaces each {{name}} with its value, or with <name> if
// that is unknown. Values go in last, so what they hold is never taken for syntax.
func Fill(template string, value func(name string) string) string {
	if !strings.Contains(template, "{{") {
		return template
	}
	template = Choose(template, value)
	return placeholder.ReplaceAllStringFunc(template, func(reference string) string {
		name, lower := strings.CutSuffix(reference[2:len(reference)-2], "|lower")
		switch v := value(name); {
		case v == "":
			return "<" + strings.ReplaceAll(name, "_", "-") + ">"
		case lower:
			return strings.ToLower(v)
		default:
			return v
		}
	})
}

// Placeholders names the values that a template uses.
func Placeholders(template string) []string {
	var names []string
	for _, m := range placeholder.FindAllStringSubmatch(template, -1) {
		names = append(names, m[1])
	}
	return names
}
