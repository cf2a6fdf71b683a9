package standin

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"
)

// This file is what people do on GitHub, and what they see.

// Open opens an issue, by Reporter and now unless it says otherwise.
func (g *GitHub) Open(repo string, draft Issue) *Issue {
	i := &draft
	i.github, i.repo, i.Author = g, g.Repo(repo), cmp.Or(i.Author, Reporter)
	g.act(func() (string, Object) {
		if i.Created.IsZero() {
			i.Created = time.Now()
		}
		i.repo.issues = append(i.repo.issues, i)
		i.number = len(i.repo.issues)
		payload := i.payload("opened", i.Author)
		if i.Transferred {
			i.record("transferred", Maintainer, "")
			payload["changes"] = Object{"old_issue": Object{"number": 1}}
		}
		return "issues", payload
	})
	return i
}

// URL is the issue's page.
func (i *Issue) URL() string {
	return i.github.URL + "/" + i.repo.Name + "/issues/" + strconv.Itoa(i.number)
}

// Redeliver sends the "opened" webhook again.
func (i *Issue) Redeliver() {
	i.github.act(func() (string, Object) { return "issues", i.payload("opened", i.Author) })
}

// Edit changes the body, as its author.
func (i *Issue) Edit(body string) {
	i.github.act(func() (string, Object) {
		i.Body = body
		return "issues", i.payload("edited", i.Author)
	})
}

// Assign assigns the issue to Maintainer.
func (i *Issue) Assign() {
	i.github.act(func() (string, Object) {
		i.assigned = true
		i.record("assigned", Maintainer, "")
		return "issues", i.payload("assigned", Maintainer)
	})
}

// Label adds a label.
func (i *Issue) Label(by User, name string) {
	i.github.act(func() (string, Object) { return i.label(by, name) })
}

func (i *Issue) label(by User, name string) (string, Object) {
	key := strings.ToLower(name)
	if _, exists := i.repo.Labels[key]; !exists {
		i.repo.Labels[key] = Label{Name: name, Color: "ededed"}
	}
	if name = i.repo.Labels[key].Name; slices.Contains(i.labels, name) {
		return "", nil
	}
	i.labels = append(i.labels, name)
	i.record("labeled", by, name)
	return "issues", i.payload("labeled", by)
}

// Unlabel removes a label, and reports whether it was there.
func (i *Issue) Unlabel(by User, name string) (found bool) {
	i.github.act(func() (string, Object) {
		at := slices.IndexFunc(i.labels, func(l string) bool { return strings.EqualFold(l, name) })
		if found = at >= 0; !found {
			return "", nil
		}
		i.record("unlabeled", by, i.labels[at])
		i.labels = slices.Delete(i.labels, at, at+1)
		return "issues", i.payload("unlabeled", by)
	})
	return found
}

// Comment adds a comment.
func (i *Issue) Comment(by User, body string) (added Comment) {
	i.github.act(func() (string, Object) {
		i.github.lastID++
		c := &Comment{ID: i.github.lastID, Author: by, Body: body, Reactions: map[string]string{}, created: time.Now()}
		i.comments, added = append(i.comments, c), *c
		return i.commentPayload("created", by, c)
	})
	return added
}

// DeleteComment deletes a comment.
func (i *Issue) DeleteComment(by User, id int64) {
	i.github.act(func() (string, Object) {
		at := slices.IndexFunc(i.comments, func(c *Comment) bool { return c.ID == id })
		c := i.comments[at]
		i.comments = slices.Delete(i.comments, at, at+1)
		return i.commentPayload("deleted", by, c)
	})
}

// React sets somebody's reaction to a comment; "" withdraws it. No webhook exists for this.
func (i *Issue) React(by User, id int64, content string) {
	i.github.Change(func() {
		for _, c := range i.comments {
			if c.ID == id {
				c.Reactions[by.Login] = content
			}
		}
	})
}

// Comments lists the comments that an account wrote.
func (i *Issue) Comments(by User) (comments []Comment) {
	i.github.Change(func() {
		for _, c := range i.comments {
			if c.Author == by {
				copied := *c
				copied.Reactions = maps.Clone(c.Reactions)
				comments = append(comments, copied)
			}
		}
	})
	return comments
}

// Labels lists the issue's labels, sorted.
func (i *Issue) Labels() (labels []string) {
	i.github.Change(func() { labels = slices.Sorted(slices.Values(i.labels)) })
	return labels
}
