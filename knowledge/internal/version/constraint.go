package version

import (
	"fmt"
	"regexp"
	"strings"

	"golang.org/x/mod/semver"
)

// An Answer is a truth value that allows for missing facts. The order makes
// min a conjunction and max a disjunction.
type Answer int

// The answers.
const (
	No Answer = iota
	Maybe
	Yes
)

// A Constraint is alternatives, each of which is comparisons that must all hold.
type Constraint [][]comparison

type comparison struct {
	op    string
	bound Span
}

var term = regexp.MustCompile(`^(<=|>=|<|>|=)?\s*([^\s,<>=]+)[\s,]*`)

// ParseConstraint reads text such as "<1.20.11 || >=1.21 <1.21.5".
func ParseConstraint(text string) (Constraint, error) {
	var c Constraint
	for alternative := range strings.SplitSeq(text, "||") {
		var all []comparison
		for rest := strings.TrimSpace(alternative); rest != "" || all == nil; {
			m := term.FindStringSubmatch(rest)
			if m == nil {
				return nil, fmt.Errorf(`%q is not a version constraint such as ">=1.22 <1.25"`, text)
			}
			bound, err := Parse(m[2])
			if err != nil {
				return nil, err
			}
			all, rest = append(all, comparison{m[1], bound}), rest[len(m[0]):]
		}
		c = append(c, all)
	}
	return c, nil
}

// Allows answers Maybe when the span holds releases on both sides of a bound.
func (c Constraint) Allows(s Span) Answer {
	answer := No
	for _, all := range c {
		each := Yes
		for _, one := range all {
			each = min(each, one.allows(s))
		}
		answer = max(answer, each)
	}
	return answer
}

func (c comparison) allows(s Span) Answer {
	below := answer(semver.Compare(s.high, c.bound.low) < 0, semver.Compare(s.low, c.bound.low) < 0)
	above := answer(semver.Compare(s.low, c.bound.high) > 0, semver.Compare(s.high, c.bound.high) > 0)
	switch c.op {
	case "<":
		return below
	case ">":
		return above
	case ">=":
		return Yes - below
	case "<=":
		return Yes - above
	}
	return answer(s.Within(c.bound), s.Overlaps(c.bound))
}

func answer(always, sometimes bool) Answer {
	switch {
	case always:
		return Yes
	case sometimes:
		return Maybe
	}
	return No
}
