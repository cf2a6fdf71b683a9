package github

import (
	"context"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/bradleyfalzon/ghinstallation/v2"

	"github.com/faultline-bot/faultline/internal/source"
)

const (
	fetchInterval = time.Hour
	fetchTime     = 30 * time.Minute
	// retireTime outlasts any job that still reads a clone that was replaced.
	retireTime = time.Minute
)

// clones is the repositories' source, under github.source_dir. Each replica keeps its own.
type clones struct {
	dir   string
	open  sync.Map // by repository, to *source.Repo
	nudge chan struct{}
}

func newClones(dir string) *clones { return &clones{dir: dir, nudge: make(chan struct{}, 1)} }

// get is nil until a repository has been cloned.
func (c *clones) get(repo string) *source.Repo {
	found, _ := c.open.Load(strings.ToLower(repo))
	clone, _ := found.(*source.Repo)
	return clone
}

// refresh asks for a fetch ahead of time.
func (c *clones) refresh() {
	select {
	case c.nudge <- struct{}{}:
	default:
	}
}

// KeepClones fetches every repository's tags until ctx ends. A first clone can
// take minutes, so this is no job of the queue's, and replies do not wait for it.
func (v *Service) KeepClones(ctx context.Context) {
	for {
		repos, err := v.Repos(ctx)
		if err != nil && ctx.Err() == nil {
			v.log.Warn("could not list every repository to clone", "error", err)
		}
		for _, repo := range repos {
			if err := v.keepClone(ctx, repo); err != nil && ctx.Err() == nil {
				v.log.Warn("could not update the source", "repo", repo, "error", err)
			}
		}
		select {
		case <-ctx.Done():
			return
		case <-v.projects.clones.nudge:
		case <-time.After(fetchInterval):
		}
	}
}

func (v *Service) keepClone(ctx context.Context, repo string) error {
	c := v.projects.clones
	dir := filepath.Join(c.dir, repo+".git")
	load := func() error {
		clone, err := source.Open(dir, filepath.Join(c.dir, ".cache"))
		if err != nil {
			return err
		}
		if old, ok := c.open.Swap(repo, clone); ok {
			time.AfterFunc(retireTime, func() { _ = old.(*source.Repo).Close() })
		}
		v.log.Info("read the source", "repo", repo, "tags", len(clone.Tags(time.Time{})))
		return nil
	}
	if c.get(repo) == nil {
		_ = load() // an earlier run's clone, if there is one, serves even while GitHub is down
	}
	ctx, cancel := context.WithTimeout(ctx, fetchTime)
	defer cancel()
	token, err := v.gitToken(ctx, repo)
	if err != nil {
		return err
	}
	// The address is built from github.api_url, so that the token goes nowhere else.
	if changed, err := source.Mirror(ctx, dir, site(v.api).JoinPath(repo+".git").String(), token); err != nil || !changed {
		return err
	}
	return load()
}

func (a *accounts) gitToken(ctx context.Context, repo string) (string, error) {
	if a.app == nil {
		return a.config.Token, nil
	}
	if _, err := a.open(ctx, repo); err != nil {
		return "", err
	}
	a.mu.Lock()
	id := a.installedIn[repo]
	a.mu.Unlock()
	return ghinstallation.NewFromAppsTransport(a.app, id).Token(ctx)
}

func (a *accounts) issueURL(at Address) string {
	return site(a.api).JoinPath(at.Repo, "issues", strconv.Itoa(at.Number)).String()
}
