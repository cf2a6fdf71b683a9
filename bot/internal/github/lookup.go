package github

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/faultline-bot/faultline/bot/internal/policy"
	"github.com/faultline-bot/faultline/bot/internal/triage"
	"github.com/faultline-bot/faultline/knowledge"
)

// This file answers questions about repositories. Nothing here writes.

// ErrNotFound is an issue or a repository that does not exist or cannot be seen.
var ErrNotFound = errors.New("it does not exist, or the credentials cannot see it")

func readError(err error) error {
	if gone(err) != "" {
		return ErrNotFound
	}
	return asWait(err)
}

var issuePath = regexp.MustCompile(`^/([\w.-]+/[\w.-]+)/(?:issues|pull)/(\d{1,9})/?$`)

// ParseURL reads the URL of an issue on the GitHub that the client talks to.
func (a *accounts) ParseURL(link string) (Address, error) {
	u, err := url.Parse(link)
	if err != nil || !issuePath.MatchString(u.Path) {
		return Address{}, errors.New("an issue's URL reads https://github.com/OWNER/REPO/issues/NUMBER")
	}
	// github.com also stands for an API that is reached through a local proxy.
	if host := strings.ToLower(u.Host); host != site(a.api).Host && (host != "github.com" || a.api.Scheme == "https") {
		return Address{}, fmt.Errorf("github.api_url belongs to %s, not to %s", site(a.api).Host, host)
	}
	m := issuePath.FindStringSubmatch(u.Path)
	number, err := strconv.Atoi(m[2])
	return Address{m[1], number}, err
}

// Allows reports whether a repository is among github.repos.
func (a *accounts) Allows(repo string) bool { return a.config.Allows(repo) }

// IsPrivate reports whether a repository is not public.
func (a *accounts) IsPrivate(ctx context.Context, repo string) (bool, error) {
	r, err := a.open(ctx, repo)
	if err != nil {
		return true, readError(err)
	}
	info, _, err := get[repoInfo](ctx, r.Client, r.path(""))
	return info.Private == nil || *info.Private, readError(err)
}

// openWithSettings falls back on the defaults if a repository's files are broken.
func (p *Responder) openWithSettings(ctx context.Context, repo string) (repository, settings, error) {
	r, err := p.open(ctx, repo)
	if err != nil {
		return r, settings{}, readError(err)
	}
	s, err := p.settings.get(ctx, p.log.With("repo", repo), r)
	if _, broken := errors.AsType[brokenError](err); broken {
		return r, settings{policy.Default(), p.settings.base()}, nil
	}
	return r, s, readError(err)
}

// Rules is a repository's rules, and the IDs of those that it switches off.
func (p *Responder) Rules(ctx context.Context, repo string) (*knowledge.Base, []string, error) {
	_, s, err := p.openWithSettings(ctx, repo)
	return s.base, s.policy.Disable, err
}

// Preview diagnoses an issue as the bot would. silence is why the bot would not
// comment on it now, or "".
func (p *Responder) Preview(ctx context.Context, at Address, language string) (d knowledge.Diagnosis, silence string, err error) {
	r, settings, err := p.openWithSettings(ctx, at.Repo)
	if err != nil {
		return d, "", err
	}
	s := triage.Situation{Policy: settings.policy, Now: time.Now()}
	s.Policy.Language = language
	if p.config.Enabled() {
		if s.Self, err = p.self(ctx); err != nil {
			return d, "", asWait(err)
		}
	}
	if s.Thread, err = r.thread(ctx, at.Number); err != nil {
		return d, "", readError(err)
	}
	texts := p.withAttachments(ctx, p.log.With("issue", at.String()), s.Texts())
	if err := p.inform(ctx, settings.base, at, &s, texts); err != nil {
		return d, "", err
	}
	plan := s.Decide(settings.base, texts)
	if silence = s.Skip(); silence == "" {
		silence = plan.Silence
	}
	return plan.Diagnosis, silence, nil
}

// A Queued is an open issue with one of the bot's state labels.
type Queued struct {
	Address
	State, Title, URL string
	Opened            time.Time
}

// Queue lists a repository's open issues by state, oldest first, up to 100 of each.
func (p *Responder) Queue(ctx context.Context, repo string) ([]Queued, error) {
	r, s, err := p.openWithSettings(ctx, repo)
	if err != nil {
		return nil, err
	}
	var queue []Queued
	for _, state := range policy.States {
		label := s.policy.Label(state).Name
		if label == "" {
			continue
		}
		issues, _, err := get[[]issue](ctx, r.Client, r.path("/issues?state=open&sort=created&direction=asc&per_page=100&labels="+url.QueryEscape(label)))
		if err != nil {
			return nil, readError(err)
		}
		for _, i := range issues {
			queue = append(queue, Queued{Address{repo, i.Number}, state, i.Title, i.HTMLURL, i.CreatedAt})
		}
	}
	return queue, nil
}
