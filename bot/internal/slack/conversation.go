package slack

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	slackapi "github.com/slack-go/slack"
)

const (
	pageSize  = 200
	mostPages = 5
)

// A post is a message in a thread.
type post struct {
	paste
	TS   string `json:"ts"`
	User string `json:"user,omitempty"`
	Bot  string `json:"bot,omitempty"`
}

// A conversation is a thread, without the bot's own words.
type conversation struct {
	posts     []post
	answer    string // the timestamp of the bot's answer, if it is there
	mentioned bool
	notes     []string
	workspace string
}

func (c conversation) pastes() []paste {
	pastes := make([]paste, len(c.posts))
	for i, p := range c.posts {
		pastes[i] = p.paste
	}
	return pastes
}

// author is who wrote the part of that name, or else who started the thread.
func (c conversation) author(part string) string {
	i := 1
	_, _ = fmt.Sscanf(part, partName, &i)
	p := c.posts[min(max(i, 1), len(c.posts))-1]
	return cmp.Or(p.Bot, p.User)
}

func (s *Service) readThread(ctx context.Context, w threadWork, self *slackapi.AuthTestResponse) (conversation, error) {
	c := conversation{workspace: self.URL}
	isSelf := func(user, bot string) bool { return user == self.UserID || bot != "" && bot == self.BotID }
	page := slackapi.GetConversationRepliesParameters{ChannelID: w.Channel, Timestamp: w.Thread, Limit: pageSize, IncludeAllMetadata: true}
	for n := 1; ; n++ {
		messages, more, cursor, err := s.api.GetConversationRepliesContext(ctx, &page)
		if _, limited := rateLimit(err); limited || err != nil && !isFinal(err) {
			return c, err
		}
		if err != nil {
			s.Log.Warn("could not read a thread", "thread", w.key(), "error", explain(err))
			if w.Latest.TS != w.Thread {
				c.notes = append(c.notes, "I could read only the last message of this thread.")
			}
			break
		}
		for _, raw := range messages {
			m := convert(raw)
			if !isSelf(m.User, m.BotID) {
				c.posts = append(c.posts, post{m.paste(), m.TS, m.User, m.BotID})
				c.mentioned = c.mentioned || !m.fromBot() && strings.Contains(m.Text, "<@"+self.UserID)
			} else if m.Metadata.EventType == answerMetadata && c.answer == "" {
				c.answer = m.TS
			}
		}
		if page.Cursor = cursor; !more || cursor == "" {
			break
		}
		if n == mostPages {
			c.notes = append(c.notes, fmt.Sprintf("I read only the first %d messages of this thread, and the last.", len(c.posts)))
			break
		}
	}
	if !isSelf(w.Latest.User, w.Latest.Bot) && !slices.ContainsFunc(c.posts, func(p post) bool { return p.TS == w.Latest.TS }) {
		c.posts = append(c.posts, w.Latest)
	}
	return c, nil
}

// convert reads the library's message as an event's, so that both are read alike.
func convert(from slackapi.Message) (to message) {
	if data, err := json.Marshal(from); err == nil {
		_ = json.Unmarshal(data, &to) // a field of another type stays empty
	}
	return to
}
