package slack

import (
	"fmt"

	"github.com/faultline-bot/faultline/internal/reply"
	"github.com/faultline-bot/faultline/knowledge"
)

func (v *view) precedents(d knowledge.Diagnosis) {
	past := words.Past
	for i, p := range d.Precedents {
		text := fmt.Sprintf("%s %s (%s) · %s", issueRef(p.Number, p.URL), escape(p.Title), past.State(p), past.Likeness(p))
		if i == 0 {
			text = "*" + past.Heading(d) + "*\n" + text
		}
		var shared []string
		if quote := words.SharedQuote(d, i); quote != "" {
			shared = []string{quote}
		}
		v.withCode(text, shared)
		outcome := escape(p.Note)
		if p.PullRequest != 0 {
			outcome = past.FixedBy + " " + issueRef(p.PullRequest, p.PullRequestURL) + ". " + outcome
		}
		if p.Answer != "" {
			outcome = "> " + escape(past.Answer+p.Answer) + "\n" + outcome
		}
		v.text(outcome)
	}
}

func issueRef(number int, url string) string {
	if url == "" {
		return fmt.Sprintf("#%d", number)
	}
	return fmt.Sprintf("<%s|#%d>", escape(url), number)
}

// sourced quotes the line that best shows which release the log came from.
func (v *view) sourced(d knowledge.Diagnosis) {
	if version, ok := reply.Sourced(d); ok {
		v.withCode(escape(fmt.Sprintf(words.Past.Source, version.Component+" "+version.Releases(words.Language)))+":", quotes(version.Evidence[:1]))
	}
}
