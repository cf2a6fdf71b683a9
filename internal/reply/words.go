// Package reply holds what every rendering of a diagnosis shares: which parts of
// it are worth saying, and the words around them in each language.
package reply

import "github.com/faultline-bot/faultline/knowledge"

// Words is the frame of a reply in one language. Backticks mark code.
type Words struct {
	Language string

	LikelyCause, AlsoFound, Seen, Unexplained, Harmless string
	Confidence                                          map[knowledge.Confidence]string
	Fix, Check, Destructive, Insecure, Docs             string
	ToBeSure, ToFindCause                               string
	NoMatch, ErrorsRead, WhatHelps                      string
	Secret, Withdrawn, Thanks, Commands, Cut            string
	ReadAs, Rule, Line, Times                           string // format strings
	Verified, Converted, And                            string
	Feedback                                            string
	Past                                                Past
}

var english = Words{
	Language:    "en",
	LikelyCause: "Likely cause: ", AlsoFound: "A separate fault: ", Seen: "No cause yet: ", Unexplained: "Also seen, cause unknown: ", Harmless: "Harmless: ",
	Confidence: map[knowledge.Confidence]string{knowledge.High: "high confidence", knowledge.Medium: "medium confidence", knowledge.Low: "low confidence"},
	Fix:        "Fix", Check: "What to check", Destructive: "Destructive", Insecure: "Weakens security", Docs: "Docs",
	ToBeSure: "To be sure", ToFindCause: "What would show the cause",
	NoMatch:    "No known failure matches this.",
	ErrorsRead: "Errors that it read",
	WhatHelps:  "It helps to have the first error as text, such as the output of `kubectl logs <pod> --previous` or the events from `kubectl describe pod <pod>`.",
	Secret:     "This report seems to contain a credential. Treat it as leaked and rotate it; editing it out does not take it back.",
	Withdrawn:  "An earlier automated answer here no longer applies and has been withdrawn.",
	Thanks:     "Thank you. No known failure matches the report as it now stands, so it is left for a maintainer.",
	Commands:   "Commands", Cut: "The rest was cut to fit.",
	ReadAs: "Read as %s", Rule: "rule `%s`", Line: "line %d", Times: "%d times",
	Verified: "(fix verified on Kubernetes %s)", And: " and ", Converted: "Your manifest, converted",
	Feedback: "automated first look: 👍 or 👎, or `/faultline mute`",
	Past:     englishPast,
}

var chinese = Words{
	Language:    "zh",
	LikelyCause: "可能的原因：", AlsoFound: "另一个独立的问题：", Seen: "尚未找到原因：", Unexplained: "另有现象，原因未知：", Harmless: "无害：",
	Confidence: map[knowledge.Confidence]string{knowledge.High: "把握较大", knowledge.Medium: "把握中等", knowledge.Low: "把握较小"},
	Fix:        "解决方法", Check: "排查步骤", Destructive: "有破坏性", Insecure: "会降低安全性", Docs: "文档",
	ToBeSure: "为进一步确认", ToFindCause: "请补充以下信息",
	NoMatch:    "没有匹配到已知故障。",
	ErrorsRead: "读到的错误",
	WhatHelps:  "请以文本形式提供最早出现的错误，例如 `kubectl logs <pod> --previous` 的输出，或 `kubectl describe pod <pod>` 中的事件。",
	Secret:     "这份报告中似乎含有凭据。请视其为已泄露并尽快轮换；仅删除文字无法撤回。",
	Withdrawn:  "此前的自动回复已不再适用，现已撤回。",
	Thanks:     "谢谢。目前的信息没有匹配到已知故障，将交由维护者处理。",
	Commands:   "命令", Cut: "其余内容因篇幅所限已省略。",
	ReadAs: "识别到 %s", Rule: "规则 `%s`", Line: "第 %d 行", Times: "%d 次",
	Verified: "（此方法已在 Kubernetes %s 上验证）", And: " 和 ", Converted: "转换后的清单",
	Feedback: "自动初步诊断：可用 👍 或 👎 反馈，或回复 `/faultline mute`",
	Past:     chinesePast,
}

// In returns the words of a language, or English.
func In(language string) Words {
	if language == chinese.Language {
		return chinese
	}
	return english
}
