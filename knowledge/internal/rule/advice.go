package rule

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"sync"

	"go.yaml.in/yaml/v3"
)

// Advice is three quarters of the YAML, and a run needs that of a few rules. So
// in a Trusted source it is skipped at first, and decoded rule by rule on demand.

// Advice is what the rule says once it has matched.
func (r *Rule) Advice() *Advice {
	advice, _ := r.advice() // Validate reports the problems
	return advice
}

const (
	ruleStart = "  - id: "
	keyIndent = "    "
)

var adviceKeys = []string{"title:", "cause:", "fixes:", "drop_fixes:", "ask:", "links:", "examples:"}

// outline blanks the advice in a file, and returns each rule's whole text by its
// first line. A rule that is laid out otherwise stays as it is.
func outline(data []byte) (blanked []byte, rules map[int][]byte) {
	if hasAnchor(data) { // another rule may refer to it
		return data, nil
	}
	rules = map[int][]byte{}
	blanked = make([]byte, 0, len(data)/2)
	number, offset, first, start, skipping := 0, 0, 0, 0, false
	for line := range bytes.Lines(data) {
		number++
		switch key, inRule := bytes.CutPrefix(line, []byte(keyIndent)); {
		case bytes.HasPrefix(line, []byte(ruleStart)):
			first, start, skipping = number, offset, false
		case len(bytes.TrimSpace(line)) == 0, inRule && (key[0] == ' ' || key[0] == '-'):
		case inRule:
			skipping = first != 0 && slices.ContainsFunc(adviceKeys, func(k string) bool { return bytes.HasPrefix(key, []byte(k)) })
		default:
			first, skipping = 0, false
		}
		if offset += len(line); first != 0 {
			rules[first] = data[start:offset]
		}
		if skipping {
			line = []byte("\n")
		}
		blanked = append(blanked, line...)
	}
	return blanked, rules
}

func hasAnchor(data []byte) bool {
	for {
		before, after, found := bytes.Cut(data, []byte("&"))
		if !found {
			return false
		}
		before = bytes.TrimRight(before, " ")
		if len(before) > 0 && bytes.IndexByte([]byte(":-[,"), before[len(before)-1]) >= 0 && len(after) > 0 && after[0] != '&' && after[0] != ' ' {
			return true
		}
		data = after
	}
}

// deferAdvice readies a rule's advice when it is first asked for. text is the
// rule's YAML if its advice was skipped, or nil.
func (s *Set) deferAdvice(r *Rule, text []byte) {
	r.advice = sync.OnceValues(func() (*Advice, Problems) {
		var problems Problems
		advice := &r.Written
		if text != nil {
			var whole []Rule
			decoder := yaml.NewDecoder(bytes.NewReader(append(bytes.Repeat([]byte("\n"), r.ID.Line-1), text...)))
			decoder.KnownFields(true)
			if err := decoder.Decode(&whole); err != nil {
				problems.addYAML(r.Path, err)
				return advice, problems
			}
			advice = &whole[0].Written
		}
		s.bind(r.Path, advice.patterns(), &problems)
		for i := range advice.Fixes {
			s.resolve(r.Path, &advice.Fixes[i], &problems)
		}
		return advice, problems
	})
}

// resolve replaces "use: name" with the shared fix.
func (s *Set) resolve(path string, fix *Fix, problems *Problems) {
	if fix.Use.Value == "" {
		fix.Kind = lower(fix.Kind)
		return
	}
	shared, ok := s.fixes[fix.Use.Value]
	if !ok {
		problems.Add(path, fix.Use.Line, fmt.Sprintf("there is no shared fix %q", fix.Use.Value))
	} else if fix.Kind != "" || fix.Summary.Value != "" || fix.Commands != nil || fix.Destructive || fix.Insecure || fix.FixedIn != "" {
		problems.Add(path, fix.Use.Line, `only "when" can stand beside "use"`)
	}
	if shared.Use = fix.Use; !fix.When.empty() {
		shared.When = fix.When
	}
	*fix = shared
}

func (a *Advice) patterns() []*Pattern {
	var all []*Pattern
	for _, fix := range a.Fixes {
		all = slices.AppendSeq(all, maps.Values(fix.When.Values))
	}
	for _, q := range a.Ask {
		all = append(all, q.Unless...)
	}
	return all
}

// Wording is the title and the cause of a lineage: each from the nearest rule that has one.
func Wording(lineage []*Rule) (title, cause Text) {
	for _, r := range slices.Backward(lineage) {
		advice := r.Advice()
		if advice.Title.Value != "" {
			title = advice.Title
		}
		if advice.Cause.Value != "" {
			cause = advice.Cause
		}
	}
	return title, cause
}
