package cluster

import (
	"fmt"
	"slices"

	"github.com/faultline-bot/faultline/internal/reply"
	"github.com/faultline-bot/faultline/knowledge"
)

// A Result is a diagnosis whose findings name their workloads.
type Result struct {
	knowledge.Diagnosis
	Findings  []Finding  `json:"findings"` // causes first
	Workloads []Workload `json:"workloads"`
	// Unseen says what could not be read, and why.
	Unseen []string `json:"unseen"`
}

// A Finding is one fault of one workload.
type Finding struct {
	knowledge.Finding
	Namespace string `json:"namespace"`
	Workload  string `json:"workload"`
	// Checked is what the cluster itself says on the matter.
	Checked []string `json:"checked"`
}

// A Workload is a top-level object, such as "deployment/web".
type Workload struct {
	Namespace string   `json:"namespace"`
	Name      string   `json:"name"`
	Images    []string `json:"images"`
	Pods      int      `json:"pods"`
	Ready     int      `json:"ready"` // or completed
	Troubled  bool     `json:"troubled"`

	Findings []Finding            `json:"-"`
	Notes    []string             `json:"-"`
	Errors   []knowledge.Evidence `json:"-"` // that no finding accounts for
}

// Diagnosis is the workload's share of a result.
func (w Workload) Diagnosis() knowledge.Diagnosis {
	d := knowledge.Diagnosis{Verdict: knowledge.NoMatch, Notes: w.Notes, Errors: w.Errors}
	for _, f := range w.Findings {
		d.Verdict, d.Findings = knowledge.NeedsInfo, append(d.Findings, f.Finding)
	}
	if len(d.Findings) > 0 && isCause(d.Findings[0]) {
		d.Verdict = knowledge.Diagnosed
	}
	return d
}

// A Section is a finding as it is shown, with the remarks that go under its evidence.
type Section struct {
	reply.Section
	Notes []string
}

// Sections words every finding, where a reply to a report keeps to the first few.
func (w Workload) Sections() []Section {
	var sections []Section
	words := reply.In("en")
	for i, f := range w.Findings {
		s := Section{Section: words.Sections(knowledge.Diagnosis{Findings: []knowledge.Finding{f.Finding}})[0]}
		for _, fact := range f.Checked {
			s.Notes = append(s.Notes, "Checked: "+fact)
		}
		switch {
		case i == 0:
			s.Notes = append(s.Notes, w.Notes...)
		case s.Sure != "":
			s.Heading = words.AlsoFound + f.Title
		default:
			s.Heading = words.Unexplained + f.Title
		}
		sections = append(sections, s)
	}
	return sections
}

func (w Workload) rank() int {
	if !w.Troubled {
		return 3
	}
	return slices.Index([]knowledge.Verdict{knowledge.Diagnosed, knowledge.NeedsInfo, knowledge.NoMatch}, w.Diagnosis().Verdict)
}

// Heading names the workload and how its pods are.
func (w Workload) Heading() string {
	heading := w.Name
	if w.Namespace != "" {
		heading += " in " + w.Namespace
	}
	if w.Pods > 0 {
		heading += fmt.Sprintf(" (%d of %d pods ready)", w.Ready, w.Pods)
	}
	return heading
}

// Summary counts the workloads, and names the server.
func (r Result) Summary() string {
	troubled := len(slices.DeleteFunc(slices.Clone(r.Workloads), func(w Workload) bool { return !w.Troubled }))
	summary := fmt.Sprintf("Workloads in trouble: %d of %d", troubled, len(r.Workloads))
	if len(r.Unseen) > 0 {
		summary += ", as far as could be seen"
	}
	for _, v := range r.Versions {
		summary += " · Kubernetes " + v.Version
	}
	return summary
}
