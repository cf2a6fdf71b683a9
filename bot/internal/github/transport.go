package github

import (
	"bytes"
	"errors"
	"io"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"time"

	gh "github.com/google/go-github/v60/github"
	"golang.org/x/time/rate"

	"github.com/faultline-bot/faultline/bot/internal/metrics"
)

const (
	// writeBurst and one write a second stay under GitHub's 80 a minute.
	writeBurst = 10
	// longestPause is how long a write may hold its worker before it is put off.
	longestPause = 3 * time.Second
)

// A waitError puts work off without holding a worker. It is a store.Delay.
type waitError struct {
	reason string
	until  time.Time
}

func (e waitError) Error() string        { return e.reason }
func (e waitError) Delay() time.Duration { return time.Until(e.until) }

// A limiter paces one installation's writes and obeys its rate limits. go-github
// does not know 429 for a rate limit, and never waits.
type limiter struct {
	next    http.RoundTripper
	writes  *rate.Limiter
	metrics *metrics.Metrics

	mu       sync.Mutex
	until    time.Time
	strikes  int       // limits in a row that named no time
	lastTurn time.Time // the latest that paced work has been put off to
}

func (l *limiter) RoundTrip(req *http.Request) (*http.Response, error) {
	if err := l.admit(req); err != nil {
		if req.Body != nil {
			req.Body.Close()
		}
		return nil, err
	}
	resp, err := l.next.RoundTrip(req)
	if err != nil || resp.StatusCode >= http.StatusInternalServerError {
		l.metrics.APIError(service, false)
		return resp, err
	}
	limited := isRateLimit(resp)
	l.mu.Lock()
	defer l.mu.Unlock()
	if !limited {
		l.strikes = 0
		return resp, nil
	}
	resp.Body.Close()
	l.metrics.APIError(service, true)
	l.until = l.resumeAt(resp.Header)
	return nil, waitError{"GitHub's rate limit is reached", l.until}
}

func (l *limiter) admit(req *http.Request) error {
	l.mu.Lock()
	until := l.until
	l.mu.Unlock()
	if time.Now().Before(until) {
		return waitError{"GitHub's rate limit is reached", until}
	}
	if req.Method == http.MethodGet {
		return nil
	}
	turn := l.writes.Reserve()
	pause := turn.Delay()
	if pause > longestPause {
		turn.Cancel()
		return l.laterTurn()
	}
	select {
	case <-time.After(pause):
		return nil
	case <-req.Context().Done():
		return req.Context().Err()
	}
}

// congested returns a wait if writes are queueing already, so that a pass can be
// put off before it spends any reads.
func (l *limiter) congested() error {
	if l.writes.Limit() == rate.Inf || l.writes.Tokens() >= 0 {
		return nil
	}
	return l.laterTurn()
}

// laterTurn spreads a backlog out, so that each issue comes back once and not
// every few seconds. An issue takes about two writes.
func (l *limiter) laterTurn() error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if now := time.Now(); l.lastTurn.Before(now) {
		l.lastTurn = now
	}
	l.lastTurn = l.lastTurn.Add(time.Duration(2 * float64(time.Second) / float64(l.writes.Limit())))
	return waitError{"writes are paced", l.lastTurn}
}

func (l *limiter) resumeAt(h http.Header) time.Time {
	if seconds, err := strconv.Atoi(h.Get("Retry-After")); err == nil {
		return time.Now().Add(time.Duration(max(1, seconds)) * time.Second)
	}
	if reset, err := strconv.ParseInt(h.Get("X-RateLimit-Reset"), 10, 64); err == nil && h.Get("X-RateLimit-Remaining") == "0" {
		return time.Now().Add(max(0, time.Until(time.Unix(reset, 0))) + time.Second)
	}
	l.strikes++
	return time.Now().Add(time.Minute << min(l.strikes-1, 5))
}

// isRateLimit tells a limit from a refusal, which is also a 403. It leaves the body readable.
func isRateLimit(resp *http.Response) bool {
	if resp.StatusCode != http.StatusForbidden {
		return resp.StatusCode == http.StatusTooManyRequests
	}
	body, _ := io.ReadAll(io.LimitReader(resp.Body, 64<<10)) // what was read is enough to judge by
	resp.Body.Close()
	resp.Body = io.NopCloser(bytes.NewReader(body))
	return resp.Header.Get("Retry-After") != "" || resp.Header.Get("X-RateLimit-Remaining") == "0" ||
		strings.Contains(strings.ToLower(string(body)), "rate limit")
}

// status is the HTTP status behind an error, or 0.
func status(err error) int {
	if e, ok := errors.AsType[*gh.ErrorResponse](err); ok {
		return e.Response.StatusCode
	}
	return 0
}

// asWait turns go-github's own refusal to send, once a limit is used up, into a wait.
func asWait(err error) error {
	if e, ok := errors.AsType[*gh.RateLimitError](err); ok {
		return waitError{"GitHub's rate limit is used up", e.Rate.Reset.Add(time.Second)}
	}
	return err
}

// gone is why an error means that there is no issue to write on any more, or "".
func gone(err error) string {
	switch code := status(err); {
	case code == http.StatusNotFound, code == http.StatusGone:
		return "the issue is deleted, or the credentials cannot see it"
	case code >= 300 && code < 400:
		return "the issue was transferred, or its repository renamed"
	case code == http.StatusForbidden && (strings.Contains(err.Error(), "locked") || strings.Contains(err.Error(), "archived")):
		return "the issue is locked, or its repository archived"
	}
	return ""
}
