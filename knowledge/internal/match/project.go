package match

import (
	"github.com/faultline-bot/faultline/knowledge/internal/facts"
	"github.com/faultline-bot/faultline/knowledge/internal/rule"
)

// Project is the project that the report is about: its tracker's, or else the
// first one detected. Its name is empty if there is none.
func (r *Report) Project() facts.Project { return r.project(&rule.Rule{}) }
