package knowledge

import (
	"slices"
	"strings"
	"unicode"

	"github.com/faultline-bot/faultline/internal/migrate"
	"github.com/faultline-bot/faultline/internal/redact"
	"github.com/faultline-bot/faultline/knowledge/internal/match"
)

const (
	largestSearched = 1 << 20 // part, in which manifests are looked for
	longestManifest = 40_000  // that a reply carries
	mostManifests   = 20
)

// convertedManifests is the pasted objects of the API that a hit misses, as
// the reporter's Kubernetes needs them.
func (a *adviser) convertedManifests(hit *match.Hit) string {
	to, err := migrate.ParseRelease(hit.Value("kubernetes"))
	if err != nil {
		to = migrate.Newest
	}
	var converted []string
	for _, pasted := range a.pastedManifests(hit.Value("group") + "/" + hit.Value("api")) {
		// A manifest with a masked value could not be applied.
		if redact.String(pasted) != pasted || strings.ContainsFunc(pasted, func(r rune) bool { return unicode.IsControl(r) && r != '\n' }) {
			continue
		}
		if result, err := migrate.Convert(pasted, to); err == nil && result.Text != pasted {
			converted = appendNew(converted, result.Text)
		}
	}
	if all := strings.Join(converted, "---\n"); len(all) <= longestManifest {
		return all
	}
	return ""
}

// pastedManifests cuts objects out of the parts as they were given, since
// reading a report evens out the white space that YAML depends on.
func (a *adviser) pastedManifests(apiVersion string) []string {
	var manifests []string
	for i, doc := range a.report.Docs {
		if len(a.parts[i].Text) > largestSearched {
			continue
		}
		lines := strings.Split(strings.ReplaceAll(strings.TrimPrefix(a.parts[i].Text, "\ufeff"), "\r\n", "\n"), "\n")
		for _, line := range doc.Lines {
			if strings.HasPrefix(line.Text, "apiVersion:") && strings.Contains(line.Text, apiVersion) && line.Number <= len(lines) && len(manifests) < mostManifests {
				manifests = append(manifests, manifestAround(lines, line.Number-1))
			}
		}
	}
	return manifests
}

// The top-level keys of the kinds that are converted. Going by these keeps out
// the "error: …" that often follows a manifest.
var (
	listKeys = []string{"webhooks", "rules", "subjects", "mountOptions", "allowedTopologies"}
	topKeys  = append(strings.Fields(`apiVersion kind metadata spec status roleRef aggregationRule value globalDefault description
		preemptionPolicy provisioner parameters reclaimPolicy volumeBindingMode allowVolumeExpansion handler overhead scheduling
		storageClassName capacity maximumVolumeSize nodeTopology`), listKeys...)
)

// manifestAround is the object whose apiVersion is on lines[at], without the
// indent or quote marks that it was pasted with.
func manifestAround(lines []string, at int) string {
	margin, _, _ := strings.Cut(lines[at], "apiVersion:")
	if strings.Trim(margin, "> \t") != "" {
		return ""
	}
	seen := map[string]bool{"apiVersion": true}
	// reach finds the object's last line in one direction.
	reach := func(step int) int {
		edge, inList := at, step < 0
		for i := at + step; i >= 0 && i < len(lines); i += step {
			text, within := strings.CutPrefix(lines[i], margin)
			key, _, _ := strings.Cut(text, ":")
			switch {
			case strings.Trim(lines[i], "> \t") == "", within && text[0] == '#':
			case !within:
				return edge
			case text[0] == ' ', inList && strings.HasPrefix(text, "- "):
				if step > 0 {
					edge = i
				}
			case slices.Contains(topKeys, key) && !seen[key]:
				seen[key], edge, inList = true, i, step < 0 || slices.Contains(listKeys, key)
			default:
				return edge
			}
		}
		return edge
	}
	last := reach(1)
	var b strings.Builder
	for _, line := range lines[reach(-1) : last+1] {
		if text, within := strings.CutPrefix(line, margin); within {
			b.WriteString(text)
		}
		b.WriteByte('\n')
	}
	return b.String()
}
