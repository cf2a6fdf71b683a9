package github

import (
	"context"
	"net/http"
	"slices"
	"strconv"

	gh "github.com/google/go-github/v60/github"

	"github.com/faultline-bot/faultline/bot/internal/triage"
)

// An Address names an issue.
type Address struct {
	Repo   string `json:"repo"`
	Number int    `json:"number"`
}

func (a Address) String() string { return a.Repo + "#" + strconv.Itoa(a.Number) }

func (r repository) thread(ctx context.Context, number int) (triage.Thread, error) {
	path := r.path("/issues/" + strconv.Itoa(number))
	i, _, err := get[issue](ctx, r.Client, path)
	if err != nil {
		return triage.Thread{}, err
	}
	t := triage.Thread{
		Repo: r.name, Title: i.Title, Body: i.Body, Author: person(i.User, i.AuthorAssociation), Created: i.CreatedAt,
		PullRequest: i.PullRequest != nil, Closed: i.State == "closed", Locked: i.Locked, Assigned: len(i.Assignees) > 0,
	}
	for _, label := range i.Labels {
		t.Labels = append(t.Labels, label.GetName())
	}
	comments, err := list[*gh.IssueComment](ctx, r.Client, path+"/comments")
	if err != nil {
		return t, err
	}
	for _, c := range comments {
		t.Comments = append(t.Comments, triage.Comment{
			ID: c.GetID(), Author: person(c.User, c.GetAuthorAssociation()), Body: c.GetBody(),
			Created: c.GetCreatedAt().Time, Acknowledged: c.GetReactions().GetEyes() > 0,
		})
	}
	events, err := list[*gh.IssueEvent](ctx, r.Client, path+"/events")
	if err != nil && status(err) != http.StatusNotFound { // a new issue's history can lag behind it
		return t, err
	}
	for _, e := range events {
		t.Events = append(t.Events, triage.Event{Kind: e.GetEvent(), Label: e.GetLabel().GetName(), Actor: person(e.Actor, ""), At: e.GetCreatedAt().Time})
		t.Transferred = t.Transferred || e.GetEvent() == "transferred"
	}
	return t, nil
}

func person(user *gh.User, association string) triage.Person {
	return triage.Person{
		Login: user.GetLogin(), Bot: user.GetType() == "Bot",
		Maintainer: slices.Contains([]string{"OWNER", "MEMBER", "COLLABORATOR"}, association),
	}
}
