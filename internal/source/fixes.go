package source

import (
	"slices"
	"strconv"
	"strings"

	"github.com/go-git/go-git/v5/plumbing"
	"github.com/go-git/go-git/v5/plumbing/object"
)

// FirstWith is the first of the tags whose history holds a commit, or the merge
// of a pull request, or "" if none does or some history is missing.
func (r *Repo) FirstWith(tags []string, commit string, pullRequest int) string {
	r.mu.Lock()
	defer r.mu.Unlock()
	number := strconv.Itoa(pullRequest)
	seen := map[plumbing.Hash]bool{}
	for _, name := range tags {
		at := slices.IndexFunc(r.index.Tags, func(t tag) bool { return t.Name == name })
		if at < 0 {
			continue
		}
		for queue := []plumbing.Hash{r.index.Tags[at].Commit}; len(queue) > 0; queue = queue[1:] {
			if seen[queue[0]] {
				continue
			}
			seen[queue[0]] = true
			c, err := object.GetCommit(r.storage, queue[0])
			if err != nil {
				return ""
			}
			subject, _, _ := strings.Cut(c.Message, "\n")
			if c.Hash.String() == commit || strings.HasSuffix(strings.TrimSpace(subject), "(#"+number+")") ||
				strings.HasPrefix(subject, "Merge pull request #"+number+" ") {
				return name
			}
			queue = append(queue, c.ParentHashes...)
		}
	}
	return ""
}
