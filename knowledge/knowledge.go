// Package knowledge diagnoses Kubernetes failures: text in, a Diagnosis out.
// It uses no network, database or clock, so a report always gets the same answer.
package knowledge

import (
	"embed"
	"fmt"
	"io"
	"io/fs"
	"os"
	"sync"

	"github.com/faultline-bot/faultline/knowledge/internal/match"
	"github.com/faultline-bot/faultline/knowledge/internal/read"
	"github.com/faultline-bot/faultline/knowledge/internal/rule"
)

//go:embed rules projects
var embedded embed.FS

// A Base is a set of rules. It never changes and is safe for concurrent use.
type Base struct{ index *match.Index }

// The built-in rules are validated by a test, not at every start.
var builtin = sync.OnceValues(func() (*Base, error) {
	set, err := new(rule.Set).With(rule.Source{Name: "knowledge", FS: embedded, Trusted: true})
	if err != nil {
		return nil, err
	}
	return &Base{match.NewIndex(set)}, nil
})

// Load returns the built-in rules, with those in a directory if one is named.
func Load(dir string) (*Base, error) {
	base, err := builtin()
	if err != nil || dir == "" {
		return base, err
	}
	if info, err := os.Stat(dir); err != nil {
		return nil, fmt.Errorf("rules: %w", err)
	} else if !info.IsDir() {
		return nil, fmt.Errorf("rules: %s is a file; name the directory that holds it", dir)
	}
	return base.With(dir, os.DirFS(dir))
}

// With returns a base in which the YAML files of rules add to, replace or switch
// off those of b. An error lists each fault by line, under the folder name.
func (b *Base) With(name string, rules fs.FS) (*Base, error) {
	set, err := b.index.Set.With(rule.Source{Name: name, FS: rules})
	if err != nil {
		return nil, err
	}
	if err := set.Validate(b.index.Set); err != nil {
		return nil, err
	}
	return &Base{match.NewIndex(set)}, nil
}

// A Report is what somebody wrote about a failure.
type Report struct {
	// Parts are each read by themselves. The first line of the first is the
	// title if it starts with "# " or if more parts follow.
	Parts []Part
	// Repo is the OWNER/NAME of the tracker, if any. It selects a project's pack.
	Repo string
	// Language is "en" (the default) or "zh". Untranslated wording stays English.
	Language string
	// Without lists rules that must not be named, nor their refinements.
	Without []string
	// Precedents is the earlier issues with the same failure, best first, if the
	// caller has looked for them.
	Precedents []Precedent
	// Inferred is the project's releases whose source fits the report's logs, if
	// the caller has compared them. It overrules a stated version outside them.
	Inferred Version
}

// A Part is a title, a body, a comment, an attachment or a log.
type Part struct{ Name, Text string }

// The inputs that ReadPart refuses.
var (
	ErrTooLarge = read.ErrTooLarge
	ErrBinary   = read.ErrBinary
)

// ReadPart reads up to 128 MiB of UTF-8 or UTF-16 text, plain or gzipped.
func ReadPart(name string, r io.Reader) (Part, error) {
	var size int64
	if file, ok := r.(fs.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			size = info.Size()
		}
	}
	text, err := read.Decode(r, size)
	return Part{name, text}, err
}
