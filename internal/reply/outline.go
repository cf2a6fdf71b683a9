package reply

import (
	"cmp"
	"fmt"
	"path"
	"strings"

	"github.com/faultline-bot/faultline/knowledge"
)

const mostSections = 3

// A Section is a finding with the words that introduce it.
type Section struct {
	knowledge.Finding
	Heading string
	Sure    string // its confidence, if it is a cause
	Steps   string // the heading of its fixes
}

// Sections picks the findings to show. A doubtful cause is never worded as a
// cause, and noise is named only if there is nothing else to say.
func (w Words) Sections(d knowledge.Diagnosis) []Section {
	var sections []Section
	for i, f := range d.Findings {
		s := Section{Finding: f, Steps: w.Check}
		switch {
		case f.Role == knowledge.Harmless && d.Verdict != knowledge.NoMatch:
			continue
		case f.Role == knowledge.Harmless:
			s.Heading = w.Harmless
		case f.Role == knowledge.Cause && f.Confidence != knowledge.Low:
			s.Heading, s.Sure, s.Steps = w.AlsoFound, w.Confidence[f.Confidence], w.Fix
			if i == 0 {
				s.Heading = w.LikelyCause
			}
		case i == 0:
			s.Heading = w.Seen
		case sections[len(sections)-1].Sure == "": // one open question is enough
			continue
		default:
			s.Heading = w.Unexplained
		}
		s.Heading += f.Title
		sections = append(sections, s)
	}
	return sections[:min(len(sections), mostSections)]
}

// Quotes is the evidence worth showing.
func (s Section) Quotes() []knowledge.Evidence { return s.Evidence[:min(len(s.Evidence), 2)] }

// LinkText shortens a URL to its site and its page: "kubernetes.io: secret".
func LinkText(link string) string {
	link, _, _ = strings.Cut(strings.TrimPrefix(link, "https://"), "#")
	parts := strings.Split(strings.Trim(link, "/"), "/")
	switch last := parts[len(parts)-1]; {
	case len(parts) == 1:
		return last
	case len(parts) == 5 && parts[0] == "github.com" && strings.Trim(last, "0123456789") == "":
		return parts[2] + " " + strings.TrimSuffix(parts[3], "s") + " " + last
	default:
		return strings.TrimPrefix(parts[0], "www.") + ": " + strings.TrimSuffix(last, path.Ext(last))
	}
}

// QuestionsHeading introduces a diagnosis's questions.
func (w Words) QuestionsHeading(d knowledge.Diagnosis) string {
	if d.Verdict == knowledge.Diagnosed {
		return w.ToBeSure
	}
	return w.ToFindCause
}

// Warning says what is dangerous about a fix, or is empty.
func (w Words) Warning(fix knowledge.Fix) string {
	switch {
	case fix.Destructive && fix.Insecure:
		return w.Destructive + ", " + strings.ToLower(w.Insecure)
	case fix.Destructive:
		return w.Destructive
	case fix.Insecure:
		return w.Insecure
	}
	return ""
}

// Summary is a fix's sentence, with where its commands run and where it was proven.
func (w Words) Summary(fix knowledge.Fix) string {
	summary := strings.TrimSpace(fix.Summary + " " + fix.Where)
	if len(fix.VerifiedOn) > 0 {
		summary += " " + fmt.Sprintf(w.Verified, strings.Join(fix.VerifiedOn, w.And))
	}
	return summary
}

// Place says where evidence stands and how often: "body, line 12, 3 times".
func (w Words) Place(e knowledge.Evidence) string {
	place := fmt.Sprintf(w.Line, e.Line)
	if e.Source != "" {
		place = e.Source + ", " + place
	}
	if e.Count > 1 {
		place += ", " + fmt.Sprintf(w.Times, e.Count)
	}
	return place
}

var properNames = map[string]string{"kubernetes": "Kubernetes", "openshift": "OpenShift", "helm": "Helm", "docker": "Docker"}

// Footer lists the versions that the advice goes by, and the rules that gave it.
func (w Words) Footer(d knowledge.Diagnosis) []string {
	var versions, parts []string
	named := map[string]bool{} // a range that only bears out the stated version adds nothing
	for _, v := range d.Versions {
		if !v.Overruled && !named[v.Component] {
			named[v.Component] = true
			versions = append(versions, cmp.Or(properNames[v.Component], v.Component)+" "+v.Releases(w.Language))
		}
	}
	if len(versions) > 0 {
		parts = append(parts, fmt.Sprintf(w.ReadAs, strings.Join(versions, ", ")))
	}
	if sections := w.Sections(d); len(sections) > 0 {
		ids := make([]string, len(sections))
		for i, s := range sections {
			ids[i] = s.Rule
		}
		parts = append(parts, fmt.Sprintf(w.Rule, strings.Join(ids, "`, `")))
	}
	return parts
}
