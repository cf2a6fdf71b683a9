package slack

import (
	"strings"
	"unicode/utf16"

	slackapi "github.com/slack-go/slack"
	"github.com/slack-go/slack/slackutilsx"
)

// Block Kit's limits. One overrun rejects the whole message.
const (
	mostBlocks      = 50
	longestText     = 3000
	longestFallback = 1000
)

// A view is a message. Its methods keep it within the limits.
type view struct {
	fallback string // for notifications and screen readers
	blocks   []slackapi.Block
	shared   bool
}

func (v view) options() []slackapi.MsgOption {
	return []slackapi.MsgOption{slackapi.MsgOptionText(v.fallback, false), slackapi.MsgOptionBlocks(v.blocks...), slackapi.MsgOptionDisableLinkUnfurl()}
}

// escape keeps text from pinging or linking: both need an angle bracket, as long
// as the block is verbatim.
func escape(text string) string { return slackutilsx.EscapeMessage(text) }

// cut shortens escaped text to a limit, which Slack counts in UTF-16 units.
func cut(text string, limit int) string {
	units := 0
	for i, r := range text {
		if units += utf16.RuneLen(r); units >= limit {
			text = text[:i]
			if amp := strings.LastIndexByte(text, '&'); amp > strings.LastIndexByte(text, ';') {
				text = text[:amp]
			}
			return text + "…"
		}
	}
	return text
}

func plainText(text string) *slackapi.TextBlockObject {
	return slackapi.NewTextBlockObject(slackapi.PlainTextType, text, false, false)
}

func mrkdwn(text string) *slackapi.TextBlockObject {
	return slackapi.NewTextBlockObject(slackapi.MarkdownType, cut(text, longestText), false, true)
}

// add leaves room for a footer and the buttons.
func (v *view) add(block slackapi.Block) {
	if len(v.blocks) < mostBlocks-2 {
		v.blocks = append(v.blocks, block)
	}
}

// text adds a paragraph of mrkdwn that is already escaped.
func (v *view) text(escaped string) {
	if strings.TrimSpace(escaped) != "" {
		v.add(slackapi.NewSectionBlock(mrkdwn(escaped), nil, nil))
	}
}

// withCode adds a paragraph and a code block. Commands too long for a block are
// left out whole: half a command must not be pasted.
func (v *view) withCode(escaped string, lines []string) {
	code := "```\n" + escape(strings.ReplaceAll(strings.Join(lines, "\n"), "```", "` ` `")) + "\n```"
	switch both := escaped + "\n" + code; {
	case len(lines) == 0:
		v.text(escaped)
	case cut(both, longestText) == both:
		v.text(strings.TrimSpace(both))
	case cut(code, longestText) == code:
		v.text(escaped)
		v.text(code)
	default:
		v.text(escaped + "\n_This is too long for Slack; `faultline diagnose` prints it._")
	}
}

func (v *view) footer(escaped string) {
	if escaped != "" {
		v.blocks = append(v.blocks, slackapi.NewContextBlock("", mrkdwn(escaped)))
	}
}

func titled(sentence string) view { return view{fallback: cut(escape(sentence), longestFallback)} }

// notice is a message of one sentence.
func notice(sentence string) view {
	v := titled(sentence)
	v.text(escape(sentence))
	return v
}
