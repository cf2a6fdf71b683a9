package github

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"net/http"
	"path"
	"strings"
	"sync"
	"testing/fstest"
	"time"

	gh "github.com/google/go-github/v60/github"

	"github.com/faultline-bot/faultline/bot/internal/policy"
	"github.com/faultline-bot/faultline/knowledge"
)

const (
	settingsTTL   = time.Minute
	mostRuleFiles = 50
)

// settings is what a repository's own files make of the bot.
type settings struct {
	policy policy.Policy
	base   *knowledge.Base
}

// A brokenError is a fault in a repository's files, which no retry will mend.
type brokenError struct{ error }

// files is a repository's settings and rules, by path.
type files map[string]file

type file struct {
	SHA  string `json:"sha"`
	Data []byte `json:"data"`
}

func (f files) same(other files) bool {
	return maps.EqualFunc(f, other, func(a, b file) bool { return string(a.Data) == string(b.Data) })
}

func (f files) compile(base *knowledge.Base) (settings, error) {
	p, err := policy.Parse(f[policy.File].Data)
	if err != nil {
		return settings{}, brokenError{err}
	}
	rules := fstest.MapFS{}
	for name, file := range f {
		if name != policy.File {
			rules[path.Base(name)] = &fstest.MapFile{Data: file.Data}
		}
	}
	if len(rules) > 0 {
		if base, err = base.With(policy.RulesDir, rules); err != nil {
			return settings{}, brokenError{err}
		}
	}
	for _, id := range p.Disable {
		if _, ok := base.Rule(id); !ok {
			return settings{}, brokenError{fmt.Errorf("%s: disable: there is no rule %q", policy.File, id)}
		}
	}
	return settings{p, base}, nil
}

// files reads the default branch. What has not changed since known is not fetched again.
func (r repository) files(ctx context.Context, known files) (files, error) {
	_, entries, _, err := r.Repositories.GetContents(ctx, r.owner, r.repo, policy.RulesDir, nil)
	if err != nil && status(err) != http.StatusNotFound {
		return nil, err
	}
	if len(entries) > mostRuleFiles {
		return nil, brokenError{fmt.Errorf("%s holds more than %d files", policy.RulesDir, mostRuleFiles)}
	}
	found := files{}
	for _, entry := range append(entries, &gh.RepositoryContent{Path: new(policy.File)}) {
		name := entry.GetPath()
		if ext := strings.ToLower(path.Ext(name)); ext != ".yaml" && ext != ".yml" || entry.GetType() == "dir" {
			continue
		}
		if old, ok := known[name]; ok && old.SHA != "" && old.SHA == entry.GetSHA() {
			found[name] = old
			continue
		}
		content, _, _, err := r.Repositories.GetContents(ctx, r.owner, r.repo, name, nil)
		if status(err) == http.StatusNotFound || err == nil && content == nil {
			continue
		}
		if err != nil {
			return nil, err
		}
		text, err := content.GetContent()
		if err != nil {
			return nil, brokenError{fmt.Errorf("%s: %w", name, err)}
		}
		found[name] = file{content.GetSHA(), []byte(text)}
	}
	return found, nil
}

// A settingsCache keeps each repository's last good settings apart from every other's.
type settingsCache struct {
	base   func() *knowledge.Base
	ledger ledger
	repos  sync.Map // to *cachedSettings
}

type cachedSettings struct {
	sync.Mutex
	checked time.Time
	builtOn *knowledge.Base
	good    files // nil if there never were any
	current settings
	fault   error
}

func (c *settingsCache) entry(repo string) *cachedSettings {
	entry, _ := c.repos.LoadOrStore(strings.ToLower(repo), &cachedSettings{})
	return entry.(*cachedSettings)
}

// expire makes the next use read a repository's files again.
func (c *settingsCache) expire(repo string) { c.repos.Delete(strings.ToLower(repo)) }

// get returns the last good settings. With none, the error is a brokenError.
func (c *settingsCache) get(ctx context.Context, log *slog.Logger, r repository) (settings, error) {
	e, base := c.entry(r.name), c.base()
	e.Lock()
	defer e.Unlock()
	if time.Since(e.checked) > settingsTTL || e.builtOn != base {
		if err := c.refresh(ctx, r, e, base); err != nil {
			return settings{}, fmt.Errorf("reading %s: %w", policy.File, err)
		}
		if e.fault != nil {
			log.Error("the repository's files are broken", "keeps_last_good", e.current.base != nil, "error", e.fault)
		}
	}
	if e.current.base == nil {
		return settings{}, e.fault
	}
	return e.current, nil
}

func (c *settingsCache) refresh(ctx context.Context, r repository, e *cachedSettings, base *knowledge.Base) (err error) {
	if e.good == nil {
		if e.good, err = c.ledger.lastGood(ctx, r.name); err != nil {
			return err
		}
	}
	now, err := r.files(ctx, e.good)
	if _, broken := errors.AsType[brokenError](err); err != nil && !broken {
		return err
	}
	next := e.current
	if err == nil && (e.builtOn != base || next.base == nil || !now.same(e.good)) {
		next, err = now.compile(base)
	}
	e.checked, e.builtOn, e.fault = time.Now(), base, err
	if err != nil {
		if e.good != nil {
			e.current, _ = e.good.compile(base) // if these no longer compile either, there are none
		}
		return nil
	}
	changed := e.good == nil || !now.same(e.good)
	if e.current, e.good = next, now; changed {
		return c.ledger.keepGood(ctx, r.name, now)
	}
	return nil
}
