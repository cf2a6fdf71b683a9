// Package journal records what the bot decided about each issue, for people to look at.
package journal

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/faultline-bot/faultline/bot/internal/policy"
	"github.com/faultline-bot/faultline/bot/internal/store"
	"github.com/faultline-bot/faultline/bot/internal/triage"
	"github.com/faultline-bot/faultline/internal/redact"
	"github.com/faultline-bot/faultline/knowledge"
)

// mostWaiting bounds the queue that is read back.
const mostWaiting = 2000

// An Issue is what identifies one to a reader.
type Issue struct {
	Repo   string    `json:"repo"`
	Number int       `json:"number"`
	Title  string    `json:"title"`
	URL    string    `json:"url"`
	Opened time.Time `json:"opened"`
}

// Key is equal for equal issues.
func (i Issue) Key() string { return strings.ToLower(i.Repo) + "#" + strconv.Itoa(i.Number) }

// A Decision is the outcome of one pass over an issue.
type Decision struct {
	Issue
	At     time.Time `json:"at"`
	DryRun bool      `json:"dry_run,omitempty"`
	Reply  string    `json:"reply,omitempty"` // what was written, or would have been; "" for silence
	Edited bool      `json:"edited,omitempty"`
	Reason string    `json:"reason"`
	Add    []string  `json:"add,omitempty"`
	Remove []string  `json:"remove,omitempty"`
	Errors []string  `json:"errors,omitempty"` // those that no finding accounts for
}

// DecisionOf sums up a plan.
func DecisionOf(issue Issue, plan triage.Plan, at time.Time) Decision {
	issue.Title = redact.String(issue.Title)
	d := Decision{Issue: issue, At: at, Reason: plan.Silence, Edited: plan.Edit != "", Remove: plan.Remove}
	if plan.Silence == "" {
		d.Reply, d.Reason = plan.Reply, reason(plan)
	}
	for _, label := range plan.Add {
		d.Add = append(d.Add, label.Name)
	}
	for _, e := range plan.Diagnosis.Errors {
		d.Errors = append(d.Errors, e.Text)
	}
	return d
}

// reason is why the bot spoke.
func reason(plan triage.Plan) string {
	switch found := plan.Diagnosis; {
	case plan.Retracted != "":
		return "its answer was called wrong"
	case plan.State.Rule != "":
		return "the rule " + plan.State.Rule + " names a cause"
	case plan.State.Seen != 0:
		return "issue " + strconv.Itoa(plan.State.Seen) + " has the same error"
	case found.Verdict == knowledge.NeedsInfo && plan.State.Asked:
		return "the rule " + found.Findings[0].Rule + " needs more to go on"
	case len(found.Secrets) > 0:
		return "the report holds a credential"
	case plan.Edit != "":
		return "its earlier answer no longer applies"
	}
	return "somebody asked for a diagnosis"
}

// A Waiting is an open issue in the triage queue.
type Waiting struct {
	Issue
	State      string `json:"state"` // one of policy.States
	Area       string `json:"area,omitempty"`
	SeenBefore bool   `json:"seen_before,omitempty"`
	Regression bool   `json:"regression,omitempty"`
}

// A Journal is the decisions and the queue in a database.
type Journal struct {
	decisions store.Records[Decision]
	queue     store.Records[Waiting]
}

// New opens the journal in a database.
func New(s *store.Store) *Journal {
	return &Journal{store.RecordsOf[Decision](s, "decision"), store.RecordsOf[Waiting](s, "waiting")}
}

// Record notes a decision, and where its issue now stands. The labels decide
// that, so a person who changes them moves the issue in the queue.
func (j *Journal) Record(ctx context.Context, d Decision, s triage.Situation, found knowledge.Diagnosis) error {
	if err := j.decisions.Put(ctx, d.Key()+" "+d.At.Format(time.RFC3339Nano), d.Key(), d); err != nil {
		return err
	}
	labels := slices.DeleteFunc(slices.Concat(s.Labels, d.Add), func(name string) bool { return slices.Contains(d.Remove, name) })
	has := func(standard string) bool {
		return slices.ContainsFunc(labels, func(name string) bool { return strings.EqualFold(name, s.Policy.Label(standard).Name) })
	}
	state := slices.IndexFunc(policy.States, has)
	if state < 0 || s.Closed {
		return j.Dequeue(ctx, d.Issue)
	}
	w := Waiting{Issue: d.Issue, State: policy.States[state], SeenBefore: has(knowledge.LabelSeenBefore), Regression: has(knowledge.LabelRegression)}
	for _, label := range slices.Concat(labels, found.Labels) {
		for _, prefix := range []string{knowledge.LabelArea, s.Policy.Label(knowledge.LabelArea).Name} {
			if area, ok := strings.CutPrefix(label, prefix); ok {
				w.Area = area
			}
		}
	}
	return j.queue.Put(ctx, d.Key(), "", w)
}

// Dequeue takes an issue out of the queue.
func (j *Journal) Dequeue(ctx context.Context, issue Issue) error {
	return j.queue.Delete(ctx, issue.Key())
}

// Erase removes every trace of an issue.
func (j *Journal) Erase(ctx context.Context, issue Issue) error {
	return errors.Join(j.Dequeue(ctx, issue), j.decisions.DeleteTopic(ctx, issue.Key()))
}

// Decisions lists up to most decisions, newest first.
func (j *Journal) Decisions(ctx context.Context, most int) ([]Decision, error) {
	return j.decisions.Latest(ctx, most)
}

// Queue lists the waiting issues, oldest first.
func (j *Journal) Queue(ctx context.Context) ([]Waiting, error) {
	queue, err := j.queue.Latest(ctx, mostWaiting)
	slices.SortStableFunc(queue, func(a, b Waiting) int { return a.Opened.Compare(b.Opened) })
	return queue, err
}

// Expire forgets old decisions. An issue stays in the queue for as long as it waits.
func (j *Journal) Expire(ctx context.Context, before time.Time) error {
	return j.decisions.Expire(ctx, before)
}
