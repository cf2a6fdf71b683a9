package facts

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/faultline-bot/faultline/knowledge/internal/read"
)

var (
	imageField = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)(?:^(?:- )?"?image"?: ?"?|(?:pulling|pulled|container) image ")([a-z0-9][\w./:@-]*\w)(?:"|$| #)`)
	})
	// A label, Chart.yaml, "helm get metadata", or the last column of "helm list".
	appVersion = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?:app\.kubernetes\.io/version|^app[ _]?version)[:=] ?"?(v?\d+\.\d[\w.+-]*)| (?:deployed|failed) \S+-v?\d+\.\d\S* (v?\d+\.\d\S*)$`)
	})
	floatingTags = set("latest main master nightly edge stable dev develop canary head")
)

// Images lists the images that a report shows in use: all of them, or a project's own.
func Images(docs []*read.Document, project Project) (all, own []string) {
	for _, doc := range docs {
		for i := range doc.Lines {
			if line := &doc.Lines[i]; strings.Contains(line.Folded, "image") {
				if m := imageField().FindStringSubmatch(line.Text); m != nil {
					all = append(all, m[1])
					if name, _ := SplitImage(m[1]); project.ownsImage(name) {
						own = append(own, m[1])
					}
				}
			}
		}
	}
	return all, slices.Compact(own)
}

// Floats reports whether an image reference means different builds over time.
func Floats(image string) bool {
	_, tag := SplitImage(image)
	return image != "" && !strings.Contains(image, "@") && (tag == "" || floatingTags[strings.ToLower(tag)])
}

// AppVersions lists the releases that a report's Helm charts were written for.
func AppVersions(docs []*read.Document) []string {
	var versions []string
	for _, doc := range docs {
		if !containsAny(doc.Whole.Folded, "helm", "chart") {
			continue
		}
		for i := range doc.Lines {
			if line := doc.Lines[i].Folded; containsAny(line, "version", " deployed ", " failed ") {
				if m := appVersion().FindStringSubmatch(line); m != nil {
					versions = append(versions, m[1]+m[2])
				}
			}
		}
	}
	return versions
}
