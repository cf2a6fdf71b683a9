package history

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"time"
)

// ExportCommand writes a file that Parse reads.
const ExportCommand = "gh issue list --state all --limit 50000 --json " +
	"number,title,body,url,author,state,stateReason,createdAt,closedAt,labels,comments,closedByPullRequestsReferences"

// Parse reads an export, and returns its issues oldest first with their secrets
// masked. Only number and one of title and body are needed. Where exports were
// joined and a number repeats, its last entry counts.
func Parse(text string) ([]Issue, error) {
	decoder := json.NewDecoder(strings.NewReader(strings.TrimPrefix(text, "\ufeff")))
	var issues []Issue
	at := map[int]int{}
	for entry, lists := 1, 0; lists == 0 || decoder.More(); lists++ {
		if opening, _ := decoder.Token(); opening != json.Delim('[') {
			return nil, errors.New("it is not a JSON list of issues; make one with: " + ExportCommand)
		}
		for ; decoder.More(); entry++ {
			issue, err := decode(decoder)
			if err != nil {
				return nil, fmt.Errorf("entry %d: %w", entry, err)
			}
			if n, repeated := at[issue.Number]; repeated {
				issues[n] = issue
			} else {
				at[issue.Number], issues = len(issues), append(issues, issue)
			}
		}
		if _, err := decoder.Token(); err != nil {
			return nil, fmt.Errorf("the list is cut short after entry %d", entry-1)
		}
	}
	Sort(issues)
	return issues, nil
}

func decode(decoder *json.Decoder) (issue Issue, err error) {
	err = decoder.Decode(&issue)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return issue, fmt.Errorf("%s cannot be a JSON %s", cmp.Or(wrong.Field, "an issue"), wrong.Value)
	}
	if wrong, ok := errors.AsType[*time.ParseError](err); ok {
		return issue, fmt.Errorf("%q is not a time such as 2024-01-31T12:00:00Z", wrong.Value)
	}
	switch {
	case err != nil:
		return issue, err
	case issue.Number <= 0:
		return issue, errors.New(`it has no "number"`)
	case issue.Title == "" && issue.Body == "":
		return issue, errors.New(`it has neither "title" nor "body"`)
	}
	issue.URL = webURL(issue.URL)
	for n := range issue.ClosedBy {
		issue.ClosedBy[n].URL = webURL(issue.ClosedBy[n].URL)
	}
	return issue.Redacted(), nil
}

// webURL drops what could not safely become a link.
func webURL(link string) string {
	u, err := url.Parse(link)
	if err != nil || u.Scheme != "https" && u.Scheme != "http" || u.User != nil || strings.ContainsAny(link, " <>|\"`") {
		return ""
	}
	return link
}

// Sort puts issues in the order in which they were opened, or by number if any lacks a date.
func Sort(issues []Issue) {
	dated := !slices.ContainsFunc(issues, func(i Issue) bool { return i.Created.IsZero() })
	slices.SortFunc(issues, func(a, b Issue) int {
		if dated && !a.Created.Equal(b.Created) {
			return a.Created.Compare(b.Created)
		}
		return a.Number - b.Number
	})
}

// RepoOf is the repository that the issues' URLs name, or "" if they name none or several.
func RepoOf(issues []Issue) (repo string) {
	for _, issue := range issues {
		if named := issue.Repo(); named != "" && repo != "" && !strings.EqualFold(named, repo) {
			return ""
		} else if named != "" {
			repo = named
		}
	}
	return repo
}
