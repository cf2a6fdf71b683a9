package facts

import (
	"slices"
	"strings"

	"github.com/faultline-bot/faultline/knowledge/internal/read"
)

// A Manifest is an object pasted as YAML.
type Manifest struct {
	APIVersion, Kind, Name, Namespace string
	Containers                        []Container
}

// A Container is one image in a manifest, with its name where that is given.
type Container struct{ Name, Image string }

// IsWorkload reports whether `kubectl set image` works on the object.
func (m Manifest) IsWorkload() bool {
	return slices.Contains([]string{"Deployment", "StatefulSet", "DaemonSet", "CronJob"}, m.Kind) && m.Name != ""
}

// ProjectContainer finds the manifest and container that run the project's own image.
func ProjectContainer(manifests []Manifest, project Project) (Manifest, Container) {
	for _, m := range manifests {
		for _, c := range m.Containers {
			if name, _ := SplitImage(c.Image); m.IsWorkload() && project.ownsImage(name) {
				return m, c
			}
		}
	}
	return Manifest{}, Container{}
}

// Manifests finds the objects in a report. It goes by indentation and not by a
// YAML parser, since pasted manifests are cut short and run into prose.
func Manifests(docs []*read.Document) []Manifest {
	var all []Manifest
	for _, doc := range docs {
		for i := 0; i < len(doc.Lines); i++ {
			if key, _ := keyValue(&doc.Lines[i]); key != "apiVersion" && key != "kind" {
				continue
			}
			m, n := manifestAt(doc.Lines[i:])
			if m.Kind != "" && m.APIVersion != "" {
				all = append(all, m)
			}
			i += n - 1
		}
	}
	return all
}

// manifestAt reads the object that starts at lines[0], and counts its lines.
func manifestAt(lines []read.Line) (m Manifest, n int) {
	top, section, sectionIndent := keyIndent(&lines[0]), "", 0
	for ; n < len(lines); n++ {
		line := &lines[n]
		key, value := keyValue(line)
		switch indent := keyIndent(line); {
		case indent < top, indent == top && key == "":
			return m, n
		case indent == top:
			if key == "kind" && m.Kind != "" || key == "apiVersion" && m.APIVersion != "" {
				return m, n
			}
			section, sectionIndent = key, 0
			switch key {
			case "kind":
				m.Kind = value
			case "apiVersion":
				m.APIVersion = value
			}
		case section == "metadata" && (sectionIndent == 0 || indent == sectionIndent):
			sectionIndent = indent
			switch key {
			case "name":
				m.Name = value
			case "namespace":
				m.Namespace = value
			}
		case key == "image" && value != "":
			m.Containers = append(m.Containers, Container{Name: siblingName(lines, n), Image: value})
		}
	}
	return m, n
}

// siblingName finds the "name" key of the list item that holds lines[i].
func siblingName(lines []read.Line, i int) string {
	indent := keyIndent(&lines[i])
	for i > 0 && (keyIndent(&lines[i]) != indent || lines[i].Kind != read.Item) {
		if i--; keyIndent(&lines[i]) < indent {
			return ""
		}
	}
	for start := i; i < len(lines) && keyIndent(&lines[i]) >= indent; i++ {
		if keyIndent(&lines[i]) != indent {
			continue
		}
		if i > start && lines[i].Kind == read.Item {
			break
		}
		if key, value := keyValue(&lines[i]); key == "name" {
			return value
		}
	}
	return ""
}

func keyIndent(line *read.Line) int {
	if strings.HasPrefix(line.Text, "- ") {
		return line.Indent + 2
	}
	return line.Indent
}

func keyValue(line *read.Line) (key, value string) {
	key, value, found := strings.Cut(strings.TrimPrefix(line.Text, "- "), ":")
	if !found || strings.Contains(key, " ") {
		return "", ""
	}
	value, _, _ = strings.Cut(value, " #")
	return key, strings.Trim(value, ` "'`)
}
