package match

import (
	"cmp"
	"slices"
	"strings"

	"github.com/faultline-bot/faultline/knowledge/internal/facts"
	"github.com/faultline-bot/faultline/knowledge/internal/read"
	"github.com/faultline-bot/faultline/knowledge/internal/rule"
	"github.com/faultline-bot/faultline/knowledge/internal/version"
)

// Value is what the report gives for a name at this hit, or "". It is the
// reporter's text, to be passed through package safe before it is shown.
func (h *Hit) Value(name string) string {
	if v := cmp.Or(h.captured[name], h.fromContext(name)); v != "" {
		return v
	}
	if pack := h.Pack(); pack != nil {
		return pack.Values[name]
	}
	return ""
}

// Project names the project that the hit's rule means, if there is one.
func (h *Hit) Project() string { return h.report.project(h.Rule()).Name }

// Pack is that project's pack, or nil.
func (h *Hit) Pack() *rule.Project { return h.report.index.Set.Projects[h.Project()] }

func (h *Hit) fromContext(name string) string {
	switch name {
	case "namespace":
		return cmp.Or(h.objectAt().Namespace, h.manifest().Namespace)
	case "pod":
		return h.objectAt().Pod
	case "release":
		return h.objectAt().Release
	case "container":
		return cmp.Or(h.objectAt().Container, h.container().Name)
	case "workload":
		return workloadName(h.manifest())
	case "image":
		return h.container().Image
	case "image_name":
		image, _ := facts.SplitImage(h.Value("image"))
		return image
	case "image_tag":
		_, tag := facts.SplitImage(h.Value("image"))
		return tag
	case "project":
		return h.Project()
	case "version":
		return h.report.Releases[h.Project()].Text
	case "claimed_version":
		return h.report.Releases[h.Project()].Claimed
	case "logs":
		return yes(facts.Shows(h.report.Docs, read.Log, read.Trace))
	case "events":
		return yes(facts.Shows(h.report.Docs, read.Event))
	}
	if strings.HasPrefix(name, "project_") {
		m, c := facts.ProjectContainer(h.report.manifests(), h.report.project(h.Rule()))
		image, tag := facts.SplitImage(c.Image)
		return map[string]string{
			"project_namespace": m.Namespace, "project_workload": workloadName(m),
			"project_container": c.Name, "project_image": image, "project_tag": tag,
		}[name]
	}
	return h.report.Releases[name].Text
}

func yes(ok bool) string {
	if ok {
		return "yes"
	}
	return ""
}

func workloadName(m facts.Manifest) string {
	if !m.IsWorkload() {
		return ""
	}
	return strings.ToLower(m.Kind) + "/" + m.Name
}

func (h *Hit) objectAt() *facts.Object {
	if h.object == nil {
		h.object = new(facts.ObjectAt(facts.Place{Doc: h.Doc, Index: h.First}, h.Start-h.Doc.Join(h.First, h.First).Start))
	}
	return h.object
}

// manifest is the pasted object that the hit names, or that owns its pod. If
// the hit names nothing, it is the report's only workload.
func (h *Hit) manifest() facts.Manifest {
	name, pod := h.captured["name"], cmp.Or(h.captured["pod"], h.objectAt().Pod)
	fitting := slices.DeleteFunc(slices.Clone(h.report.manifests()), func(m facts.Manifest) bool {
		if name == "" && pod == "" {
			return !m.IsWorkload()
		}
		return m.Name == "" || m.Name != name && m.Name != pod && (!m.IsWorkload() || !strings.HasPrefix(pod, m.Name+"-"))
	})
	if len(fitting) != 1 {
		return facts.Manifest{}
	}
	return fitting[0]
}

// container is the one of that manifest that the hit names, or its only one.
func (h *Hit) container() facts.Container {
	all := h.manifest().Containers
	name, image := cmp.Or(h.captured["container"], h.objectAt().Container), h.captured["image"]
	for _, c := range all {
		if name != "" && c.Name == name || c.Image == image || len(all) == 1 && name == "" && image == "" {
			return c
		}
	}
	return facts.Container{}
}

// Holds tests a condition. It answers Maybe when that turns on a version that
// the report does not give exactly enough.
func (h *Hit) Holds(c rule.Condition) version.Answer {
	switch {
	case c.Project != "" && !h.report.about(strings.ToLower(c.Project)),
		c.Containers && !h.report.containers(),
		slices.ContainsFunc(c.Known, func(name string) bool { return !h.Knows(name) }),
		slices.ContainsFunc(c.Unknown, h.Knows):
		return version.No
	}
	for name, pattern := range c.Values {
		if value := h.Value(name); value == "" || pattern.Find(read.Fold(value)) == nil {
			return version.No
		}
	}
	answer := version.Yes
	for component, constraint := range c.Versions {
		answer = min(answer, h.Runs(component, constraint.Value))
	}
	return answer
}

// Knows reports whether the report gives a value, or at least a range for a version.
func (h *Hit) Knows(name string) bool {
	_, ranged := h.release(name)
	return ranged || h.Value(name) != ""
}

// Runs tests a component's version, or a captured one, against a constraint.
func (h *Hit) Runs(component, constraint string) version.Answer {
	span, known := h.release(component)
	c, err := version.ParseConstraint(rule.Fill(constraint, h.Value))
	if !known || err != nil {
		return version.Maybe
	}
	return c.Allows(span)
}

func (h *Hit) release(component string) (version.Span, bool) {
	if captured := h.captured[component]; captured != "" {
		span, err := version.Parse(captured)
		return span, err == nil
	}
	if component == "version" {
		component = h.Project()
	}
	release, known := h.report.Releases[component]
	return release.Span, known
}
