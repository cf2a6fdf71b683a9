package slack

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/url"

	slackapi "github.com/slack-go/slack"
)

const largestRequest = 4 << 20

// ServeHTTP takes commands, events and interactions alike.
func (s *Service) ServeHTTP(w http.ResponseWriter, req *http.Request) {
	refuse := func(code int, reason string) {
		s.Metrics.Event(Lane, "refused")
		s.Log.Warn("refused a request from Slack", "reason", reason)
		http.Error(w, reason, code)
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, req.Body, largestRequest))
	if err != nil {
		refuse(http.StatusRequestEntityTooLarge, "the body is over the limit of 4 MiB, or was cut short")
		return
	}
	if !s.verified(req.Header, body) {
		refuse(http.StatusUnauthorized, "the signature does not match slack.signing_secret, or the timestamp is over five minutes off")
		return
	}
	kind, payload := unpack(body)
	ack, err := s.receive(req.Context(), kind, payload)
	switch {
	case errors.Is(err, errMalformed):
		refuse(http.StatusBadRequest, err.Error())
	case err != nil:
		http.Error(w, "the event could not be stored", http.StatusServiceUnavailable)
	case ack != nil:
		w.Header().Set("Content-Type", "application/json")
		_, _ = w.Write(ack) // Slack retries, or tells the user, if this is lost
	}
}

func (s *Service) verified(header http.Header, body []byte) bool {
	verifier, err := slackapi.NewSecretsVerifier(header, s.Config.Slack.SigningSecret)
	if err == nil {
		_, err = verifier.Write(body)
	}
	return err == nil && verifier.Ensure() == nil
}

// unpack gives a request the shape that Socket Mode delivers.
func unpack(body []byte) (kind string, payload []byte) {
	if bytes.HasPrefix(bytes.TrimSpace(body), []byte("{")) {
		return kindEvent, body
	}
	form, err := url.ParseQuery(string(body))
	switch {
	case err != nil:
		return kindCommand, nil
	case form.Has("ssl_check"):
		return "", nil
	case form.Has("payload"):
		return kindInteraction, []byte(form.Get("payload"))
	}
	fields := map[string]string{}
	for name := range form {
		fields[name] = form.Get(name)
	}
	payload, _ = json.Marshal(fields) // strings cannot fail
	return kindCommand, payload
}
