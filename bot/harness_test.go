package bot_test

import (
	"bytes"
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/rsa"
	"crypto/sha256"
	"crypto/x509"
	"encoding/hex"
	"encoding/pem"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/faultline-bot/faultline/bot"
	"github.com/faultline-bot/faultline/bot/internal/standin"
	"github.com/faultline-bot/faultline/config"
)

const (
	repo          = "acme/widgets"
	webhookSecret = "webhook-secret"
	signingSecret = "signing-secret"

	scopeError   = `The CustomResourceDefinition "widgets.example.com" is invalid: spec.scope: Invalid value: "Cluster": field is immutable`
	serviceError = `Service "cache" is invalid: spec.clusterIPs[0]: Invalid value: []string(nil): primary clusterIP can not be unset`
	mediumError  = `MountVolume.SetUp failed for volume "config" : configmap "web-config" not found`
	crashLoop    = "$ kubectl -n shop get pods\nweb-0   0/1   CrashLoopBackOff   5   3m"
	oddError     = "```\nE0102 10:00:00.000000 1 main.go:10] the flux capacitor is sideways\n```"
)

// leakedToken is put together here so that secret scanners pass over this file.
var leakedToken = "ghp_" + strings.Repeat("k3Jq9Zt", 5) + "w"

var appKey = sync.OnceValue(func() string {
	key, err := rsa.GenerateKey(rand.Reader, 2048)
	if err != nil {
		panic(err)
	}
	return string(pem.EncodeToMemory(&pem.Block{Type: "RSA PRIVATE KEY", Bytes: x509.MarshalPKCS1PrivateKey(key)}))
})

// A world is the two stand-ins and, once started, the bot between them.
type world struct {
	testing.TB
	github *standin.GitHub
	slack  *standin.Slack
	config config.Config
	self   standin.User
	logs   logBuffer
	url    string
	stop   func()
	action bool // events go to the Action, not to a server
}

// newWorld configures an App and a Slack app, both on loopback.
func newWorld(t testing.TB) *world {
	t.Helper()
	w := &world{TB: t, github: standin.NewGitHub(t), slack: standin.NewSlack(t), self: standin.App}
	w.github.Repo(repo)
	w.config = config.Config{
		Listen: "127.0.0.1:0", Database: filepath.Join(t.TempDir(), "faultline.db"), Retention: time.Hour,
		GitHub: config.GitHub{
			AppID: standin.AppID, PrivateKey: appKey(), WebhookSecret: webhookSecret, APIURL: w.github.APIURL,
			Repos: []string{repo}, SweepInterval: 1000 * time.Hour, CommentsPerHour: 100,
		},
		Slack: config.Slack{BotToken: standin.BotToken, SigningSecret: signingSecret, APIURL: w.slack.APIURL, RepeatWindow: time.Hour},
	}
	t.Cleanup(func() {
		if t.Failed() {
			t.Log("the bot's log:\n" + w.logs.String())
		}
	})
	return w
}

// serving is a started world, for a parallel test.
func serving(t *testing.T, options ...func(*world)) *world {
	t.Helper()
	t.Parallel()
	w := newWorld(t)
	for _, option := range options {
		option(w)
	}
	w.start()
	return w
}

func withToken(w *world) {
	w.config.GitHub.AppID, w.config.GitHub.PrivateKey, w.config.GitHub.Token, w.self = 0, "", standin.PersonalToken, standin.Owner
}

var listening = regexp.MustCompile(`msg=listening address=(\S+)`)

func (w *world) start() {
	w.Helper()
	ctx, cancel := context.WithCancel(context.Background())
	done, from := make(chan error, 1), len(w.logs.String())
	go func() { done <- bot.Serve(ctx, w.config, &w.logs) }()
	w.stop = sync.OnceFunc(func() {
		w.github.OnEvent(nil)
		cancel()
		if err := <-done; err != nil {
			w.Errorf("Serve: %v", err)
		}
	})
	w.Cleanup(w.stop)
	w.eventually("the bot listens", func() bool { return listening.MatchString(w.logs.String()[from:]) || len(done) > 0 })
	if len(done) > 0 {
		w.FailNow()
	}
	w.url = "http://" + listening.FindStringSubmatch(w.logs.String()[from:])[1]
	w.settle()
	if w.config.GitHub.WebhookSecret != "" {
		url := w.url
		w.github.OnEvent(func(event string, payload []byte) { w.webhook(url, event, payload) })
	}
}

func (w *world) restart() {
	w.Helper()
	w.stop()
	w.start()
}

// acting sends each event to the Action, one at a time as its workflow does.
func acting(t *testing.T) *world {
	t.Helper()
	w := newWorld(t)
	w.action, w.self = true, standin.Actions
	w.config.GitHub.AppID, w.config.GitHub.PrivateKey = 0, ""
	dir := t.TempDir()
	t.Setenv("GITHUB_EVENT_PATH", filepath.Join(dir, "event.json"))
	t.Setenv("GITHUB_STEP_SUMMARY", filepath.Join(dir, "summary.md"))
	t.Setenv("GITHUB_API_URL", w.github.APIURL)
	t.Setenv("FAULTLINE_GITHUB_API_URL", "")
	t.Setenv("INPUT_TOKEN", standin.ActionsToken)
	w.github.OnEvent(func(event string, payload []byte) {
		if bytes.Contains(payload, []byte(`"sender":{"login":"github-actions[bot]"`)) {
			return // its own writes start no workflow
		}
		if err := w.runAction(event, payload); err != nil {
			t.Errorf("Action: %v", err)
		}
	})
	return w
}

func (w *world) runAction(event string, payload []byte) error {
	w.Setenv("GITHUB_EVENT_NAME", event)
	if err := os.WriteFile(os.Getenv("GITHUB_EVENT_PATH"), payload, 0o600); err != nil {
		return err
	}
	return bot.Action(w.Context(), w.config, &w.logs)
}

// everyWay runs a test as an App, with a personal token, and as an Action.
func everyWay(t *testing.T, test func(*world)) {
	t.Helper()
	t.Run("action", func(t *testing.T) { test(acting(t)) })
	t.Run("app", func(t *testing.T) { test(serving(t)) })
	t.Run("token", func(t *testing.T) { test(serving(t, withToken)) })
}

func sign(secret, text string) string {
	mac := hmac.New(sha256.New, []byte(secret))
	mac.Write([]byte(text))
	return hex.EncodeToString(mac.Sum(nil))
}

// request sends headers given as name, value. It returns status 0 if it got no answer.
func (w *world) request(method, url, body string, headers ...string) (status int, answer string) {
	req, err := http.NewRequestWithContext(context.Background(), method, url, strings.NewReader(body))
	if err != nil {
		return 0, err.Error()
	}
	for pair := range slices.Chunk(headers, 2) {
		req.Header.Set(pair[0], pair[1])
	}
	req.Close = true // an idle connection would hold up the shutdown
	resp, err := http.DefaultClient.Do(req)
	if err != nil {
		return 0, err.Error()
	}
	defer resp.Body.Close()
	data, _ := io.ReadAll(resp.Body)
	return resp.StatusCode, string(data)
}

func (w *world) webhook(url, event string, payload []byte) int {
	status, _ := w.request(http.MethodPost, url+"/github", string(payload), "Content-Type", "application/json",
		"X-GitHub-Event", event, "X-GitHub-Delivery", "delivery", "X-Hub-Signature-256", "sha256="+sign(webhookSecret, string(payload)))
	return status
}

// eventually waits for a state. Its deadline only ends a test that hangs.
func (w *world) eventually(what string, reached func() bool) {
	w.Helper()
	for deadline := time.Now().Add(time.Minute); !reached(); time.Sleep(15 * time.Millisecond) {
		if time.Now().After(deadline) {
			w.Fatalf("it never came about that %s", what)
		}
	}
}

func (w *world) metrics() string {
	_, text := w.request(http.MethodGet, w.url+"/metrics", "")
	return text
}

// settle waits until the bot has no work left, unless sweeps keep it busy for ever.
func (w *world) settle() {
	w.Helper()
	if sweeps := w.config.GitHub.SweepInterval; !w.action && (sweeps == 0 || sweeps > time.Minute) {
		w.eventually("the queue is empty", func() bool { return strings.Contains(w.metrics(), "\nfaultline_queue_depth 0\n") })
	}
}

func (w *world) open(body string) *standin.Issue {
	w.Helper()
	issue := w.github.Open(repo, standin.Issue{Title: "It broke", Body: body})
	w.settle()
	return issue
}

func (w *world) say(issue *standin.Issue, by standin.User, body string) standin.Comment {
	w.Helper()
	comment := issue.Comment(by, body)
	w.settle()
	return comment
}

// answer is the bot's one comment, which must hold every text given.
func (w *world) answer(issue *standin.Issue, holds ...string) standin.Comment {
	w.Helper()
	w.settle()
	comments := issue.Comments(w.self)
	if len(comments) != 1 {
		w.Fatalf("the bot has %d comments, want 1: %+v", len(comments), comments)
	}
	w.holds(comments[0].Body, holds...)
	return comments[0]
}

func (w *world) silent(issue *standin.Issue, reason string) {
	w.Helper()
	w.settle()
	if comments := issue.Comments(w.self); len(comments) > 0 {
		w.Fatalf("the bot commented: %s", comments[0].Body)
	}
	w.holds(w.logs.String(), reason)
}

func (w *world) labelled(issue *standin.Issue, want ...string) {
	w.Helper()
	w.settle()
	if got := issue.Labels(); !slices.Equal(got, want) {
		w.Fatalf("the labels are %q, want %q", got, want)
	}
}

// holds requires each text, or its absence if it starts with "!".
func (w *world) holds(whole string, texts ...string) {
	w.Helper()
	for _, text := range texts {
		if text, absent := strings.CutPrefix(text, "!"); strings.Contains(whole, text) == absent {
			w.Fatalf("want %q present: %t, in:\n%s", text, !absent, whole)
		}
	}
}

// writes counts the requests that changed a repository.
func (w *world) writes() int {
	return w.github.Count("POST /repos/") + w.github.Count("PATCH /repos/") + w.github.Count("DELETE /repos/")
}

// database is every byte of the bot's SQLite files.
func (w *world) database() string {
	var all []byte
	for _, suffix := range []string{"", "-wal"} {
		data, _ := os.ReadFile(w.config.Database + suffix) // the log may be gone
		all = append(all, data...)
	}
	if len(all) == 0 {
		w.Fatal("there is no database")
	}
	return string(all)
}

type logBuffer struct {
	mu   sync.Mutex
	text strings.Builder
}

func (b *logBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(p)
}

func (b *logBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.String()
}
