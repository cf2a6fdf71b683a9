package github

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/faultline-bot/faultline/internal/history"
)

type timelineEvent struct {
	Event     string
	CommitID  string    `json:"commit_id"`
	CreatedAt time.Time `json:"created_at"`
	Source    struct {
		Issue struct {
			Number      int
			Body        string
			HTMLURL     string `json:"html_url"`
			PullRequest struct {
				MergedAt time.Time `json:"merged_at"`
			} `json:"pull_request"`
		}
	}
}

var (
	closingWords = regexp.MustCompile(`(?i)(not |n't |partially |partly )?\b(?:clos(?:e[sd]?)|fix(?:e[sd])?|resolve[sd]?):? +` +
		`(?:([\w.-]+/[\w.-]+)?#|https?://[^/\s]+/([\w.-]+/[\w.-]+)/issues/)(\d+)`)
	htmlComment = regexp.MustCompile(`(?s)<!--.*?-->`)
)

// closingChanges lists the merged pull requests that say that they fix an issue,
// or else the commit that closed it. A reopening shows that those before it did not.
func closingChanges(timeline []timelineEvent, at Address) []history.Change {
	var pulls, commits []history.Change
	var reopened time.Time
	for _, e := range timeline {
		switch pull := e.Source.Issue; {
		case e.Event == "reopened":
			reopened, commits = e.CreatedAt, nil
		case e.Event == "closed" && e.CommitID != "":
			commits = []history.Change{{Commit: e.CommitID, Merged: e.CreatedAt}}
		case e.Event == "cross-referenced" && !pull.PullRequest.MergedAt.IsZero() && closes(pull.Body, pull.HTMLURL, at):
			pulls = append(pulls, history.Change{Number: pull.Number, URL: pull.HTMLURL, Merged: pull.PullRequest.MergedAt})
		}
	}
	pulls = slices.DeleteFunc(pulls, func(c history.Change) bool { return c.Merged.Before(reopened) })
	slices.SortStableFunc(pulls, func(a, b history.Change) int { return a.Merged.Compare(b.Merged) })
	if len(pulls) == 0 {
		return commits
	}
	return pulls
}

func closes(body, pullURL string, at Address) bool {
	return slices.ContainsFunc(closingWords.FindAllStringSubmatch(htmlComment.ReplaceAllString(body, ""), -1), func(m []string) bool {
		named := m[2] + m[3]
		return m[1] == "" && m[4] == strconv.Itoa(at.Number) &&
			(strings.EqualFold(named, at.Repo) || named == "" && strings.Contains(strings.ToLower(pullURL), "/"+strings.ToLower(at.Repo)+"/"))
	})
}
