package triage

import (
	"slices"
	"strings"
	"time"

	"github.com/faultline-bot/faultline/bot/internal/policy"
	"github.com/faultline-bot/faultline/knowledge"
)

// Freshness is how long after an issue is opened the bot may speak unasked.
const Freshness = 48 * time.Hour

const tooOld = "the issue is older than 48 hours"

// Skip is the reason to leave an issue wholly alone, or "". It needs no diagnosis.
func (s Situation) Skip() string {
	asked := s.asked()
	switch {
	case s.Locked:
		return "the issue is locked"
	case last(s.commands(), diagnose, mute).verb == mute:
		return "it was muted"
	case asked:
		return ""
	case s.commentDeleted():
		return "its comment was deleted"
	case len(s.pending()) > 0 && s.Involved():
		return ""
	case s.Closed:
		return "the issue is closed"
	case s.Involved():
		return ""
	case s.PullRequest:
		return "it is a pull request"
	case s.Author.Bot:
		return "a bot opened the issue"
	case s.Transferred || s.Memory.Transferred:
		return "the issue was transferred"
	case !s.fresh() && (s.Enabled.IsZero() || s.Created.Before(s.Enabled)):
		return tooOld
	}
	return ""
}

func (s Situation) asked() bool { return last(s.pending(), diagnose).verb != "" }

func (s Situation) fresh() bool { return s.Now.Sub(s.Created) <= Freshness }

// Involved reports whether the bot has written on the issue before.
func (s Situation) Involved() bool {
	own, _ := s.Own()
	return own != nil || len(s.Memory.Labels) > 0 || slices.ContainsFunc(s.Events, func(e Event) bool {
		return e.Kind == "labeled" && e.Actor.is(s.Self) && (s.Policy.Coined(e.Label) || e.Actor.Bot && s.Policy.Borrowed(e.Label))
	})
}

// commentDeleted reports whether somebody removed the bot's comment. GitHub keeps
// no record of that, but these two labels are only ever added after a comment.
func (s Situation) commentDeleted() bool {
	if own, _ := s.Own(); own != nil {
		return false
	}
	if s.Memory.Known {
		return s.Memory.Comment != 0
	}
	return s.Policy.Mode == policy.Comment && slices.ContainsFunc(s.Events, func(e Event) bool {
		return e.Kind == "labeled" && e.Actor.is(s.Self) && slices.ContainsFunc([]string{knowledge.LabelDiagnosed, knowledge.LabelNeedsInfo},
			func(label string) bool { return strings.EqualFold(e.Label, s.Policy.Label(label).Name) })
	})
}

// holdsBack is the reason not to start talking unasked, or "".
func (s Situation) holdsBack() string {
	switch {
	case !s.fresh():
		return tooOld
	case !s.answeredAt().IsZero():
		return "a maintainer has answered"
	}
	return ""
}

// attended reports whether a person has taken the issue up since it was last
// handed to one.
func (s Situation) attended() bool {
	handedOver := last(s.commands(), wrong).comment.Created
	return s.answeredAt().After(handedOver) || s.Assigned && (handedOver.IsZero() ||
		slices.ContainsFunc(s.Events, func(e Event) bool { return e.Kind == "assigned" && e.At.After(handedOver) }))
}
