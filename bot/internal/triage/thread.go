// Package triage decides what the bot does on an issue. It is pure: a thread, a
// policy and the time go in, and a plan or the reason for silence comes out.
// The App, the token and the Action all decide here.
package triage

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/faultline-bot/faultline/bot/internal/policy"
	"github.com/faultline-bot/faultline/knowledge"
)

// A Thread is an issue as it stands.
type Thread struct {
	Repo        string
	Title, Body string
	Author      Person
	Created     time.Time
	Labels      []string
	Comments    []Comment // oldest first
	Events      []Event   // oldest first

	PullRequest, Closed, Locked, Transferred, Assigned bool
}

// A Person is whoever wrote something.
type Person struct {
	Login           string
	Bot, Maintainer bool
}

func (p Person) is(login string) bool { return strings.EqualFold(p.Login, login) }

// A Comment is one comment on an issue.
type Comment struct {
	ID           int64
	Author       Person
	Body         string
	Created      time.Time
	Acknowledged bool // it has the reaction with which the bot marks a command as done
}

// An Event is a change to an issue, named as GitHub names it.
type Event struct {
	Kind, Label string
	Actor       Person
	At          time.Time
}

// Memory is what a server keeps about an issue. The thread itself holds what
// matters most, so the Action does without.
type Memory struct {
	Known       bool     `json:"known"`
	Fingerprint string   `json:"fingerprint"`
	Comment     int64    `json:"comment"` // the bot's last, even if it is gone
	State       State    `json:"state"`
	Labels      []string `json:"labels"` // those that the bot put on
	Transferred bool     `json:"-"`      // only the webhook may have said so
}

// A Situation is everything that a decision depends on, but for the rules.
type Situation struct {
	Thread
	Self    string // the bot's login
	Policy  policy.Policy
	Memory  Memory
	Enabled time.Time // when the bot first ran in the repository; zero if unknown
	Now     time.Time
	// What has been learned of the project, as a knowledge.Report takes it.
	Precedents []knowledge.Precedent
	Inferred   knowledge.Version
	// Masked is set if a credential was masked before the thread was stored.
	Masked bool
}

// isOwn reports whether the bot wrote a comment. With a personal token, the same
// login also writes as a person, without the marker.
func (s Situation) isOwn(c Comment) bool { return c.Author.is(s.Self) && HasMarker(c.Body) }

// Own is the bot's comment, or nil, and the IDs of any others that it should
// not have: the one that it replaced, or a late duplicate.
func (s Situation) Own() (kept *Comment, surplus []int64) {
	for i, c := range s.Comments {
		if s.isOwn(c) && (kept == nil || stateOf(c.Body).Edition > stateOf(kept.Body).Edition) {
			kept = &s.Comments[i]
		}
	}
	for _, c := range s.Comments {
		if s.isOwn(c) && c.ID != kept.ID {
			surplus = append(surplus, c.ID)
		}
	}
	return kept, surplus
}

// Fingerprint changes whenever a person does something on the issue, and only then.
func (s Situation) Fingerprint() string {
	facts := []string{s.Title, s.Body, fmt.Sprint(s.Closed, s.Locked, s.Assigned)}
	for _, c := range s.Comments {
		if !c.Author.Bot && !s.isOwn(c) {
			facts = append(facts, fmt.Sprint(c.ID), c.Body)
		}
	}
	for _, e := range s.Events {
		if !e.Actor.Bot && !e.Actor.is(s.Self) && slices.Contains([]string{"labeled", "unlabeled", "assigned", "reopened"}, e.Kind) {
			facts = append(facts, e.Kind, e.Label)
		}
	}
	return digest(facts...)
}

func digest(texts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(texts, "\x00")))
	return hex.EncodeToString(sum[:8])
}
