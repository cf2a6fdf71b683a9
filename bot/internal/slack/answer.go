package slack

import (
	"fmt"
	"strings"

	slackapi "github.com/slack-go/slack"

	"github.com/faultline-bot/faultline/internal/reply"
	"github.com/faultline-bot/faultline/knowledge"
)

// shownFixes is how many steps come before the Details button.
const shownFixes = 3

var words = reply.In("en")

// answer is the short form of a diagnosis. id is what its buttons refer to.
func answer(d knowledge.Diagnosis, id string, private bool) view {
	v := summary(d, view{})
	v.buttons(d, id, private)
	return v
}

func sharedAnswer(d knowledge.Diagnosis, id, user string) view {
	v := view{shared: true}
	v.footer("Shared by <@" + escape(user) + ">")
	d.Secrets = nil // that warning was for the asker alone
	v = summary(d, v)
	v.buttons(d, id, false)
	return v
}

func summary(d knowledge.Diagnosis, v view) view {
	sections := words.Sections(d)
	v.warn(d)
	if d.Verdict == knowledge.NoMatch {
		v.fallback = words.NoMatch
		v.text("*" + words.NoMatch + "*")
		if len(d.Errors) > 0 {
			v.withCode(words.ErrorsRead+":", quotes(d.Errors))
		}
		v.text(escape(words.WhatHelps))
	} else {
		first := sections[0]
		v.fallback = titled(first.Heading + ". " + first.Cause).fallback
		if d.Verdict == knowledge.NeedsInfo && len(d.Questions) > 0 {
			first.Fixes = nil // the question holds the command
		}
		v.section(first, first.Evidence[:1], shownFixes)
		if first.Manifest != "" {
			v.text("_" + words.Converted + ", is under Details._")
		}
		sections = sections[1:]
	}
	for _, s := range sections {
		v.text(heading(s))
	}
	v.bullets("", d.Notes)
	v.bullets(words.QuestionsHeading(d), d.Questions)
	v.precedents(d)
	v.sourced(d)
	v.footer(escape(strings.Join(words.Footer(d), " · ")))
	return v
}

// details is every finding in full.
func details(d knowledge.Diagnosis) view {
	v := titled("Details")
	for i, s := range words.Sections(d) {
		if i > 0 {
			v.add(slackapi.NewDividerBlock())
		}
		v.section(s, s.Evidence, len(s.Fixes))
		if s.Manifest != "" {
			v.withCode("*"+words.Converted+"*", []string{strings.TrimSuffix(s.Manifest, "\n")})
		}
		v.links(s.Links)
	}
	if len(v.blocks) == 0 {
		return notice(words.NoMatch)
	}
	return v
}

// pointer is all that a repeated failure gets in a watched channel.
func pointer(d knowledge.Diagnosis, link string) view {
	v := titled("This looks like a failure that was answered here earlier.")
	v.warn(d)
	v.text("This looks like a failure that was <" + escape(link) + "|answered here earlier>.")
	return v
}

func (v *view) warn(d knowledge.Diagnosis) {
	if len(d.Secrets) > 0 {
		v.text(":warning: *" + words.Secret + "*")
	}
}

func heading(s reply.Section) string {
	if s.Sure == "" {
		return "*" + escape(s.Heading) + "*"
	}
	return "*" + escape(s.Heading) + "* (" + s.Sure + ")"
}

func (v *view) section(s reply.Section, evidence []knowledge.Evidence, fixes int) {
	v.text(heading(s) + "\n" + escape(s.Cause))
	v.withCode("", quotes(evidence))
	v.steps(s.Steps, s.Fixes[:min(len(s.Fixes), fixes)])
	if hidden := len(s.Fixes) - fixes; hidden > 0 {
		v.text(fmt.Sprintf("_%d more under Details._", hidden))
	}
}

func (v *view) steps(title string, fixes []knowledge.Fix) {
	for i, fix := range fixes {
		text := fmt.Sprintf("%d. ", i+1)
		if i == 0 {
			text = "*" + title + "*\n" + text
		}
		if warning := words.Warning(fix); warning != "" {
			text += ":warning: *" + warning + ".* "
		}
		v.withCode(text+escape(words.Summary(fix)), fix.Commands)
	}
}

func quotes(evidence []knowledge.Evidence) []string {
	lines := make([]string, len(evidence))
	for i, e := range evidence {
		lines[i] = words.Place(e) + ": " + e.Text
	}
	return lines
}

func (v *view) bullets(title string, items []string) {
	if len(items) == 0 {
		return
	}
	if title != "" {
		title = "*" + title + "*\n"
	}
	v.text(title + "• " + escape(strings.Join(items, "\n• ")))
}

func (v *view) links(urls []string) {
	items := make([]string, len(urls))
	for i, link := range urls {
		items[i] = "<" + escape(link) + "|" + escape(reply.LinkText(link)) + ">"
	}
	v.text(strings.Join(items, " · "))
}

func (v *view) buttons(d knowledge.Diagnosis, id string, private bool) {
	var row []slackapi.BlockElement
	add := func(action, label, value string) {
		row = append(row, slackapi.NewButtonBlockElement(action, value, plainText(label)))
	}
	if private {
		add(actionShare, "Share with channel", id)
	}
	if len(d.Findings) > 0 {
		add(actionDetails, "Details", id)
	}
	if d.Verdict != knowledge.NoMatch {
		add(actionHelpful, "Helpful", id+" "+d.Findings[0].Rule)
		add(actionWrong, "Wrong", id+" "+d.Findings[0].Rule)
	}
	if len(row) > 0 {
		v.blocks = append(v.blocks, slackapi.NewActionBlock("", row...))
	}
}
