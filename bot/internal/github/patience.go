package github

import (
	"context"
	"errors"
	"net/http"
	"strconv"
	"time"

	gh "github.com/google/go-github/v60/github"
)

const (
	readAttempts = 4
	// A long read leaves a fiftieth of the hourly limit to a server with the same credentials.
	reservedShare = 50
)

// patientClient is a client for a command that a person watches: it sleeps
// through rate limits and brief faults, where a job would be put off.
func patientClient(c *gh.Client, waiting func(until time.Time)) *gh.Client {
	client := gh.NewClient(&http.Client{
		Transport:     &patience{next: c.Client(), waiting: waiting},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	})
	client.BaseURL, client.UserAgent = c.BaseURL, c.UserAgent
	return client
}

// patience serves one read at a time.
type patience struct {
	next    *http.Client
	waiting func(until time.Time)
	until   time.Time
}

func (p *patience) RoundTrip(req *http.Request) (*http.Response, error) {
	for attempt := 1; ; {
		if time.Now().Before(p.until) {
			p.waiting(p.until)
			if err := sleep(req.Context(), time.Until(p.until)); err != nil {
				return nil, err
			}
		}
		resp, err := p.next.Do(req)
		if wait, limited := errors.AsType[waitError](err); limited {
			p.until = wait.until
			continue
		}
		if err == nil && resp.StatusCode < http.StatusInternalServerError {
			p.spare(resp.Header)
			return resp, nil
		}
		if attempt++; attempt > readAttempts {
			return resp, err
		}
		if err == nil {
			resp.Body.Close()
		}
		if err := sleep(req.Context(), 100*time.Millisecond<<attempt); err != nil {
			return nil, err
		}
	}
}

// spare pauses before the limit is used up. It hides the count from go-github,
// which would refuse the next request rather than wait.
func (p *patience) spare(h http.Header) {
	limit, _ := strconv.Atoi(h.Get("X-RateLimit-Limit"))
	reset, _ := strconv.ParseInt(h.Get("X-RateLimit-Reset"), 10, 64)
	if remaining, err := strconv.Atoi(h.Get("X-RateLimit-Remaining")); err == nil && remaining <= limit/reservedShare {
		p.until = time.Unix(reset+1, 0)
	}
	h.Del("X-RateLimit-Reset")
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
