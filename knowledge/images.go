package knowledge

import (
	"cmp"
	"slices"
	"strings"

	"github.com/faultline-bot/faultline/knowledge/internal/facts"
	"github.com/faultline-bot/faultline/knowledge/internal/match"
	"github.com/faultline-bot/faultline/knowledge/internal/safe"
	"github.com/faultline-bot/faultline/knowledge/internal/version"
)

// imageOf is the image that a hit's advice is about, if the report names it.
func imageOf(hit *match.Hit) string {
	_, own := hit.Images()
	return safe.Argument("image", cmp.Or(append(own, hit.Value("image"))...))
}

// hasFix reports whether the reporter runs a release with a fix. A stated
// version is not believed against an image that floats or is plainly older.
func (a *adviser) hasFix(hit *match.Hit, fixedIn string) bool {
	if hit.Runs("version", "<"+fixedIn) != version.No {
		return false
	}
	stated := a.report.Releases[hit.Project()]
	fixed, _ := version.Range(fixedIn, "")
	_, own := hit.Images()
	mayHaveIt := func(image string) bool {
		_, tag := facts.SplitImage(image)
		release, known := hit.ReleaseOf(tag)
		return !facts.Floats(image) && (!known || !strings.Contains(tag, ".") || release.Overlaps(fixed))
	}
	if stated.Text == "" || len(own) == 0 || slices.ContainsFunc(own, mayHaveIt) {
		return true
	}
	// So that a command pins the release that was meant, and downgrades nobody.
	stated.Claimed = stated.Text
	a.report.Releases[hit.Project()] = stated
	a.Notes = appendNew(a.Notes, a.phrase(doubted, "project", hit.Project(), "stated", stated.Text, "image", imageOf(hit)))
	return false
}

// noteImage points out why an image may not fit its manifests, for the faults
// that such a mismatch causes.
func (a *adviser) noteImage(hit *match.Hit, fixes []Fix) {
	if !slices.ContainsFunc(fixes, func(f Fix) bool { return f.Kind == "image-upgrade" || f.Kind == "crd-migration" || f.Kind == "rbac" }) {
		return
	}
	image := imageOf(hit)
	_, tag := facts.SplitImage(image)
	if facts.Floats(image) {
		a.Notes = appendNew(a.Notes, a.phrase(floating, "image", image))
		return
	}
	if _, known := hit.ReleaseOf(tag); !known || !strings.Contains(tag, ".") {
		return
	}
	// Any image that fits will do: the failing one may be a sidecar.
	all, _ := hit.Images()
	written := facts.AppVersions(a.report.Docs)
	for _, app := range written {
		want, known := hit.ReleaseOf(app)
		if !known || slices.ContainsFunc(all, func(image string) bool {
			_, tag := facts.SplitImage(image)
			release, known := hit.ReleaseOf(tag)
			return known && release.Overlaps(want)
		}) {
			return
		}
	}
	if written = slices.Compact(written); len(written) == 1 {
		a.Notes = appendNew(a.Notes, a.phrase(chartDisagrees, "image", image, "app", safe.Prose(written[0])))
	}
}
