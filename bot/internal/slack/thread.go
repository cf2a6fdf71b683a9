package slack

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	slackapi "github.com/slack-go/slack"

	"github.com/faultline-bot/faultline/knowledge"
)

// answerMetadata marks the bot's answer in a thread.
const answerMetadata = "faultline_answer"

// threadWork means "reconcile this thread": read it, and post or update the one answer.
type threadWork struct {
	Channel string `json:"channel"`
	Thread  string `json:"thread"`
	// Latest stands in for the thread if that cannot be read.
	Latest post `json:"latest"`
}

func (w threadWork) key() string { return w.Channel + " " + w.Thread }

// A talk is what the bot remembers of a thread.
type talk struct {
	Thread string `json:"thread"`
	Answer string `json:"answer,omitempty"` // its message's timestamp
	Shown  string `json:"shown,omitempty"`  // a digest of that message
	// In a watched channel: who met the failure, and whether they got a link to
	// another thread's answer.
	User   string `json:"user,omitempty"`
	LinkTo string `json:"link_to,omitempty"`
	Warned bool   `json:"warned,omitempty"`
	Topic  string `json:"topic,omitempty"`
}

func (s *Service) answerThread(ctx context.Context, w threadWork) error {
	self, err := s.self(ctx)
	if err != nil {
		return err
	}
	asker, asked, err := s.asks.Get(ctx, w.key())
	if err != nil {
		return err
	}
	t, _, err := s.talks.Get(ctx, w.key())
	if err != nil {
		return err
	}
	t.Thread = w.Thread
	thread, err := s.readThread(ctx, w, self)
	if err != nil {
		return err
	}
	if thread.answer != "" {
		t.Answer = thread.answer
	}
	d := s.diagnose(ctx, w.Channel, thread.pastes())
	d.Notes = append(d.Notes, thread.notes...)
	if asked || thread.mentioned {
		t.LinkTo = ""
		err := s.say(ctx, w, &t, d, answer(d, digest(w.key()), false))
		if c := code(err); asker != "" && (c == "not_in_channel" || c == "channel_not_found") {
			_, _, dmErr := s.api.PostMessageContext(ctx, asker, notice(explain(err)).options()...)
			s.Log.Info("told the asker why there is no answer", "error", dmErr)
		}
		return err
	}
	return s.watch(ctx, w, t, thread, d)
}

// watch speaks unasked: only when sure, and about one failure once in a while.
func (s *Service) watch(ctx context.Context, w threadWork, t talk, thread conversation, d knowledge.Diagnosis) error {
	silent := func(reason string) error {
		s.Log.Info("silent", "thread", w.key(), "reason", reason)
		if len(d.Secrets) == 0 || t.Warned || !w.Latest.Leaked || w.Latest.Bot != "" || s.Config.DryRun {
			return nil
		}
		t.Warned = true
		if err := s.whisper(ctx, w.Channel, "", w.Latest.User, notice(words.Secret)); err != nil {
			return err
		}
		return s.talks.Put(ctx, w.key(), t.Topic, t)
	}
	switch {
	case t.LinkTo != "" && t.Answer != "":
		return silent("it has linked to an earlier answer")
	case t.Answer != "":
		return s.say(ctx, w, &t, d, answer(d, digest(w.key()), false))
	case !slices.Contains(s.Config.Slack.Watch, w.Channel):
		return silent("the channel is not watched")
	case d.Verdict != knowledge.Diagnosed || d.Findings[0].Confidence != knowledge.High:
		return silent("no cause of high confidence")
	}
	s.repeats.Lock()
	defer s.repeats.Unlock()
	t.Topic, t.User = digest(w.Channel, d.Findings[0].Rule, d.Findings[0].Cause), thread.author(d.Findings[0].Evidence[0].Source)
	earlier, err := s.talks.List(ctx, t.Topic, time.Now().Add(-s.Config.Slack.RepeatWindow))
	earlier = slices.DeleteFunc(earlier, func(e talk) bool { return e.Thread == t.Thread || e.Answer == "" })
	switch {
	case err != nil:
		return err
	case slices.ContainsFunc(earlier, func(e talk) bool { return e.User == t.User }):
		return silent("this person had the same failure answered lately")
	case len(earlier) == 0:
		t.LinkTo = ""
		return s.say(ctx, w, &t, d, answer(d, digest(w.key()), false))
	}
	if t.LinkTo = earlier[0].LinkTo; t.LinkTo == "" {
		t.LinkTo = fmt.Sprintf("%s/archives/%s/p%s?thread_ts=%s", strings.TrimSuffix(thread.workspace, "/"), w.Channel,
			strings.ReplaceAll(earlier[0].Answer, ".", ""), earlier[0].Thread)
	}
	return s.say(ctx, w, &t, d, pointer(d, t.LinkTo))
}

// say posts the thread's answer, or updates it if it would now read differently.
func (s *Service) say(ctx context.Context, w threadWork, t *talk, d knowledge.Diagnosis, v view) error {
	blocks, err := json.Marshal(v.blocks)
	if err != nil {
		return err
	}
	shown := digest(string(blocks))
	switch {
	case s.Config.DryRun:
		s.Log.Info("silent", "thread", w.key(), "reason", "dry run", "reply", v.fallback)
		return nil
	case t.Answer != "" && t.Shown == shown:
		return nil
	}
	// Noted first, so that a post whose answer is lost is still known for what it was.
	if err := s.talks.Put(ctx, w.key(), t.Topic, *t); err != nil {
		return err
	}
	if err := s.answers.Put(ctx, digest(w.key()), "", d); err != nil {
		return err
	}
	options := append(v.options(), slackapi.MsgOptionMetadata(slackapi.SlackMetadata{EventType: answerMetadata, EventPayload: map[string]any{"thread": w.Thread}}))
	if t.Answer == "" {
		_, t.Answer, err = s.api.PostMessageContext(ctx, w.Channel, append(options, slackapi.MsgOptionTS(w.Thread))...)
	} else {
		_, _, _, err = s.api.UpdateMessageContext(ctx, w.Channel, t.Answer, options...)
	}
	if err != nil {
		return err
	}
	s.Log.Info("answered", "thread", w.key(), "verdict", d.Verdict)
	t.Shown = shown
	return s.talks.Put(ctx, w.key(), t.Topic, *t)
}
