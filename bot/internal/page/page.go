// Package page renders the server's one page, and the backtest's. Neither has a
// script, and whatever a reporter wrote appears in them only as text.
package page

import (
	"bytes"
	"context"
	"errors"
	"log/slog"
	"net/http"
	"strings"

	"github.com/faultline-bot/faultline/bot/internal/comment"
	"github.com/faultline-bot/faultline/bot/internal/journal"
	"github.com/faultline-bot/faultline/bot/internal/library"
	"github.com/faultline-bot/faultline/bot/internal/store"
	"github.com/faultline-bot/faultline/internal/redact"
	"github.com/faultline-bot/faultline/internal/reply"
	"github.com/faultline-bot/faultline/knowledge"
)

// largestPaste is of the form as sent, in which a character may take three bytes or more.
const largestPaste = 8 << 20

// A Page is the handler. Journal, Library and Store are of one database.
type Page struct {
	Token   string // if empty, only loopback names are answered
	Journal *journal.Journal
	Library *library.Library
	Store   *store.Store
	Log     *slog.Logger
	// Rules is a repository's rules, and those that it switches off.
	Rules func(ctx context.Context, repo string) (*knowledge.Base, []string)
	// Inform gives a report what has been learned of its repository.
	Inform func(context.Context, *knowledge.Base, *knowledge.Report) error
	// Alone is set if the server is connected to nothing.
	Alone, DryRun bool

	unmatched unmatchedCache
}

// Handler serves the page behind its guards.
func (p *Page) Handler() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, req *http.Request) { p.show(w, req, http.StatusOK, paste{}) })
	mux.HandleFunc("POST /{$}", p.diagnose)
	return guard(p.Token, http.NewCrossOriginProtection().Handler(mux))
}

// A paste is the state of the paste box. It is never stored or logged.
type paste struct{ Text, Repo, Reply, Fault string }

func (p *Page) diagnose(w http.ResponseWriter, req *http.Request) {
	req.Body = http.MaxBytesReader(w, req.Body, largestPaste)
	err := req.ParseForm()
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		p.show(w, req, http.StatusRequestEntityTooLarge, paste{Fault: "That is over the limit of 8 MiB. `faultline diagnose` takes a file of up to 128 MiB."})
		return
	}
	text := req.PostForm.Get("report")
	box := paste{Text: redact.String(text), Repo: strings.TrimSpace(req.PostForm.Get("repo"))}
	switch owner, name, _ := strings.Cut(box.Repo, "/"); {
	case err != nil:
		box.Fault = "The form could not be read."
	case strings.Trim(text, "\ufeff \t\r\n") == "":
		box.Fault = "Paste a log or a bug report first."
	case box.Repo != "" && (owner == "" || name == "" || strings.ContainsFunc(owner+name, notInName)):
		box.Fault = "The repository must read OWNER/NAME."
	}
	if box.Fault != "" {
		p.show(w, req, http.StatusBadRequest, box)
		return
	}
	words := reply.In(reply.Detect("", text))
	words.Feedback = ""
	base, without := p.Rules(req.Context(), box.Repo)
	report := knowledge.Report{Parts: []knowledge.Part{{Text: text}}, Repo: box.Repo, Language: words.Language, Without: without}
	if err := p.Inform(req.Context(), base, &report); err != nil {
		p.fail(w, err)
		return
	}
	box.Reply = comment.Answer(base.Diagnose(report), words)
	p.show(w, req, http.StatusOK, box)
}

func notInName(r rune) bool {
	return !strings.ContainsRune("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._-", r)
}

func (p *Page) show(w http.ResponseWriter, req *http.Request, status int, box paste) {
	v, err := p.gather(req.Context())
	v.Paste = box
	var out bytes.Buffer
	if err == nil {
		err = templates().ExecuteTemplate(&out, "queue.html", v)
	}
	if err != nil {
		p.fail(w, err)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	_, _ = out.WriteTo(w)
}

func (p *Page) fail(w http.ResponseWriter, err error) {
	p.Log.Error("could not show the page", "error", err)
	http.Error(w, "The page could not be made; the server's log says why.", http.StatusInternalServerError)
}
