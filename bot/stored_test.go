package bot_test

import (
	"database/sql"
	"encoding/json"
	"flag"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/faultline-bot/faultline/bot"
	"github.com/faultline-bot/faultline/bot/internal/standin"
)

var keepAs = flag.String("keep-as", "", "save what this build stores as testdata/stored/`NAME`-DATABASE.txtar")

// TestWhatEarlierReleasesStoredStillOpens restores each dump in testdata/stored,
// which must never be edited, and has today's server go on from it.
func TestWhatEarlierReleasesStoredStillOpens(t *testing.T) {
	t.Parallel()
	for _, engine := range []string{"sqlite", "postgres"} {
		t.Run(engine, func(t *testing.T) {
			t.Parallel()
			today := worldOn(t, engine)
			outside := today.storeOneOfEverything()
			if *keepAs != "" {
				today.keep(filepath.Join("testdata", "stored", *keepAs+"-"+engine+".txtar"), outside)
			}
			written := today.storedFields()
			dumps, err := filepath.Glob(filepath.Join("testdata", "stored", "*-"+engine+".txtar"))
			if err != nil || len(dumps) == 0 {
				t.Fatalf("there is no dump: %v", err)
			}
			for _, name := range dumps {
				w := worldOn(t, engine)
				outside := w.restore(name)
				for field := range w.storedFields() {
					if !written[field] { // JSON would drop it without a word
						t.Errorf("%s has %s, which is no longer written", name, field)
					}
				}
				w.goOnFrom(outside)
			}
		})
	}
}

// leftOutside is what a server leaves with GitHub and Slack, and must understand later.
type leftOutside struct{ comment, detailsButton string }

func worldOn(t *testing.T, engine string) *world {
	t.Helper()
	w := newWorld(t)
	if w.config.Retention = 100 * 365 * 24 * time.Hour; engine == "postgres" {
		w.config.Database = standin.NewPostgres(t).URL
	}
	return w
}

func unansweredMention() standin.Message {
	return standin.Message{Channel: "C1", User: "U1", Text: mention + " " + serviceError}
}

// storeOneOfEverything runs a server, and stops it with work in hand.
func (w *world) storeOneOfEverything() leftOutside {
	unanswered := w.slack.Post(unansweredMention())
	w.github.Commit(repo, ".github/faultline.yaml", "mode: comment\n")
	w.start()
	earlier := w.old(repo, "Sync stops", ledgerError(10))
	earlier.Comment(standin.Maintainer, "A crash leaves the header half written. Delete the journal to go on.")
	earlier.Merge("Fixes #1")
	earlier.Close()
	w.learn(bot.Learning{}, 1)
	answered := w.open("Kubernetes version: 1.22.3\n" + scopeError)
	w.say(answered, standin.Passerby, "Me too.") // so that it is learned with its answer and labels
	comment := w.answer(answered)
	w.post(standin.Message{Channel: "C1", User: "U1", Text: mention + " Kubernetes version: 1.22.3\n" + scopeError}, "app_mention")
	answer := w.said(1)
	w.reply("interactive", w.click(answer, "helpful", "U1"), "Thanks")

	w.github.Fail("/issues/4", 1000, standin.Status(http.StatusBadGateway, "down"))
	w.slack.Fail("POST", 1000, standin.Status(http.StatusBadGateway, "down"))
	w.github.Open(repo, standin.Issue{Title: "It broke", Body: serviceError})
	w.announce(unanswered, "app_mention")
	w.deliver("slash_commands", w.commandFrom("C1", serviceError))
	w.stop()
	return leftOutside{comment.Body, answer.Button("details")}
}

// goOnFrom puts the stand-ins as storeOneOfEverything left them, and starts a server.
func (w *world) goOnFrom(outside leftOutside) {
	w.slack.Post(unansweredMention())
	for range 2 { // the learned issue and its fix must come from the database
		w.github.Open(repo, standin.Issue{Deleted: true})
	}
	answered := w.github.Open(repo, standin.Issue{Title: "It broke", Body: "Kubernetes version: 1.22.3\n" + scopeError})
	comment := answered.Comment(w.self, outside.comment)
	waiting := w.github.Open(repo, standin.Issue{Title: "It broke", Body: serviceError})
	// The slash command's URL was another stand-in's, and lasts half an hour.
	w.execute(`DELETE FROM work WHERE kind = 'slack-request'`)
	w.start()
	defer w.stop()

	w.answer(waiting, "service-clusterip-unset")
	w.said(1, "service-clusterip-unset")
	w.votes(bot.Votes{Rule: "crd-scope-immutable", Helpful: 1})
	w.section("decisions", "the rule crd-scope-immutable names a cause")
	w.answer(w.open(ledgerError(12)), "Sync stops", "A crash leaves the header", "Fixed by pull request [#2]")

	click := w.click(standin.Message{Channel: "C1"}, "details", "U2")
	click["actions"].([]standin.Object)[0]["value"] = outside.detailsButton
	w.reply("interactive", click, "widgets.example.com")

	answered.Edit(serviceError)
	if edited := w.answer(answered, "service-clusterip-unset"); edited.ID != comment.ID {
		w.Error("the earlier comment was not edited in place")
	}
}

func (w *world) onPostgres() bool { return strings.HasPrefix(w.config.Database, "postgres://") }

func (w *world) connect() *sql.DB {
	w.Helper()
	driver := "sqlite"
	if w.onPostgres() {
		driver = "pgx"
	}
	db, err := sql.Open(driver, w.config.Database)
	if err != nil {
		w.Fatal(err)
	}
	return db
}

func (w *world) execute(statements string) {
	w.Helper()
	db := w.connect()
	defer db.Close()
	if _, err := db.ExecContext(w.Context(), statements); err != nil {
		w.Fatal(err)
	}
}

// storedFields is the path of every field in the JSON of records and of queued work.
func (w *world) storedFields() map[string]bool {
	w.Helper()
	db := w.connect()
	defer db.Close()
	rows, err := db.QueryContext(w.Context(), `SELECT 'record ' || kind, value FROM records WHERE kind <> 'probe' UNION ALL SELECT 'work ' || kind, payload FROM work`)
	if err != nil {
		w.Fatal(err)
	}
	defer rows.Close()
	fields := map[string]bool{}
	for rows.Next() {
		var kind, value string
		if err := rows.Scan(&kind, &value); err != nil {
			w.Fatal(err)
		}
		addFields(fields, kind, json.RawMessage(value))
	}
	if err := rows.Err(); err != nil {
		w.Fatal(err)
	}
	return fields
}

func addFields(fields map[string]bool, path string, value json.RawMessage) {
	var (
		object map[string]json.RawMessage
		list   []json.RawMessage
	)
	if fields[path] = true; json.Unmarshal(value, &object) == nil {
		for name, field := range object {
			addFields(fields, path+"."+name, field)
		}
	} else if json.Unmarshal(value, &list) == nil {
		for _, item := range list {
			addFields(fields, path, item)
		}
	}
}

// forClientOnly is comments, blank lines and psql's own commands.
var forClientOnly = regexp.MustCompile(`(?m)^(?:--.*|\\.*|)\n`)

func (w *world) keep(name string, outside leftOutside) {
	w.Helper()
	cmd := exec.CommandContext(w.Context(), "sqlite3", w.config.Database, ".dump")
	if w.onPostgres() {
		cmd = exec.CommandContext(w.Context(), "pg_dump", "--inserts", "--no-owner", w.config.Database)
	}
	dump, err := cmd.Output()
	if err != nil {
		w.Fatalf("%s: %v", cmd.Args[0], err)
	}
	archive := txtar.Format(&txtar.Archive{Files: []txtar.File{
		{Name: "dump.sql", Data: forClientOnly.ReplaceAll(dump, nil)},
		{Name: "comment.md", Data: []byte(outside.comment)},
		{Name: "details-button", Data: []byte(outside.detailsButton)},
	}})
	if err := os.WriteFile(name, archive, 0o600); err != nil {
		w.Fatal(err)
	}
}

func (w *world) restore(name string) leftOutside {
	w.Helper()
	archive, err := txtar.ParseFile(name)
	if err != nil {
		w.Fatal(err)
	}
	file := func(i int) string { return strings.TrimSuffix(string(archive.Files[i].Data), "\n") }
	w.execute(file(0))
	return leftOutside{comment: file(1), detailsButton: file(2)}
}
