package config

import (
	"encoding/pem"
	"fmt"
	"net"
	"net/url"
	"regexp"
	"slices"
	"strings"
)

var (
	repoName    = regexp.MustCompile(`^[\w-]+/[\w.-]*[\w-][\w.-]*$`)
	repoPattern = regexp.MustCompile(`^[\w-]+/\*$`)
	userID      = regexp.MustCompile(`^[UW][A-Z0-9]+$`)
	namespace   = regexp.MustCompile(`^[a-z0-9]([a-z0-9-]*[a-z0-9])?$`)
	channelID   = regexp.MustCompile(`^[CGD][A-Z0-9]+$`)
)

func (r *reader) validate(c Config) {
	if _, _, err := net.SplitHostPort(c.Listen); err != nil {
		r.fault("listen", fmt.Sprintf("must be HOST:PORT or :PORT, not %q", c.Listen))
	}
	if scheme, _, isURL := strings.Cut(c.Database, "://"); isURL && scheme != "postgres" && scheme != "postgresql" {
		r.fault("database", "must be the path of an SQLite file, or a postgres:// URL")
	}
	r.validateURL("github.api_url", c.GitHub.APIURL)
	r.validateURL("slack.api_url", c.Slack.APIURL)
	r.validateGitHub(c.GitHub)
	r.validateSlack(c.Slack)
	r.validateCluster(c.Slack.Cluster)
	r.validatePage(c.Page)
}

func (r *reader) validatePage(p Page) {
	if p.Listen == "" || p.Listen == "off" {
		return
	}
	host, _, err := net.SplitHostPort(p.Listen)
	if err != nil {
		r.fault("page.listen", fmt.Sprintf("must be HOST:PORT, :PORT or off, not %q", p.Listen))
	} else if p.Token == "" && host != "localhost" && !net.ParseIP(host).IsLoopback() {
		r.fault("page.token", "is needed, since page.listen is not a loopback address and the page shows private issues")
	}
}

func (r *reader) validateURL(key, value string) {
	if u, err := url.Parse(value); err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" {
		r.fault(key, "must be an http:// or https:// URL")
	}
}

func (r *reader) validateGitHub(g GitHub) {
	switch block, _ := pem.Decode([]byte(g.PrivateKey)); {
	case g.Token != "" && g.AppID != 0:
		r.fault("github.token", "set either this or github.app_id, not both")
	case g.AppID != 0 && g.PrivateKey == "":
		r.fault("github.private_key", "is needed with github.app_id")
	case g.AppID == 0 && g.PrivateKey != "":
		r.fault("github.app_id", "is needed with github.private_key")
	case g.PrivateKey != "" && block == nil:
		r.fault("github.private_key", "must be the key itself in PEM; a path goes in github.private_key_file")
	case !g.Enabled() && g.WebhookSecret != "":
		r.fault("github.token", "or github.app_id is needed to answer webhooks")
	}
	for _, repo := range g.Repos {
		if !repoName.MatchString(repo) && !repoPattern.MatchString(repo) {
			r.fault("github.repos", fmt.Sprintf("%q must read OWNER/NAME or OWNER/*", repo))
		}
	}
}

func (r *reader) validateSlack(s Slack) {
	if !s.Enabled() && (s.SigningSecret != "" || s.AppToken != "") {
		r.fault("slack.bot_token", "is needed to answer in Slack")
	}
	if s.AppToken != "" && !strings.HasPrefix(s.AppToken, "xapp-") {
		r.fault("slack.app_token", "must be an app-level token, which starts with xapp-")
	}
	for _, channel := range s.Watch {
		if !channelID.MatchString(channel) {
			r.fault("slack.watch", fmt.Sprintf("%q must be a channel's ID, such as C0123ABCD, and not its name", strings.ToLower(channel)))
		}
	}
	for _, channel := range s.WatchBots {
		if !slices.Contains(s.Watch, channel) {
			r.fault("slack.watch_bots", channel+" must be in slack.watch too")
		}
	}
	for channel, repos := range s.ChannelRepos {
		if len(repos) > 1 {
			r.fault("slack.channel_repos", channel+" is mapped to more than one repository")
		}
	}
}

func (r *reader) validateCluster(c Cluster) {
	if c.Enabled() && len(c.Channels)+len(c.Users) == 0 {
		r.fault("slack.cluster.channels", "or slack.cluster.users must say who may look at the cluster")
	}
	each := func(key string, values []string, valid *regexp.Regexp, what string) {
		for _, value := range values {
			if !valid.MatchString(value) {
				r.fault(key, fmt.Sprintf("%q must be %s", value, what))
			}
		}
	}
	each("slack.cluster.namespaces", c.Namespaces, namespace, "a namespace's name; there are no wildcards")
	each("slack.cluster.channels", c.Channels, channelID, "a channel's ID, such as C0123ABCD")
	each("slack.cluster.users", c.Users, userID, "a member's ID, such as U0123ABCD")
}
