package knowledge

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/faultline-bot/faultline/knowledge/internal/match"
	"github.com/faultline-bot/faultline/knowledge/internal/version"
)

// A Release is a git tag, and the version that it stands for.
type Release struct{ Tag, Version string }

var releaseTag = regexp.MustCompile(`^[vV]?\d+\.\d`)

// Releases picks out the tags that name releases of a repository's project, as
// its pack reads them, and puts them in order.
func (b *Base) Releases(repo string, tags []string) []Release {
	composite := b.index.Open(nil, repo).Project().Tag
	var releases []Release
	spans := map[string]version.Span{}
	for _, tag := range tags {
		plain := tag
		if composite != nil {
			plain = composite.ReplaceAllString(tag, "${version}")
		}
		if span, err := version.Parse(plain); err == nil && releaseTag.MatchString(plain) {
			releases, spans[tag] = append(releases, Release{tag, strings.TrimLeft(plain, "vV")}), span
		}
	}
	slices.SortStableFunc(releases, func(a, b Release) int { return version.Compare(spans[a.Tag], spans[b.Tag]) })
	return releases
}

// goBySource applies the range that the project's source shows. A stated version
// within it is more exact, and stands.
func (a *adviser) goBySource(v Version) {
	v.Component, v.Basis = cmp.Or(v.Component, a.report.Project().Name), Inferred
	last := cmp.Or(v.UpTo, v.Version)
	if v.OrLater {
		last = ""
	}
	span, err := version.Range(v.Version, last)
	if err != nil || v.Component == "" {
		return
	}
	v.Evidence = slices.Clone(v.Evidence)
	for i, e := range v.Evidence {
		v.Evidence[i].Text = quote(e.Text, 0, 0)
	}
	stated, known := a.report.Releases[v.Component]
	agrees := known && stated.Span.Overlaps(span)
	if known && !agrees {
		a.overrule(v, stated)
	}
	if a.Versions = append(a.Versions, v); !agrees {
		a.report.Releases[v.Component], a.sourced = match.Release{Span: span, Claimed: stated.Text}, v.Component
	}
}

// running words the release of a component that the advice goes by.
func (a *adviser) running(component string) string {
	if exact := a.report.Releases[component].Text; exact != "" {
		return "v" + exact
	}
	for _, v := range slices.Backward(a.Versions) {
		if v.Component == component {
			if v.Version = "v" + v.Version; v.UpTo != "" {
				v.UpTo = "v" + v.UpTo
			}
			return v.Releases(a.language)
		}
	}
	return ""
}
