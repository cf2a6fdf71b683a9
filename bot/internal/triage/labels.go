package triage

import (
	"slices"
	"strings"

	"github.com/faultline-bot/faultline/bot/internal/policy"
)

func containsFold(names []string, name string) bool {
	return slices.ContainsFunc(names, func(n string) bool { return strings.EqualFold(n, name) })
}

// planLabels works out the difference between the wanted labels and the issue's.
func (s Situation) planLabels(wanted []string, plan *Plan) {
	var names []string
	for _, standard := range wanted {
		label := s.Policy.Label(standard)
		switch {
		case label.Name == "", containsFold(names, label.Name):
		case containsFold(s.Labels, label.Name):
			names = append(names, label.Name)
		case s.removedByHand(label.Name), slices.Contains(policy.States, standard) && s.stateSetByHand():
		default:
			names, plan.Add = append(names, label.Name), append(plan.Add, label)
			plan.Labels = append(plan.Labels, label.Name)
		}
	}
	for _, name := range s.Labels {
		switch {
		case !s.ownsLabel(name):
		case containsFold(names, name):
			plan.Labels = append(plan.Labels, name)
		default:
			plan.Remove = append(plan.Remove, name)
		}
	}
	// Remembering a label that a person took off is what keeps it off.
	for _, name := range s.Memory.Labels {
		if !containsFold(s.Labels, name) && !containsFold(plan.Labels, name) {
			plan.Labels = append(plan.Labels, name)
		}
	}
}

// ownsLabel reports whether the bot put on a label that the issue has.
func (s Situation) ownsLabel(name string) bool {
	var actor Person
	for _, e := range s.Events {
		if e.Kind == "labeled" && strings.EqualFold(e.Label, name) {
			actor = e.Actor
		}
	}
	if actor.Login != "" && !actor.is(s.Self) {
		return false
	}
	return containsFold(s.Memory.Labels, name) || s.Policy.Coined(name) || actor.Bot && s.Policy.Borrowed(name)
}

// removedByHand reports whether somebody took off a label that the issue lacks.
// A personal token's owner has the bot's login, so events alone cannot tell.
func (s Situation) removedByHand(name string) bool {
	return containsFold(s.Memory.Labels, name) || slices.ContainsFunc(s.Events, func(e Event) bool {
		return e.Kind == "unlabeled" && strings.EqualFold(e.Label, name) && !e.Actor.is(s.Self)
	})
}

func (s Situation) stateSetByHand() bool {
	return slices.ContainsFunc(policy.States, func(state string) bool {
		name := s.Policy.Label(state).Name
		return containsFold(s.Labels, name) && !s.ownsLabel(name)
	})
}
