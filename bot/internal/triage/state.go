package triage

import (
	"encoding/base64"
	"encoding/json"
	"strings"
)

// State is what the bot has done on an issue. It is kept in its comment's hidden
// marker, so fields may be added but never renamed.
type State struct {
	// Edition counts replacements, so that a new comment outranks the one it replaces.
	Edition int `json:"edition,omitempty"`
	// Rule gave the cause that the comment names now.
	Rule      string `json:"rule,omitempty"`
	Asked     bool   `json:"asked,omitempty"`     // it has asked for information
	Announced bool   `json:"announced,omitempty"` // it has named a cause
	Seen      int    `json:"seen,omitempty"`      // the earlier issue that the comment points to, if that is all it does
	Handled   int64  `json:"handled,omitempty"`   // the last command's comment
	// Wrong lists retracted rules, and WrongFor digests the report at the last retraction.
	Wrong    []string `json:"wrong,omitempty"`
	WrongFor string   `json:"wrong_for,omitempty"`
	// Unrelated lists the precedents that were called wrong.
	Unrelated []int `json:"unrelated,omitempty"`
}

const (
	markerStart = "<!-- faultline:"
	markerV1    = markerStart + "v1 "
	markerEnd   = " -->"
)

// HasMarker reports whether a comment starts as the bot's do, whoever wrote it.
func HasMarker(body string) bool { return strings.HasPrefix(body, markerStart) }

func (s State) marker() string {
	data, _ := json.Marshal(s) // strings and numbers cannot fail
	return markerV1 + base64.StdEncoding.EncodeToString(data) + markerEnd + "\n"
}

// stateOf reads a marker. One that somebody has mangled reads as a fresh state.
func stateOf(body string) (s State) {
	encoded, _, _ := strings.Cut(strings.TrimPrefix(body, markerV1), markerEnd)
	data, err := base64.StdEncoding.DecodeString(encoded)
	if err != nil || json.Unmarshal(data, &s) != nil {
		return State{}
	}
	return s
}

// state is the marker's, or the server's copy where there is no comment to hold it.
func (s Situation) state() State {
	if own, _ := s.Own(); own != nil {
		state := stateOf(own.Body)
		if s.Memory.State.Handled > state.Handled { // label-only mode leaves the comment as it is
			return s.Memory.State
		}
		return state
	}
	return s.Memory.State
}
