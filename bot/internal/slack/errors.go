package slack

import (
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	slackapi "github.com/slack-go/slack"
)

// defaultWait is for a 429 that names no time.
const defaultWait = 5 * time.Second

// A waitError puts work off until a rate limit has passed. It is a store.Delay.
type waitError time.Duration

func (waitError) Error() string          { return "Slack's rate limit is reached" }
func (e waitError) Delay() time.Duration { return time.Duration(e) }

func rateLimit(err error) (waitError, bool) {
	if e, ok := errors.AsType[*slackapi.RateLimitedError](err); ok {
		return waitError(max(e.RetryAfter, time.Second)), true
	}
	if e, ok := errors.AsType[slackapi.StatusCodeError](err); ok && e.Code == http.StatusTooManyRequests || code(err) == "ratelimited" {
		return waitError(defaultWait), true
	}
	return errors.AsType[waitError](err)
}

// patience holds back every call to a method that Slack has limited, and not
// only the one that was told so.
type patience struct {
	next  http.RoundTripper
	until sync.Map // by path, to time.Time
}

func (p *patience) RoundTrip(req *http.Request) (*http.Response, error) {
	if until, ok := p.until.Load(req.URL.Path); ok && time.Now().Before(until.(time.Time)) {
		if req.Body != nil {
			req.Body.Close()
		}
		return nil, waitError(time.Until(until.(time.Time)))
	}
	resp, err := p.next.RoundTrip(req)
	if err == nil && resp.StatusCode == http.StatusTooManyRequests {
		if seconds, err := strconv.Atoi(resp.Header.Get("Retry-After")); err == nil {
			p.until.Store(req.URL.Path, time.Now().Add(time.Duration(seconds)*time.Second))
		}
	}
	return resp, err
}

// code is the error of an "ok: false" answer, or "".
func code(err error) string {
	e, _ := errors.AsType[slackapi.SlackErrorResponse](err)
	return e.Err
}

// isFinal reports whether trying again would get the same refusal.
func isFinal(err error) bool {
	if e, ok := errors.AsType[slackapi.StatusCodeError](err); ok {
		return e.Code < http.StatusInternalServerError
	}
	passing := []string{"", "internal_error", "fatal_error", "service_unavailable", "request_timeout", "ratelimited"}
	return !slices.Contains(passing, code(err))
}

// explain words an error for whoever can mend it.
func explain(err error) string {
	switch c := code(err); c {
	case "not_in_channel", "channel_not_found":
		return "Faultline is not in this channel (" + c + "). Invite it with `/invite @Faultline` and ask again."
	case "missing_scope":
		return "The Slack app lacks a scope (missing_scope). Update it from deploy/slack-manifest.yaml and reinstall it."
	case "invalid_auth", "not_authed", "token_revoked", "token_expired", "account_inactive":
		return "Slack refuses the token (" + c + "). Reinstall the app and set its new token."
	}
	return err.Error()
}

// isSlack reports whether a URL is on one of Slack's hosts, or the API URL's.
func isSlack(link, apiURL string) bool {
	u, err := url.Parse(link)
	api, apiErr := url.Parse(apiURL)
	if err != nil || apiErr != nil || u.User != nil {
		return false
	}
	return u.Scheme == api.Scheme && u.Host == api.Host ||
		u.Scheme == "https" && (strings.HasSuffix(u.Host, ".slack.com") || strings.HasSuffix(u.Host, ".slack-gov.com"))
}

func onlyToSlack(apiURL string) func(*http.Request, []*http.Request) error {
	return func(req *http.Request, via []*http.Request) error {
		if len(via) > 3 || !isSlack(req.URL.String(), apiURL) {
			return fmt.Errorf("%s is not one of Slack's hosts", req.URL.Host)
		}
		return nil
	}
}
