package bot_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"testing"
	"time"

	"github.com/faultline-bot/faultline/bot/internal/standin"
)

const mention = "<@" + standin.BotUser + ">"

func overSocket(w *world) {
	w.config.Slack.SigningSecret, w.config.Slack.AppToken = "", standin.AppToken
}

// bothWays runs a test over HTTP and over Socket Mode.
func bothWays(t *testing.T, test func(*world), options ...func(*world)) {
	t.Helper()
	t.Parallel()
	t.Run("http", func(t *testing.T) { test(serving(t, options...)) })
	t.Run("socket", func(t *testing.T) { test(serving(t, append([]func(*world){overSocket}, options...)...)) })
}

// deliver sends a payload as Slack would, and returns what came with the acknowledgement.
func (w *world) deliver(kind string, payload standin.Object) string {
	w.Helper()
	if w.config.Slack.AppToken != "" {
		w.eventually("the socket is open", w.slack.Connected)
		id, ack := w.slack.Send(kind, payload), json.RawMessage(nil)
		w.eventually("the envelope is acknowledged", func() (acked bool) { ack, acked = w.slack.Ack(id); return acked })
		return string(ack)
	}
	status, ack := w.postToSlack(w.encodeForSlack(kind, payload), signingSecret, time.Now())
	if status != http.StatusOK {
		w.Fatalf("got status %d: %s", status, ack)
	}
	return ack
}

func (w *world) encodeForSlack(kind string, payload standin.Object) string {
	data, err := json.Marshal(payload)
	if err != nil {
		w.Fatal(err)
	}
	form := url.Values{}
	switch kind {
	case "events_api":
		return string(data)
	case "interactive":
		form.Set("payload", string(data))
	default:
		for name, value := range payload {
			form.Set(name, fmt.Sprint(value))
		}
	}
	return form.Encode()
}

func (w *world) postToSlack(body, secret string, at time.Time) (status int, ack string) {
	return w.postTo(w.url, body, secret, at)
}

func (w *world) postTo(url, body, secret string, at time.Time) (status int, ack string) {
	stamp := strconv.FormatInt(at.Unix(), 10)
	return w.request(http.MethodPost, url+"/slack", body, "X-Slack-Request-Timestamp", stamp, "X-Slack-Signature", "v0="+sign(secret, "v0:"+stamp+":"+body))
}

func (w *world) commandFrom(channel, text string) standin.Object {
	responseURL := w.slack.ResponseURL(channel, "U1")
	return standin.Object{"command": "/faultline", "text": text, "channel_id": channel, "user_id": "U1", "trigger_id": "trigger", "response_url": responseURL}
}

// reply delivers a payload and returns the one new thing that the bot says.
func (w *world) reply(kind string, payload standin.Object, holds ...string) standin.Message {
	w.Helper()
	before := len(w.slack.FromBot())
	w.deliver(kind, payload)
	return w.said(before+1, holds...)
}

func (w *world) slash(text string, holds ...string) standin.Message {
	w.Helper()
	return w.reply("slash_commands", w.commandFrom("C1", text), holds...)
}

func (w *world) click(on standin.Message, action, user string) standin.Object {
	return standin.Object{
		"type": "block_actions", "user": standin.Object{"id": user}, "channel": standin.Object{"id": on.Channel},
		"response_url": w.slack.ResponseURL(on.Channel, user), "message": on.JSON(),
		"actions": []standin.Object{{"type": "button", "block_id": "b", "action_id": action, "value": on.Button(action)}},
	}
}

// said requires that the bot has said n things, and returns the last.
func (w *world) said(n int, holds ...string) standin.Message {
	w.Helper()
	w.settle()
	all := w.slack.FromBot()
	if len(all) != n {
		w.Fatalf("the bot has said %d things, want %d: %+v", len(all), n, all)
	}
	if n == 0 {
		return standin.Message{}
	}
	w.holds(standin.Words(all[n-1].Blocks), holds...)
	return all[n-1]
}

// post adds a message to Slack, and delivers it as each of the event types.
func (w *world) post(m standin.Message, types ...string) standin.Message {
	w.Helper()
	m = w.slack.Post(m)
	w.announce(m, types...)
	return m
}

func (w *world) announce(m standin.Message, types ...string) {
	w.Helper()
	for _, kind := range types {
		event := m.JSON()
		if event["type"] = kind; m.Channel[0] == 'D' {
			event["channel_type"] = "im"
		}
		w.deliver("events_api", standin.Object{"type": "event_callback", "event_id": kind + m.TS, "event": event})
	}
}
