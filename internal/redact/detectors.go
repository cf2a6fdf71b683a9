package redact

import (
	"encoding/base64"
	"regexp"
	"strings"
	"sync"
)

// A detector looks for a credential wherever one of its openings occurs.
type detector struct {
	openings []string
	find     func(text string, at int) (span, bool)
}

const (
	// assign is what stands between a key and its value in YAML, JSON (escaped
	// or not), flags and environment variables.
	assign = `\\*["']?[ \t]*[:= ][ \t]*\\*["']?`
	// longest bounds the work at each opening. No credential is this long.
	longest = 16 << 10
)

// detectors run from the specific to the general.
var detectors = []detector{
	{[]string{"PRIVATE KEY-----", "PRIVATE KEY BLOCK-----"}, pemKey},
	value("kubeconfig-key", `(?i:client-key-data)`+assign+`\s{0,20}([A-Za-z0-9+/]{32,}=*)`, "client-key-data"),
	{[]string{"LS0tLS1CRUdJTi"}, encodedPEM},
	value("jwt", `(eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]{16,})`, "eyJ"),
	value("join-token", `(?i:token)`+assign+`([a-z0-9]{6}\.[a-z0-9]{16})\b`, "token"),
	value("join-token", `(K10[0-9a-f]{64}::[\w.-]+(?::[\w.-]+)?)`, "K10"),
	value("join-token", `(?i:certificate-?key)`+assign+`([0-9a-f]{64})\b`, "certificate-key", "certificatekey"),
	value("openshift-token", `(sha256~[\w-]{43})`, "sha256~"),
	value("aws-key", `((?:AKIA|ASIA)[A-Z0-9]{16})\b`, "AKIA", "ASIA"),
	value("aws-key", `(?i:secret[_-]?access[_-]?key)`+assign+`([A-Za-z0-9+/]{40})`, "secret_access", "secretaccess", "secret-access"),
	value("google-key", `(AIza[\w-]{35}|ya29\.[\w.-]{30,})`, "AIza", "ya29."),
	value("azure-key", `(?i:accountkey|sharedaccesskey)=([A-Za-z0-9+/]{40,}=*)`, "accountkey=", "sharedaccesskey="),
	value("github-token", `(gh[pousr]_[A-Za-z0-9]{36,}|github_pat_\w{40,})`, "ghp_", "gho_", "ghu_", "ghs_", "ghr_", "github_pat_"),
	value("gitlab-token", `(glpat-[\w-]{20,})`, "glpat-"),
	value("slack-token", `((?:xox[abeprs]|xapp)-\d[\w-]{15,})`, "xox", "xapp-"),
	value("slack-token", `hooks\.slack\.com/(?:services|commands|actions)/\w+/\w+/(\w{16,})`, "hooks.slack.com/"),
	value("registry-password", `auth\\*": ?\\*"([A-Za-z0-9+/]{16,}=*)\\*"`, `auth"`, `auth\"`),
	value("registry-password", `dockerconfigjson`+assign+`(e[yw][A-Za-z0-9+/]{30,}=*)`, "dockerconfigjson"),
	{[]string{"://"}, urlPassword},
	opaque("client-secret", `(?i:client[_-]?secret)`+assign+`([\w~.+/-]{24,}=*)`, "client_secret", "clientsecret", "client-secret"),
	opaque("token", `(?i:bearer) ([\w~.+/:-]{20,}=*)`, "bearer "),
	opaque("token", `(?i:token)`+assign+`([\w~.+/:-]{24,}=*)`, "token"),
	// Nothing tells a real password from a sample one, so these earn no warning.
	value("", `(?i:password|passwd)(?:=\\*["']?|\\*"?: ?\\*["']|: )([^\s"'\\&,;)]{4,})(?:[ \t]*(?:\r?\n|$)|["'\\&;])`, "passw"),
	value("", `(?i:password|passwd)=([^\s"'\\&,;)]{4,})`, "passw"),
	value("", `(?i:authorization)`+assign+`(?i:basic) ([A-Za-z0-9+/]{8,}=*)`, "authorization"),
}

// value detects the one group of pattern, which must match at the opening.
func value(kind, pattern string, openings ...string) detector {
	compiled := sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^` + pattern) })
	return detector{openings, func(text string, at int) (span, bool) {
		m := compiled().FindStringSubmatchIndex(ahead(text, at, longest))
		if m == nil {
			return span{}, false
		}
		return judge(text, span{at + m[2], at + m[3], kind})
	}}
}

// opaque is value for credentials with no shape of their own, which only their
// randomness tells from a name or a path.
func opaque(kind, pattern string, openings ...string) detector {
	d := value(kind, pattern, openings...)
	return detector{openings, func(text string, at int) (span, bool) {
		s, ok := d.find(text, at)
		return s, ok && looksRandom(text[s.start:s.end])
	}}
}

// judge leaves a value that is already masked alone, and masks an example
// without a warning.
func judge(text string, s span) (span, bool) {
	v := text[s.start:s.end]
	if isMasked(v) {
		return span{}, false
	}
	if isExample(v) {
		s.kind = ""
	}
	return s, true
}

func ahead(text string, at, n int) string { return text[at:min(len(text), at+n)] }

// urlPassword finds the password in scheme://user:password@host.
func urlPassword(text string, at int) (span, bool) {
	at += len("://")
	authority := ahead(text, at, 512)
	if end := strings.IndexAny(authority, "/ \t\r\n\"|"); end >= 0 {
		authority = authority[:end]
	}
	colon, host := strings.IndexByte(authority, ':'), strings.LastIndexByte(authority, '@')
	// A digest follows an image's tag: docker://nginx:1.27@sha256:….
	if colon < 0 || host <= colon+1 || strings.HasPrefix(authority[host:], "@sha256:") {
		return span{}, false
	}
	return judge(text, span{at + colon + 1, at + host, "url-password"})
}

// pemBody matches key material however it was pasted: quoted, indented, with
// escaped line breaks or on one line, and with or without its closing line.
var pemBody = sync.OnceValue(func() *regexp.Regexp {
	const gap = `(?:[\s>"',│#]|\\+[rn]|<br */?>|Proc-Type: \S+|DEK-Info: \S+)*`
	return regexp.MustCompile(`^[^-]*-----((?:` + gap + `[A-Za-z0-9+/=]{20,})+)(?:(` + gap + `[A-Za-z0-9+/=]*)` + gap + `-----END)?`)
})

func pemKey(text string, at int) (span, bool) {
	if !strings.Contains(text[max(0, at-24):at], "BEGIN") {
		return span{}, false
	}
	m := pemBody().FindStringSubmatchIndex(ahead(text, at, longest))
	if m == nil {
		return span{}, false
	}
	s := span{at + m[2], at + max(m[3], m[5]), "private-key"}
	if body := text[s.start:s.end]; len(body) < 60 || !looksRandom(body) {
		s.kind = ""
	}
	return s, true
}

// encodedPEM finds base64 of a PEM block, as Secrets and kubeconfigs hold it.
// A certificate is public, so it is masked without a warning.
func encodedPEM(text string, at int) (span, bool) {
	const header = 56 // base64 characters that cover the longest BEGIN line
	run := ahead(text, at, longest)
	if end := strings.IndexFunc(run, func(r rune) bool { return !isAlnum(r) && !strings.ContainsRune("+/=", r) }); end >= 0 {
		run = run[:end]
	}
	if len(run) < 2*header {
		return span{}, false
	}
	s := span{start: at, end: at + len(run)}
	if head, err := base64.StdEncoding.DecodeString(run[:header]); err == nil && strings.Contains(string(head), "PRIVATE KEY") {
		s.kind = "private-key"
	}
	return s, true
}
