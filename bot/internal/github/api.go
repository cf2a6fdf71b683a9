package github

import (
	"context"
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"time"

	gh "github.com/google/go-github/v60/github"
)

// A repository is a client, and the one repository that it is used for.
type repository struct {
	*gh.Client
	name, owner, repo string
}

func (r repository) path(rest string) string { return "repos/" + r.name + rest }

// issue and repoInfo stand in for go-github v60's types, which fail to decode any
// repository with a multi-select custom property.
type issue struct {
	Number            int
	Title, Body       string
	State             string
	Locked            bool
	User              *gh.User
	Labels            []*gh.Label
	Assignees         []*gh.User
	PullRequest       *struct{} `json:"pull_request"`
	AuthorAssociation string    `json:"author_association"`
	HTMLURL           string    `json:"html_url"`
	CreatedAt         time.Time `json:"created_at"`
}

type repoInfo struct {
	FullName    string `json:"full_name"`
	Private     *bool
	Archived    bool
	HasIssues   *bool `json:"has_issues"`
	Permissions map[string]bool
}

func get[T any](ctx context.Context, c *gh.Client, path string) (value T, resp *gh.Response, err error) {
	req, err := c.NewRequest(http.MethodGet, path, nil)
	if err == nil {
		resp, err = c.Do(ctx, req, &value)
	}
	return value, resp, err
}

var nextLink = regexp.MustCompile(`<([^>]+)>; *rel="next"`)

// mostPages bounds a listing at 10,000 items.
const mostPages = 100

// pages follows a listing's Link header until visit returns false. go-github's
// page numbers end early, and silently, where GitHub pages by cursor.
func pages[Page any](ctx context.Context, c *gh.Client, path string, visit func(Page) bool) error {
	separator := "?"
	if strings.Contains(path, "?") {
		separator = "&"
	}
	path += separator + "per_page=100"
	for range mostPages {
		page, resp, err := get[Page](ctx, c, path)
		if err != nil {
			return err
		}
		next := nextLink.FindStringSubmatch(resp.Header.Get("Link"))
		if !visit(page) || next == nil {
			break
		}
		if path = next[1]; !strings.HasPrefix(path, c.BaseURL.Scheme+"://"+c.BaseURL.Host+"/") {
			return fmt.Errorf("the next page is on another host than github.api_url: %s", path)
		}
	}
	return nil
}

func list[T any](ctx context.Context, c *gh.Client, path string) ([]T, error) {
	var all []T
	err := pages(ctx, c, path, func(page []T) bool {
		all = append(all, page...)
		return true
	})
	return all, err
}
