package knowledge

import (
	"maps"
	"slices"
	"strings"

	"github.com/faultline-bot/faultline/knowledge/internal/match"
	"github.com/faultline-bot/faultline/knowledge/internal/proof"
	"github.com/faultline-bot/faultline/knowledge/internal/rank"
	"github.com/faultline-bot/faultline/knowledge/internal/rule"
	"github.com/faultline-bot/faultline/knowledge/internal/safe"
	"github.com/faultline-bot/faultline/knowledge/internal/version"
)

func (a *adviser) addFinding(group rank.Group) {
	hit := group[0]
	r := hit.Rule()
	title, cause := rule.Wording(hit.Lineage)
	finding := Finding{
		Rule: r.ID.Value, Title: a.say(hit, title), Area: r.Area, Role: Role(r.Role), Confidence: Confidence(r.Confidence),
		Cause: a.say(hit, cause), Evidence: evidenceOf(group), Fixes: []Fix{}, Links: []string{},
	}
	a.askRuleQuestions(hit)
	for _, fix := range inheritedFixes(hit.Lineage) {
		if a.suits(hit, fix) {
			finding.Fixes = append(finding.Fixes, a.wordFix(hit, fix))
		}
	}
	for _, ancestor := range hit.Lineage {
		finding.Links = appendNew(finding.Links, ancestor.Advice.Links...)
	}
	a.noteImage(hit, finding.Fixes)
	if hit.Is("api-removed") {
		finding.Manifest = a.convertedManifests(hit)
	}
	a.Findings = append(a.Findings, finding)
}

// inheritedFixes is a rule's fixes, then those of the rules that it refines,
// with the steps that verify a fix last.
func inheritedFixes(lineage []*rule.Rule) []rule.Fix {
	var (
		fixes, verify []rule.Fix
		dropped       []rule.FixKind
	)
	for _, r := range lineage {
		for _, fix := range r.Advice.Fixes {
			switch {
			case slices.Contains(dropped, fix.Kind), r.Role != lineage[0].Role:
			case fix.Kind == "verify":
				verify = append(verify, fix)
			default:
				fixes = append(fixes, fix)
			}
		}
		dropped = append(dropped, r.Advice.DropFixes...)
	}
	return append(fixes, verify...)
}

// suits reports whether the reporter's facts leave a fix open. If a missing
// version would settle that, it asks for it.
func (a *adviser) suits(hit *match.Hit, fix rule.Fix) bool {
	if hit.Holds(fix.When) == version.No {
		return false
	}
	deciding := slices.Sorted(maps.Keys(fix.When.Versions))
	if fix.FixedIn != "" {
		if a.hasFix(hit, fix.FixedIn) {
			a.Notes = appendNew(a.Notes, a.phrase(alreadyFixed, "project", hit.Project(), "release", fix.FixedIn))
			return false
		}
		deciding = append(deciding, hit.Project())
	}
	for _, component := range deciding {
		if component == "version" {
			component = hit.Project()
		}
		if !hit.Knows(component) && component != "" && a.mayAsk(hit) {
			a.Questions = appendNew(a.Questions, a.versionQuestion(component))
		}
	}
	return true
}

func newFix(fix rule.Fix, summary string, fill func(command string) string) Fix {
	worded := Fix{
		Kind: string(fix.Kind), Summary: summary, Commands: []string{},
		FixedIn: fix.FixedIn, Destructive: fix.Destructive, Insecure: fix.Insecure,
	}
	for _, command := range fix.Commands {
		if filled := strings.TrimSpace(fill(command.Value)); filled != "" {
			worded.Commands = append(worded.Commands, filled)
		}
	}
	return worded
}

func fillCommand(hit *match.Hit, command string) string {
	return rule.Fill(command, func(name string) string { return safe.Argument(name, hit.Value(name)) })
}

func (a *adviser) wordFix(hit *match.Hit, fix rule.Fix) Fix {
	worded := newFix(fix, a.say(hit, fix.Summary), func(command string) string { return fillCommand(hit, command) })
	worded.VerifiedOn = proof.Releases(hit.Rule().ID.Value, fix)
	if fix.FixedIn != "" {
		if _, own := hit.Images(); len(own) > 0 && imageOf(hit) != "" {
			worded.Summary += " " + a.phrase(runsImage, "image", imageOf(hit))
		}
	}
	if pack := hit.Pack(); pack != nil && len(worded.Commands) > 0 {
		worded.Where = a.say(hit, pack.CommandsRun[fix.Kind])
	}
	return worded
}

// mayAsk keeps the questions to what would change the advice: once a cause is
// found, a passing symptom is no reason to ask for more.
func (a *adviser) mayAsk(hit *match.Hit) bool {
	role := hit.Rule().Role
	return role == rule.Cause || role == rule.Symptom && (len(a.Findings) == 0 || a.Findings[0].Role == Symptom && len(a.Questions) == 0 || hit.Rule().Pack != "")
}

func (a *adviser) askRuleQuestions(hit *match.Hit) {
	if !a.mayAsk(hit) {
		return
	}
	for _, r := range hit.Lineage {
		if r.Role != hit.Rule().Role {
			return
		}
		for _, q := range r.Advice.Ask {
			if (q.Missing == "" || !hit.Knows(q.Missing)) && !a.report.Mentions(q.Unless, hit) {
				a.Questions = appendNew(a.Questions, a.say(hit, q.Question))
			}
		}
		if len(r.Advice.Ask) > 0 {
			return
		}
	}
}

// say words a sentence. A code span of several words may be
// pasted into a shell, so its values must pass as a command's.
func (a *adviser) say(hit *match.Hit, text rule.Text) string {
	known := func(name string) string { return safe.Prose(hit.Value(name)) }
	pieces := strings.Split(rule.Choose(text.In(a.language), known), "`")
	for i, piece := range pieces {
		if i%2 == 1 && strings.Contains(piece, " ") {
			pieces[i] = fillCommand(hit, piece)
		} else {
			pieces[i] = rule.Fill(piece, known)
		}
	}
	return strings.Join(strings.Fields(strings.Join(pieces, "`")), " ")
}

func appendNew(list []string, items ...string) []string {
	for _, item := range items {
		if !slices.Contains(list, item) {
			list = append(list, item)
		}
	}
	return list
}
