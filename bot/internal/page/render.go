package page

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"html/template"
	"io"
	"strings"
	"sync"
	"time"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/faultline-bot/faultline/bot/internal/backtest"
)

var (
	//go:embed assets/*.html
	assets embed.FS
	//go:embed assets/style.css
	style string
)

// contentPolicy allows the one style sheet and nothing else: no script, image or request.
func contentPolicy() string {
	sum := sha256.Sum256([]byte(style))
	return "default-src 'none'; style-src 'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'; form-action 'self'; base-uri 'none'"
}

var templates = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("").Funcs(template.FuncMap{
		"style":  func() template.CSS { return template.CSS(style) },
		"policy": contentPolicy,
		"reply":  replyHTML,
		"day":    func(t time.Time) string { return t.UTC().Format(time.DateOnly) },
		"minute": func(t time.Time) string { return t.UTC().Format("2006-01-02 15:04 UTC") },
	}).ParseFS(assets, "assets/*.html"))
})

// WriteBacktest writes a replay as one page that needs no other file.
func WriteBacktest(w io.Writer, result backtest.Result) error {
	return templates().ExecuteTemplate(w, "backtest.html", result)
}

var markdown = sync.OnceValue(func() goldmark.Markdown {
	return goldmark.New(goldmark.WithRendererOptions(renderer.WithNodeRenderers(util.Prioritized(ownTags{}, 0))))
})

// replyHTML shows a comment much as GitHub would.
func replyHTML(comment string) (template.HTML, error) {
	var out bytes.Buffer
	err := markdown().Convert([]byte(strings.Replace(comment, "> [!WARNING]\n> ", "> ⚠️ ", 1)), &out)
	return template.HTML(out.String()), err
}

// ownTags renders the few bare tags that comments are built of, and any other HTML as text.
type ownTags struct{}

var keepOwnTags = sync.OnceValue(func() *strings.Replacer {
	var pairs []string
	for _, tag := range []string{"details", "summary", "code", "sub"} {
		pairs = append(pairs, "<"+tag+">", "<"+tag+">", "</"+tag+">", "</"+tag+">")
	}
	return strings.NewReplacer(append(pairs, "<", "&lt;")...)
})

func (ownTags) RegisterFuncs(r renderer.NodeRendererFuncRegisterer) {
	write := func(w util.BufWriter, source []byte, segments *text.Segments) (ast.WalkStatus, error) {
		_, err := keepOwnTags().WriteString(w, string(segments.Value(source)))
		return ast.WalkSkipChildren, err
	}
	for _, kind := range []ast.NodeKind{ast.KindHTMLBlock, ast.KindRawHTML} {
		r.Register(kind, func(w util.BufWriter, source []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
			if !entering {
				return ast.WalkContinue, nil
			}
			if inline, ok := node.(*ast.RawHTML); ok {
				return write(w, source, inline.Segments)
			}
			return write(w, source, node.Lines())
		})
	}
}
