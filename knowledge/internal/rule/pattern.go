package rule

import (
	"errors"
	"fmt"
	"regexp"
	"regexp/syntax"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"
)

// A Pattern is a regular expression over folded text (see read.Fold). It is
// parsed when first needed and compiled only once its fixed words have been seen.
type Pattern struct {
	Located
	fragments map[string]string

	parsing, compiling sync.Once
	parsed             analysis
	fault              error
	compiled           *regexp.Regexp
}

type analysis struct {
	expr     string   // with fragments expanded, and folded
	needs    []choice // each must be in any text that matches
	captures []string
}

// UnmarshalYAML implements yaml.Unmarshaler.
func (p *Pattern) UnmarshalYAML(node *yaml.Node) error { return p.Located.UnmarshalYAML(node) }

const (
	deepestFragment = 8
	longestPattern  = 8 << 10
)

// check reports a fragment that is missing, and a pattern that is too long with its fragments.
func (p *Pattern) check() error {
	_, err := expand(p.Value, p.fragments, 0)
	return err
}

func (p *Pattern) analysis() (analysis, error) {
	p.parsing.Do(func() { p.parsed, p.fault = analyse(p.Value, p.fragments) })
	return p.parsed, p.fault
}

func analyse(source string, fragments map[string]string) (analysis, error) {
	expr, err := expand(source, fragments, 0)
	if err != nil {
		return analysis{}, err
	}
	expr = fold(expr)
	tree, err := syntax.Parse(expr, syntax.Perl)
	if err != nil {
		return analysis{}, err
	}
	return analysis{expr: expr, needs: needs(tree), captures: tree.CapNames()}, nil
}

// expand replaces %{fragment} and %{fragment:capture}.
func expand(source string, fragments map[string]string, depth int) (string, error) {
	if depth > deepestFragment {
		return "", errors.New("fragments refer to each other in a circle")
	}
	var b strings.Builder
	for {
		before, after, found := strings.Cut(source, "%{")
		b.WriteString(before)
		if b.Len() > longestPattern {
			return "", fmt.Errorf("the pattern is over the limit of %d bytes", longestPattern)
		}
		if !found {
			return b.String(), nil
		}
		var reference string
		reference, source, _ = strings.Cut(after, "}")
		name, capture, captured := strings.Cut(reference, ":")
		body, known := fragments[name]
		if !known {
			return "", fmt.Errorf("there is no fragment %q", name)
		}
		body, err := expand(body, fragments, depth+1)
		if err != nil {
			return "", err
		}
		if captured {
			b.WriteString("(?<" + capture + ">" + body + ")")
		} else {
			b.WriteString("(?:" + body + ")")
		}
	}
}

// fold does to a pattern what reading does to text. Matching lower case against
// lower case is several times faster than the (?i) flag.
func fold(expr string) string {
	out := []byte(strings.ReplaceAll(strings.ReplaceAll(expr, "(?P<", "(?<"), "(?i)", ""))
	for i := 0; i < len(out); i++ {
		switch c := out[i]; {
		case c == '\\' && i+2 < len(out) && out[i+1]|0x20 == 'p' && out[i+2] == '{':
			for i < len(out) && out[i] != '}' {
				i++
			}
		case c == '\\' && i+1 < len(out) && out[i+1] != '\'':
			i++
		case c == '\'':
			out[i] = '"'
		case 'A' <= c && c <= 'Z':
			out[i] = c + 'a' - 'A'
		}
	}
	return string(out)
}

// MayMatch reports whether folded text holds the pattern's fixed words.
func (p *Pattern) MayMatch(folded string) bool {
	a, err := p.analysis()
	if err != nil {
		return false
	}
	for _, c := range a.needs {
		if !c.in(folded) {
			return false
		}
	}
	return true
}

// Find returns the offsets of the first match and its groups, or nil.
func (p *Pattern) Find(folded string) []int {
	if !p.MayMatch(folded) {
		return nil
	}
	return p.Regexp().FindStringSubmatchIndex(folded)
}

// Captures names the groups, by index. A group with no name has "".
func (p *Pattern) Captures() []string {
	a, _ := p.analysis()
	return a.captures
}

// Regexp is the compiled pattern, which must have passed the loader's checks.
func (p *Pattern) Regexp() *regexp.Regexp {
	p.compiling.Do(func() {
		a, _ := p.analysis()
		p.compiled = regexp.MustCompile(a.expr) // what parses compiles
	})
	return p.compiled
}

// Anchors are literals of which every match holds at least one. They are nil
// if the pattern has none long enough to scan for.
func (p *Pattern) Anchors() []string {
	if piece := plainPiece(fold(p.Value)); len(piece) >= tellingAnchor { // which spares most patterns their parsing
		return []string{piece}
	}
	a, _ := p.analysis()
	return bestAnchors(a.needs)
}
