package triage

import (
	"slices"
	"strings"

	"github.com/faultline-bot/faultline/bot/internal/comment"
	"github.com/faultline-bot/faultline/bot/internal/policy"
	"github.com/faultline-bot/faultline/internal/reply"
	"github.com/faultline-bot/faultline/knowledge"
)

// A Plan is the difference between an issue and how the bot wants it.
type Plan struct {
	Diagnosis knowledge.Diagnosis
	// Reply is the comment as it should read, without its marker; "" for none.
	Reply string
	// Silence is why no comment is written or changed, if none is.
	Silence string

	Post     string // a new comment
	Edit     string // the new text of the bot's comment
	Replaces int64  // a comment to delete once Post is up
	Add      []policy.Label
	Remove   []string
	// Acknowledge lists commands to mark as done.
	Acknowledge []int64
	// Retracted is a rule that was just called wrong, and By is who did.
	Retracted, By string

	// State and Labels are to be remembered once all this is done.
	State  State
	Labels []string
}

// Decide plans the bot's next move on an issue that Skip lets through.
func (s Situation) Decide(base *knowledge.Base, texts []Text) Plan {
	d := decision{Situation: s, base: base, texts: texts, plan: Plan{State: s.state()}}
	d.own, _ = s.Own()
	d.words = reply.In(s.Policy.Language)
	if s.Policy.Language == "auto" {
		d.words = reply.In(reply.Detect(s.Title, s.Body))
	}
	d.obey()
	d.plan.Diagnosis = d.diagnose(func(Text) bool { return true })
	labels := d.compose()
	if heldBack := d.deliver(); heldBack && !s.Involved() {
		labels = nil
	} else if heldBack && s.Policy.Mode != policy.LabelOnly && len(labels) > 0 {
		labels = []string{knowledge.LabelNeedsHuman} // the others would point at a comment that is not there
	}
	if s.attended() {
		labels = slices.DeleteFunc(slices.Clone(labels), func(l string) bool { return l == knowledge.LabelNeedsHuman })
	}
	s.planLabels(labels, &d.plan)
	return d.plan
}

type decision struct {
	Situation
	base  *knowledge.Base
	texts []Text
	own   *Comment
	words reply.Words
	plan  Plan
	// firstCause is set if the reply names a cause for the first time on this issue.
	firstCause bool
}

func (d *decision) diagnose(keep func(Text) bool) knowledge.Diagnosis {
	precedents := slices.DeleteFunc(slices.Clone(d.Precedents), func(p knowledge.Precedent) bool {
		return slices.Contains(d.plan.State.Unrelated, p.Number)
	})
	found := d.base.Diagnose(knowledge.Report{
		Parts: parts(d.texts, keep), Repo: d.Repo, Language: d.words.Language,
		Without: slices.Concat(d.Policy.Disable, d.plan.State.Wrong), Precedents: precedents, Inferred: d.Inferred,
	})
	if d.Masked && len(found.Secrets) == 0 {
		found.Secrets = []knowledge.Secret{{}}
	}
	return found
}

// obey applies the pending commands to the state.
func (d *decision) obey() {
	state, pending := &d.plan.State, d.pending()
	for _, cmd := range pending {
		state.Handled = cmd.comment.ID
		if cmd.verb != mute && !cmd.comment.Acknowledged && !slices.Contains(d.plan.Acknowledge, cmd.comment.ID) {
			d.plan.Acknowledge = append(d.plan.Acknowledge, cmd.comment.ID)
		}
	}
	if cmd := last(pending, wrong); cmd.verb != "" {
		id := state.Rule
		if id == "" && d.own == nil { // only labels spoke for it
			if found := d.diagnose(func(Text) bool { return true }); found.Verdict == knowledge.Diagnosed {
				id = found.Findings[0].Rule
			}
		}
		state.WrongFor = digestOf(d.texts)
		if state.Seen != 0 {
			state.Unrelated = append(slices.Clone(state.Unrelated), state.Seen)
		}
		if id != "" {
			d.plan.Retracted, d.plan.By = id, cmd.comment.Author.Login
			state.Wrong = append(slices.Clone(state.Wrong), d.family(id))
		}
	}
	if last(pending, wrong, diagnose).verb == diagnose {
		state.WrongFor = ""
	}
}

// family is the most general cause that a rule refines. Retracting that keeps the
// same answer from coming back in other words.
func (d *decision) family(id string) string {
	for {
		r, _ := d.base.Rule(id)
		if r.Refines == "" {
			return id
		}
		id = r.Refines
	}
}

// compose words the reply, if there is one to give, and returns the wanted labels.
func (d *decision) compose() (labels []string) {
	found, state := d.plan.Diagnosis, &d.plan.State
	found.Findings = slices.DeleteFunc(slices.Clone(found.Findings), func(f knowledge.Finding) bool {
		return f.Role == knowledge.Cause && f.Confidence == knowledge.Medium && d.Policy.MinConfidence == knowledge.High
	})
	tooUnsure := found.Verdict == knowledge.Diagnosed && (len(found.Findings) == 0 || found.Findings[0].Rule != d.plan.Diagnosis.Findings[0].Rule)
	retracted := state.WrongFor == digestOf(d.texts)
	answered := state.Asked && d.own != nil && pastedAfter(d.texts, d.own.ID)
	pointed := state.Seen != 0
	state.Rule, state.Seen = "", 0

	switch {
	case found.Verdict == knowledge.Diagnosed && !tooUnsure && !retracted:
		d.firstCause = !state.Announced
		state.Rule, state.Announced = found.Findings[0].Rule, true
		d.plan.Reply = comment.Answer(found, d.words)
		return found.Labels
	case slices.Contains(found.Labels, knowledge.LabelNeedsInfo) && !retracted && !answered && len(state.Wrong) == 0:
		state.Asked = true
		d.plan.Reply = comment.Answer(found, d.words)
		return found.Labels
	case reply.SeenBefore(found) && !retracted:
		state.Seen = found.Precedents[0].Number
		d.plan.Reply = comment.SeenBefore(found, d.words)
		return append(precedentLabels(found), knowledge.LabelNeedsHuman)
	}

	d.plan.Silence = "no known failure matches"
	switch {
	case tooUnsure:
		d.plan.Silence = "the cause is below min_confidence"
	case !found.Failure:
		d.plan.Silence = "the report shows no failure of the reporter's own"
	}
	switch {
	case state.Announced || retracted || pointed:
		d.plan.Reply = comment.Notice(d.words.Withdrawn, found, d.words)
	case state.Asked:
		d.plan.Reply = comment.Notice(d.words.Thanks, found, d.words)
	case last(d.commands(), diagnose).verb != "":
		d.plan.Reply = comment.Notice(d.words.NoMatch+" "+d.words.WhatHelps, found, d.words)
	case len(found.Secrets) > 0:
		d.plan.Reply = comment.Notice("", found, d.words)
	}
	if slices.Contains(found.Labels, knowledge.LabelNeedsHuman) && !retracted {
		return found.Labels
	}
	if found.Failure || retracted || len(state.Wrong) > 0 {
		return []string{knowledge.LabelNeedsHuman}
	}
	return nil
}

// precedentLabels is those of a diagnosis's labels that hold without a cause.
func precedentLabels(found knowledge.Diagnosis) []string {
	return slices.DeleteFunc(slices.Clone(found.Labels), func(label string) bool {
		return !slices.Contains([]string{knowledge.LabelSeenBefore, knowledge.LabelFixed, knowledge.LabelRegression}, label)
	})
}

// deliver decides whether the reply is posted, edited in or held back for
// manners' sake.
func (d *decision) deliver() (heldBack bool) {
	plan := &d.plan
	// An edit notifies nobody, so a cause that only a follow-up revealed is posted anew.
	news := d.firstCause && slices.ContainsFunc(d.texts, func(t Text) bool { return t.Comment != 0 }) &&
		d.diagnose(func(t Text) bool { return t.Comment == 0 }).Verdict != knowledge.Diagnosed
	holdsBack := ""
	if d.own == nil && !news && !d.asked() {
		holdsBack = d.holdsBack()
	}
	switch {
	case holdsBack != "":
		// Nothing was said, so nothing is remembered as said.
		plan.State.Asked, plan.State.Announced, plan.State.Seen = d.state().Asked, d.state().Announced, 0
		plan.Silence, plan.Reply = holdsBack, ""
	case d.Policy.Mode == policy.LabelOnly:
		plan.Silence = "the mode is label-only"
	case d.own != nil && !news:
		// A warning about a secret stays true after the secret is edited out.
		if body := plan.State.marker() + plan.Reply; plan.Reply != "" && body != strings.ReplaceAll(d.own.Body, "\r\n", "\n") {
			plan.Edit, plan.Silence = body, ""
		} else {
			plan.Silence = "its comment is up to date"
		}
	case plan.Reply != "":
		if d.own != nil {
			plan.Replaces = d.own.ID
		}
		plan.State.Edition++
		plan.Post, plan.Silence = plan.State.marker()+plan.Reply, ""
	}
	return holdsBack != ""
}
