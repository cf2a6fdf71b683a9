// Package safe decides which of a reporter's words may stand in a reply.
// Maintainers paste the commands into a shell, so a value enters one only if it
// is a valid name for its place; anything else becomes a placeholder.
package safe

import (
	"regexp"
	"strings"

	"github.com/faultline-bot/faultline/internal/redact"
)

const (
	longestLabel = 63
	longest      = 253
)

var (
	dnsLabel = regexp.MustCompile(`^[a-z0-9](?:[a-z0-9-]*[a-z0-9])?$`)
	dnsName  = regexp.MustCompile(`^[a-z0-9](?:[a-z0-9.-]*[a-z0-9])?$`)
	// word means nothing to a shell, to JSON or to YAML, quoted or not, and is no flag.
	word = regexp.MustCompile(`^[A-Za-z0-9/_][A-Za-z0-9._:/@+=,-]*$`)
)

// Argument returns value if it can stand in a command as the given name, or "".
func Argument(name, value string) string {
	valid, limit := word, longest
	switch name[strings.LastIndexByte(name, '_')+1:] {
	case "namespace", "container", "service":
		valid, limit = dnsLabel, longestLabel
	case "pod", "node", "crd", "secret", "configmap", "account", "release", "pvc":
		valid = dnsName
	}
	if len(value) > limit || !valid.MatchString(value) || isStandIn(value) || strings.Contains(value, "..") {
		return ""
	}
	return value
}

// Prose returns value as it can stand in a sentence, inside or outside a code span.
func Prose(value string) string {
	if isStandIn(value) {
		return ""
	}
	value = strings.Join(strings.Fields(strings.ReplaceAll(value, "`", "'")), " ")
	if len(value) > longest {
		return strings.ToValidUTF8(value[:longest], "") + "…"
	}
	return value
}

// isStandIn recognises a name that was blanked out, wholly or in part.
func isStandIn(value string) bool {
	if strings.Contains(value, redact.Mask) || strings.Contains(value, "**") {
		return true
	}
	for part := range strings.FieldsFuncSeq(value, func(r rune) bool { return strings.ContainsRune("/-.:", r) }) {
		if len(part) >= 3 && strings.Trim(part, "xX") == "" {
			return true
		}
	}
	return false
}
