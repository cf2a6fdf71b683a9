package read

import (
	"html"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Screenshot stands in a line for an image, so that rules can ask for its text.
const Screenshot = "[screenshot]"

var (
	image = regexp.MustCompile(`!\[[^\]]*\]\([^)]*\)|(?i:<img\s[^>]*>)`)
	link  = regexp.MustCompile(`\[([^\[\]]*)\]\((?:https?|mailto):[^)\s]*\)`)
	// Only real tags go: <nil>, <none> and <my-pod> are part of the message.
	lineTag   = regexp.MustCompile(`(?i)<br ?/?>|</?(?:p|div|li|tr|pre|details|summary|blockquote|h[1-6])(?:\s[^<>]*)?>`)
	inlineTag = regexp.MustCompile(`(?i)</?(?:a|b|i|u|em|strong|code|tt|kbd|span|font|sub|sup|ul|ol|table|tbody|thead)(?:\s+[a-z-]+=[^<>]*)?>`)
	cellTag   = regexp.MustCompile(`(?i)</?t[dh](?:\s[^<>]*)?>`)
	entity    = regexp.MustCompile(`&(?:#\d+|#[xX][0-9a-fA-F]+|[a-z]+);`)
)

// unwrap removes markup and escaping from one line. A "\n" in the result marks
// a break that markup stood for. changed is false if only spacing differs.
func unwrap(text string) (clean string, changed bool) {
	original := text
	if strings.Contains(text, `\`) {
		text = unescape(text)
	}
	if strings.Contains(text, "![") || strings.Contains(text, "<img") {
		text = image.ReplaceAllString(text, Screenshot)
	}
	if strings.Contains(text, "](") {
		text = link.ReplaceAllString(text, "$1")
	}
	if strings.Contains(text, "<") {
		text = cellTag.ReplaceAllString(inlineTag.ReplaceAllString(lineTag.ReplaceAllString(text, "\n"), ""), " ")
	}
	if strings.Contains(text, "&") && strings.Contains(text, ";") {
		text = entity.ReplaceAllStringFunc(text, html.UnescapeString)
	}
	if strings.Contains(text, "**") && !strings.Contains(text, "***") { // a longer run is somebody's mask
		text = strings.ReplaceAll(text, "**", "")
	}
	text = strings.ReplaceAll(text, "`", "")
	clean, respelled := plain(text)
	return clean, respelled || text != original
}

// unescape undoes the escaping of nested JSON and quoted log fields at any
// depth, and of Markdown punctuation.
func unescape(text string) string {
	// In C:\new\temp a backslash is no escape.
	controls := !strings.Contains(text, `:\`) || strings.Contains(text, `:\n`) || strings.Contains(text, `\"`)
	var b strings.Builder
	b.Grow(len(text))
	for {
		before, after, found := strings.Cut(text, `\`)
		b.WriteString(before)
		if !found {
			return b.String()
		}
		text = strings.TrimLeft(after, `\`)
		switch {
		case text == "":
			b.WriteByte('\\')
		case strings.IndexByte(`"'/_*-[]<>#`, text[0]) >= 0:
		case controls && strings.IndexByte("nrt", text[0]) >= 0:
			b.WriteByte(' ')
			text = text[1:]
		default:
			if r, ok := unicodeEscape(text); ok {
				b.WriteRune(r)
				text = text[len("u0000"):]
			} else {
				b.WriteByte('\\')
			}
		}
	}
}

func unicodeEscape(text string) (rune, bool) {
	if len(text) < len("u0000") || text[0] != 'u' {
		return 0, false
	}
	n, err := strconv.ParseUint(text[1:5], 16, 16)
	return rune(n), err == nil
}

// plain respells typographic and full-width punctuation in ASCII, drops
// invisible characters and collapses spaces.
func plain(text string) (clean string, respelled bool) {
	if isPlain(text) {
		return text, false
	}
	out := make([]byte, 0, len(text))
	space := func() {
		if len(out) > 0 && out[len(out)-1] != ' ' {
			out = append(out, ' ')
		}
	}
	for _, r := range text {
		switch {
		case r > ' ' && r < 0x7f, r == '\n':
			out = append(out, byte(r))
			continue
		case unicode.IsSpace(r), r == '│':
			space()
			continue
		case strings.ContainsRune("“”„‟", r):
			out = append(out, '"')
		case strings.ContainsRune("‘’‚‛", r):
			out = append(out, '\'')
		case r == '‐' || r == '‑':
			out = append(out, '-')
		case r >= '！' && r <= '～':
			if r != '｀' {
				out = append(out, byte(r-'！'+'!'))
			}
			if strings.ContainsRune("：，；", r) { // these carry their own space
				space()
			}
		case unicode.IsControl(r), unicode.Is(unicode.Cf, r):
		default:
			out = utf8.AppendRune(out, r)
			continue
		}
		respelled = true
	}
	return strings.TrimSpace(string(out)), respelled
}

func isPlain(text string) bool {
	previous := byte(' ')
	for _, c := range []byte(text) {
		if c < ' ' || c >= 0x7f || c == ' ' && previous == ' ' {
			return false
		}
		previous = c
	}
	return previous != ' ' || text == ""
}

// stripQuote removes Markdown's quote markers and keeps the indentation behind them.
func stripQuote(text string) string {
	for {
		rest, quoted := strings.CutPrefix(strings.TrimLeft(text, " "), ">")
		if !quoted || strings.HasPrefix(rest, "=") {
			return text
		}
		text = strings.TrimPrefix(rest, " ")
	}
}

// dropComments removes HTML comments, where issue templates keep their
// instructions and sample versions. Line breaks stay.
func dropComments(text string) string {
	var b strings.Builder
	for {
		before, after, opened := strings.Cut(text, "<!--")
		comment, rest, closed := strings.Cut(after, "-->")
		if !opened || !closed {
			break
		}
		b.WriteString(before + strings.Repeat("\n", strings.Count(comment, "\n")))
		text = rest
	}
	if b.Len() == 0 {
		return text
	}
	return b.String() + text
}
