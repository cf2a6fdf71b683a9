package knowledge

import (
	"fmt"
	"slices"

	"github.com/faultline-bot/faultline/knowledge/internal/rule"
)

// Check validates every rule and runs its examples against all the others. It
// returns how many examples ran, and an error that lists each fault by line.
func (b *Base) Check() (examples int, err error) {
	if err := b.index.Set.Validate(new(rule.Set)); err != nil {
		return 0, err
	}
	var problems rule.Problems
	for _, r := range b.index.Set.Sorted() {
		id := r.ID.Value
		fault := func(line int, message string) { problems.Add(r.Path, line, fmt.Sprintf("rule %q: %s", id, message)) }
		if len(r.Advice.Examples.Match) == 0 || len(r.Advice.Examples.Miss) == 0 {
			fault(r.ID.Line, `it needs an example under "examples.match" and a near miss under "examples.miss"`)
		}
		for _, example := range r.Advice.Examples.Match {
			switch found := b.rulesFound(r, example); {
			case len(found) == 0:
				fault(example.Line, "it does not match this example")
			case found[0] != id:
				fault(example.Line, fmt.Sprintf("this example goes to the rule %q instead", found[0]))
			}
		}
		for _, example := range r.Advice.Examples.Miss {
			if slices.Contains(b.rulesFound(r, example), id) {
				fault(example.Line, "it matches this near miss")
			}
		}
		examples += len(r.Advice.Examples.Match) + len(r.Advice.Examples.Miss)
	}
	return examples, problems.Err()
}

func (b *Base) rulesFound(owner *rule.Rule, example rule.Located) []string {
	report := Report{Parts: []Part{{Text: example.Value}}}
	if project := owner.Project(); project != "" {
		report.Repo = "example/" + project
	}
	var ids []string
	for _, finding := range b.Diagnose(report).Findings {
		ids = append(ids, finding.Rule)
	}
	return ids
}
