package standin

import (
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"
)

// This file is how issues end: closed, deleted, fixed and released.

type release struct {
	tag       string
	published time.Time
	commits   []string
}

// Close closes the issue, as Maintainer.
func (i *Issue) Close() {
	i.github.act(func() (string, Object) {
		i.Closed, i.closed = true, time.Now()
		i.record("closed", Maintainer, "")
		return "issues", i.payload("closed", Maintainer)
	})
}

// Delete deletes the issue.
func (i *Issue) Delete() {
	i.github.act(func() (string, Object) {
		i.Deleted = true
		return "issues", i.payload("deleted", Maintainer)
	})
}

// Merge merges a new pull request whose description refers to the issue.
func (i *Issue) Merge(description string) *Issue {
	pull := i.github.Open(i.repo.Name, Issue{Title: "A change", Body: description, Author: Maintainer, PullRequest: true, Closed: true, closed: time.Now()})
	i.github.Change(func() {
		i.events = append(i.events, Object{"event": "cross-referenced", "source": Object{"issue": Object{
			"number": pull.number, "body": description, "html_url": strings.Replace(pull.URL(), "/issues/", "/pull/", 1),
			"pull_request": Object{"merged_at": pull.closed},
		}}})
	})
	return pull
}

func (i *Issue) mergeCommit() string { return "commit" + strconv.Itoa(i.number) }

// Release publishes a release that holds the given pull requests.
func (g *GitHub) Release(repo, tag string, pulls ...*Issue) {
	r, made := g.Repo(repo), release{tag: tag, published: time.Now()}
	for _, pull := range pulls {
		made.commits = append(made.commits, pull.mergeCommit())
	}
	g.act(func() (string, Object) {
		r.releases = append(r.releases, made)
		return "release", Object{"action": "published", "repository": r.json()}
	})
}

// ServeGit answers the two requests of a fetch from a repository.
func (g *GitHub) ServeGit(repo string, serve http.HandlerFunc) {
	g.Change(func() { g.files["/"+repo+".git/info/refs"], g.files["/"+repo+".git/git-upload-pack"] = serve, serve })
}

func (g *GitHub) getPull(c call) {
	g.Change(func() { c.ok(Object{"merged_at": c.issue.closed, "merge_commit_sha": c.issue.mergeCommit()}) })
}

func (g *GitHub) listReleases(c call) {
	g.Change(func() {
		var all []Object
		for _, r := range slices.Backward(c.repo.releases) {
			all = append(all, Object{"tag_name": r.tag, "published_at": r.published})
		}
		g.page(c, all)
	})
}

func (g *GitHub) compare(c call) {
	tag, commit, _ := strings.Cut(c.PathValue("range"), "...")
	g.Change(func() {
		status := "diverged"
		if slices.ContainsFunc(c.repo.releases, func(r release) bool { return r.tag == tag && slices.Contains(r.commits, commit) }) {
			status = "behind"
		}
		c.ok(Object{"status": status})
	})
}
