package rule

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/faultline-bot/faultline/knowledge/internal/facts"
	"github.com/faultline-bot/faultline/knowledge/internal/version"
)

var slug = regexp.MustCompile(`^[a-z0-9]+(?:-[a-z0-9]+)*$`)

const (
	longestID   = 64
	longestArea = 24 // a label holds 50 characters, prefix included
	farthest    = 200
)

// Validate checks the rules and packs that s has and base lacks.
func (s *Set) Validate(base *Set) error {
	var problems Problems
	for id, r := range s.rules {
		if base.rules[id] != r && r.whole != nil {
			_, found := r.whole()
			problems = append(problems, found...)
		}
	}
	if len(problems) > 0 { // what follows needs every pattern bound
		return problems.Err()
	}
	for id, r := range s.rules {
		if base.rules[id] != r {
			v := validator{set: s, rule: r.Whole(), problems: &problems}
			v.check()
		}
	}
	for name, p := range s.Projects {
		if base.Projects[name] != p {
			validateProject(p, &problems)
		}
	}
	return problems.Err()
}

func validateProject(p *Project, problems *Problems) {
	for _, pattern := range p.patterns() {
		if _, err := pattern.analysis(); err != nil {
			problems.Add(p.Path, pattern.Line, err.Error())
		} else if pattern == p.Tag && !slices.Contains(pattern.Captures(), "version") {
			problems.Add(p.Path, pattern.Line, `"tag" must capture the release as (?<version>…)`)
		} else if pattern != p.Tag && pattern.Anchors() == nil {
			problems.Add(p.Path, pattern.Line, needsAnchor)
		}
	}
	for kind, where := range p.CommandsRun {
		if !slices.Contains(FixKinds, kind) {
			problems.Add(p.Path, where.Line, fmt.Sprintf("%q is not one of the kinds of fix %v", kind, FixKinds))
		}
	}
}

var needsAnchor = fmt.Sprintf("the pattern needs at least %d fixed characters in a row, in each of its alternatives", shortestAnchor)

type validator struct {
	set      *Set
	rule     *Rule
	problems *Problems
	values   []string // every name that the rule can know
}

// require records a problem at line, or at the rule if line is 0, unless ok.
func (v *validator) require(ok bool, line int, message string) {
	if !ok {
		line = cmp.Or(line, v.rule.ID.Line, v.rule.Advice.Title.Line)
		v.problems.Add(v.rule.Path, line, fmt.Sprintf("rule %q: %s", v.rule.ID.Value, message))
	}
}

func (v *validator) check() {
	r, advice := v.rule, v.rule.Advice
	title, cause := Wording(v.set.Lineage(r))
	v.require(slug.MatchString(r.ID.Value) && len(r.ID.Value) <= longestID, 0, `"id" must be lower-case words joined by hyphens, at most 64 characters`)
	v.require(slug.MatchString(r.Area) && len(r.Area) <= longestArea, 0, `"area" must be a short lower-case name such as "network", on the rule or its file`)
	v.require(slices.Contains([]Role{Cause, Symptom, Harmless}, r.Role), 0, `"role" must be cause, symptom or harmless`)
	v.require(slices.Contains([]Confidence{High, Medium, Low}, r.Confidence), 0, `"confidence" must be high, medium or low`)
	v.require(title.Value != "", 0, `"title" is missing`)
	v.require(cause.Value != "", 0, `"cause" is missing`)
	v.require(r.Role != Cause || len(advice.Fixes) > 0 || r.Refines.Value != "", 0, `a cause needs at least one of "fixes"`)
	v.require(r.Near.Lines >= 0 && r.Near.Lines <= farthest, 0, `"near.lines" must be between 1 and 200`)
	v.checkPatterns()
	v.checkReferences()
	v.collectValues()
	v.checkText(advice.Title)
	v.checkText(advice.Cause)
	v.checkCondition(r.When, 0)
	for _, fix := range advice.Fixes {
		v.checkFix(fix)
	}
	for _, kind := range advice.DropFixes {
		v.require(slices.Contains(FixKinds, kind), 0, fmt.Sprintf("%q is not one of the kinds of fix %v", kind, FixKinds))
	}
	for _, q := range advice.Ask {
		v.require(q.Question.Value != "", 0, `an item of "ask" needs a "question"`)
		v.checkText(q.Question)
		if q.Missing != "" {
			v.checkName(q.Missing, q.Question.Line)
		}
	}
	for component, implied := range r.Implies {
		_, err := version.Range(v.sample(implied.From, 0), v.sample(implied.UpTo, 0))
		v.require(err == nil, 0, fmt.Sprintf(`"implies.%s" needs a release in "from", and may have one in "up_to"`, component))
	}
	for _, link := range advice.Links {
		v.require(strings.HasPrefix(link, "https://") && !strings.ContainsAny(link, " <>|\n`"), 0, fmt.Sprintf("the link %q must be an https URL", link))
	}
}

func (v *validator) checkPatterns() {
	r := v.rule
	for _, p := range append(r.patterns(), r.Advice.patterns()...) {
		if _, err := p.analysis(); err != nil {
			v.require(false, p.Line, err.Error())
			continue
		}
		v.require(p.Value != "", p.Line, "a pattern is empty")
		v.require(r.Refines.Value != "" || !slices.Contains(r.Triggers(), p) || p.Anchors() != nil, p.Line, needsAnchor)
	}
	v.require(len(r.Triggers()) > 0 || r.Refines.Value != "", 0, `it needs a pattern under "match.any" or "match.all"`)
}

func (v *validator) checkReferences() {
	r := v.rule
	for _, id := range append([]Located{r.Refines}, r.Explains...) {
		v.require(id.Value == "" || v.set.rules[id.Value] != nil, id.Line, fmt.Sprintf("there is no rule %q", id.Value))
	}
	v.require(len(v.set.Lineage(r)) < deepestLineage, r.Refines.Line, "rules refine each other in a circle")
	v.require(r.Lookup.Value == "" || v.set.Tables[r.Lookup.Value] != nil, r.Lookup.Line, fmt.Sprintf("there is no table %q", r.Lookup.Value))
}

func (v *validator) collectValues() {
	v.values = slices.Clone(ContextValues)
	for _, r := range v.set.Lineage(v.rule) {
		for _, p := range r.patterns() {
			v.values = append(v.values, p.Captures()...)
		}
		for _, row := range v.set.Tables[r.Lookup.Value] {
			for column := range row {
				v.values = append(v.values, column)
			}
		}
	}
	if p := v.set.Projects[v.rule.Pack]; p != nil {
		for name := range p.Values {
			v.values = append(v.values, name)
		}
	}
}

func (v *validator) checkName(name string, line int) {
	known := slices.Contains(v.values, name) || facts.KnownComponent(name) || v.set.Projects[name] != nil || name == v.rule.When.Project
	v.require(known, line, fmt.Sprintf("nothing gives the value %q; capture it, or write a literal <%s> for the reader to fill in", name, name))
}

// sample checks a template's names and fills it with a version, to try it as one.
func (v *validator) sample(template string, line int) string {
	for _, name := range Placeholders(template) {
		v.checkName(name, line)
	}
	return Fill(template, func(string) string { return "1.0" })
}

func (v *validator) checkText(t Text) {
	v.sample(t.Value, t.Line)
	for _, translation := range t.Translations {
		v.sample(translation, t.Line)
	}
}

func (v *validator) checkCondition(c Condition, line int) {
	for component, constraint := range c.Versions {
		v.checkName(component, constraint.Line)
		if _, err := version.ParseConstraint(v.sample(constraint.Value, constraint.Line)); err != nil {
			v.require(false, constraint.Line, err.Error())
		}
	}
	for name := range c.Values {
		v.checkName(name, line)
	}
	for _, name := range slices.Concat(c.Known, c.Unknown) {
		v.checkName(name, line)
	}
}

func (v *validator) checkFix(fix Fix) {
	line := fix.Summary.Line
	if fix.Use.Value != "" { // its own lines are in another file
		line, fix.Summary.Line = fix.Use.Line, fix.Use.Line
	}
	v.require(slices.Contains(FixKinds, fix.Kind), line, fmt.Sprintf(`a fix's "kind" must be one of %v`, FixKinds))
	v.require(fix.Summary.Value != "", line, `a fix needs a "summary"`)
	v.checkText(fix.Summary)
	v.checkCondition(fix.When, line)
	for _, command := range fix.Commands {
		v.sample(command.Value, line)
	}
	if fix.FixedIn != "" {
		_, err := version.Parse(fix.FixedIn)
		v.require(err == nil, line, `"fixed_in" must be a release such as 1.9.0`)
		v.require(v.rule.Project() != "", line, `"fixed_in" names a release of a project, so the rule must be in a pack or have "when.project"`)
	}
}
