package bot_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/faultline-bot/faultline/bot"
	"github.com/faultline-bot/faultline/bot/internal/standin"
	"github.com/faultline-bot/faultline/internal/gittest"
	"github.com/faultline-bot/faultline/internal/history"
)

const ledgerFormat = "cannot seal the ledger of %s: checksum differs from the journal header"

func ledgerError(line int) string {
	return fmt.Sprintf("```\nE0102 10:00:00.000000 1 sync.go:%d] "+ledgerFormat+"\n```", line, "shop-"+strconv.Itoa(line))
}

func (w *world) learn(l bot.Learning, want int) {
	w.Helper()
	if l.Repo == "" {
		l.Repo = repo
	}
	if changed, err := bot.Learn(w.Context(), w.config, l, &w.logs); err != nil || changed != want {
		w.Fatalf("learned %d issues, want %d: %v", changed, want, err)
	}
}

// old opens an issue that is past answering.
func (w *world) old(in, title, body string) *standin.Issue {
	return w.github.Open(in, standin.Issue{Title: title, Body: body, Created: time.Now().AddDate(0, -1, 0)})
}

func TestStrongPrecedentIsAnAnswerWithItsFixAndRelease(t *testing.T) {
	w := serving(t)
	earlier := w.old(repo, "Sync stops for @everyone <b>", ledgerError(10)+"\n"+leakedToken)
	earlier.Comment(standin.Maintainer, "A crash leaves the header half written. Delete the journal to go on.")
	earlier.Merge("Tidy the journal, see #1")
	fix := earlier.Merge("Fixes #1")
	earlier.Close()
	w.github.Release(repo, "v0.4.1")
	w.github.Release(repo, "v0.5.0", fix)
	w.silent(w.open(ledgerError(11)), "no known failure matches") // nothing is learned yet
	w.learn(bot.Learning{}, 2)
	w.holds(w.database(), "Sync stops", "!"+leakedToken)

	behind := w.open("Widgets version: v0.3.0\n" + ledgerError(12))
	w.answer(behind, "**Seen before**", "[#1](<"+earlier.URL()+">) Sync stops for @\u200beveryone &lt;b&gt; (closed)", "checksum differs",
		"A maintainer answered: A crash leaves", "Fixed by pull request [#3]", "A fix was merged in v0.5.0; you run v0.3.0.", "!Likely cause", "![#2]")
	w.labelled(behind, "faultline/fixed-in-newer-release", "faultline/needs-human", "faultline/seen-before")

	ahead := w.open("Widgets version: v0.6.0\n" + ledgerError(13))
	w.answer(ahead, "may be a regression")
	w.labelled(ahead, "faultline/needs-human", "faultline/possible-regression", "faultline/seen-before")

	w.say(ahead, standin.Maintainer, "/faultline wrong")
	w.answer(ahead, "withdrawn", "![#1]")
	w.labelled(ahead, "faultline/needs-human")
}

func TestWebhooksKeepTheIndexCurrent(t *testing.T) {
	w := serving(t)
	w.learn(bot.Learning{}, 0)
	first := w.open("Something is off")
	first.Edit(ledgerError(10))
	w.silent(first, "no known failure matches") // an issue is not its own precedent
	second := w.open(ledgerError(11))
	w.answer(second, "[#1]", "(open)")

	first.Close()
	second.Edit("Never mind")
	w.answer(second, "withdrawn")
	third := w.open(ledgerError(12))
	w.answer(third, "[#1]", "(closed)", "![#2]")

	first.Delete()
	w.settle()
	w.restart()
	w.answer(w.open(ledgerError(13)), "[#3]", "![#1]")

	if err := bot.Forget(t.Context(), w.config, repo); err != nil {
		t.Fatal(err)
	}
	w.silent(w.open(ledgerError(14)), "no known failure matches")
}

func TestLearnResumesWaitsAndReadsOnlyWhatChanged(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	withToken(w)
	w.github.SetPageSize(2)
	var issues []*standin.Issue
	for n := range 5 {
		issues = append(issues, w.old(repo, "Issue", ledgerError(n+10)))
		issues[n].Comment(standin.Passerby, "Me too")
	}
	w.github.Fail("GET /issues/3/comments", 1, standin.Status(http.StatusUnauthorized, "Bad credentials"))
	if changed, err := bot.Learn(t.Context(), w.config, bot.Learning{Tracker: bot.Tracker{Repo: repo}}, &w.logs); err == nil || changed != 2 {
		t.Fatalf("learned %d issues: %v", changed, err)
	}
	w.github.Fail("GET /issues/3/comments", 1, standin.Status(http.StatusBadGateway, "down"))
	w.github.Fail("GET /issues/4/comments", 1, standin.Status(http.StatusTooManyRequests, "slow down", "Retry-After", "1"))
	w.github.Fail("GET /issues/4/comments", 1, func(rw http.ResponseWriter, r *http.Request, next http.Handler) {
		rw.Header().Set("X-RateLimit-Remaining", "0")
		rw.Header().Set("X-RateLimit-Reset", strconv.FormatInt(time.Now().Unix()+1, 10))
		next.ServeHTTP(rw, r)
	})
	w.learn(bot.Learning{}, 3)
	if w.holds(w.logs.String(), "/5 issues"); strings.Count(w.logs.String(), "for GitHub's rate limit") != 2 {
		t.Errorf("want two waits in:\n%s", w.logs.String())
	}
	w.learn(bot.Learning{}, 0)
	issues[0].Edit("Changed")
	w.learn(bot.Learning{}, 1)
	issues[1].Delete()
	w.learn(bot.Learning{Full: true}, 1)
	if reads := w.github.Count("GET /issues/2/comments"); reads != 1 || w.writes() != 0 {
		t.Errorf("an unchanged issue was read %d times, and there were %d writes", reads, w.writes())
	}
	if _, err := bot.Learn(t.Context(), w.config, bot.Learning{Tracker: bot.Tracker{Repo: "acme/absent"}}, &w.logs); err == nil {
		t.Error("it learned a repository that does not exist")
	}
}

func TestPrivateIssuesStayInTheirRepositoryAndChannels(t *testing.T) {
	const secret = "acme/secret"
	w := serving(t, func(w *world) {
		w.config.GitHub.Repos = []string{repo, secret}
		w.config.Slack.ChannelRepos = map[string][]string{"C1": {secret}, "CSTAFF": {secret}}
		w.config.Slack.PrivateRepos = map[string][]string{"CSTAFF": {secret}}
	})
	r := w.github.Repo(secret)
	w.github.Change(func() { r.Private = true })
	w.old(secret, "Hidden <!here>", ledgerError(10))
	w.learn(bot.Learning{Tracker: bot.Tracker{Repo: secret}}, 1)
	w.learn(bot.Learning{}, 0)

	w.open("Unrelated")
	w.silent(w.open(ledgerError(11)), "no known failure matches")
	w.slash(ledgerError(12), "!Hidden", "!Seen before")
	w.reply("slash_commands", w.commandFrom("CSTAFF", ledgerError(12)), "*Seen before*", "Hidden &lt;!here&gt;")
	w.answer(w.github.Open(secret, standin.Issue{Title: "Again", Body: ledgerError(13)}), "Hidden")
}

func TestServerKeepsACloneToFindTheRelease(t *testing.T) {
	source := gittest.New(t)
	release := func(tag string, line int) {
		source.Release(tag, "Release", map[string]string{"sync.go": gittest.Logging(line, ledgerFormat)})
	}
	release("v0.1.0", 10)
	w := serving(t, func(w *world) {
		w.config.GitHub.SourceDir = t.TempDir()
		w.github.ServeGit(repo, func(rw http.ResponseWriter, r *http.Request) {
			if _, token, _ := r.BasicAuth(); !strings.HasPrefix(token, "installation-") {
				t.Errorf("the fetch came with the token %q", token)
			}
			source.ServeHTTP(rw, r)
		})
	})
	w.eventually("it has cloned", func() bool { return strings.Contains(w.logs.String(), "tags=1") })
	release("v0.2.0", 20)
	w.github.Release(repo, "v0.2.0")
	w.eventually("it has fetched", func() bool { return strings.Contains(w.logs.String(), "tags=2") })
	w.answer(w.open("Widgets version: v0.2.0\n"+scopeError+"\n"+ledgerError(10)),
		"The report gives widgets 0.2.0, but its log comes from 0.1.0.", "The log fits the source of widgets 0.1.0", "sync.go:10")
}

func exportOf(t *testing.T, issues ...history.Issue) bot.Tracker {
	t.Helper()
	for i := range issues {
		issues[i].Number, issues[i].Created = i+1, time.Date(2024, 1, 10*i+1, 0, 0, 0, 0, time.UTC)
		issues[i].URL = "https://github.com/" + repo + "/issues/" + strconv.Itoa(i+1)
	}
	data, err := json.Marshal(issues)
	name := filepath.Join(t.TempDir(), "issues.json")
	if err = errors.Join(err, os.WriteFile(name, data, 0o600)); err != nil {
		t.Fatal(err)
	}
	return bot.Tracker{History: name}
}

func TestBacktestSeesOnlyThePast(t *testing.T) {
	t.Parallel()
	w, later := newWorld(t), time.Date(2024, 1, 15, 0, 0, 0, 0, time.UTC)
	tracker := exportOf(t,
		history.Issue{Title: "First", Body: ledgerError(10), State: "CLOSED", Closed: later,
			Comments: []history.Comment{{Association: "MEMBER", Body: "Delete the journal and start again.", Created: later}}},
		history.Issue{Title: "Second", Body: ledgerError(11)},
		history.Issue{Title: "Third <script>", Body: ledgerError(12)},
		history.Issue{Title: "Scope", Body: scopeError},
		history.Issue{Title: "Leak", Body: leakedToken},
		history.Issue{Title: "Report", Body: scopeError, Author: history.Author{Login: "app/ci", Bot: true}},
	)
	var page strings.Builder
	summary, err := bot.Backtest(t.Context(), w.config, bot.Replay{Tracker: tracker}, &page, &w.logs)
	if err != nil {
		t.Fatal(err)
	}
	w.holds(strings.Join(strings.Fields(summary), " "), "replayed: 6.", "1 17% Named a cause", "2 33% Pointed to", "1 17% Only warned",
		"1 a bot opened the issue", "1 no known failure matches", "1 crd-scope-immutable", "2 faultline/seen-before")
	w.holds(page.String(), "!<script", "!src=", "!<link", "!"+leakedToken)
	_, third, _ := strings.Cut(page.String(), "<bdi>Third &lt;script&gt;</bdi>")
	third, second, _ := strings.Cut(third, "<bdi>Second</bdi>")
	w.holds(third, "First (closed)", "Delete the journal")
	w.holds(second, "First (open)", "!Delete the journal", "!Third")
	if _, err := os.Stat(w.config.Database); err == nil || w.github.Count("") > 0 {
		t.Error("it made a database, or asked GitHub")
	}

	tracker.Repo = "acme/other"
	if _, err := bot.Learn(t.Context(), w.config, bot.Learning{Tracker: tracker}, &w.logs); !errors.As(err, new(bot.InputError)) {
		t.Errorf("one repository's export was filed under another: %v", err)
	}
}

func TestBacktestAndSuggestReadGitHubAndWriteNothing(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.github.Commit(repo, ".github/faultline.yaml", "label_prefix: bot/")
	for _, body := range []string{ledgerError(10), scopeError, scopeError, ledgerError(11)} {
		w.old(repo, "It broke", body)
	}
	summary, err := bot.Backtest(t.Context(), w.config, bot.Replay{Tracker: bot.Tracker{Repo: repo}, Last: 2}, new(strings.Builder), &w.logs)
	if err != nil {
		t.Fatal(err)
	}
	w.holds(summary, "replayed: 2.", "1  bot/diagnosed", "2  bot/seen-before")
	w.learn(bot.Learning{}, 4)
	got, err := bot.SuggestRules(t.Context(), w.config, bot.Tracker{}, 5, &w.logs)
	if err != nil || len(got) != 1 || !slices.Equal(got[0].Issues, []int{4, 1}) || w.writes() != 0 {
		t.Errorf("got %+v and %d writes: %v", got, w.writes(), err)
	}
}

func pastIssue(title, body string) history.Issue { return history.Issue{Title: title, Body: body} }
