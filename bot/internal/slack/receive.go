package slack

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
)

// The kinds of delivery, as Socket Mode names them.
const (
	kindEvent       = "events_api"
	kindCommand     = "slash_commands"
	kindInteraction = "interactive"
)

const (
	// ackTime leaves a margin within Slack's three seconds.
	ackTime = 2500 * time.Millisecond
	// responseLife is how long a response URL works.
	responseLife = 30 * time.Minute
)

var (
	errMalformed = errors.New("the payload is not as Slack sends it")
	errIgnored   = errors.New("ignored")
)

// receive stores the work that a delivery calls for. ack, if not nil, goes back
// with the acknowledgement.
func (s *Service) receive(ctx context.Context, kind string, payload []byte) (ack json.RawMessage, err error) {
	ctx, cancel := context.WithTimeout(ctx, ackTime)
	defer cancel()
	switch kind {
	case kindEvent:
		ack, err = decodeFor(ctx, payload, s.receiveEvent)
	case kindCommand:
		ack, err = decodeFor(ctx, payload, s.receiveCommand)
	case kindInteraction:
		ack, err = decodeFor(ctx, payload, s.receiveInteraction)
	default:
		err = errIgnored
	}
	switch {
	case err == nil:
		s.Metrics.Event(Lane, "accepted")
	case errors.Is(err, errIgnored):
		s.Metrics.Event(Lane, "ignored")
		return ack, nil
	case !errors.Is(err, errMalformed):
		s.Metrics.Event(Lane, "lost")
		s.Log.Error("could not store an event from Slack", "error", err)
	}
	return ack, err
}

// decodeFor passes over fields of an unexpected type: other events use the same
// names for other things.
func decodeFor[T any](ctx context.Context, payload []byte, handle func(context.Context, T) (json.RawMessage, error)) (json.RawMessage, error) {
	var value T
	err := json.Unmarshal(payload, &value)
	if _, mistyped := errors.AsType[*json.UnmarshalTypeError](err); err != nil && !mistyped {
		return nil, errMalformed
	}
	return handle(ctx, value)
}

type eventCallback struct {
	Type, Challenge string
	Event           struct {
		message
		Channel     string
		ChannelType string `json:"channel_type"`
		Message     message
	}
}

func (s *Service) receiveEvent(ctx context.Context, callback eventCallback) (json.RawMessage, error) {
	if callback.Type == "url_verification" {
		return json.Marshal(map[string]string{"challenge": callback.Challenge})
	}
	e := callback.Event
	m, edited := e.message, e.Subtype == "message_changed"
	if edited {
		m = e.Message
	}
	watched := slices.Contains(s.Config.Slack.Watch, e.Channel)
	if e.Type != "message" && e.Type != "app_mention" || m.TS == "" || m.Metadata.EventType == answerMetadata ||
		!slices.Contains([]string{"", "file_share", "thread_broadcast", "me_message", "bot_message"}, m.Subtype) ||
		m.fromBot() && !slices.Contains(s.Config.Slack.WatchBots, e.Channel) {
		return nil, errIgnored
	}
	work := threadWork{Channel: e.Channel, Thread: cmp.Or(m.ThreadTS, m.TS)}
	if !m.fromBot() && (e.Type == "app_mention" || e.ChannelType == "im") {
		// Kept apart from the payload, which the mention's second delivery replaces.
		if err := s.asks.Add(ctx, work.key(), "", m.User); err != nil {
			return nil, err
		}
	} else if !watched || edited {
		if err := s.requireTalk(ctx, work.key()); err != nil {
			return nil, err
		}
	}
	work.Latest = post{paste: m.paste(), TS: m.TS, User: m.User, Bot: m.BotID}
	return nil, s.threads.Enqueue(ctx, work.key(), work)
}

// requireTalk returns errIgnored for a thread that the bot has no part in.
func (s *Service) requireTalk(ctx context.Context, key string) error {
	_, found, err := s.asks.Get(ctx, key)
	if err == nil && !found {
		_, found, err = s.talks.Get(ctx, key)
	}
	if err == nil && !found {
		return errIgnored
	}
	return err
}

type slashCommand struct {
	Text        string
	ChannelID   string `json:"channel_id"`
	UserID      string `json:"user_id"`
	TriggerID   string `json:"trigger_id"`
	ResponseURL string `json:"response_url"`
}

func (s *Service) receiveCommand(ctx context.Context, c slashCommand) (json.RawMessage, error) {
	r := request{Action: actionCommand, Channel: c.ChannelID, User: c.UserID, ResponseURL: c.ResponseURL, Expires: time.Now().Add(responseLife)}
	if strings.TrimSpace(c.Text) == "" {
		err := s.openModal(ctx, c.TriggerID, r)
		if err == nil {
			return nil, nil
		}
		s.Log.Warn("could not open the paste box", "error", explain(err))
		return json.Marshal(privately(help()))
	}
	r.Paste = newPaste(unwrap(c.Text), nil)
	return nil, s.enqueue(ctx, r, c.TriggerID, c.ResponseURL, r.Paste.Text)
}

// enqueue stores a request once, however often the same identity is delivered.
func (s *Service) enqueue(ctx context.Context, r request, identity ...string) error {
	if !isSlack(r.ResponseURL, s.apiURL) {
		return fmt.Errorf("%w: response_url is not on one of Slack's hosts", errMalformed)
	}
	r.ID = digest(identity...)
	return s.requests.EnqueueOnce(ctx, r.ID, r)
}

func digest(texts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(texts, "\x00")))
	return hex.EncodeToString(sum[:12])
}

type interaction struct {
	Type          string
	TriggerID     string `json:"trigger_id"`
	ResponseURL   string `json:"response_url"`
	User, Channel struct{ ID string }
	Message       message
	View          submittedView
	Actions       []struct {
		ActionID string `json:"action_id"`
		Value    string
	}
}

func (s *Service) receiveInteraction(ctx context.Context, i interaction) (json.RawMessage, error) {
	r := request{Channel: i.Channel.ID, User: i.User.ID, Thread: i.Message.ThreadTS, ResponseURL: i.ResponseURL, Expires: time.Now().Add(responseLife)}
	switch {
	case i.Type == "view_submission":
		return s.receiveModal(ctx, i)
	case i.Type == "message_action":
		r.Action, r.Paste = actionDiagnose, i.Message.paste()
	case i.Type == "block_actions" && len(i.Actions) > 0:
		r.Action = i.Actions[0].ActionID
		r.Answer, r.Rule, _ = strings.Cut(i.Actions[0].Value, " ")
		if r.Action == actionShare { // a double click shares once
			return nil, s.enqueue(ctx, r, r.Action, r.Answer)
		}
	default:
		return nil, errIgnored
	}
	return nil, s.enqueue(ctx, r, i.TriggerID, i.ResponseURL, r.Action)
}
