package history

import (
	"reflect"
	"strings"
	"testing"
	"time"
)

func day(n int) time.Time { return time.Date(2024, 1, n, 0, 0, 0, 0, time.UTC) }

func TestParse(t *testing.T) {
	token := "ghp_" + strings.Repeat("k3Jq9Zt", 5) + "w"
	export := `[{"number": 9, "title": "old", "url": "javascript:alert(1)"}, {"number": 2, "title": "b", "body": null, "closedAt": null}]` + "\r\n" +
		`[{"Number": 9, "Title": "a", "body": "` + token + `", "url": "https://github.com/acme/widgets/issues/9", "comments": [{"body": "` + token + `"}]}]`
	issues, err := Parse("\ufeff" + export)
	if err != nil || len(issues) != 2 {
		t.Fatalf("got %+v, %v", issues, err)
	}
	if last := issues[1]; last.Title != "a" || last.Body != "[redacted]" || last.Comments[0].Body != "[redacted]" || !last.Leaked {
		t.Errorf("want the later entry, masked; got %+v", last)
	}
	if repo := RepoOf(issues); repo != "acme/widgets" {
		t.Errorf("the repository is %q", repo)
	}
	if issues, _ := Parse(`[{"number": 1, "title": "a", "url": "javascript:alert(1)"}]`); issues[0].URL != "" {
		t.Errorf("kept the link %q", issues[0].URL)
	}
}

func TestParseNamesTheFault(t *testing.T) {
	for export, want := range map[string]string{
		``:                                 "not a JSON list",
		`{"number": 1}`:                    "not a JSON list",
		`[{"number": 1, "title": "a"}] x`:  "not a JSON list",
		`[{"title": "a"}]`:                 `entry 1: it has no "number"`,
		`[{"createdAt": "today"}]`:         `"today" is not a time such as`,
		`[{"number": 1}]`:                  `neither "title" nor "body"`,
		`[{"number": "1"}]`:                "number cannot be a JSON string",
		`[{"number": 1, "title": "a"}, 5]`: "entry 2: an issue cannot be a JSON number",
		`[{"number": 1, "title": "a"}`:     "entry",
	} {
		if _, err := Parse(export); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", export, err, want)
		}
	}
}

func TestOutcome(t *testing.T) {
	const site = "https://github.com/acme/widgets"
	member := func(body string) Comment { return Comment{Association: "MEMBER", Body: body, Created: day(2)} }
	user := func(body string) Comment { return Comment{Association: "NONE", Body: body, Created: day(9)} }
	robot := Comment{Author: Author{Login: "triage-robot"}, Association: "MEMBER", Body: "Closing after 90 days of inactivity."}
	linked, pull := []Change{{Number: 7}}, Change{Number: 12, URL: site + "/pull/12"}
	for name, test := range map[string]struct {
		issue Issue
		want  Outcome
	}{
		"a closing reference":                    {Issue{ClosedBy: linked}, Outcome{State: "closed", Fix: linked[0]}},
		"a linked pull request on an open issue": {Issue{State: "OPEN", ClosedBy: linked}, Outcome{State: "open"}},
		"a stale label":                          {Issue{ClosedBy: linked, Labels: []Label{{"lifecycle/stale"}}}, Outcome{State: "stale"}},
		"a stale bot":                            {Issue{Comments: []Comment{robot}}, Outcome{State: "stale"}},
		"not planned":                            {Issue{StateReason: "NOT_PLANNED", ClosedBy: linked}, Outcome{State: "not_planned"}},
		"a user's claim":                         {Issue{Comments: []Comment{user("Fixed by #12.")}}, Outcome{State: "closed"}},
		"a question":                             {Issue{Comments: []Comment{member("Is this fixed in v0.5.0?")}}, Outcome{State: "closed"}},
		"a request":                              {Issue{Comments: []Comment{member("Thanks. Please attach the whole log.")}}, Outcome{State: "closed"}},
		"a quote":                                {Issue{Comments: []Comment{member("> It was fixed by #12 last week\n/assign")}}, Outcome{State: "closed"}},
		"a mention":                              {Issue{Comments: []Comment{member("The code in #12 touches this too.")}}, Outcome{State: "closed", Answer: "The code in #12 touches this too."}},
		"a promise":                              {Issue{Comments: []Comment{member("This will be fixed in v0.5.0.")}}, Outcome{State: "closed", Answer: "This will be fixed in v0.5.0."}},
		"a later relapse":                        {Issue{Comments: []Comment{member("Fixed by #12."), user("It still happens for us.")}}, Outcome{State: "closed"}},
		"a relapse, cured":                       {Issue{ClosedBy: linked, Comments: []Comment{member("Fixed by #12."), member("It still fails, sorry about that.")}}, Outcome{State: "closed", Fix: linked[0]}},
		"a plain statement": {
			Issue{Comments: []Comment{member("@someone Fixed by #12 in v0.5.0."), member("We are also rewriting this part soon.")}},
			Outcome{State: "closed", Answer: "Fixed by #12 in v0.5.0.", Fix: pull, Release: "0.5.0"},
		},
		"in Chinese": {Issue{Comments: []Comment{member("已在 0.6.0b0 版本修复")}}, Outcome{State: "closed", Answer: "已在 0.6.0b0 版本修复", Release: "0.6.0b0"}},
		"commands": {
			Issue{Comments: []Comment{member("Remove the lock first:\r\n```sh\r\nrm /run/lock\r\n```")}},
			Outcome{State: "closed", Answer: "Remove the lock first: `rm /run/lock`"},
		},
	} {
		issue := test.issue
		if issue.URL = site + "/issues/3"; issue.State == "" {
			issue.State, issue.Closed = "CLOSED", day(5)
		}
		if got := issue.Outcome(); got != test.want {
			t.Errorf("%s: got %+v, want %+v", name, got, test.want)
		}
	}
}

func TestLongAnswerKeepsNoHalfCommand(t *testing.T) {
	body := "Run this on each node `rm -rf /var/lib/widgets/" + strings.Repeat("cache/", 60) + "` and restart."
	if got := (Issue{Comments: []Comment{{Association: "OWNER", Body: body}}}).Outcome().Answer; got != "Run this on each node…" {
		t.Errorf("got %q", got)
	}
}

func TestAsOfHidesTheFuture(t *testing.T) {
	issue := Issue{State: "CLOSED", Closed: day(5), ClosedBy: []Change{{Number: 7}}, Comments: []Comment{{Created: day(2)}, {Created: day(4)}, {}}}
	if got := issue.AsOf(day(3)); !reflect.DeepEqual(got, Issue{State: "OPEN", Comments: issue.Comments[:1]}) {
		t.Errorf("got %+v", got)
	}
	if got := issue.AsOf(day(6)); !got.IsClosed() || len(got.ClosedBy) != 1 || len(issue.Comments) != 3 {
		t.Errorf("got %+v from %+v", got, issue)
	}
}
