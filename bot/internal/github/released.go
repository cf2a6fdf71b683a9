package github

import (
	"context"
	"fmt"
	"net/url"
	"strconv"
	"time"

	"github.com/faultline-bot/faultline/internal/history"
	"github.com/faultline-bot/faultline/knowledge"
)

const (
	// mostComparisons bounds the releases that are tried. Those that come out
	// between a merge and its release are patches of older lines.
	mostComparisons = 8
	releasedTime    = 4 * time.Second
)

// released finds the first release whose tag holds a change, or "". A date alone
// would not do: a patch release of an older line lacks what was merged before it.
func (r repository) released(ctx context.Context, base *knowledge.Base, change history.Change) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, releasedTime)
	defer cancel()
	if change.Commit == "" {
		pull, _, err := get[struct {
			MergedAt time.Time `json:"merged_at"`
			Commit   string    `json:"merge_commit_sha"`
		}](ctx, r.Client, r.path("/pulls/"+strconv.Itoa(change.Number)))
		if err != nil || pull.MergedAt.IsZero() {
			return "", err
		}
		change.Commit, change.Merged = pull.Commit, pull.MergedAt
	}
	published, err := list[struct {
		Tag string    `json:"tag_name"`
		At  time.Time `json:"published_at"` // a draft has none
	}](ctx, r.Client, r.path("/releases"))
	if err != nil {
		return "", err
	}
	var tags []string
	for _, release := range published {
		if release.At.After(change.Merged) {
			tags = append(tags, release.Tag)
		}
	}
	later := base.Releases(r.name, tags)
	for _, release := range later[:min(len(later), mostComparisons)] {
		path := fmt.Sprintf("/compare/%s...%s?per_page=1", url.PathEscape(release.Tag), url.PathEscape(change.Commit))
		comparison, _, err := get[struct{ Status string }](ctx, r.Client, r.path(path))
		if err != nil {
			return "", err
		}
		if comparison.Status == "behind" || comparison.Status == "identical" {
			return release.Version, nil
		}
	}
	return "", nil
}
