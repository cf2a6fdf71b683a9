package reply

import (
	"cmp"
	"slices"

	"github.com/faultline-bot/faultline/knowledge"
)

// Past is the words about earlier issues, and about the release behind a log.
type Past struct {
	SeenBefore, Related, SameError, SameWords, Answer, FixedBy string
	States                                                     map[string]string
	Source                                                     string // a format string
}

var englishPast = Past{
	SeenBefore: "Seen before", Related: "Possibly related", SameError: "The same error", SameWords: "Described in similar words",
	Answer: "A maintainer answered: ", FixedBy: "Fixed by pull request",
	States: map[string]string{"stale": "closed as stale", "not_planned": "closed as not planned", "duplicate": "closed as a duplicate"},
	Source: "The log fits the source of %s",
}

var chinesePast = Past{
	SeenBefore: "此前出现过", Related: "可能相关", SameError: "相同的错误", SameWords: "描述相似",
	Answer: "维护者的回复：", FixedBy: "修复见 PR",
	States: map[string]string{"open": "未关闭", "closed": "已关闭", "stale": "因长期无活动而关闭", "not_planned": "已关闭，不计划处理", "duplicate": "作为重复问题关闭"},
	Source: "日志与 %s 的源码吻合",
}

// SeenBefore reports whether a precedent is strong enough to be an answer by itself.
func SeenBefore(d knowledge.Diagnosis) bool {
	return slices.ContainsFunc(d.Precedents, func(p knowledge.Precedent) bool { return p.Strong })
}

// Heading introduces a diagnosis's precedents.
func (p Past) Heading(d knowledge.Diagnosis) string {
	if SeenBefore(d) {
		return p.SeenBefore
	}
	return p.Related
}

// State words how a precedent's issue stands.
func (p Past) State(precedent knowledge.Precedent) string {
	return cmp.Or(p.States[precedent.State], precedent.State)
}

// SharedQuote is the line that a diagnosis's ith precedent shares with the report,
// or "" if there is none, or the reply has just quoted it.
func (w Words) SharedQuote(d knowledge.Diagnosis, i int) string {
	shared := d.Precedents[i].Shared
	if shared.Text == "" || i > 0 && shared == d.Precedents[i-1].Shared {
		return ""
	}
	if d.Verdict != knowledge.NoMatch && len(d.Findings) > 0 && slices.ContainsFunc(d.Findings[0].Evidence[:1], func(e knowledge.Evidence) bool {
		return e.Line == shared.Line && e.Source == shared.Source
	}) {
		return ""
	}
	return w.Place(shared) + ": " + shared.Text
}

// Likeness says what a precedent has in common with the report.
func (p Past) Likeness(precedent knowledge.Precedent) string {
	if precedent.Shared.Text == "" {
		return p.SameWords
	}
	return p.SameError
}

// Sourced is the version that the project's source showed, if it showed one.
func Sourced(d knowledge.Diagnosis) (knowledge.Version, bool) {
	i := slices.IndexFunc(d.Versions, func(v knowledge.Version) bool { return len(v.Evidence) > 0 })
	if i < 0 {
		return knowledge.Version{}, false
	}
	return d.Versions[i], true
}
