package facts

import (
	"slices"
	"strings"
)

var (
	// servants mark a project that is named after other software, which it serves.
	servants = set(`terraform operator controller exporter csi driver plugin helm charts chart docker`)
	clouds   = set(`aws amazon azure gcp google`)
)

// names lists the spellings of a project, with and without the decoration that
// repository names carry.
func (p Project) names() []string {
	var names []string
	for _, name := range append([]string{p.Name}, p.Aliases...) {
		bare := strings.TrimPrefix(strings.TrimPrefix(name, "k8s-"), "kubernetes-")
		if vendor, rest, _ := strings.Cut(bare, "-"); clouds[vendor] && strings.Contains(rest, "-") {
			bare = rest
		}
		for _, spelling := range []string{name, bare, strings.TrimRight(bare, "0123456789")} {
			if s := squash(spelling); len(s) >= 3 {
				names = append(names, s)
			}
		}
	}
	if first, second, two := strings.Cut(p.Name, "-"); two && !strings.Contains(second, "-") && p.Tracker { // "NGINX Ingress" for ingress-nginx
		names = append(names, squash(second+first))
	}
	if parts := strings.FieldsFunc(p.Name, func(r rune) bool { return r == '-' }); len(parts) >= 3 && p.Tracker { // OLM
		var initials []byte
		for _, part := range parts {
			initials = append(initials, part[0])
		}
		if components[string(initials)] == "" && !clouds[string(initials)] {
			names = append(names, string(initials))
		}
	}
	if strings.Contains(p.Name, "chart") || strings.HasSuffix(p.Name, "-helm") { // elsewhere a chart is often numbered apart
		names = append(names, "chart", "helmchart")
	}
	return names
}

// goesBy reports whether a form's field may call the project by this word. A part of its
// name will do, unless that is the software which the project only serves.
func (p Project) goesBy(word string) bool {
	parts := strings.Split(p.Name, "-")
	if last := parts[len(parts)-1]; len(word) > 4 && word != last && strings.HasSuffix(last, word) && components[word] == "" { // a "servicebroker" is a broker
		return true
	}
	if (word == "csi" || word == "driver") && slices.Contains(parts, "csi") {
		return true
	}
	if len(parts) < 3 { // in "postgres-k8s", the first word names something else
		return generic[word]
	}
	serves := slices.ContainsFunc(parts, func(part string) bool { return servants[part] })
	return generic[word] || !serves && components[word] == "" && !clouds[word] && len(word) > 2 && slices.Contains(parts, word)
}

// isSlipFor reports whether a word is a name with one letter added or left out, or two
// swapped, in its middle. A short name has too many neighbours for that.
func isSlipFor(word, name string) bool {
	if len(name) < 6 || len(word) < 5 || word[0] != name[0] || word[len(word)-1] != name[len(name)-1] {
		return false
	}
	for word != "" && name != "" && word[0] == name[0] {
		word, name = word[1:], name[1:]
	}
	return word != "" && word[1:] == name || name != "" && name[1:] == word ||
		len(word) > 1 && len(name) > 1 && word[0] == name[1] && word[1] == name[0] && word[2:] == name[2:]
}
