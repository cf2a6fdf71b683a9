// Package proof knows which built-in fixes have been run on a real control
// plane. The proofs are in knowledge/proofs, and only their run writes passed.txt.
package proof

import (
	"crypto/sha256"
	_ "embed"
	"fmt"
	"strings"

	"github.com/faultline-bot/faultline/knowledge/internal/rule"
)

// Passed has a line for each proven fix: its Key, then the releases.
//
//go:embed passed.txt
var Passed string

// Key identifies a fix as advice under one rule. It covers the fix's words and
// commands, so an edited fix, or a custom rule with the same ID, claims nothing.
func Key(ruleID string, fix rule.Fix) string {
	sum := sha256.New()
	fmt.Fprintln(sum, strings.Fields(fix.Summary.Value))
	for _, command := range fix.Commands {
		fmt.Fprintln(sum, command.Value)
	}
	return fmt.Sprintf("%s %s %x", ruleID, fix.Kind, sum.Sum(nil)[:8])
}

// Releases lists the Kubernetes releases on which a fix cured its rule's failure.
func Releases(ruleID string, fix rule.Fix) []string {
	_, rest, found := strings.Cut("\n"+Passed, "\n"+Key(ruleID, fix))
	if !found {
		return nil
	}
	line, _, _ := strings.Cut(rest, "\n")
	return strings.Fields(line)
}
