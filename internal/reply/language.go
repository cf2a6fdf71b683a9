package reply

import (
	"strings"
	"unicode"
)

// Detect names the language of a report's title and prose: "zh" or "en". Logs
// and templates are English everywhere, so a little Chinese decides.
func Detect(title, body string) string {
	han, kana := count(title)
	han *= 4
	for i, piece := range strings.Split(body, "```") {
		if i%2 == 0 {
			h, k := count(piece)
			han, kana = han+h, kana+k
		}
	}
	if han >= 12 && kana == 0 { // with kana, it is Japanese
		return chinese.Language
	}
	return english.Language
}

func count(text string) (han, kana int) {
	for _, r := range text {
		switch {
		case r < 0x3000:
		case unicode.Is(unicode.Han, r):
			han++
		case unicode.In(r, unicode.Hiragana, unicode.Katakana):
			kana++
		}
	}
	return han, kana
}
