package comment

import (
	"html"
	"regexp"
	"strings"
)

// zeroWidth breaks up a mention or a reference without showing. Code formatting
// would stop them too, but a reply by email strips that.
const zeroWidth = "\u200b"

var (
	mention    = regexp.MustCompile(`(^|[^A-Za-z0-9])@`)
	reference  = regexp.MustCompile(`(?i)(#|\bgh-|/(?:issues|pull|discussions)/)(\d)`)
	blockStart = regexp.MustCompile(`^(?:[/#+=-]|\d+[.)] )`)
	command    = regexp.MustCompile(`(?:^|[\r\n])\s*/`)
	// bareLink would be made a live link outside a code span.
	bareLink  = regexp.MustCompile(`(?i)(://|\bwww\.)`)
	threadURL = regexp.MustCompile(`^https://github\.com(/[^/]+/[^/]+/(?:issues|pull|discussions)/\d)`)

	markdown = strings.NewReplacer(`\`, `\\`, "*", `\*`, "_", `\_`, "[", `\[`, "]", `\]`, "~", `\~`, "|", `\|`, "$", `\$`,
		"<", "&lt;", ">", "&gt;", "&", "&amp;")
)

// defuse makes one line of somebody's text set nothing off, even in a code block.
func defuse(text string) string {
	text = strings.Join(strings.Fields(text), " ")
	text = mention.ReplaceAllString(text, "$1@"+zeroWidth)
	text = reference.ReplaceAllString(text, "${1}"+zeroWidth+"${2}")
	text = strings.ReplaceAll(text, "<!--", "<"+zeroWidth+"!--")
	// Prow obeys a line that starts with "/", and the others would start a block.
	if blockStart.MatchString(text) {
		return zeroWidth + text
	}
	return text
}

// inert reports whether a text sets nothing off in a code block as it stands.
func inert(text string) bool {
	return !mention.MatchString(text) && !reference.MatchString(text) && !command.MatchString(text) && !strings.Contains(text, "<!--")
}

// prose turns a sentence, in which backticks mark code, into Markdown.
func prose(text string) string {
	return spans(text, markdown.Replace, func(code string) string { return "`" + code + "`" })
}

// proseHTML is prose for the inside of a tag, where Markdown is not read.
func proseHTML(text string) string {
	return spans(text, html.EscapeString, func(code string) string { return "<code>" + html.EscapeString(code) + "</code>" })
}

func spans(text string, plain, code func(string) string) string {
	if strings.Count(text, "`")%2 == 1 || strings.Contains(text, "``") { // they mark no code, and could open a fence
		text = strings.ReplaceAll(text, "`", "")
	}
	var b strings.Builder
	for i, piece := range strings.Split(defuse(text), "`") {
		if i%2 == 1 {
			b.WriteString(code(piece))
		} else {
			b.WriteString(plain(bareLink.ReplaceAllStringFunc(piece, func(s string) string { return s[:1] + zeroWidth + s[1:] })))
		}
	}
	return b.String()
}

// fenced is a code block that nothing inside it can close.
func fenced(language string, lines []string) string {
	body, fence := strings.Join(lines, "\n"), "```"
	for strings.Contains(body, fence) {
		fence += "`"
	}
	return fence + language + "\n" + body + "\n" + fence
}

// quietLink keeps a link to an issue from leaving a backlink on it.
func quietLink(url string) string {
	return threadURL.ReplaceAllString(url, "https://redirect.github.com$1")
}
