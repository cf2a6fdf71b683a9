package triage

import (
	"fmt"
	"html"
	"slices"
	"strings"
	"unicode"

	"github.com/faultline-bot/faultline/knowledge"
)

// A Text is one part of the report.
type Text struct {
	knowledge.Part
	// Comment is the comment that it is, or is attached to; 0 for the opening post.
	Comment int64
}

// Texts is the title, the body, the reporter's comments and those that a
// maintainer pointed the bot at. The caller adds what they attach.
func (s Situation) Texts() []Text {
	texts := []Text{{Part: knowledge.Part{Name: "title", Text: s.Title}}, {Part: knowledge.Part{Name: "body", Text: s.Body}}}
	commands := s.commands()
	var others strings.Builder
	for i, c := range s.Comments {
		pointedAt := slices.ContainsFunc(commands, func(cmd command) bool { return cmd.target == c.ID })
		if s.isOwn(c) || !c.Author.is(s.Author.Login) && !pointedAt {
			others.WriteString(letters(c.Body))
			continue
		}
		if text := withoutQuotesOf(others.String(), c.Body); strings.TrimSpace(text) != "" {
			texts = append(texts, Text{knowledge.Part{Name: fmt.Sprintf("comment %d", i+1), Text: text}, c.ID})
		}
	}
	return texts
}

// botWords give away a quote of a comment that the bot has since edited or replaced.
var botWords = []string{"faultlinemute", "faultlinev1", "likelycause", "nocauseyet", "可能的原因", "尚未找到原因"}

// withoutQuotesOf blanks commands, and the quotes that repeat others' words.
// Other quotes stay, since people also use them to set off their own logs.
func withoutQuotesOf(others, body string) string {
	lines := strings.Split(body, "\n")
	for start := 0; start < len(lines); start++ {
		if commandLine.MatchString(lines[start]) {
			lines[start] = ""
		}
		end, theirs, all, bot := start, 0, 0, false
		for ; end < len(lines) && strings.HasPrefix(strings.TrimSpace(lines[end]), ">"); end++ {
			quoted := letters(lines[end])
			all += len(quoted)
			if strings.Contains(others, quoted) {
				theirs += len(quoted)
			}
			bot = bot || slices.ContainsFunc(botWords, func(words string) bool { return strings.Contains(quoted, words) })
		}
		if bot || 2*theirs > all {
			clear(lines[start:end])
		}
		start = max(start, end-1)
	}
	return strings.Join(lines, "\n")
}

// letters reduces text to what survives quoting.
func letters(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, html.UnescapeString(text))
}

// Parts is the texts as the parts of a report.
func Parts(texts []Text) []knowledge.Part { return parts(texts, func(Text) bool { return true }) }

func parts(texts []Text, keep func(Text) bool) []knowledge.Part {
	var kept []knowledge.Part
	for _, t := range texts {
		if keep(t) {
			kept = append(kept, t.Part)
		}
	}
	return kept
}

func digestOf(texts []Text) string {
	all := make([]string, len(texts))
	for i, t := range texts {
		all[i] = t.Text
	}
	return digest(all...)
}

// pastedAfter reports whether output was pasted or attached after a comment.
func pastedAfter(texts []Text, comment int64) bool {
	return slices.ContainsFunc(texts, func(t Text) bool {
		return t.Comment > comment && (!strings.HasPrefix(t.Name, "comment ") || strings.Contains(t.Text, "```"))
	})
}
