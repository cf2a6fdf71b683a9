package rule

import (
	"regexp/syntax"
	"slices"
	"strings"
	"unicode/utf8"
)

const (
	// shortestAnchor keeps the scan's window wide enough to be fast.
	shortestAnchor = 6
	// tellingAnchor is long enough that no better one need be sought.
	tellingAnchor = 12
	widestChoice  = 48
)

// A choice is literals of which one must be present.
type choice []string

func (c choice) in(text string) bool {
	return slices.ContainsFunc(c, func(literal string) bool { return strings.Contains(text, literal) })
}

func (c choice) shortest() int {
	return len(slices.MinFunc(c, func(a, b string) int { return len(a) - len(b) }))
}

// needs lists what any text that matches re must contain.
func needs(re *syntax.Regexp) []choice {
	if all, ok := spellings(re); ok {
		return useful(nil, all)
	}
	switch re.Op {
	case syntax.OpCapture, syntax.OpPlus:
		return needs(re.Sub[0])
	case syntax.OpRepeat:
		if re.Min > 0 {
			return needs(re.Sub[0])
		}
	case syntax.OpConcat:
		return concatNeeds(re.Sub)
	case syntax.OpAlternate:
		var either choice
		for _, sub := range re.Sub {
			options := needs(sub)
			if len(options) == 0 {
				return nil
			}
			either = append(either, slices.MaxFunc(options, func(a, b choice) int { return a.shortest() - b.shortest() })...)
		}
		return []choice{either}
	}
	return nil
}

// concatNeeds joins neighbours that can be spelled out, which also undoes the
// parser's factoring of "failed|failure" into "fail(ed|ure)".
func concatNeeds(parts []*syntax.Regexp) []choice {
	var all []choice
	run := choice{""}
	for _, part := range parts {
		next, ok := spellings(part)
		switch {
		case !ok:
			inner := needs(part)
			if part.Op == syntax.OpAlternate {
				if heads, ok := beginnings(part); ok && len(run)*len(heads) <= widestChoice {
					run = cross(run, heads)
				}
			}
			all, run = append(useful(all, run), inner...), choice{""}
		case len(run)*len(next) > widestChoice, len(next) > 1 && run.shortest() >= 4*shortestAnchor:
			all, run = useful(all, run), next
		default:
			run = cross(run, next)
		}
	}
	return useful(all, run)
}

// beginnings lists how the alternatives of re start, if each starts with fixed text.
func beginnings(re *syntax.Regexp) (choice, bool) {
	var all choice
	for _, sub := range re.Sub {
		if sub.Op == syntax.OpConcat {
			sub = sub.Sub[0]
		}
		some, ok := spellings(sub)
		if !ok {
			return nil, false
		}
		all = append(all, some...)
	}
	return all, true
}

// spellings lists every text that re matches, if there are few.
func spellings(re *syntax.Regexp) (choice, bool) {
	switch re.Op {
	case syntax.OpEmptyMatch, syntax.OpWordBoundary, syntax.OpBeginText, syntax.OpEndText:
		return choice{""}, true
	case syntax.OpLiteral:
		return choice{strings.ToLower(string(re.Rune))}, true
	case syntax.OpCharClass:
		var all choice
		for i := 0; i < len(re.Rune); i += 2 {
			for r := re.Rune[i]; r <= re.Rune[i+1]; r++ {
				if all = append(all, string(r)); len(all) > 3 {
					return nil, false
				}
			}
		}
		return all, len(all) > 0
	case syntax.OpCapture:
		return spellings(re.Sub[0])
	case syntax.OpQuest:
		some, ok := spellings(re.Sub[0])
		return append(some, ""), ok
	case syntax.OpAlternate, syntax.OpConcat:
		var all choice
		for i, sub := range re.Sub {
			some, ok := spellings(sub)
			if re.Op == syntax.OpAlternate || i == 0 {
				all = append(all, some...)
			} else {
				all = cross(all, some)
			}
			if !ok || len(all) > widestChoice {
				return nil, false
			}
		}
		return all, true
	}
	return nil, false
}

func cross(heads, tails choice) choice {
	all := make(choice, 0, len(heads)*len(tails))
	for _, head := range heads {
		for _, tail := range tails {
			all = append(all, head+tail)
		}
	}
	return all
}

func useful(all []choice, c choice) []choice {
	if c.shortest() < 2 {
		return all
	}
	return append(all, c)
}

// bestAnchors picks the most telling choice. Anchors are also sought in raw
// logs, so each is cut to a piece that escaping and column padding leave alone.
func bestAnchors(needs []choice) []string {
	var best choice
	for _, c := range needs {
		var pieces choice
		for _, literal := range c {
			if piece := steadiestPiece(literal); !slices.Contains(pieces, piece) {
				pieces = append(pieces, piece)
			}
		}
		if pieces.shortest() >= shortestAnchor && (best == nil || pieces.shortest() >= best.shortest()) {
			best = pieces
		}
	}
	return best
}

func steadiestPiece(literal string) (longest string) {
	for start, i := 0, 0; i <= len(literal); i++ {
		if i == len(literal) || isUnsteady(literal[i]) || literal[i] == ':' && strings.HasPrefix(literal[i+1:], " ") {
			if piece := strings.TrimSpace(literal[start:i]); len(piece) > len(longest) {
				longest = piece
			}
			start = i + 1
		}
	}
	return longest
}

func isUnsteady(c byte) bool { return c == '"' || c == '<' || c == '>' || c == '&' || c == '\\' }

// plainPiece is the longest steady piece of the text that stands in an expression
// outside any group, class or repetition. It is "" if the expression has
// alternatives there, or syntax that takes a parser.
func plainPiece(expr string) (longest string) {
	run := make([]byte, 0, 128)
	end := func() {
		if len(run) > len(longest) {
			if piece := steadiestPiece(strings.ToLower(string(run))); len(piece) > len(longest) {
				longest = piece
			}
		}
		run = run[:0]
	}
	for i, depth := 0, 0; i < len(expr); i++ {
		switch c := expr[i]; {
		case c == '\\':
			const classes, marks = "dDsSwWb", `.()[]{}*+?|^$/-"\`
			if i++; i == len(expr) || strings.IndexByte(classes+marks, expr[i]) < 0 {
				return ""
			}
			if depth == 0 && strings.IndexByte(marks, expr[i]) >= 0 {
				run = append(run, expr[i])
			} else {
				end()
			}
		case c == '%' && strings.HasPrefix(expr[i:], "%{"): // a fragment is a group
			i += max(0, strings.IndexByte(expr[i:], '}'))
			end()
		case c == '[':
			length := classLength(expr[i:])
			if length == 0 {
				return ""
			}
			i += length - 1
			end()
		case c == '(':
			depth++
			end()
		case c == ')':
			depth--
		case depth > 0:
		case c == '|':
			return ""
		case c == '?', c == '*', c == '{':
			_, size := utf8.DecodeLastRune(run)
			run = run[:len(run)-size]
			end()
			if c == '{' {
				i += len(expr[i+1:]) - len(strings.TrimLeft(expr[i+1:], "0123456789,}"))
			}
		case c == '+', c == '.', c == '^', c == '$':
			end()
		default:
			run = append(run, c)
		}
	}
	end()
	return longest
}

// classLength measures the character class that expr starts with, or is 0 if it is an odd one.
func classLength(expr string) int {
	for i := 1; i < len(expr); i++ {
		switch {
		case expr[i] == '\\':
			i++
		case strings.HasPrefix(expr[i:], "[:"), expr[i] == ']' && (i == 1 || i == 2 && expr[1] == '^'):
			return 0
		case expr[i] == ']':
			return i + 1
		}
	}
	return 0
}
