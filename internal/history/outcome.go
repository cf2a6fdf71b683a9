package history

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"
)

const longestAnswer = 280

// An Outcome is what a thread shows about how its issue ended.
type Outcome struct {
	// State is "open", "closed", or, for one that was closed with nothing done,
	// "stale", "not_planned" or "duplicate".
	State   string
	Answer  string // a maintainer's
	Fix     Change
	Release string // the first with the fix, if a maintainer named it
}

var wording = sync.OnceValue(func() (w struct {
	fixedBy, fixedIn, doubt, relapse, stale, request, courtesy, sentence, code *regexp.Regexp
}) {
	const (
		fixed   = `(?:\b(?:fixed|resolved|solved|addressed|closed|fix (?:is|was|has been) (?:merged|released|included|available|shipped))\b)`
		change  = `(?:(https?://[\w.:-]+/[\w.-]+/[\w.-]+)/pull/|#)(\d{1,9})`
		release = `(v?\d+\.\d+(?:\.\d+)?(?:[-.]?(?:dev|alpha|beta|rc|a|b)\.?\d+)?)\b`
	)
	w.fixedBy = regexp.MustCompile(`(?i)` + fixed + `(?: \S+){0,3}? (?:by|in|via|with|through) (?:the )?(?:pr |pull request )?` + change +
		`|(?:^|\s)` + change + ` (?:has )?(?:fixed|fixes|resolved) (?:this|it)|` + change + ` ?(?:中|里)?已?经?(?:修复|解决)`)
	w.fixedIn = regexp.MustCompile(`(?i)` + fixed + `(?: \S+){0,5}? (?:in|since|as of|from) (?:the )?(?:release |version )?` + release +
		`|` + release + ` ?(?:版本)?(?:中|里|上)?已经?(?:修复|解决)|已经?在 ?` + release + ` ?(?:版本)?(?:中|里)?(?:修复|解决)`)
	w.doubt = regexp.MustCompile(`(?i)\?|？|n't\b|\b(?:not|never|will|would|could|can|may|might|maybe|perhaps|probably|if|whether|once|partly|partially|thought|supposed|to be)\b|[未没将吗]|可能`)
	w.relapse = regexp.MustCompile(`(?i)\bstill (?:happen|occur|see|get|fail|brok|present|exist|ha[sv]|reproduc|the same)|\b(?:not|n't) (?:\w+ )?fix|^/reopen|仍然|依然|还是(?:报|不|失)`)
	w.stale = regexp.MustCompile(`(?i)\b(?:stale|rotten|inactive|inactivity|no (?:recent |further )?(?:activity|response))\b|长时间`)
	w.request = regexp.MustCompile(`(?i)[?？]$|\b(?:please|pls|could you|can you|would you)\b.*\b(?:attach|share|provide|post|paste|upload|send|show|describe)\b|` +
		`\b(?:take|have) a look\b|\blook into\b|(?:请|麻烦).*(?:提供|贴|发|上传)|(?:提供|发|贴)一?下`)
	w.courtesy = regexp.MustCompile(`(?i)^(?:hi|hello|hey|thanks|thank you|thx|sorry|cc|ping|ptal|closing|feel free|welcome|您好|你好|感谢|谢谢)[^,:，]*$`)
	w.sentence = regexp.MustCompile(`(?s).+?(?:[.!?](?:\s+|$)|[。！？]|\n|$)`)
	w.code = regexp.MustCompile("(?s)```[\\w-]*\\s*(.*?)\\s*```")
	return w
})

// Outcome reads the thread. Only a closing reference or a maintainer's plain
// statement counts as a fix: a mention does not, and nor does closing.
func (i Issue) Outcome() Outcome {
	o := Outcome{State: i.ending()}
	if o.State == "closed" && len(i.ClosedBy) > 0 {
		o.Fix = i.ClosedBy[len(i.ClosedBy)-1]
	}
	closing := o.Fix
	settled := false // the answer names the fix, so later chat does not replace it
	for _, c := range i.Comments {
		if c.automated() {
			continue
		}
		said := sentences(c.Body)
		afterClose := !i.Closed.IsZero() && c.Created.After(i.Closed)
		if (settled || afterClose) && slices.ContainsFunc(said, wording().relapse.MatchString) {
			if settled {
				o.Answer = ""
			}
			// A relapse before the close is what the closing change then cured.
			if o.Fix, o.Release, settled = closing, "", false; afterClose {
				o.Fix = Change{}
			}
			continue
		}
		if !c.byMaintainer() {
			continue
		}
		claims := i.readClaims(said, &o)
		if answer := answerIn(said, claims); answer != "" && (claims || !settled) {
			o.Answer, settled = answer, claims
		}
	}
	if strings.EqualFold(i.StateReason, "reopened") {
		o.Fix, o.Release = Change{}, ""
	}
	return o
}

func (i Issue) ending() string {
	reason, stale := strings.ToLower(i.StateReason), wording().stale
	last := Comment{}
	if len(i.Comments) > 0 {
		last = i.Comments[len(i.Comments)-1]
	}
	switch {
	case !i.IsClosed():
		return "open"
	case reason == "duplicate":
		return reason
	case stale.MatchString(last.Body) && (last.automated() || last.byMaintainer() && strings.Contains(strings.ToLower(last.Body), "clos")),
		slices.ContainsFunc(i.Labels, func(l Label) bool { return stale.MatchString(l.Name) }) && !i.hasMergedFix():
		return "stale"
	case reason == "not_planned":
		return reason
	}
	return "closed"
}

func (i Issue) hasMergedFix() bool {
	return slices.ContainsFunc(i.ClosedBy, func(c Change) bool { return !c.Merged.IsZero() })
}

// readClaims notes the fix that a maintainer's sentences name, and reports whether they name one.
func (i Issue) readClaims(said []string, o *Outcome) (claims bool) {
	for _, sentence := range said {
		if wording().doubt.MatchString(sentence) {
			continue
		}
		if m := wording().fixedBy.FindStringSubmatch(sentence); m != nil {
			site := m[1] + m[3] + m[5]
			if site == "" {
				site, _, _ = strings.Cut(i.URL, "/issues/")
			}
			change := Change{}
			if change.Number, _ = strconv.Atoi(m[2] + m[4] + m[6]); site != "" {
				change.URL = site + "/pull/" + strconv.Itoa(change.Number)
			}
			if change.Number != o.Fix.Number {
				o.Fix, o.Release = change, ""
			}
			claims = true
		}
		if m := wording().fixedIn.FindStringSubmatch(sentence); m != nil {
			o.Release, claims = strings.TrimLeft(m[1]+m[2]+m[3], "vV"), true
		}
	}
	return claims
}

// Elsewhere reports whether a change was made in another repository than the issue's.
func (i Issue) Elsewhere(c Change) bool {
	return repoOf(c.URL) != "" && i.Repo() != "" && !strings.EqualFold(repoOf(c.URL), i.Repo())
}

func (c Comment) byMaintainer() bool {
	return slices.Contains([]string{"OWNER", "MEMBER", "COLLABORATOR"}, strings.ToUpper(c.Association))
}

func (c Comment) automated() bool {
	login := strings.ToLower(c.Author.Login)
	return c.Author.Bot || strings.HasPrefix(c.Body, "<!-- faultline:") || login == "github-actions" || login == "stale" ||
		strings.HasSuffix(login, "[bot]") || strings.HasSuffix(login, "-bot") || strings.HasSuffix(login, "-robot")
}

// sentences is a comment's own words, without quotes and commands to bots.
func sentences(body string) []string {
	body = wording().code.ReplaceAllStringFunc(withoutQuotes(body), func(block string) string {
		return "`" + strings.Join(strings.Fields(wording().code.ReplaceAllString(block, "$1")), " ") + "`"
	})
	var all []string
	for _, sentence := range wording().sentence.FindAllString(body, -1) {
		words := strings.Fields(sentence)
		for len(words) > 0 && strings.HasPrefix(words[0], "@") {
			words = words[1:]
		}
		if len(words) > 0 && (!strings.HasPrefix(words[0], "/") || words[0] == "/reopen") {
			all = append(all, strings.Join(words, " "))
		}
	}
	return all
}

// answerIn is what is left of a comment without its courtesies and requests, if that says something.
func answerIn(said []string, claims bool) string {
	w := wording()
	answer := strings.Join(slices.DeleteFunc(slices.Clone(said), func(s string) bool {
		return w.request.MatchString(s) || w.courtesy.MatchString(s) || w.stale.MatchString(s) && strings.Contains(strings.ToLower(s), "clos") || s == "/reopen"
	}), " ")
	if len(answer) < len("try chart version 1.0") && !claims {
		return ""
	}
	if utf8.RuneCountInString(answer) > longestAnswer {
		answer = string([]rune(answer)[:longestAnswer])
		// Half a command must not be pasted.
		if open := strings.LastIndexByte(answer, '`'); strings.Count(answer, "`")%2 == 1 {
			answer = answer[:open]
		} else if space := strings.LastIndexByte(answer, ' '); space > max(open, len(answer)/2) {
			answer = answer[:space]
		}
		answer = strings.TrimSpace(answer) + "…"
	}
	return answer
}
