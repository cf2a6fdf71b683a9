// Package draft writes the mechanical half of a rule: the pattern, the captures
// and the examples. The cause and the fix take a person.
package draft

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing/fstest"

	"github.com/faultline-bot/faultline/internal/precedent"
	"github.com/faultline-bot/faultline/internal/project"
	"github.com/faultline-bot/faultline/knowledge"
)

const wordsInID = 5

// A Request is what to draft a rule for.
type Request struct {
	Report     knowledge.Report
	Containing string // picks the line, if it is not empty
	ID         string // made from the message, if it is empty
}

// A Rule is a draft, which `rules check` passes as it stands.
type Rule struct {
	YAML     string
	Overlaps string // a rule that already matches the error
}

// New drafts a rule for a report's main error that no rule matches, or for its
// main error if all are matched.
func New(base *knowledge.Base, r Request) (Rule, error) {
	lines := base.Lines(r.Report.Parts)
	candidates := precedent.Of(lines).Errors()
	if r.Containing != "" {
		candidates = slices.DeleteFunc(slices.Clone(lines), func(l knowledge.Line) bool {
			return !strings.Contains(strings.ToLower(l.Text), strings.ToLower(r.Containing))
		})
		if len(candidates) == 0 {
			return Rule{}, fmt.Errorf("no line holds %q", r.Containing)
		}
		candidates = candidates[:1]
		candidates[0].Text = precedent.Message(candidates[0].Text)
	}
	if len(candidates) == 0 {
		return Rule{}, errors.New("it shows no error message; point to a line with --error TEXT")
	}
	line := candidates[max(0, slices.IndexFunc(candidates, func(l knowledge.Line) bool { return project.RuleFor(base, r.Report, l) == "" }))]
	example, text := exampleFor(line, lines)
	pieces := cut(text)
	if r.ID == "" {
		r.ID = idOf(base, pieces)
	}
	rule := Rule{YAML: write(r.ID, text, example, pieces), Overlaps: project.RuleFor(base, r.Report, line)}
	with, err := base.With("draft", fstest.MapFS{"rule.yaml": {Data: []byte(rule.YAML)}})
	if err != nil {
		return Rule{}, fmt.Errorf("no valid rule can be drafted from %q: %w", text, err)
	}
	found := with.Diagnose(knowledge.Report{Parts: []knowledge.Part{{Text: example}}}).Findings
	if rule.Overlaps == "" && !slices.ContainsFunc(found, func(f knowledge.Finding) bool { return f.Rule == r.ID }) {
		return Rule{}, fmt.Errorf("no rule that matches can be drafted from %q; point to another line with --error TEXT", text)
	}
	return rule, nil
}

// exampleFor finds the whole line behind a message, and the part of the message
// to match. A structured log's message is put together from its fields, so that
// must be a part that really stands in the line.
func exampleFor(message knowledge.Line, lines []knowledge.Line) (example, text string) {
	for _, l := range lines {
		if l.Number != message.Number || l.Source != message.Source {
			continue
		}
		for text = core(message.Text); text != ""; _, text, _ = strings.Cut(text, ": ") {
			if strings.Contains(l.Text, text) && fixedLetters(text) >= enoughLetters/2 {
				return l.Text, text
			}
		}
	}
	return message.Text, core(message.Text)
}

func idOf(base *knowledge.Base, pieces []piece) string {
	var words []string
	for _, word := range fixedWords(pieces) {
		if len(words) < wordsInID && !slices.Contains(words, word) && word[0] >= 'a' && (!precedent.IsFiller(word) || word == "not" || word == "no") {
			words = append(words, word)
		}
	}
	id := cmp.Or(strings.Join(words, "-"), "new-rule")
	for { // the same ID would replace that rule
		if _, taken := base.Rule(id); !taken {
			return id
		}
		id += "-new"
	}
}

func write(id, text, example string, pieces []piece) string {
	pattern, captures := patternOf(pieces)
	values := ""
	if len(captures) > 0 {
		values = " The pattern captures {{" + strings.Join(captures, "}}, {{") + "}}."
	}
	general := ""
	if !precedent.IsParticular(strings.Join(fixedWords(pieces), " ")) {
		general = "\n    general: true # many failures print these words, so other rules come first"
	}
	// The start of the message, without what makes it this error.
	words := strings.Split(text, " ")
	miss := string([]rune(text)[:len([]rune(text))/3])
	if len(words) > 2 {
		miss = strings.Join(words[:len(words)/2], " ")
	}
	if found := cut(miss); len(fixedWords(found)) == len(fixedWords(pieces)) {
		miss = words[0]
	}
	return fmt.Sprintf(`# yaml-language-server: $schema=https://raw.githubusercontent.com/faultline-bot/faultline/main/knowledge/rule.schema.json
area: project
rules:
  - id: %s
    title: TODO complete the words "Likely cause"
    # A rule of low confidence is never posted as a cause. Make it medium or high once it is written.
    confidence: low%s
    match:
      any:
        - %s
    cause: %s
    fixes:
      - kind: config
        summary: TODO Say what to do, and add the commands.
    examples:
      match:
        - %s
      miss: # better still, a similar message that has another cause
        - %s
`, quoted(id), general, quoted(pattern), quoted("TODO Say why this happens."+values), quoted(example), quoted(miss))
}

// quoted is a YAML scalar in which nothing is special.
func quoted(text string) string {
	if text != "" && strings.Trim(text, "abcdefghijklmnopqrstuvwxyz0123456789-") == "" && text[0] >= 'a' && strings.Contains(text[1:], "-") {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", "''") + "'"
}
