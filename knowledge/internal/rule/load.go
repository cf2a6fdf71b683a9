package rule

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"
)

// With lays a source over the set: its rules are added, or replace those with
// the same ID. It checks what loading needs; Validate checks the rest.
func (s *Set) With(source Source) (*Set, error) {
	files, err := readFiles(source)
	if err != nil {
		return nil, err
	}
	l := loader{defined: map[string]string{}, packs: map[string]string{}, Set: &Set{
		rules: clone(s.rules), Projects: clone(s.Projects), Tables: clone(s.Tables),
		fragments: clone(s.fragments), fixes: clone(s.fixes), disabled: clone(s.disabled),
	}}
	for _, f := range files {
		l.problems = append(l.problems, f.problems...)
	}
	if err := l.problems.Err(); err != nil {
		return nil, err
	}
	for _, step := range []func(*sourceFile){l.addShared, l.bindShared, l.addRules, l.finish} {
		for _, f := range files {
			step(f)
		}
	}
	return l.Set, l.problems.Err()
}

func clone[M ~map[string]V, V any](m M) M {
	c := make(M, len(m))
	maps.Copy(c, m)
	return c
}

// lower lets a keyword be written in any case.
func lower[T ~string](keyword T) T { return T(strings.ToLower(string(keyword))) }

type loader struct {
	*Set
	problems Problems
	defined  map[string]string // by kind and name, the file of this source that has it
	packs    map[string]string // by folder
}

// define guards against one source giving a name twice, which is always a slip.
func (l *loader) define(f *sourceFile, kind, name string, line int) {
	key := kind + " " + name
	if first, twice := l.defined[key]; twice {
		l.problems.Add(f.path, line, fmt.Sprintf("%s %q is already defined in %s", kind, name, first))
	}
	l.defined[key] = f.path
}

func (l *loader) addShared(f *sourceFile) {
	for name, fragment := range f.Fragments {
		l.define(f, "fragment", name, fragment.Line)
		l.fragments[name] = fragment.Value
	}
	for name, rows := range f.Tables {
		l.define(f, "table", name, 1)
		l.Tables[name] = rows
	}
	for name, fix := range f.Fixes {
		l.define(f, "fix", name, fix.Summary.Line)
		l.fixes[name] = fix
	}
	if p := f.Project; p != nil {
		p.Name.Value = strings.ToLower(p.Name.Value)
		p.Path = f.path
		l.define(f, "project", p.Name.Value, p.Name.Line)
		l.Projects[p.Name.Value], l.packs[path.Dir(f.path)] = p, p.Name.Value
	}
}

func (l *loader) bindShared(f *sourceFile) {
	for _, fix := range f.Fixes {
		l.bind(f.path, slices.Collect(maps.Values(fix.When.Values)), &l.problems)
	}
	if p := f.Project; p != nil {
		if p.Name.Value == "" {
			l.problems.Add(f.path, 1, `the project needs a "name"`)
		}
		l.bind(f.path, p.patterns(), &l.problems)
	}
}

func (l *loader) addRules(f *sourceFile) {
	for _, r := range f.Rules {
		if r == nil {
			l.problems.Add(f.path, 1, `"rules" has an empty item`)
			continue
		}
		l.define(f, "rule", r.ID.Value, r.ID.Line)
		l.rules[r.ID.Value] = r
		delete(l.disabled, r.ID.Value)
		pack := l.packs[path.Dir(f.path)]
		if f.Project != nil {
			pack = f.Project.Name.Value
		}
		if r.text == "" {
			l.ready(r, f, pack, &l.problems)
			continue
		}
		r.Pack = pack
		for _, p := range r.Triggers() {
			p.fragments = l.fragments
		}
		r.whole = sync.OnceValues(func() (whole *Rule, problems Problems) {
			whole = r.decode(f.path, &problems)
			l.ready(whole, f, pack, &problems)
			l.inherit(whole)
			return whole, problems
		})
	}
}

// ready fills in a rule's defaults, fragments and shared fixes.
func (s *Set) ready(r *Rule, f *sourceFile, pack string, problems *Problems) {
	r.Path, r.Pack, r.Area = f.path, pack, lower(cmp.Or(r.Area, f.Area))
	r.Role, r.Confidence = lower(r.Role), lower(r.Confidence)
	if r.Refines.Value == "" {
		r.Role, r.Confidence = cmp.Or(r.Role, Cause), cmp.Or(r.Confidence, Medium)
	}
	s.bind(f.path, append(r.patterns(), r.Advice.patterns()...), problems)
	for i := range r.Advice.Fixes {
		s.resolve(f.path, &r.Advice.Fixes[i], problems)
	}
}

func (s *Set) inherit(r *Rule) {
	for _, ancestor := range s.Lineage(r)[1:] {
		r.Area, r.Role = cmp.Or(r.Area, ancestor.Area), cmp.Or(r.Role, ancestor.Role)
		r.Confidence = cmp.Or(r.Confidence, ancestor.Confidence)
	}
}

// finish runs once every rule of the source is known.
func (l *loader) finish(f *sourceFile) {
	for _, id := range f.Disable {
		if l.rules[id.Value] == nil {
			l.problems.Add(f.path, id.Line, fmt.Sprintf("there is no rule %q to disable", id.Value))
		}
		l.disabled[id.Value] = true
	}
	for _, r := range f.Rules {
		if r != nil && r.whole == nil {
			l.inherit(r)
		}
	}
}

func (s *Set) bind(path string, patterns []*Pattern, problems *Problems) {
	for _, p := range patterns {
		if p == nil {
			problems.Add(path, 1, "a pattern is empty")
			continue
		}
		p.fragments = s.fragments
		if err := p.check(); err != nil {
			problems.Add(path, p.Line, err.Error())
		}
	}
}
