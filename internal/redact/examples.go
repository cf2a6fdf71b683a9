package redact

import (
	"slices"
	"strings"
)

// isMasked reports whether the reporter, or a template, already hid the value.
func isMasked(v string) bool {
	if strings.ContainsAny(v[:1], "<[{$%(") || strings.Contains(v, "***") || strings.Contains(v, "...") {
		return true
	}
	v = strings.ToLower(v)
	return strings.Trim(v, "x*.#-_") == "" || containsAny(v, "xxxxx", "redacted", "omitted", "masked", "hidden")
}

// isExample reports whether the value comes from documentation.
func isExample(v string) bool {
	v = strings.ToLower(v)
	return slices.Contains(samplePasswords, v) || containsAny(v,
		"example", "sample", "dummy", "changeme", "placeholder", "your", "0123456789", "1234567890", "abcdefgh", "00000000",
		"eyjzdwiioiixmjm0nty3odkw", // the subject of jwt.io's token
	)
}

var samplePasswords = []string{
	"password", "passwd", "pass", "pwd", "pw", "secret", "token", "mypassword", "mypass", "mysecretpassword",
	"my-password", "my_password", "bar", "test", "x-oauth-basic",
}

// looksRandom reports whether v holds a long unbroken run that mixes letters
// and digits. Names and paths are broken up by punctuation.
func looksRandom(v string) bool {
	for run := range strings.FieldsFuncSeq(v, func(r rune) bool { return !isAlnum(r) }) {
		if len(run) >= 16 && strings.ContainsAny(run, "0123456789") && strings.Trim(run, "0123456789") != "" {
			return true
		}
	}
	return false
}

func isAlnum(r rune) bool {
	return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9'
}

func containsAny(s string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(s, part) })
}
