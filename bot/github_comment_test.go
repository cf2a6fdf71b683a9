package bot_test

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/faultline-bot/faultline/bot/internal/standin"
)

func TestNewIssueGetsOneCommentAndItsLabels(t *testing.T) {
	everyWay(t, func(w *world) {
		issue := w.open(scopeError)
		w.answer(issue, "**Likely cause: ", "body, line 1: "+scopeError, "kubectl get widgets.example.com -A", "Destructive", "`crd-scope-immutable`")
		w.labelled(issue, "faultline/area-crd", "faultline/diagnosed")
		r := w.github.Repo(repo)
		var label standin.Label
		if w.github.Change(func() { label = r.Labels["faultline/diagnosed"] }); label.Color == "ededed" || label.Description == "" {
			w.Errorf("the label was not given a colour and a description: %+v", label)
		}

		writes := w.writes()
		issue.Redeliver()
		issue.Redeliver()
		if w.answer(issue); w.writes() != writes {
			w.Errorf("redeliveries caused %d writes", w.writes()-writes)
		}
	})
}

func TestLaterVersionSharpensTheFixInPlace(t *testing.T) {
	everyWay(t, func(w *world) {
		issue := w.open(serviceError)
		first := w.answer(issue, "Or upgrade Kubernetes", "Which Kubernetes version")
		w.say(issue, standin.Passerby, "I have this on Kubernetes 1.19.3")
		w.answer(issue, "Which Kubernetes version")
		w.say(issue, standin.Reporter, "> I have this on Kubernetes 1.19.3\n\nInteresting.")
		w.answer(issue, "Which Kubernetes version")
		w.say(issue, standin.Reporter, "We run Kubernetes 1.25.4")
		if second := w.answer(issue, "Kubernetes 1.25.4", "!Or upgrade Kubernetes", "!Which Kubernetes version"); second.ID != first.ID {
			w.Error("the comment was replaced, not edited")
		}
	})
}

func TestCauseThatNoLongerHoldsIsWithdrawn(t *testing.T) {
	everyWay(t, func(w *world) {
		issue := w.open(scopeError)
		quote := "> " + strings.ReplaceAll(w.answer(issue).Body, "\n", "\n> ")
		w.say(issue, standin.Reporter, quote+"\n\nSorry, that was the wrong log.")
		issue.Edit(oddError)
		w.answer(issue, "withdrawn", "!Likely cause")
		w.labelled(issue, "faultline/needs-human")
	})
}

func TestFollowUpReplacesTheQuestionWithANewComment(t *testing.T) {
	everyWay(t, func(w *world) {
		issue := w.open(crashLoop)
		question := w.answer(issue, "`kubectl -n shop logs web-0 --previous`", "!Likely cause")
		w.labelled(issue, "faultline/area-workload", "faultline/needs-info")

		w.github.Change(func() { issue.Created = issue.Created.Add(-30 * 24 * time.Hour) })
		w.say(issue, standin.Maintainer, "Please do send that log.")
		w.say(issue, standin.Reporter, "> "+scopeError)
		answer := w.answer(issue, "Likely cause", "comment 3, line 1")
		w.labelled(issue, "faultline/area-crd", "faultline/diagnosed")
		w.say(issue, standin.Reporter, "This is Kubernetes 1.30.2")
		if answer.ID == question.ID || w.answer(issue, "1.30.2").ID != answer.ID {
			w.Error("only the first cause should be a new comment")
		}
	})
}

func TestFollowUpToAMaintainersQuestionIsAnswered(t *testing.T) {
	w := serving(t)
	issue := w.open("Nothing comes up.")
	w.say(issue, standin.Maintainer, "Could you post the log?")
	w.silent(issue, "no failure")
	w.say(issue, standin.Reporter, scopeError)
	w.answer(issue, "Likely cause")
}

func TestAsksOnceAndThenHandsOver(t *testing.T) {
	everyWay(t, func(w *world) {
		issue := w.open(crashLoop)
		question := w.answer(issue)
		w.say(issue, standin.Reporter, "Will do tomorrow.")
		w.labelled(issue, "faultline/area-workload", "faultline/needs-info")
		w.say(issue, standin.Reporter, "```\nthe flux capacitor is sideways\n```")
		if w.answer(issue, "left for a maintainer", "!--previous").ID != question.ID {
			w.Error("the question was replaced, not edited")
		}
		w.labelled(issue, "faultline/needs-human")
		w.say(issue, standin.Maintainer, "/assign\n@passerby")
		w.labelled(issue, "faultline/needs-human")
		w.say(issue, standin.Maintainer, "Turn it upright.")
		w.labelled(issue)
	})
}

func TestAsksOnlyForWhatIsMissing(t *testing.T) {
	w := serving(t)
	w.answer(w.open("The install fails:\n![screen](https://example.com/1.png)"), "paste the error as text")
	withLog := w.open(crashLoop + "\n" + oddError)
	w.silent(withLog, "no known failure")
	w.labelled(withLog, "faultline/area-workload", "faultline/needs-human")
	withLog.Assign()
	w.labelled(withLog, "faultline/area-workload")
}

func TestWishesGetNothingUnlessTheyShowAFailure(t *testing.T) {
	w := serving(t)
	const form = "**What would you like to be added**:\n"
	wish := w.open(form + "It would be nice to explain `" + scopeError + "` in the docs.")
	w.silent(wish, "no failure of the reporter's own")
	w.labelled(wish)
	w.answer(w.open(form+"When I upgrade, I get this:\n"+scopeError), "Likely cause")
}

func TestStaysOutUnasked(t *testing.T) {
	everyWay(t, func(w *world) {
		for reason, draft := range map[string]standin.Issue{
			"pull request":        {PullRequest: true},
			"a bot caused":        {Author: standin.OtherBot},
			"closed":              {Closed: true},
			"locked":              {Locked: true},
			"transferred":         {Transferred: true},
			"older than 48 hours": {Created: time.Now().Add(-49 * time.Hour)},
		} {
			draft.Title, draft.Body = "It broke", scopeError
			issue := w.github.Open(repo, draft)
			w.say(issue, standin.Passerby, "Me too.")
			w.silent(issue, reason)
			w.labelled(issue)
		}
		answered := w.open("")
		w.say(answered, standin.Maintainer, "Looking into it.")
		answered.Edit(scopeError)
		w.silent(answered, "a maintainer has answered")
		w.holds(w.logs.String(), "a bot opened the issue")

		assigned := w.open("")
		w.say(assigned, standin.Maintainer, "/assign @passerby\ncc @maintainer")
		assigned.Edit(scopeError)
		w.answer(assigned, "Likely cause")
	})
}

func TestMarkerCountsOnlyOnItsOwnComments(t *testing.T) {
	w := serving(t)
	forged := w.answer(w.open(scopeError)).Body
	issue := w.open("")
	w.say(issue, standin.Passerby, forged)
	w.say(issue, standin.OtherBot, forged)
	issue.Edit(serviceError)
	w.answer(issue, "cluster IP")
	if issue.Comments(standin.Passerby)[0].Body != forged || len(issue.Comments(standin.OtherBot)) != 1 {
		t.Error("it touched somebody else's comment")
	}
}

func TestSecretEarnsAWarningAndIsKeptNowhere(t *testing.T) {
	w := serving(t)
	w.answer(w.open("My token is "+leakedToken+", is that the right kind?"), "rotate", "!"+leakedToken, "!line 1", "!Likely cause")
	w.answer(w.open(scopeError+" token="+leakedToken), "rotate", "Likely cause", "[redacted]", "!"+leakedToken)
	w.holds(w.database()+w.logs.String()+w.metrics(), "!"+leakedToken, "!is that the right kind")
	w.holds(w.logs.String()+w.metrics(), "!field is immutable")
}

func TestAnswersInTheReportersLanguage(t *testing.T) {
	w := serving(t)
	issue := w.github.Open(repo, standin.Issue{Title: "升级之后启动报错", Body: scopeError})
	w.answer(issue, "可能的原因：", "作用域", "解决方法", "!Likely cause")
	w.github.Commit(repo, ".github/faultline.yaml", "language: en")
	w.answer(w.github.Open(repo, standin.Issue{Title: "升级之后启动报错", Body: scopeError}), "Likely cause")
}

func TestReadsAttachments(t *testing.T) {
	w := serving(t)
	var zipped, gzipped bytes.Buffer
	archive, compressor := zip.NewWriter(&zipped), gzip.NewWriter(&gzipped)
	entry, err := archive.Create("pods/operator.log")
	if err != nil {
		t.Fatal(err)
	}
	fmt.Fprint(entry, "starting\n"+scopeError)
	fmt.Fprint(compressor, "starting\n"+scopeError)
	archive.Close()
	compressor.Close()

	for name, data := range map[string][]byte{"a.log": []byte("starting\n" + scopeError), "a.log.gz": gzipped.Bytes(), "logs.zip": zipped.Bytes()} {
		url := w.github.Attach(name, func(rw http.ResponseWriter, r *http.Request) {
			if r.Header.Get("Authorization") != "" {
				t.Error("the token was sent with a download")
			}
			_, _ = rw.Write(data)
		})
		w.answer(w.open("See ["+name+"]("+url+")"), name, "line 2: "+scopeError)
	}
}

func TestAttachmentsThatCannotBeHadAreLeftOut(t *testing.T) {
	w := serving(t)
	var visits atomic.Int32
	elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { visits.Add(1) }))
	defer elsewhere.Close()
	links := []string{
		elsewhere.URL + "/user-attachments/files/1/a.log",
		w.github.Attach("moved.log", http.RedirectHandler(elsewhere.URL+"/a.log", http.StatusFound).ServeHTTP),
		w.github.Attach("private.log", http.NotFound),
		w.github.Attach("huge.log", func(rw http.ResponseWriter, _ *http.Request) { _, _ = rw.Write(make([]byte, 26<<20)) }),
	}
	w.answer(w.open(strings.Join(links, "\n")+"\n"+scopeError), "Likely cause")
	w.holds(w.logs.String(), "not one of GitHub's attachment hosts", "404", "limit of 25 MiB")
	if visits.Load() != 0 {
		t.Error("it fetched from a host that is not GitHub's")
	}
}

func TestConvertedManifestIsFolded(t *testing.T) {
	const report = "```\nno matches for kind \"CronJob\" in version \"batch/v1beta1\"\n```\n```yaml\napiVersion: batch/v1beta1\nkind: CronJob\nmetadata:\n  name: nightly%s\n```"
	w := serving(t)
	w.answer(w.open(fmt.Sprintf(report, "")), "<details><summary>Your manifest, converted</summary>\n\n```yaml\napiVersion: batch/v1\n", "(fix verified on Kubernetes 1.34)")
	w.answer(w.open(fmt.Sprintf(report, " # ask @everyone")), "faultline migrate", "!@everyone")
}
