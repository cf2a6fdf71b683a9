package github

import (
	"context"
	"fmt"
	"net/http"
	"net/url"

	gh "github.com/google/go-github/v60/github"

	"github.com/faultline-bot/faultline/bot/internal/policy"
	"github.com/faultline-bot/faultline/bot/internal/triage"
)

// absent treats "it is not there" as the success that it is for a removal.
func absent(_ *gh.Response, err error) error {
	if status(err) == http.StatusNotFound {
		return nil
	}
	return err
}

func (r repository) deleteComments(ctx context.Context, ids ...int64) error {
	for _, id := range ids {
		if id == 0 {
			continue
		}
		if err := absent(r.Issues.DeleteComment(ctx, r.owner, r.repo, id)); err != nil {
			return fmt.Errorf("deleting its earlier comment: %w", err)
		}
	}
	return nil
}

// relabel removes first, so that an issue never has two states.
func (r repository) relabel(ctx context.Context, number int, plan triage.Plan) error {
	for _, name := range plan.Remove {
		if err := absent(r.Issues.RemoveLabelForIssue(ctx, r.owner, r.repo, number, url.PathEscape(name))); err != nil {
			return fmt.Errorf("removing the label %s: %w", name, err)
		}
	}
	if len(plan.Add) == 0 { // an empty list would clear every label
		return nil
	}
	names := make([]string, len(plan.Add))
	for i, label := range plan.Add {
		if err := r.ensureLabel(ctx, label); err != nil {
			return fmt.Errorf("creating the label %s: %w", label.Name, err)
		}
		names[i] = label.Name
	}
	if _, _, err := r.Issues.AddLabelsToIssue(ctx, r.owner, r.repo, number, names); err != nil {
		return fmt.Errorf("adding labels: %w", err)
	}
	return nil
}

// ensureLabel creates a missing label, which GitHub would make grey and bare.
func (r repository) ensureLabel(ctx context.Context, label policy.Label) error {
	_, _, err := r.Issues.GetLabel(ctx, r.owner, r.repo, url.PathEscape(label.Name))
	if status(err) == http.StatusNotFound {
		_, _, err = r.Issues.CreateLabel(ctx, r.owner, r.repo, &gh.Label{Name: &label.Name, Color: &label.Colour, Description: &label.Description})
	}
	if code := status(err); code >= 400 && code < 500 { // made meanwhile, or not ours to make
		return nil
	}
	return err
}

func (r repository) acknowledge(ctx context.Context, commands []int64) error {
	for _, id := range commands {
		_, resp, err := r.Reactions.CreateIssueCommentReaction(ctx, r.owner, r.repo, id, "eyes")
		if err = absent(resp, err); err != nil {
			return fmt.Errorf("marking a command as done: %w", err)
		}
	}
	return nil
}
