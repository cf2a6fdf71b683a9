package bot

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"time"

	"github.com/faultline-bot/faultline/bot/internal/github"
	"github.com/faultline-bot/faultline/bot/internal/journal"
	"github.com/faultline-bot/faultline/bot/internal/library"
	"github.com/faultline-bot/faultline/bot/internal/page"
	"github.com/faultline-bot/faultline/internal/project"
	"github.com/faultline-bot/faultline/knowledge"
)

const (
	defaultPageAddress = "127.0.0.1:8081"
	anyLoopbackPort    = "127.0.0.1:0"
	pageRulesTime      = 4 * time.Second
)

// listenForPage returns nil if the page is off. Several servers may run on one
// machine, so only an address that was asked for must be free.
func (s *server) listenForPage(ctx context.Context) (net.Listener, error) {
	listen := func(address string) (net.Listener, error) { return new(net.ListenConfig).Listen(ctx, "tcp", address) }
	switch address := s.config.Page.Listen; address {
	case "off":
		return nil, nil
	case "":
		listener, err := listen(defaultPageAddress)
		if err != nil {
			listener, err = listen(anyLoopbackPort)
		}
		if err != nil {
			s.log.Warn("there is no page, since no loopback port can be opened", "error", err)
		}
		return listener, nil
	default:
		listener, err := listen(address)
		if err != nil {
			return nil, fmt.Errorf("page.listen: %w", err)
		}
		return listener, nil
	}
}

// newPage makes the page. trackers is nil without GitHub.
func (s *server) newPage(l *library.Library, j *journal.Journal, trackers *github.Service) http.Handler {
	connected := func(repo string) bool { return trackers != nil && trackers.Allows(repo) }
	p := &page.Page{
		Token: s.config.Page.Token, Journal: j, Library: l, Store: s.store, Log: s.log, Alone: alone(s.config), DryRun: s.config.DryRun,
		Rules: func(ctx context.Context, repo string) (*knowledge.Base, []string) {
			if connected(repo) {
				ctx, cancel := context.WithTimeout(ctx, pageRulesTime)
				defer cancel()
				if base, without, err := trackers.Rules(ctx, repo); err == nil { // GitHub's trouble must not take the page down
					return base, without
				}
			}
			return s.rules.Load(), nil
		},
		Inform: func(ctx context.Context, base *knowledge.Base, report *knowledge.Report) (err error) {
			if connected(report.Repo) {
				return trackers.Inform(ctx, base, report, 0)
			}
			known := project.Project{Repo: report.Repo}
			if known.Tracker, err = l.Open(ctx, base, report.Repo); err != nil {
				return err
			}
			return known.Inform(ctx, base, report, 0)
		},
	}
	return p.Handler()
}

// servePage serves the page until ctx ends.
func (s *server) servePage(ctx context.Context, listener net.Listener) {
	web := &http.Server{
		Handler: s.page, ReadHeaderTimeout: 5 * time.Second, ReadTimeout: time.Minute, WriteTimeout: 2 * time.Minute,
		IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 64 << 10, ErrorLog: slog.NewLogLogger(s.log.Handler(), slog.LevelWarn),
	}
	defer context.AfterFunc(ctx, func() { _ = web.Close() })() // it changes nothing, so nothing is cut short
	s.log.Info("the page is up", "url", "http://"+listener.Addr().String()+"/")
	if err := web.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		s.log.Error("the page stopped", "error", err)
	}
}
