// Package slack is the bot's edge towards Slack. HTTP and Socket Mode feed one
// handler, which stores the work and acknowledges; a queue does the rest.
package slack

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"strings"
	"sync"
	"time"

	slackapi "github.com/slack-go/slack"

	"github.com/faultline-bot/faultline/bot/internal/github"
	"github.com/faultline-bot/faultline/bot/internal/metrics"
	"github.com/faultline-bot/faultline/bot/internal/store"
	"github.com/faultline-bot/faultline/config"
	"github.com/faultline-bot/faultline/internal/cluster"
	"github.com/faultline-bot/faultline/knowledge"
)

// Lane is the queue's lane for Slack's work.
const Lane = "slack"

// Trackers is what Slack's commands need of GitHub.
type Trackers interface {
	ParseURL(link string) (github.Address, error)
	Allows(repo string) bool
	Repos(ctx context.Context) ([]string, error)
	IsPrivate(ctx context.Context, repo string) (bool, error)
	Rules(ctx context.Context, repo string) (*knowledge.Base, []string, error)
	Inform(ctx context.Context, base *knowledge.Base, report *knowledge.Report, number int) error
	Preview(ctx context.Context, at github.Address, language string) (knowledge.Diagnosis, string, error)
	Queue(ctx context.Context, repo string) ([]github.Queued, error)
}

// Deps is what a Service is made of.
type Deps struct {
	Config   config.Config
	Base     func() *knowledge.Base
	Trackers Trackers        // nil without GitHub
	Cluster  *cluster.Client // nil unless it is switched on
	Store    *store.Store
	Queue    *store.Queue
	Log      *slog.Logger
	Metrics  *metrics.Metrics
}

// A Service answers in one Slack workspace.
type Service struct {
	Deps
	*client
	requests store.Task[request]
	threads  store.Task[threadWork]
	answers  store.Records[knowledge.Diagnosis]
	talks    store.Records[talk]
	asks     store.Records[string] // by thread, who first asked there
	// repeats keeps two threads with the same failure from both being the first.
	repeats sync.Mutex
}

// NewService registers Slack's work with a queue that has not started yet.
func NewService(deps Deps) *Service {
	s := &Service{
		Deps: deps, client: newClient(deps.Config.Slack),
		answers: store.RecordsOf[knowledge.Diagnosis](deps.Store, "slack-answer"),
		asks:    store.RecordsOf[string](deps.Store, "slack-ask"),
		talks:   store.RecordsOf[talk](deps.Store, "slack-thread"),
	}
	s.requests = store.Handle(deps.Queue, Lane, "slack-request", func(ctx context.Context, r request) error { return s.settle(s.answerRequest(ctx, r)) })
	s.threads = store.Handle(deps.Queue, Lane, "slack-thread", func(ctx context.Context, w threadWork) error { return s.settle(s.answerThread(ctx, w)) })
	return s
}

// Expire forgets answers, and the threads that they were given in.
func (s *Service) Expire(ctx context.Context, before time.Time) error {
	return errors.Join(s.answers.Expire(ctx, before), s.talks.Expire(ctx, before), s.asks.Expire(ctx, before))
}

// settle decides what a failure means for the work: wait, try again or give up.
func (s *Service) settle(err error) error {
	if err == nil {
		return nil
	}
	wait, limited := rateLimit(err)
	s.Metrics.APIError(Lane, limited)
	switch {
	case limited:
		return wait
	case isFinal(err):
		s.Log.Error("could not answer in Slack", "error", explain(err))
		return nil
	}
	return err
}

// client is Slack's Web API, and the bot's identity there.
type client struct {
	api    *slackapi.Client
	http   *http.Client // for response URLs
	apiURL string

	mu       sync.Mutex
	identity *slackapi.AuthTestResponse
}

func newClient(c config.Slack) *client {
	apiURL := strings.TrimSuffix(c.APIURL, "/") + "/"
	const timeout = 10 * time.Second
	return &client{
		apiURL: apiURL,
		api: slackapi.New(c.BotToken, slackapi.OptionAPIURL(apiURL), slackapi.OptionAppLevelToken(c.AppToken),
			slackapi.OptionHTTPClient(&http.Client{Timeout: timeout, Transport: &patience{next: http.DefaultTransport}, CheckRedirect: onlyToSlack(apiURL)})),
		http: &http.Client{Timeout: timeout, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }},
	}
}

func (c *client) self(ctx context.Context) (*slackapi.AuthTestResponse, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.identity != nil {
		return c.identity, nil
	}
	identity, err := c.api.AuthTestContext(ctx)
	if err == nil {
		c.identity = identity
	}
	return identity, err
}
