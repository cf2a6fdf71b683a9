package slack

import (
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/faultline-bot/faultline/internal/redact"
)

var (
	labelledLink = regexp.MustCompile(`<(?:[a-z][a-z0-9+.-]*://|mailto:|tel:)[^\s<>|]*\|([^<>]*)>`)
	plainLink    = regexp.MustCompile(`<([a-z][a-z0-9+.-]*://[^\s<>|]*)>`)
	channelLink  = regexp.MustCompile(`<#[A-Z0-9]+\|([^<>]*)>`)
	ping         = regexp.MustCompile(`<(?:[@#][A-Z0-9]+|![a-z][^<>|]*)(?:\|[^<>]*)?>`)
	// macOS turns the "--" of a flag into a dash.
	dashedFlag = regexp.MustCompile(`(^|\s)[—–]([a-z])`)
	entities   = strings.NewReplacer("&lt;", "<", "&gt;", ">", "&amp;", "&")
)

// unwrap undoes what Slack does to a message. Links go first: a host name such
// as networking.k8s.io becomes one even inside a code block.
func unwrap(text string) string {
	text = labelledLink.ReplaceAllString(text, "$1")
	text = plainLink.ReplaceAllString(text, "$1")
	text = channelLink.ReplaceAllString(text, "#$1")
	text = ping.ReplaceAllString(text, "")
	return dashedFlag.ReplaceAllString(entities.Replace(text), "$1--$2")
}

// A message is one as Slack sends it. slack-go's type fails on any block that it does not know.
type message struct {
	Type, Subtype, Text, User, TS string
	ThreadTS                      string `json:"thread_ts"`
	BotID                         string `json:"bot_id"`
	Files                         []fileRef
	Blocks                        json.RawMessage
	Attachments                   json.RawMessage
	Metadata                      struct {
		EventType string `json:"event_type"`
	}
}

func (m message) fromBot() bool { return m.BotID != "" || m.Subtype == "bot_message" }

// A paste is somebody's message, fit to be stored: unwrapped, and with secrets masked.
type paste struct {
	Text   string    `json:"text"`
	Leaked bool      `json:"leaked,omitempty"` // it held a real secret
	Files  []fileRef `json:"files,omitempty"`
}

func newPaste(plain string, files []fileRef) paste {
	masked, secrets := redact.Text(plain)
	return paste{Text: masked, Leaked: len(secrets) > 0, Files: files}
}

// paste reads a message. Bots put what they say in blocks and attachments; a
// person's blocks only repeat the text.
func (m message) paste() paste {
	lines := []string{m.Text}
	if m.fromBot() {
		lines = appendTexts(lines, m.Blocks)
	}
	return newPaste(unwrap(strings.Join(appendTexts(lines, m.Attachments), "\n")), m.Files)
}

// appendTexts collects the words in any nesting of blocks or attachments.
func appendTexts(lines []string, raw json.RawMessage) []string {
	var items []json.RawMessage
	if json.Unmarshal(raw, &items) == nil {
		for _, item := range items {
			lines = appendTexts(lines, item)
		}
		return lines
	}
	var object map[string]json.RawMessage
	if json.Unmarshal(raw, &object) != nil {
		return lines
	}
	for _, key := range slices.Sorted(maps.Keys(object)) {
		var text string
		switch {
		case json.Unmarshal(object[key], &text) != nil:
			lines = appendTexts(lines, object[key])
		case slices.Contains([]string{"pretext", "title", "text", "value"}, key) && !slices.Contains(lines, text):
			lines = append(lines, text)
		}
	}
	return lines
}
