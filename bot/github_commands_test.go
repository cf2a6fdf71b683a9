package bot_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/faultline-bot/faultline/bot"
	"github.com/faultline-bot/faultline/bot/internal/standin"
)

func TestDiagnoseCommand(t *testing.T) {
	everyWay(t, func(w *world) {
		issue := w.github.Open(repo, standin.Issue{Title: "Old", Body: scopeError, Created: time.Now().Add(-1000 * time.Hour)})
		w.say(issue, standin.Passerby, "/faultline diagnose")
		for _, unspoken := range []string{"> /faultline diagnose", "```\n/faultline diagnose\n```", "`/faultline diagnose`", "    /faultline diagnose", "try /faultline diagnose", "<!--\n/faultline diagnose\n-->"} {
			w.say(issue, standin.Maintainer, unspoken)
		}
		w.silent(issue, "older than 48 hours")
		w.say(issue, standin.Reporter, "Anyone?\r\n/Faultline Diagnose\r\n")
		w.answer(issue, "Likely cause")
		if issue.Comments(standin.Reporter)[0].Reactions[w.self.Login] != "eyes" {
			w.Error("the command was not acknowledged")
		}
	})
}

func TestMaintainerPointsAtAComment(t *testing.T) {
	everyWay(t, func(w *world) {
		issue := w.open("Nothing comes up.")
		theirs := w.say(issue, standin.Passerby, scopeError)
		command := fmt.Sprintf("/faultline diagnose %s#issuecomment-%d", issue.URL(), theirs.ID)
		w.say(issue, standin.Reporter, command)
		w.answer(issue, "No known failure")
		w.say(issue, standin.Maintainer, command)
		w.answer(issue, "Likely cause", "comment 1")
	})
}

func TestWrongRetractsTheRuleForGood(t *testing.T) {
	everyWay(t, func(w *world) {
		issue := w.open(scopeError)
		w.say(issue, standin.Maintainer, "Let me see.")
		w.say(issue, standin.Reporter, "/faultline wrong")
		w.answer(issue, "withdrawn", "!Likely cause")
		w.labelled(issue, "faultline/needs-human")

		issue.Edit(scopeError + "\nStill.")
		w.say(issue, standin.Reporter, "/faultline diagnose")
		w.answer(issue, "!Likely cause")
		w.say(issue, standin.Reporter, serviceError)
		w.answer(issue, "cluster IP", "!crd-scope-immutable")
	})
}

func TestMuteStopsAllWritesUntilAsked(t *testing.T) {
	everyWay(t, func(w *world) {
		issue := w.open(scopeError)
		writes := w.writes()
		w.say(issue, standin.Reporter, "/faultline mute")
		issue.Edit(serviceError)
		if w.answer(issue, "crd-scope-immutable"); w.writes() != writes {
			w.Errorf("it wrote %d times while muted", w.writes()-writes)
		}
		w.say(issue, standin.Maintainer, "/faultline diagnose")
		w.answer(issue, "cluster IP")
	})
}

func TestDeletingItsCommentMutesIt(t *testing.T) {
	everyWay(t, func(w *world) {
		issue := w.open(scopeError)
		for range 2 {
			id := w.answer(issue).ID
			writes := w.writes()
			issue.DeleteComment(standin.Maintainer, id)
			w.say(issue, standin.Reporter, serviceError)
			if w.silent(issue, "its comment was deleted"); w.writes() != writes {
				w.Errorf("it wrote %d times after its comment was deleted", w.writes()-writes)
			}
			w.say(issue, standin.Reporter, "/faultline diagnose")
		}
		w.answer(issue, "Likely cause")
	})
}

func TestLabelsOfPeopleAreRespected(t *testing.T) {
	everyWay(t, func(w *world) {
		by := standin.Maintainer
		if w.self == standin.Owner {
			by = standin.Owner // the hard case: the person and the bot share a login
		}
		issue := w.open(scopeError)
		issue.Label(by, "kind/bug")
		issue.Unlabel(by, "faultline/area-crd")
		for _, step := range [][]string{{serviceError, "faultline/area-network"}, {scopeError}} {
			issue.Edit(step[0])
			w.labelled(issue, append(step[1:], "faultline/diagnosed", "kind/bug")...)
		}

		chosen := w.open("")
		chosen.Label(standin.Maintainer, "faultline/needs-human")
		chosen.Edit(scopeError)
		w.labelled(chosen, "faultline/area-crd", "faultline/needs-human")
	})
}

func TestRemedyLabel(t *testing.T) {
	const lws = "kubernetes-sigs/lws"
	w := serving(t, func(w *world) { w.config.GitHub.Repos = []string{lws} })
	const failure = `statefulsets.apps "a-0" is forbidden: cannot set blockOwnerDeletion if an ownerReference refers to a resource you can't set finalizers on`
	issue := w.github.Open(lws, standin.Issue{Title: "No workers", Body: failure})
	w.labelled(issue, "faultline/area-rbac", "faultline/diagnosed", "faultline/fixed-in-newer-release")
	w.answer(issue, "https://redirect.github.com/kubernetes-sigs/lws/pull/249")
	w.say(issue, standin.Reporter, "LWS version: v0.6.1")
	w.labelled(issue, "faultline/area-rbac", "faultline/diagnosed", "faultline/possible-regression")
}

func (w *world) votes(want ...bot.Votes) {
	w.Helper()
	w.eventually(fmt.Sprint("the votes are ", want), func() bool {
		got, err := bot.CountVotes(w.Context(), w.config)
		return err == nil && slices.Equal(got, want)
	})
}

func TestCollectsVotes(t *testing.T) {
	w := serving(t, func(w *world) { w.config.GitHub.SweepInterval = 200 * time.Millisecond })
	issue := w.open(scopeError)
	w.eventually("it is labelled", func() bool { return len(issue.Labels()) == 2 })
	id := w.answer(issue).ID
	issue.React(standin.Reporter, id, "+1")
	issue.React(standin.Maintainer, id, "-1")
	issue.React(standin.Passerby, id, "heart")
	w.votes(bot.Votes{Rule: "crd-scope-immutable", Helpful: 1, Wrong: 1})
	issue.React(standin.Maintainer, id, "")
	w.votes(bot.Votes{Rule: "crd-scope-immutable", Helpful: 1})
	w.say(issue, standin.Maintainer, "/faultline wrong")
	w.votes(bot.Votes{Rule: "crd-scope-immutable", Helpful: 1, Wrong: 1})
}
