package comment

import (
	"fmt"
	"strings"

	"github.com/faultline-bot/faultline/internal/reply"
	"github.com/faultline-bot/faultline/knowledge"
)

// SeenBefore is the short comment for a report that only its precedents speak to.
func SeenBefore(d knowledge.Diagnosis, w reply.Words) string {
	d.Findings = nil // no rule speaks here
	blocks := precedents(d, w)
	for _, note := range d.Notes {
		blocks = append(blocks, prose(note))
	}
	return assemble(append(blocks, sourced(d, w)...), d, w)
}

func precedents(d knowledge.Diagnosis, w reply.Words) []string {
	if len(d.Precedents) == 0 {
		return nil
	}
	blocks := []string{"**" + w.Past.Heading(d) + "**"}
	for i, p := range d.Precedents {
		item := []string{
			issueLink(p.Number, p.URL) + " " + prose(p.Title) + " (" + w.Past.State(p) + ") · " + w.Past.Likeness(p),
		}
		if quote := w.SharedQuote(d, i); quote != "" {
			item = append(item, fenced("text", []string{defuse(quote)}))
		}
		if p.Answer != "" {
			item = append(item, "> "+prose(w.Past.Answer+p.Answer))
		}
		fix := prose(p.Note)
		if p.PullRequest != 0 {
			fix = w.Past.FixedBy + " " + issueLink(p.PullRequest, p.PullRequestURL) + ". " + fix
		}
		if fix != "" {
			item = append(item, strings.TrimSpace(fix))
		}
		blocks = append(blocks, "- "+strings.ReplaceAll(strings.Join(item, "\n\n"), "\n", "\n  "))
	}
	return blocks
}

// issueLink leaves no backlink on the old thread, as a bare #12 would.
func issueLink(number int, url string) string {
	if url == "" {
		return fmt.Sprintf("#%s%d", zeroWidth, number)
	}
	return fmt.Sprintf("[#%d](<%s>)", number, quietLink(url))
}

// sourced folds away the lines that show which release the log came from.
func sourced(d knowledge.Diagnosis, w reply.Words) []string {
	v, ok := reply.Sourced(d)
	if !ok {
		return nil
	}
	quotes := make([]string, len(v.Evidence))
	for i, e := range v.Evidence {
		quotes[i] = defuse(w.Place(e) + ": " + e.Text)
	}
	return []string{details(proseHTML(fmt.Sprintf(w.Past.Source, v.Component+" "+v.Releases(w.Language))), fenced("text", quotes))}
}
