package slack

import (
	"context"
	"errors"
	"regexp"
	"strings"

	"github.com/faultline-bot/faultline/bot/internal/github"
	"github.com/faultline-bot/faultline/knowledge"
)

// mostQueues bounds how many repositories "queue" reads.
const mostQueues = 10

var issueLink = regexp.MustCompile(`^https?://\S+/(?:issues|pull)/\d+\S*$`)

// runCommand answers "/faultline TEXT". Only a text that is wholly a subcommand
// counts as one, since a log may start with any word.
func (s *Service) runCommand(ctx context.Context, r request) (view, error) {
	words := strings.Fields(strings.Trim(r.Paste.Text, "` \n"))
	if len(words) == 0 {
		return help(), nil
	}
	switch verb := strings.ToLower(words[0]); {
	case verb == "help" && len(words) == 1:
		return help(), nil
	case verb == "queue" && len(words) == 1:
		return s.aboutGitHub(s.showQueue(ctx, r.Channel))
	case verb == "explain" && len(words) <= 2:
		id := strings.Trim(strings.Join(words[1:], ""), "`")
		if rule, ok := s.rulesFor(ctx, r.Channel, &knowledge.Report{Repo: s.Config.Slack.Repo(r.Channel)}).Rule(id); ok {
			return explanation(rule), nil
		}
		return notice("I know no rule of that name. Every answer names its rule at the bottom, as in `/faultline explain api-removed`."), nil
	case verb == "cluster" && len(words) <= 2:
		return s.showCluster(ctx, r, strings.Join(words[1:], "")), nil
	case len(words) == 1 && issueLink.MatchString(words[0]):
		return s.aboutGitHub(s.showIssue(ctx, r, words[0]))
	}
	return s.diagnoseRequest(ctx, r)
}

// aboutGitHub tells the person about GitHub's trouble, rather than leave them waiting.
func (s *Service) aboutGitHub(v view, err error) (view, error) {
	if err != nil {
		s.Log.Warn("could not read from GitHub for Slack", "error", err)
		return notice("I could not get that from GitHub just now. Please try again in a few minutes."), nil
	}
	return v, nil
}

func (s *Service) showIssue(ctx context.Context, r request, link string) (view, error) {
	// One wording for every refusal, so that it reveals nothing about a private repository.
	refusal := notice("I cannot show that issue here. It must be in one of the repositories that I am set up for, and a private one must be allowed in this channel.")
	if s.Trackers == nil {
		return refusal, nil
	}
	at, unparsed := s.Trackers.ParseURL(link)
	visible, err := s.maySee(ctx, r.Channel, at.Repo)
	if unparsed != nil || !visible {
		return refusal, err
	}
	d, _, err := s.Trackers.Preview(ctx, at, "en")
	if errors.Is(err, github.ErrNotFound) {
		return refusal, nil
	} else if err != nil {
		return view{}, err
	}
	return s.keep(ctx, r.ID, d)
}

func (s *Service) showQueue(ctx context.Context, channel string) (view, error) {
	if s.Trackers == nil {
		return notice("I am not connected to GitHub, so there is no triage queue."), nil
	}
	repos := s.Config.Slack.ChannelRepos[channel]
	if len(repos) == 0 {
		var err error
		if repos, err = s.Trackers.Repos(ctx); err != nil {
			return view{}, err
		}
	}
	var all []github.Queued
	for _, repo := range repos[:min(len(repos), mostQueues)] {
		visible, err := s.maySee(ctx, channel, repo)
		if visible {
			var some []github.Queued
			some, err = s.Trackers.Queue(ctx, repo)
			all = append(all, some...)
		}
		if err != nil {
			return view{}, err
		}
	}
	return queue(all, len(repos) > mostQueues), nil
}
