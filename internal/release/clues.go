// Package release works out which of a project's tagged releases a log came
// from, by the source positions and module versions in it. It is pure.
package release

import (
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/mod/module"

	"github.com/faultline-bot/faultline/knowledge"
)

// These bound the files that one report can cause to be read.
const (
	mostClues = 200
	mostNames = 40
)

// ModFile is the file in which module versions are looked up.
const ModFile = "go.mod"

// A Clue is a line that depends on the release. It has one of a message, a
// function and a module.
type Clue struct {
	knowledge.Line
	file    string // as much of its path as the log gives
	at      int
	message string // what was logged there

	pkg, function string // of a stack frame

	module, version string
}

var shapes = sync.OnceValue(func() (s struct{ position, module, function, field *regexp.Regexp }) {
	s.position = regexp.MustCompile(`([\w./@!+~-]*\w\.go):(\d{1,6})\b`)
	s.module = regexp.MustCompile(`^(?:.*/pkg/mod/|pkg/mod/|/)?([\w.-]+\.[a-z]+/[^@]+)@(v\d[^/]*)/`)
	s.function = regexp.MustCompile(`(?:^|\s)((?:[\w.~-]+/)*[\w%-]+)\.(?:\(\*?\w+(?:\[\.\.\.\])?\)\.)?([\w.]+)(?:\[\.\.\.\])?(?:\(.*\))?(?: in goroutine \d+)?$`)
	s.field = regexp.MustCompile(`(?:^|[ ,{])"?(?:msg|message)"?(?:=|": ?)"?`)
	return s
})

// Clues lists what a report's lines give away, each thing once.
func Clues(lines []knowledge.Line) []Clue {
	var (
		clues []Clue
		names []string
		seen  = map[string]bool{}
	)
	for i, line := range lines {
		if !strings.Contains(line.Text, ".go:") {
			continue
		}
		for _, at := range shapes().position.FindAllStringSubmatchIndex(line.Text, 64) {
			before := strings.TrimSpace(line.Text[:at[0]])
			if before == "" && i > 0 {
				before = lines[i-1].Text
			}
			c := read(line, at, before)
			key := c.module + "@" + c.version
			if c.module == "" {
				key = c.file + ":" + strconv.Itoa(c.at)
			}
			if !slices.Contains(names, c.name()) && len(names) < mostNames {
				names = append(names, c.name())
			}
			if c.message+c.function+c.module != "" && !seen[key] && len(clues) < mostClues && slices.Contains(names, c.name()) {
				seen[key], clues = true, append(clues, c)
			}
		}
	}
	return clues
}

// read interprets one source position. before is the text that leads up to it.
func read(line knowledge.Line, at []int, before string) Clue {
	c := Clue{Line: line, file: line.Text[at[2]:at[3]]}
	c.at, _ = strconv.Atoi(line.Text[at[4]:at[5]])
	rest := line.Text[at[1]:]
	if m := shapes().module.FindStringSubmatch(c.file); m != nil {
		if name, err := module.UnescapePath(m[1]); err == nil {
			c.module, c.version = name, m[2]
		}
		return c
	}
	if strings.Contains(c.file, "vendor/") {
		return c
	}
	if m := shapes().function.FindStringSubmatch(before); m != nil && strings.Contains(c.file, "/") && (rest == "" || rest[0] == ' ') &&
		(line.Kind == knowledge.TraceLine || strings.Contains(m[1], "/")) {
		c.pkg, c.function = m[1], m[2]
		return c
	}
	// Where the position is a field, so is the message.
	if field := shapes().field.FindStringIndex(line.Text); field != nil && (strings.HasSuffix(before, "=") || strings.HasPrefix(rest, `"`)) {
		rest = line.Text[field[1]:]
	}
	c.message = rest
	return c
}

func (c Clue) name() string {
	if c.module != "" {
		return ModFile
	}
	return path.Base(c.file)
}

// Names lists the base names of the files that the clues must be compared with.
func Names(clues []Clue) []string {
	names := []string{ModFile}
	for _, c := range clues {
		if !slices.Contains(names, c.name()) {
			names = append(names, c.name())
		}
	}
	return names
}
