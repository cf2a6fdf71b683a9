package release

import (
	"slices"
	"strings"

	"github.com/faultline-bot/faultline/knowledge"
)

const (
	mostEvidence = 3
	// A message at its very line needs few characters to be the project's. One
	// that is only somewhere in a file of that name needs more.
	leastInPlace, leastElsewhere = 4, 20
)

// A Tag is one release's files, of those that Names lists.
type Tag struct {
	Name  string
	Files []File
	// Incomplete is set if some of its directories could not be read.
	Incomplete bool
}

// A File is a file at a tag. Its outline is nil if the repository lacks its content.
type File struct {
	Path    string
	Outline *Outline
}

// A Result is the releases that a log may have come from.
type Result struct {
	First, Last int // indexes into the tags
	Evidence    []knowledge.Line
}

// A fit is what one clue says about one tag.
type fit uint8

const (
	foreign   fit = iota // the tag has nothing like it
	unknown              // a file is missing
	elsewhere            // the tag has it, at another line or version
	exact
)

// Match finds the tags, given oldest first, that agree with every clue that is
// the project's own. If there is none, as for a build between releases or the
// logs of two versions, it claims nothing.
func Match(clues []Clue, tags []Tag) (Result, bool) {
	type witness struct {
		Clue
		fits int
	}
	var witnesses []witness
	ruledOut, confirmed := make([]bool, len(tags)), make([]bool, len(tags))
	strangers := otherProgram(clues, tags)
	for _, c := range clues {
		fits := make([]fit, len(tags))
		for i, tag := range tags {
			fits[i] = c.fit(tag)
		}
		if len(tags) == 0 || slices.Max(fits) < elsewhere || c.module != "" && strangers {
			continue
		}
		w := witness{Clue: c}
		for i, f := range fits {
			ruledOut[i], confirmed[i] = ruledOut[i] || f == foreign || f == elsewhere, confirmed[i] || f == exact
			if f == exact {
				w.fits++
			}
		}
		if w.fits == 0 {
			return Result{}, false
		}
		witnesses = append(witnesses, w)
	}
	r := Result{First: -1}
	for i := range tags {
		if confirmed[i] && !ruledOut[i] {
			if r.Last = i; r.First < 0 {
				r.First = i
			}
		}
	}
	if r.First < 0 {
		return Result{}, false
	}
	// A neighbour that could not be read cannot be excluded.
	for r.First > 0 && !ruledOut[r.First-1] {
		r.First--
	}
	for r.Last < len(tags)-1 && !ruledOut[r.Last+1] {
		r.Last++
	}
	// The narrowest come first, and among those the last logged, which is nearest the failure.
	slices.Reverse(witnesses)
	slices.SortStableFunc(witnesses, func(a, b witness) int { return a.fits - b.fits })
	for _, w := range witnesses {
		if len(r.Evidence) < mostEvidence && !slices.Contains(r.Evidence, w.Line) {
			r.Evidence = append(r.Evidence, w.Line)
		}
	}
	return r, true
}

// otherProgram reports whether the report's stack frames are those of somebody
// else's program, whose libraries then say nothing about this project.
func otherProgram(clues []Clue, tags []Tag) (other bool) {
	for _, c := range clues {
		if host, _, _ := strings.Cut(c.pkg, "/"); !strings.Contains(host, ".") {
			continue // no frame, or the standard library's
		}
		if slices.ContainsFunc(tags, func(t Tag) bool { return c.fit(t) >= elsewhere }) {
			return false
		}
		other = true
	}
	return other
}

func (c Clue) fit(tag Tag) (best fit) {
	missing := tag.Incomplete
	for _, file := range tag.Files {
		switch {
		case !c.mayBeIn(file.Path):
		case file.Outline == nil:
			missing = true
		default:
			best = max(best, c.fitOutline(file.Outline, tag.Name))
		}
	}
	if missing && best != exact {
		return unknown
	}
	return best
}

// mayBeIn compares paths. A logger prints the end of one, and a trace puts the
// build directory before it.
func (c Clue) mayBeIn(path string) bool {
	if c.module != "" {
		return path == ModFile
	}
	logged, path := "/"+strings.TrimPrefix(c.file, "./"), "/"+path
	if c.function != "" && c.pkg != "main" && strings.Count(path, "/") == 1 && !strings.Contains(c.pkg, ".") {
		return false // the standard library's file, not the one in the project's root
	}
	return strings.HasSuffix(path, logged) || strings.HasSuffix(logged, path)
}

func (c Clue) fitOutline(o *Outline, tag string) (best fit) {
	grade := func(inPlace bool) {
		if best = max(best, elsewhere); inPlace {
			best = exact
		}
	}
	switch {
	case c.module == o.Module && c.module != "":
		grade(c.version == tag)
	case c.module != "":
		if version, required := o.Requires[c.module]; required {
			grade(version == c.version)
		}
	case c.function != "":
		for _, f := range o.Functions {
			if slices.Contains(strings.Split(c.function, "."), f.Name) {
				grade(f.From <= c.at && c.at <= f.To)
			}
		}
	default:
		message := fold(c.message)
		for _, call := range o.Calls {
			inPlace := call.From <= c.at && c.at <= call.To
			if fixed, ok := call.prints(message); ok && (inPlace && fixed >= leastInPlace || fixed >= leastElsewhere) {
				grade(inPlace)
			}
		}
	}
	return best
}
