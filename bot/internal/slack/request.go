package slack

import (
	"context"
	"errors"
	"net/url"
	"time"

	slackapi "github.com/slack-go/slack"

	"github.com/faultline-bot/faultline/bot/internal/store"
	"github.com/faultline-bot/faultline/knowledge"
)

// What a request asks for. The last four are also the buttons' action IDs.
const (
	actionCommand  = "command"
	actionDiagnose = "diagnose"
	actionShare    = "share"
	actionDetails  = "details"
	actionHelpful  = "helpful"
	actionWrong    = "wrong"
)

// A request is a command, a shortcut, a modal or a button: whatever is answered
// through a response URL. It is erased, URL and all, once that is done.
type request struct {
	ID          string    `json:"id,omitempty"`
	Action      string    `json:"action"`
	Channel     string    `json:"channel"`
	Thread      string    `json:"thread,omitempty"`
	User        string    `json:"user"`
	Paste       paste     `json:"paste,omitzero"`
	Answer      string    `json:"answer,omitempty"` // the one whose button was pressed
	Rule        string    `json:"rule,omitempty"`
	ResponseURL string    `json:"response_url"`
	Expires     time.Time `json:"expires"`
}

func privately(v view) *slackapi.WebhookMessage {
	return &slackapi.WebhookMessage{Text: v.fallback, Blocks: &slackapi.Blocks{BlockSet: v.blocks}, ResponseType: slackapi.ResponseTypeEphemeral}
}

func (s *Service) answerRequest(ctx context.Context, r request) error {
	late := time.Now().After(r.Expires)
	if late && r.Action != actionDiagnose {
		s.Log.Warn("gave up on a request, since its response URL has expired", "request", r.ID)
		return nil
	}
	v, err := s.viewFor(ctx, r)
	if err != nil {
		return err
	}
	if s.Config.DryRun {
		s.Log.Info("silent", "request", r.ID, "reason", "dry run", "reply", v.fallback)
		return nil
	}
	if late { // a modal can stay open for longer than the URL lives
		return s.whisper(ctx, r.Channel, r.Thread, r.User, v)
	}
	reply := privately(v)
	reply.ThreadTimestamp = r.Thread
	if v.shared {
		reply.ResponseType, reply.DeleteOriginal = slackapi.ResponseTypeInChannel, true
	}
	// A private reply cannot be read back, so if its answer is lost it is sent again.
	err = slackapi.PostWebhookCustomHTTPContext(ctx, r.ResponseURL, s.http, reply)
	if failure, ok := errors.AsType[*url.Error](err); ok {
		return failure.Err // without the URL, which is a credential
	}
	if err == nil {
		s.Log.Info("answered", "request", r.ID, "action", r.Action, "channel", r.Channel)
	}
	return err
}

// whisper shows a view to one person in a channel.
func (s *Service) whisper(ctx context.Context, channel, thread, user string, v view) error {
	options := v.options()
	if thread != "" {
		options = append(options, slackapi.MsgOptionTS(thread))
	}
	_, err := s.api.PostEphemeralContext(ctx, channel, user, options...)
	return err
}

func (s *Service) viewFor(ctx context.Context, r request) (view, error) {
	switch r.Action {
	case actionCommand:
		return s.runCommand(ctx, r)
	case actionDiagnose:
		return s.diagnoseRequest(ctx, r)
	case actionHelpful, actionWrong:
		err := s.Store.Vote(ctx, "slack "+r.Answer+" "+r.Rule, store.Vote{Voter: r.User, Rule: r.Rule, Helpful: r.Action == actionHelpful})
		return notice("Thanks. That counts as a vote on the rule `" + r.Rule + "`."), err
	}
	d, found, err := s.answers.Get(ctx, r.Answer)
	switch {
	case !found:
		return notice("That answer has expired. Please ask again."), err
	case r.Action == actionShare:
		return sharedAnswer(d, r.Answer, r.User), nil
	}
	return details(d), nil
}

func (s *Service) diagnoseRequest(ctx context.Context, r request) (view, error) {
	return s.keep(ctx, r.ID, s.diagnose(ctx, r.Channel, []paste{r.Paste}))
}

// keep stores a private answer for its buttons, and returns its view.
func (s *Service) keep(ctx context.Context, id string, d knowledge.Diagnosis) (view, error) {
	return answer(d, id, true), s.answers.Put(ctx, id, "", d)
}
