package release

import (
	"go/ast"
	"go/parser"
	"go/token"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/mod/modfile"
)

// An Outline is what a log can be compared with in one version of one file.
type Outline struct {
	Calls     []Call
	Functions []Function
	// Of a go.mod: its module, and the version of each one that it builds with.
	Module   string
	Requires map[string]string
}

// A Call logs a message.
type Call struct {
	// Compilers differ on which line of a call they report.
	From, To int
	// Pieces is the fixed text between the format's verbs, folded. The first is
	// empty if the message starts with a value.
	Pieces []string
}

// A Function is a top-level function or method, with its lines.
type Function struct {
	Name     string
	From, To int
}

var syntax = sync.OnceValue(func() (s struct{ logger, verb *regexp.Regexp }) {
	s.logger = regexp.MustCompile(`^(?:Print|Log|Trace|Debug|Info|Notice|Warn|Warning|Error|Fatal|Panic|Exit|Msg)(?:f|ln|w|S|Context|Depth)?$`)
	s.verb = regexp.MustCompile(`%[-+# 0-9.*\[\]]*[a-zA-Z%]`)
	return s
})

// OutlineOf reads a Go file, as far as it parses, or a go.mod.
func OutlineOf(name string, source []byte) *Outline {
	if name == ModFile {
		return moduleOutline(source)
	}
	o, files := &Outline{}, token.NewFileSet()
	file, _ := parser.ParseFile(files, name, source, parser.SkipObjectResolution)
	line := func(p token.Pos) int { return files.PositionFor(p, false).Line }
	ast.Inspect(file, func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.FuncDecl:
			o.Functions = append(o.Functions, Function{n.Name.Name, line(n.Pos()), line(n.End())})
		case *ast.CallExpr:
			if pieces := logged(n); pieces != nil {
				o.Calls = append(o.Calls, Call{line(n.Pos()), line(n.Lparen), pieces})
			}
		}
		return true
	})
	return o
}

// logged is the fixed text of a call to a logger, or nil.
func logged(call *ast.CallExpr) []string {
	method, ok := call.Fun.(*ast.SelectorExpr)
	if !ok || !syntax().logger.MatchString(method.Sel.Name) {
		return nil
	}
	if pkg, ok := method.X.(*ast.Ident); ok && (pkg.Name == "fmt" || pkg.Name == "errors" || pkg.Name == "status") {
		return nil // these print no position
	}
	for _, argument := range call.Args[:min(len(call.Args), 2)] { // an error or a context may come first
		if format := formatOf(argument); strings.ContainsFunc(strings.ReplaceAll(format, "%v", ""), unicode.IsLetter) {
			pieces := syntax().verb.Split(format, -1)
			for i, piece := range pieces {
				pieces[i] = fold(piece)
			}
			return pieces
		}
	}
	return nil
}

// formatOf spells out a literal, a concatenation or a Sprintf, with %v for what is unknown.
func formatOf(e ast.Expr) string {
	switch e := e.(type) {
	case *ast.BasicLit:
		if text, err := strconv.Unquote(e.Value); err == nil {
			return text
		}
	case *ast.BinaryExpr:
		return formatOf(e.X) + formatOf(e.Y)
	case *ast.CallExpr:
		if f, ok := e.Fun.(*ast.SelectorExpr); ok && f.Sel.Name == "Sprintf" && len(e.Args) > 0 {
			return formatOf(e.Args[0])
		}
	}
	return "%v"
}

// fold keeps only letters and digits, since pasting changes quotes and spaces.
func fold(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, text)
}

// prints reports whether a call could have printed a folded message, and how
// many fixed characters show it. The message may be cut short.
func (c Call) prints(message string) (fixed int, ok bool) {
	const (
		loggerName = 40 // the most that may stand before the message
		enough     = 16 // to vouch for a message whose end is missing
	)
	for i, piece := range c.Pieces {
		at := strings.Index(message, piece)
		if at < 0 {
			if len(message) >= enough && strings.HasPrefix(piece, message) {
				return fixed + len(message), true
			}
			return fixed, fixed >= enough && len(c.Pieces[i]) > len(message)
		}
		if i == 0 && (at > loggerName || at > 0 && len(piece) < enough/2) {
			return 0, false
		}
		fixed, message = fixed+len(piece), message[at+len(piece):]
	}
	return fixed, true
}

func moduleOutline(source []byte) *Outline {
	o := &Outline{Module: modfile.ModulePath(source), Requires: map[string]string{}}
	file, err := modfile.Parse(ModFile, source, nil)
	if err != nil { // a directive from a newer Go
		if file, err = modfile.ParseLax(ModFile, source, nil); err != nil {
			return o
		}
	}
	for _, r := range file.Require {
		o.Requires[r.Mod.Path] = r.Mod.Version
	}
	for _, r := range file.Replace {
		if r.Old.Version == "" || r.Old.Version == o.Requires[r.Old.Path] {
			delete(o.Requires, r.Old.Path)
			if r.New.Version != "" {
				o.Requires[r.New.Path] = r.New.Version
			}
		}
	}
	return o
}
