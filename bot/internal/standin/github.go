package standin

import (
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"
)

// The credentials that the stand-in accepts, besides an App's.
const (
	PersonalToken = "personal-token" // acts as Owner
	ActionsToken  = "actions-token"  // acts as github-actions[bot]
	AppID         = 7
)

// A User is an account, with its standing in every repository.
type User struct{ Login, Type, Association string }

// The accounts.
var (
	Reporter   = User{"reporter", "User", "NONE"}
	Passerby   = User{"passerby", "User", "NONE"}
	Maintainer = User{"maintainer", "User", "MEMBER"}
	Owner      = User{"token-owner", "User", "OWNER"}
	OtherBot   = User{"other[bot]", "Bot", "NONE"}
	App        = User{"faultline[bot]", "Bot", "NONE"}
	Actions    = User{"github-actions[bot]", "Bot", "NONE"}
)

// GitHub serves the REST API under /api/v3, as GitHub Enterprise Server does.
type GitHub struct {
	traffic
	URL, APIURL string

	mu       sync.Mutex
	hook     func(event string, payload []byte)
	repos    map[string]*Repo
	owners   []string // an installation's ID is 1 + its owner's index
	files    map[string]http.HandlerFunc
	pageSize int
	lastID   int64
	revoked  int // installation tokens of an earlier number are refused
}

// A Repo is a repository. Change it only within GitHub.Change.
type Repo struct {
	Name     string
	Private  bool
	Files    map[string]string
	Labels   map[string]Label // by lower-case name
	issues   []*Issue
	releases []release
}

// A Label is a repository's label.
type Label struct{ Name, Color, Description string }

// An Issue is an issue or a pull request. Change it only within GitHub.Change.
type Issue struct {
	Title, Body string
	Author      User
	Created     time.Time
	PullRequest bool
	Closed      bool
	Locked      bool
	Deleted     bool
	Transferred bool // into this repository
	MovedAway   bool

	github   *GitHub
	repo     *Repo
	number   int
	updated  time.Time
	closed   time.Time // of a pull request, when it was merged
	assigned bool
	labels   []string
	comments []*Comment
	events   []Object
}

// A Comment is a comment on an issue.
type Comment struct {
	ID        int64
	Author    User
	Body      string
	Reactions map[string]string // by login
	created   time.Time
}

// NewGitHub starts a stand-in that ends with the test.
func NewGitHub(t testing.TB) *GitHub {
	t.Helper()
	g := &GitHub{repos: map[string]*Repo{}, files: map[string]http.HandlerFunc{}, pageSize: 100, lastID: 1000}
	server := httptest.NewServer(g.wrap(g.routes()))
	t.Cleanup(server.Close)
	g.URL, g.APIURL = server.URL, server.URL+"/api/v3"
	return g
}

// Change runs a change to repositories or issues that sends no webhook.
func (g *GitHub) Change(change func()) {
	g.mu.Lock()
	defer g.mu.Unlock()
	change()
}

// OnEvent sets where webhooks go; nil drops them. The bot's own writes send them too.
func (g *GitHub) OnEvent(hook func(event string, payload []byte)) { g.Change(func() { g.hook = hook }) }

// SetPageSize caps every listing's pages.
func (g *GitHub) SetPageSize(n int) { g.Change(func() { g.pageSize = n }) }

// RevokeTokens makes every installation token issued so far invalid.
func (g *GitHub) RevokeTokens() { g.Change(func() { g.revoked++ }) }

// Repo returns a repository, which it creates if need be.
func (g *GitHub) Repo(name string) (r *Repo) {
	g.Change(func() {
		if g.repos[name] == nil {
			g.repos[name] = &Repo{Name: name, Files: map[string]string{}, Labels: map[string]Label{}}
			if !slices.Contains(g.owners, ownerOf(name)) {
				g.owners = append(g.owners, ownerOf(name))
			}
		}
		r = g.repos[name]
	})
	return r
}

// Commit puts a file on a repository's default branch.
func (g *GitHub) Commit(repo, path, text string) {
	r := g.Repo(repo)
	g.act(func() (string, Object) {
		r.Files[path] = text
		return "push", Object{"repository": r.json()}
	})
}

// Attach serves an attachment, and returns its URL.
func (g *GitHub) Attach(name string, serve http.HandlerFunc) (url string) {
	g.Change(func() {
		g.lastID++
		path := "/user-attachments/files/" + strconv.FormatInt(g.lastID, 10) + "/" + name
		g.files[path], url = serve, g.URL+path
	})
	return url
}

// act makes a change and then sends its webhook.
func (g *GitHub) act(change func() (event string, payload Object)) {
	g.mu.Lock()
	event, payload := change()
	hook, data := g.hook, encode(payload)
	g.mu.Unlock()
	if hook != nil && event != "" {
		hook(event, data)
	}
}
