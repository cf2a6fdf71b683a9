package knowledge

import (
	"cmp"
	"maps"
	"slices"

	"github.com/faultline-bot/faultline/knowledge/internal/match"
	"github.com/faultline-bot/faultline/knowledge/internal/rank"
	"github.com/faultline-bot/faultline/knowledge/internal/rule"
	"github.com/faultline-bot/faultline/knowledge/internal/version"
)

func (a *adviser) listStated() {
	for _, v := range a.report.Stated {
		basis := Stated
		if v.Inferred {
			basis = Inferred
		}
		a.Versions = append(a.Versions, Version{Component: v.Component, Version: v.Release, Basis: basis, Line: v.Line().Number, Source: v.Doc.Name})
	}
}

// inferVersions applies what the findings' evidence implies, and reports
// whether that overruled a version in the text.
func (a *adviser) inferVersions(groups []rank.Group) (overruled bool) {
	done := map[string]bool{a.sourced: true}
	for _, group := range groups {
		for _, r := range group[0].Lineage {
			for _, component := range slices.Sorted(maps.Keys(r.Implies)) {
				if !done[component] {
					done[component] = true
					overruled = a.infer(group[0], component, r.Implies[component]) || overruled
				}
			}
		}
	}
	return overruled
}

func (a *adviser) infer(hit *match.Hit, component string, implied rule.Implied) (overruled bool) {
	v := Version{
		Component: component, Version: rule.Fill(implied.From, hit.Value), UpTo: rule.Fill(implied.UpTo, hit.Value),
		OrLater: implied.UpTo == "", Basis: Inferred, Line: hit.Line().Number, Source: hit.Doc.Name,
	}
	span, err := version.Range(v.Version, v.UpTo)
	stated, known := a.report.Releases[component]
	if err != nil || known && stated.Span.Overlaps(span) {
		return false
	}
	if known {
		a.overrule(v, stated)
	}
	a.Versions = append(a.Versions, v)
	a.report.Releases[component] = match.Release{Span: span, Claimed: stated.Text}
	return known
}

// overrule marks the version in the text that evidence contradicts, and says so.
func (a *adviser) overrule(shown Version, stated match.Release) {
	a.Versions[slices.IndexFunc(a.Versions, func(s Version) bool { return s.Component == shown.Component })].Overruled = true
	a.Notes = append(a.Notes, a.phrase(contradicted, "project", shown.Component, "stated", stated.Text, "shown", shown.Releases(a.language)))
}

// Releases words the version, or its range, in a language of Report.Language.
func (v Version) Releases(language string) string {
	a := adviser{language: language}
	switch {
	case v.OrLater:
		return a.phrase(orLater, "from", v.Version)
	case cmp.Or(v.UpTo, v.Version) != v.Version:
		return a.phrase(fromTo, "from", v.Version, "to", v.UpTo)
	}
	return v.Version
}
