package bot_test

import (
	"net"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/faultline-bot/faultline/bot"
	"github.com/faultline-bot/faultline/bot/internal/standin"
	"github.com/faultline-bot/faultline/config"
)

var pageIsUp = regexp.MustCompile(`msg="the page is up" url=(\S+)`)

func (w *world) pageURL() string {
	w.Helper()
	w.eventually("the page is up", func() bool { return pageIsUp.MatchString(w.logs.String()) })
	return pageIsUp.FindStringSubmatch(w.logs.String())[1]
}

// section is one part of the page, which must hold every text given.
func (w *world) section(id string, holds ...string) {
	w.Helper()
	w.settle()
	_, page := w.request(http.MethodGet, w.pageURL(), "")
	_, section, _ := strings.Cut(page, `<section id="`+id+`">`)
	section, _, _ = strings.Cut(section, "</section>")
	w.holds(section, holds...)
}

func (w *world) paste(text, repo string, headers ...string) (status int, page string) {
	form := url.Values{"report": {text}, "repo": {repo}}.Encode()
	return w.request(http.MethodPost, w.pageURL(), form, append(headers, "Content-Type", "application/x-www-form-urlencoded")...)
}

func withoutCredentials(w *world) { w.config.GitHub, w.config.Slack = config.GitHub{}, config.Slack{} }

func TestPageFollowsTheTracker(t *testing.T) {
	w := serving(t)
	diagnosed := w.github.Open(repo, standin.Issue{Title: "Scope " + leakedToken, Body: scopeError})
	first := w.github.Open(repo, standin.Issue{Title: "Ledger one", Body: ledgerError(10)})
	w.github.Open(repo, standin.Issue{Title: "Ledger two", Body: ledgerError(11)})
	w.section("queue", `Needs a person <span class="count">2<`, "<h4>crd</h4>", "Scope [redacted]")
	w.section("decisions", "commented", "the rule crd-scope-immutable names a cause", "<strong>Likely cause", "no known failure matches", "+ faultline/needs-human")
	w.section("unmatched", "checksum differs", "2 issues")

	w.say(diagnosed, standin.Maintainer, "/faultline wrong")
	w.section("votes", "<code>crd-scope-immutable</code></td><td>0</td><td>1</td>")
	diagnosed.Close()
	first.Delete()
	w.section("queue", "Ledger two", "!Ledger one", "!Scope")
	w.section("decisions", "!Ledger one")
}

func TestPageShowsWhatADryRunWouldSay(t *testing.T) {
	w := serving(t, func(w *world) { w.config.DryRun = true })
	w.silent(w.open(scopeError), "dry run")
	w.section("decisions", "would comment", "Likely cause")
	w.section("queue", `Diagnosed <span class="count">1<`)
}

func TestPageAloneDiagnosesAPaste(t *testing.T) {
	w := serving(t, withoutCredentials)
	w.section("paste", "no GitHub or Slack credentials")
	tracker := exportOf(t, pastIssue("Earlier", ledgerError(10)))
	w.learn(bot.Learning{Tracker: tracker}, 1)
	for _, test := range []struct {
		text, repo string
		status     int
		holds      string
	}{
		{scopeError + "\n" + leakedToken, "", 200, "Likely cause"},
		{ledgerError(11), "ACME/widgets", 200, "Seen before"},
		{ledgerError(11), "", 200, "No known failure"},
		{" \r\n", "", 400, "Paste a log"},
		{scopeError, "widgets", 400, "OWNER/NAME."},
		{strings.Repeat("x", 8<<20), "", 413, "over the limit of 8 MiB"},
	} {
		status, page := w.paste(test.text, test.repo)
		if w.holds(page, test.holds, "!"+leakedToken); status != test.status {
			t.Errorf("%s: got status %d", test.holds, status)
		}
	}
	w.holds(w.database()+w.logs.String(), "!widgets.example.com")
}

func TestPageNeedsItsTokenOrALoopbackName(t *testing.T) {
	w := serving(t, func(w *world) { w.config.Page = config.Page{Listen: "127.0.0.1:0", Token: "sesame"} })
	for authorization, want := range map[string]int{"": 401, "Bearer wrong": 401, "Bearer sesame": 200, "Basic eDpzZXNhbWU=": 200} {
		if status, _ := w.request(http.MethodGet, w.pageURL(), "", "Authorization", authorization); status != want {
			t.Errorf("%q: got status %d, want %d", authorization, status, want)
		}
	}
	if status, _ := w.paste(scopeError, "", "Authorization", "Bearer sesame", "Sec-Fetch-Site", "cross-site"); status != http.StatusForbidden {
		t.Errorf("another site's form got status %d", status)
	}
	if status, _ := w.request(http.MethodGet, w.url+"/", ""); status != http.StatusNotFound {
		t.Errorf("the webhooks' address serves the page: status %d", status)
	}

	open := newWorld(t)
	open.start()
	req, err := http.NewRequestWithContext(t.Context(), http.MethodGet, open.pageURL(), nil)
	if err != nil {
		t.Fatal(err)
	}
	req.Host = "other.example" // only the header: the connection is to loopback
	resp, err := http.DefaultClient.Do(req)
	if err != nil {
		t.Fatal(err)
	}
	if resp.Body.Close(); resp.StatusCode != http.StatusForbidden {
		t.Errorf("a foreign name got status %d", resp.StatusCode)
	}
}

func TestTakenPortStopsOnlyAPageThatAskedForIt(t *testing.T) {
	first, second := serving(t), newWorld(t)
	second.start()
	if second.section("queue", "Triage queue"); first.pageURL() == second.pageURL() {
		t.Errorf("both pages are at %s", first.pageURL())
	}
	taken, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	third := newWorld(t)
	third.config.Page.Listen = taken.Addr().String()
	if err := bot.Serve(t.Context(), third.config, &third.logs); err == nil || !strings.HasPrefix(err.Error(), "page.listen: ") {
		t.Errorf("got %v", err)
	}
}
