// Package history is a tracker's past issues, and what their threads show about
// how each one ended. It is pure.
package history

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/faultline-bot/faultline/internal/redact"
	"github.com/faultline-bot/faultline/knowledge"
)

// An Issue has the shape of `gh issue list --json`. It is also stored so, which
// means that a field may be added but never renamed.
type Issue struct {
	Number      int       `json:"number"`
	Title       string    `json:"title"`
	Body        string    `json:"body"`
	URL         string    `json:"url,omitempty"`
	Author      Author    `json:"author,omitzero"`
	State       string    `json:"state,omitempty"`
	StateReason string    `json:"stateReason,omitempty"`
	Created     time.Time `json:"createdAt,omitzero"`
	Updated     time.Time `json:"updatedAt,omitzero"`
	Closed      time.Time `json:"closedAt,omitzero"`
	Labels      []Label   `json:"labels,omitempty"`
	Comments    []Comment `json:"comments,omitempty"`
	// ClosedBy is the changes that declare that they fix the issue.
	ClosedBy []Change `json:"closedByPullRequestsReferences,omitempty"`
	// Leaked is set if a credential was masked in the title or the body.
	Leaked bool `json:"leaked,omitempty"`
}

// An Author wrote an issue or a comment.
type Author struct {
	Login string `json:"login"`
	Bot   bool   `json:"is_bot,omitempty"`
}

// A Label is a label on an issue.
type Label struct {
	Name string `json:"name"`
}

// A Comment is a comment on an issue.
type Comment struct {
	Author      Author    `json:"author,omitzero"`
	Association string    `json:"authorAssociation,omitempty"`
	Body        string    `json:"body"`
	Created     time.Time `json:"createdAt,omitzero"`
}

// A Change is a pull request, or a commit that was pushed without one.
type Change struct {
	Number int    `json:"number,omitempty"`
	URL    string `json:"url,omitempty"`
	Commit string `json:"commit,omitempty"`
	// Merged is zero where it is not known: an export also lists pull requests that are only linked.
	Merged time.Time `json:"mergedAt,omitzero"`
}

// IsClosed reports whether the issue is closed.
func (i Issue) IsClosed() bool { return strings.EqualFold(i.State, "closed") }

// Repo is the OWNER/NAME in the issue's URL, or "".
func (i Issue) Repo() string { return repoOf(i.URL) }

func repoOf(url string) string {
	parts := strings.Split(url, "/")
	if len(parts) != 7 { // https://HOST/OWNER/NAME/issues/NUMBER
		return ""
	}
	return parts[3] + "/" + parts[4]
}

// ByReporter reports whether the issue's author wrote a comment.
func (i Issue) ByReporter(c Comment) bool {
	return i.Author.Login != "" && strings.EqualFold(c.Author.Login, i.Author.Login)
}

// Parts is the report: the title, the body and the reporter's own comments.
// What others paste is often another failure.
func (i Issue) Parts() []knowledge.Part {
	parts := []knowledge.Part{{Name: "title", Text: i.Title}, {Name: "body", Text: i.Body}}
	for n, c := range i.Comments {
		if i.ByReporter(c) && !c.automated() {
			parts = append(parts, knowledge.Part{Name: fmt.Sprintf("comment %d", n+1), Text: withoutQuotes(c.Body)})
		}
	}
	return parts
}

func withoutQuotes(text string) string {
	lines := strings.Split(text, "\n")
	for n, line := range lines {
		if strings.HasPrefix(strings.TrimSpace(line), ">") {
			lines[n] = ""
		}
	}
	return strings.Join(lines, "\n")
}

// Redacted is the issue with its secrets masked.
func (i Issue) Redacted() Issue {
	title, inTitle := redact.Text(i.Title)
	body, inBody := redact.Text(i.Body)
	i.Title, i.Body, i.Comments, i.Leaked = title, body, slices.Clone(i.Comments), i.Leaked || len(inTitle)+len(inBody) > 0
	for n := range i.Comments {
		i.Comments[n].Body = redact.String(i.Comments[n].Body)
	}
	return i
}

// AsOf is the issue as it stood at a time. What has no date is taken to have come later.
func (i Issue) AsOf(t time.Time) Issue {
	later := func(at time.Time) bool { return at.IsZero() || at.After(t) }
	i.Comments = slices.DeleteFunc(slices.Clone(i.Comments), func(c Comment) bool { return later(c.Created) })
	i.ClosedBy = slices.DeleteFunc(slices.Clone(i.ClosedBy), func(c Change) bool { return c.Merged.After(t) })
	if later(i.Closed) {
		i.State, i.StateReason, i.Closed, i.ClosedBy, i.Labels = "OPEN", "", time.Time{}, nil, nil
	}
	return i
}
