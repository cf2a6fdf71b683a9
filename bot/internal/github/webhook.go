package github

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"mime"
	"net/http"
	"slices"
	"strings"

	gh "github.com/google/go-github/v60/github"

	"github.com/faultline-bot/faultline/bot/internal/triage"
)

// largestEvent is the most that GitHub ever sends.
const largestEvent = 25 << 20

// An event is the little that is needed of any webhook or Actions payload.
type event struct {
	Action, Ref  string
	Issue        struct{ Number int }
	Comment      struct{ Body string }
	Sender       struct{ Type string }
	Installation struct{ ID int64 }
	Repository   struct {
		FullName string `json:"full_name"`
	}
	Changes struct {
		OldIssue *struct{} `json:"old_issue"`
	}
}

func (e event) address() Address { return Address{e.Repository.FullName, e.Issue.Number} }

var issueActions = []string{"opened", "edited", "reopened", "labeled", "unlabeled", "assigned", "unassigned"}

// ignored is why an event calls for no pass over its issue, or "".
func (e event) ignored(name string) string {
	switch {
	case e.Issue.Number == 0, name != "issue_comment" && (name != "issues" || !slices.Contains(issueActions, e.Action)):
		return "the event does not concern the bot"
	// The bot's own new comment may be a late duplicate, which a pass deletes.
	case e.Sender.Type == "Bot" && (e.Action != "created" || !triage.HasMarker(e.Comment.Body)):
		return "a bot caused the event"
	}
	return ""
}

// ServeHTTP takes a webhook: it verifies it, stores the issue's address, and only then answers.
func (v *Service) ServeHTTP(w http.ResponseWriter, req *http.Request) {
	refuse := func(code int, reason string) {
		v.metrics.Event(service, "refused")
		v.log.Warn("refused a webhook", "reason", reason)
		http.Error(w, reason, code)
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, req.Body, largestEvent))
	if err != nil {
		refuse(http.StatusRequestEntityTooLarge, "the body is over the limit of 25 MiB, or was cut short")
		return
	}
	// go-github alone would take an empty secret, or SHA-1, as good enough.
	signature, secret := req.Header.Get(gh.SHA256SignatureHeader), []byte(v.config.WebhookSecret)
	if len(secret) == 0 || !strings.HasPrefix(signature, "sha256=") || gh.ValidateSignature(signature, body, secret) != nil {
		refuse(http.StatusUnauthorized, "X-Hub-Signature-256 is missing, or does not match github.webhook_secret")
		return
	}
	var e event
	contentType, _, _ := mime.ParseMediaType(req.Header.Get("Content-Type"))
	if contentType == "application/x-www-form-urlencoded" {
		body, err = gh.ValidatePayloadFromBody(contentType, bytes.NewReader(body), signature, secret)
	}
	if err != nil || json.Unmarshal(body, &e) != nil {
		refuse(http.StatusBadRequest, "the payload is not a JSON object")
		return
	}
	reason, err := v.receive(req.Context(), gh.WebHookType(req), gh.DeliveryID(req), e)
	switch {
	case err != nil:
		v.metrics.Event(service, "lost")
		v.log.Error("could not store a webhook", "issue", e.address().String(), "error", err)
		http.Error(w, "the event could not be stored", http.StatusServiceUnavailable)
	case reason != "":
		v.metrics.Event(service, "ignored")
		if e.Issue.Number != 0 && (e.Sender.Type != "Bot" || e.Action == "opened") { // not the echo of every label
			v.log.Info("silent", "issue", e.address().String(), "delivery", gh.DeliveryID(req), "reason", reason)
		}
		_, _ = io.WriteString(w, "ignored: "+reason+"\n")
	default:
		v.metrics.Event(service, "accepted")
		w.WriteHeader(http.StatusAccepted)
	}
}

func (v *Service) receive(ctx context.Context, name, delivery string, e event) (ignored string, err error) {
	at := e.address()
	if !v.config.Allows(at.Repo) && at.Repo != "" {
		return "the repository is not in github.repos", nil
	}
	if name == "push" {
		v.settings.expire(at.Repo)
	}
	if err := v.noteEvent(ctx, name, e); err != nil {
		return "", err
	}
	if e.Changes.OldIssue != nil {
		return "the issue was transferred", v.records.moved.Put(ctx, at.key(), "", true)
	}
	if reason := e.ignored(name); reason != "" {
		return reason, nil
	}
	return "", v.issues.Enqueue(ctx, at.key(), issueWork{at, e.Installation.ID, delivery})
}
