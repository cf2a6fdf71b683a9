package standin

import (
	"encoding/json"
	"fmt"
	"strings"
	"unicode/utf16"
)

// A Block is the part of Block Kit that the bot uses.
type Block struct {
	Type     string
	Text     *BlockText
	Label    *BlockText
	Hint     *BlockText
	Element  *Element
	Elements []Element
}

// A BlockText is a text object.
type BlockText struct {
	Type, Text string
	Verbatim   bool
}

// An Element is a button, an input, or a text in a context block.
type Element struct {
	Type      string
	ActionID  string `json:"action_id"`
	Value     string
	Text      json.RawMessage
	Verbatim  bool
	MaxLength int `json:"max_length"`
}

func (e Element) words() string {
	var text BlockText
	if json.Unmarshal(e.Text, &text.Text) != nil {
		_ = json.Unmarshal(e.Text, &text) // absent for an input
	}
	return text.Text
}

func length(text string) int { return len(utf16.Encode([]rune(text))) }

// CheckMessage applies Slack's limits, and also refuses mrkdwn that is not
// verbatim, in which Slack would turn "@here" into a ping.
func CheckMessage(text string, blocks []Block) error {
	if text == "" || length(text) > 4000 || len(blocks) > 50 {
		return fmt.Errorf("%d characters of text and %d blocks", length(text), len(blocks))
	}
	for i, b := range blocks {
		most := map[string]int{"context": 10, "actions": 25}[b.Type]
		if len(b.Elements) > most || most > 0 && len(b.Elements) == 0 {
			return fmt.Errorf("block %d has %d elements", i, len(b.Elements))
		}
		if b.Type == "section" && (b.Text == nil || b.Text.Text == "" || length(b.Text.Text) > 3000 || b.Text.Type == "mrkdwn" && !b.Text.Verbatim) {
			return fmt.Errorf("block %d has the text %+v", i, b.Text)
		}
		for _, e := range b.Elements {
			longest := map[string]int{"button": 75, "mrkdwn": 3000}[e.Type]
			if n := length(e.words()); n == 0 || n > longest || length(e.Value) > 2000 || len(e.ActionID) > 255 || e.Type == "mrkdwn" && !e.Verbatim {
				return fmt.Errorf("block %d has the element %+v", i, e)
			}
		}
	}
	return nil
}

// Words is all the text in blocks, as sent.
func Words(blocks []Block) string {
	var lines []string
	for _, b := range blocks {
		for _, text := range []*BlockText{b.Text, b.Label, b.Hint} {
			if text != nil {
				lines = append(lines, text.Text)
			}
		}
		for _, e := range b.Elements {
			lines = append(lines, e.words())
		}
	}
	return strings.Join(lines, "\n")
}
