package standin

import (
	"path"
	"slices"
	"time"
)

func ownerOf(repo string) string { return path.Dir(repo) }

func (u User) json() Object { return Object{"login": u.Login, "type": u.Type} }

// json carries a multi-select custom property, on which go-github v60's own type fails.
func (r *Repo) json() Object {
	return Object{
		"name": path.Base(r.Name), "full_name": r.Name, "private": r.Private, "has_issues": true,
		"owner": Object{"login": ownerOf(r.Name)}, "custom_properties": Object{"teams": []string{"a", "b"}},
	}
}

func (i *Issue) json() Object {
	labels, assignees := []Object{}, []Object{}
	for _, name := range i.labels {
		labels = append(labels, Object{"name": name})
	}
	if i.assigned {
		assignees = append(assignees, Maintainer.json())
	}
	o := Object{
		"number": i.number, "title": i.Title, "body": nil, "state": "open", "locked": i.Locked, "html_url": i.URL(), "comments": len(i.comments),
		"user": i.Author.json(), "author_association": i.Author.Association, "labels": labels, "assignees": assignees,
		"created_at": i.Created.UTC().Truncate(time.Second), "updated_at": i.updated.UTC().Truncate(time.Second), "repository": i.repo.json(),
	}
	if i.Body != "" {
		o["body"] = i.Body
	}
	if i.Closed {
		o["state"], o["closed_at"] = "closed", i.closed
	}
	if i.PullRequest {
		o["pull_request"] = Object{"html_url": i.URL()}
	}
	return o
}

func (c *Comment) json() Object {
	counts := map[string]int{}
	for _, content := range c.Reactions {
		counts[content]++
	}
	return Object{"id": c.ID, "body": c.Body, "user": c.Author.json(), "author_association": c.Author.Association, "created_at": c.created, "reactions": counts}
}

func (i *Issue) record(kind string, by User, label string) {
	event := Object{"event": kind, "actor": by.json(), "created_at": time.Now()}
	if label != "" {
		event["label"] = Object{"name": label}
	}
	i.events = append(i.events, event)
}

func (i *Issue) payload(action string, sender User) Object {
	i.updated = time.Now()
	return Object{
		"action": action, "issue": i.json(), "repository": i.repo.json(), "sender": sender.json(),
		"installation": Object{"id": 1 + slices.Index(i.github.owners, ownerOf(i.repo.Name))},
	}
}

func (i *Issue) commentPayload(action string, sender User, c *Comment) (string, Object) {
	payload := i.payload(action, sender)
	payload["comment"] = c.json()
	return "issue_comment", payload
}
