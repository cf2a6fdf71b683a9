package main

import (
	"fmt"
	"strings"

	"github.com/faultline-bot/faultline/internal/reply"
	"github.com/faultline-bot/faultline/knowledge"
)

func (t *terminal) diagnosis(d knowledge.Diagnosis, language string) {
	w := reply.In(language)
	if d.Verdict == knowledge.NoMatch {
		t.wrap("", bold, w.NoMatch)
		t.gap()
	}
	for i, s := range w.Sections(d) {
		var notes []string
		if i == 0 {
			notes = d.Notes
		}
		t.section(w, s, notes)
	}
	if d.Verdict == knowledge.NoMatch && len(d.Errors) > 0 {
		t.wrap("", bold, w.ErrorsRead)
		t.evidence(w, d.Errors)
	} else if d.Verdict == knowledge.NoMatch && len(d.Findings) == 0 {
		t.paragraph(0, w.WhatHelps)
		t.gap()
	}
	if len(d.Findings) == 0 {
		t.list("", d.Notes)
	}
	t.list(w.QuestionsHeading(d), d.Questions)
	t.precedents(w, d)
	t.sourced(w, d)
	if len(d.Secrets) > 0 {
		t.wrap("", red, w.Secret)
		t.gap()
	}
	t.wrap("", dim, strings.Join(w.Footer(d), " · "))
}

func (t *terminal) section(w reply.Words, s reply.Section, notes []string) {
	heading, colour := s.Heading, yellow
	if s.Sure != "" {
		heading, colour = heading+" ("+s.Sure+")", green
	}
	t.wrap("", colour, heading)
	t.gap()
	t.paragraph(2, s.Cause)
	t.gap()
	t.evidence(w, s.Quotes())
	t.list("", notes)
	t.fixes(w, s.Steps, s.Fixes)
	if s.Manifest != "" {
		t.wrap("  ", bold, w.Converted)
		t.verbatim(0, "", s.Manifest)
	}
	t.links(s.Links)
}

func (t *terminal) evidence(w reply.Words, evidence []knowledge.Evidence) {
	for _, e := range evidence {
		t.verbatim(2, dim, w.Place(e)+":")
		t.wrap("    ", "", e.Text)
	}
	t.gap()
}

func (t *terminal) fixes(w reply.Words, heading string, fixes []knowledge.Fix) {
	if len(fixes) == 0 {
		return
	}
	t.wrap("  ", bold, heading)
	for i, fix := range fixes {
		number := fmt.Sprintf("  %d. ", i+1)
		if warning := w.Warning(fix); warning != "" {
			t.wrap(number, red, warning+"!")
			number = strings.Repeat(" ", len(number))
		}
		t.wrap(number, "", w.Summary(fix))
		for _, command := range fix.Commands {
			t.verbatim(7, cyan, command)
		}
	}
	t.gap()
}

func (t *terminal) links(links []string) {
	for _, link := range links {
		t.verbatim(2, dim, link)
	}
	if len(links) > 0 {
		t.gap()
	}
}

func (t *terminal) list(heading string, items []string) {
	if len(items) == 0 {
		return
	}
	if heading != "" {
		t.wrap("", bold, heading)
	}
	for _, item := range items {
		t.wrap("  - ", "", item)
	}
	t.gap()
}

func (t *terminal) rule(r knowledge.Rule) {
	w := reply.In("en")
	t.wrap("", bold, r.ID+": "+r.Title)
	about := []string{string(r.Role), w.Confidence[r.Confidence], "area " + r.Area}
	if r.Project != "" {
		about = append(about, "project "+r.Project)
	}
	if r.Refines != "" {
		about = append(about, "refines "+r.Refines)
	}
	t.verbatim(0, dim, strings.Join(append(about, fmt.Sprintf("%s:%d", r.File, r.Line)), " · "))
	t.gap()
	t.paragraph(2, r.Cause)
	t.gap()
	t.fixes(w, w.Fix, r.Fixes)
	t.links(r.Links)
	t.block("Patterns", r.Patterns)
	t.block("Examples", r.Examples)
}

func (t *terminal) block(heading string, items []string) {
	t.wrap("  ", bold, heading)
	for _, item := range items {
		for line := range strings.SplitSeq(item, "\n") {
			t.verbatim(4, "", line)
		}
	}
	t.gap()
}
