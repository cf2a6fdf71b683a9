// Package config turns a YAML file and FAULTLINE_* variables into one validated
// struct. docs/configuration.md describes every key.
package config

import (
	"path"
	"slices"
	"strings"
	"time"
)

// Config is every setting. Make one with Load.
type Config struct {
	Listen    string
	Database  string // an SQLite file or a postgres:// URL
	Rules     string // a directory of further rules
	DryRun    bool
	LogLevel  string
	LogFormat string
	Retention time.Duration
	GitHub    GitHub
	Slack     Slack
	Page      Page
}

// Page is the settings under "page".
type Page struct {
	Listen string // an address, "off", or "" for a loopback port
	Token  string
}

// GitHub is the settings under "github".
type GitHub struct {
	Token           string
	AppID           int64
	PrivateKey      string
	WebhookSecret   string
	APIURL          string
	Repos           []string // OWNER/NAME or OWNER/*, in lower case
	Login           string
	SweepInterval   time.Duration
	WriteInterval   time.Duration
	CommentsPerHour int
	SourceDir       string // where to keep clones; "" for none
}

// Enabled reports whether there are credentials.
func (g GitHub) Enabled() bool { return g.Token != "" || g.AppID != 0 }

// Allows reports whether the bot may answer in a repository.
func (g GitHub) Allows(repo string) bool {
	repo = strings.ToLower(repo)
	return repoName.MatchString(repo) && (slices.Contains(g.Repos, repo) || slices.Contains(g.Repos, path.Dir(repo)+"/*"))
}

// Slack is the settings under "slack". Channels are given by ID.
type Slack struct {
	BotToken      string
	SigningSecret string
	AppToken      string
	APIURL        string
	Watch         []string
	WatchBots     []string
	RepeatWindow  time.Duration
	ChannelRepos  map[string][]string // at most one each
	PrivateRepos  map[string][]string
	Cluster       Cluster
}

// Cluster is the settings under "slack.cluster": who may look at which namespaces.
type Cluster struct {
	Namespaces []string
	Channels   []string // anybody in these may ask
	Users      []string // and these people may, anywhere
	Kubeconfig string   // if empty, it is found as kubectl finds it
}

// Enabled reports whether any namespace is open to Slack.
func (c Cluster) Enabled() bool { return len(c.Namespaces) > 0 }

// Enabled reports whether there are credentials.
func (s Slack) Enabled() bool { return s.BotToken != "" }

// Repo is the repository that a channel is mapped to, or "".
func (s Slack) Repo(channel string) string { return strings.Join(s.ChannelRepos[channel], "") }

// MaySee reports whether a channel may be shown a private repository's issues.
func (s Slack) MaySee(channel, repo string) bool {
	return slices.Contains(s.PrivateRepos[channel], strings.ToLower(repo))
}
