package bot_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/faultline-bot/faultline/bot"
	"github.com/faultline-bot/faultline/bot/internal/standin"
)

func TestSlashCommandAnswersPrivatelyAndCanBeShared(t *testing.T) {
	bothWays(t, func(w *world) {
		command := w.commandFrom("C1", scopeError)
		private := w.reply("slash_commands", command, "*Likely cause: ", "```\nline 1: "+scopeError, ":warning: *Destructive.*", "kubectl get widgets.example.com -A")
		if private.To != "U1" || !strings.HasPrefix(private.Text, "Likely cause") {
			w.Errorf("got %+v, want a private answer with a plain fallback", private)
		}
		w.deliver("slash_commands", command) // a replay
		w.said(1)

		shared := w.reply("interactive", w.click(private, "share", "U1"), "Shared by <@U1>", "Likely cause")
		w.deliver("interactive", w.click(private, "share", "U1"))
		if w.said(2); shared.To != "" || shared.Button("share") != "" {
			w.Errorf("got %+v, want a public answer with no Share button", shared)
		}
		if details := w.reply("interactive", w.click(shared, "details", "U2"), "<https://kubernetes.io/"); details.To != "U2" {
			w.Error("the details were not private")
		}
		for _, vote := range [][2]string{{"wrong", "U1"}, {"helpful", "U1"}, {"wrong", "U2"}} {
			w.reply("interactive", w.click(shared, vote[0], vote[1]), "Thanks")
		}
		w.votes(bot.Votes{Rule: "crd-scope-immutable", Helpful: 1, Wrong: 1})
	})
}

func TestSlacksWrappingIsUndone(t *testing.T) {
	w := serving(t)
	w.slash("```no matches for kind “Ingress” in version “<http://networking.k8s.io/v1beta1|networking.k8s.io/v1beta1>” &amp;&amp; &lt;!channel&gt;```",
		"Kubernetes 1.22 removed", `"networking.k8s.io/v1beta1" &amp;&amp; &lt;!channel&gt;`, "!<!channel>")
}

func TestNothingFoundShowsWhatItRead(t *testing.T) {
	w := serving(t)
	w.slash(oddError+"\non k8s 1.29.1", "No known failure", "the flux capacitor is sideways", "Kubernetes 1.29.1", "kubectl logs")
}

func TestSlackTextIsMaskedBeforeItIsStoredAndThenErased(t *testing.T) {
	w := serving(t)
	w.slack.Fail("POST /respond/", 1, func(rw http.ResponseWriter, r *http.Request, next http.Handler) {
		if stored := w.database(); strings.Contains(stored, leakedToken) || !strings.Contains(stored, r.URL.Path) {
			t.Error("the waiting request should be stored, without the secret")
		}
		next.ServeHTTP(rw, r)
	})
	private := w.slash("private words, "+leakedToken+"\n"+scopeError, "rotate", "Likely cause", "!"+leakedToken)
	w.reply("interactive", w.click(private, "share", "U1"), "!rotate")
	w.stop()
	w.holds(w.database()+w.logs.String(), "!"+leakedToken, "!/respond/", "!private words")
}

func TestModal(t *testing.T) {
	bothWays(t, func(w *world) {
		w.deliver("slash_commands", w.commandFrom("C1", " "))
		views := w.slack.Views()
		if len(views) != 1 || views[0].Blocks[0].Element.MaxLength != 3000 || views[0].Blocks[1].Element.Type != "file_input" {
			w.Fatalf("got %+v, want a paste box and a file input", views)
		}
		w.holds(standin.Words(views[0].Blocks), "3,000 characters")
		submit := func(text string, files ...standin.Object) standin.Object {
			values := standin.Object{"paste": standin.Object{"paste": standin.Object{"value": text}}, "files": standin.Object{"files": standin.Object{"files": files}}}
			return standin.Object{"type": "view_submission", "user": standin.Object{"id": "U1"},
				"view": standin.Object{"id": "V1", "private_metadata": views[0].PrivateMetadata, "state": standin.Object{"values": values}}}
		}
		w.holds(w.deliver("interactive", submit("")), `"response_action":"errors"`)
		w.reply("interactive", submit("Kubernetes 1.20.4", w.slack.Upload("op.log", []byte(serviceError))), "cluster IP", "op.log, line 1", "from 1.20.4")
	})
}

func TestModalThatCannotOpenFallsBackOnHelp(t *testing.T) {
	w := serving(t)
	w.slack.Fail("views.open", 1, standin.Status(500, "down"))
	w.holds(w.deliver("slash_commands", w.commandFrom("C1", "")), "/faultline queue")
}

func TestShortcut(t *testing.T) {
	bothWays(t, func(w *world) {
		m := w.slack.Post(standin.Message{Channel: "C1", User: "U2", Text: scopeError, Extra: standin.Object{
			"blocks": []standin.Object{{"type": "actions", "elements": []standin.Object{{"type": "from_the_future"}}}},
		}})
		w.reply("interactive", standin.Object{
			"type": "message_action", "callback_id": "diagnose", "user": standin.Object{"id": "U1"}, "channel": standin.Object{"id": "C1"},
			"response_url": w.slack.ResponseURL("C1", "U1"), "message": m.JSON(),
		}, "Likely cause", "Share with channel")
	})
}

func TestHelpAndExplain(t *testing.T) {
	bothWays(t, func(w *world) {
		w.slash("HELP", "/faultline queue")
		w.slash("explain crd-scope-immutable", "scope cannot change", "It looks like this")
		w.slash("explain nonsense", "no rule of that name")
		w.slash("help me: "+scopeError, "Likely cause")
	})
}

func TestIssueURLAndQueueKeepPrivateRepositoriesPrivate(t *testing.T) {
	const secret = "acme/secret"
	bothWays(t, func(w *world) {
		r := w.github.Repo(secret)
		w.github.Change(func() { r.Private = true })
		newer := w.github.Open(repo, standin.Issue{Title: "Newer <!here>", Body: oddError})
		older := w.github.Open(repo, standin.Issue{Title: "Older", Body: oddError, Created: time.Now().Add(-5 * time.Hour)})
		public, hidden := w.open(scopeError), w.github.Open(secret, standin.Issue{Title: "Hidden", Body: serviceError})
		unlisted := w.github.Open("other/tool", standin.Issue{Title: "Unlisted", Body: scopeError})

		w.slash("<"+public.URL()+">", "Likely cause")
		w.slash(hidden.URL(), "cannot show")
		w.slash(unlisted.URL(), "cannot show")
		w.reply("slash_commands", w.commandFrom("CSTAFF", hidden.URL()), "cluster IP")

		queue := standin.Words(w.slash("queue", "Needs a person", "Diagnosed", "&lt;!here&gt;", "!Hidden").Blocks)
		if a, b, c := strings.Index(queue, older.URL()), strings.Index(queue, newer.URL()), strings.Index(queue, public.URL()); a < 0 || a > b || b > c {
			w.Errorf("want it by state, oldest first:\n%s", queue)
		}
		w.reply("slash_commands", w.commandFrom("CSTAFF", "queue"), "Hidden")
	}, func(w *world) {
		w.config.GitHub.Repos, w.config.Slack.PrivateRepos = []string{repo, secret}, map[string][]string{"CSTAFF": {secret}}
	})
}

func TestMappedChannelBringsItsRepositorysRules(t *testing.T) {
	w := serving(t, func(w *world) {
		w.config.Slack.ChannelRepos = map[string][]string{"CWIDGETS": {repo}, "CLWS": {"kubernetes-sigs/lws"}}
		w.github.Commit(repo, ".github/faultline/own.yaml", ownRule)
	})
	w.reply("slash_commands", w.commandFrom("CWIDGETS", oddError), "mounted sideways")
	w.slash(oddError, "No known failure")
	w.reply("slash_commands", w.commandFrom("CLWS", `statefulsets.apps "a" is forbidden: cannot set blockOwnerDeletion if an ownerReference refers to a resource you can't set finalizers on`), "v0.5.0")
}

func TestPrivateReplyIsSentAtLeastOnce(t *testing.T) {
	w := serving(t)
	w.slack.Fail("POST /respond/", 1, standin.Status(500, "down"))
	w.slack.Fail("POST /respond/", 1, standin.Status(429, "slow down", "Retry-After", "1"))
	w.slash(scopeError, "Likely cause")

	w.slack.Fail("POST /respond/", 1, standin.Status(404, "expired_url"))
	w.deliver("slash_commands", w.commandFrom("C1", scopeError))
	w.said(1)
	w.holds(w.logs.String(), "could not answer in Slack", "!/respond/")
}

func TestAcknowledgesWhileEveryWorkerIsBusy(t *testing.T) {
	bothWays(t, func(w *world) {
		const commands = 30
		release := make(chan struct{})
		w.slack.Fail("POST /respond/", commands, func(rw http.ResponseWriter, r *http.Request, next http.Handler) {
			<-release
			next.ServeHTTP(rw, r)
		})
		for range commands {
			w.deliver("slash_commands", w.commandFrom("C1", scopeError))
		}
		close(release)
		w.said(commands)
	})
}

func TestRefusesWhatSlackDidNotSend(t *testing.T) {
	w := serving(t)
	var visits atomic.Int32
	elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { visits.Add(1) }))
	defer elsewhere.Close()
	command := w.commandFrom("C1", scopeError)
	body := w.encodeForSlack("slash_commands", command)
	command["response_url"] = elsewhere.URL
	for name, c := range map[string]struct {
		body, secret string
		age          time.Duration
		want         int
	}{
		"wrong secret":         {body, "other", 0, 401},
		"stale":                {body, signingSecret, 6 * time.Minute, 401},
		"from the future":      {body, signingSecret, -6 * time.Minute, 401},
		"foreign response URL": {w.encodeForSlack("slash_commands", command), signingSecret, 0, 400},
		"broken JSON":          {"{nope", signingSecret, 0, 400},
		"SSL check":            {"ssl_check=1", signingSecret, 0, 200},
	} {
		if status, _ := w.postToSlack(c.body, c.secret, time.Now().Add(-c.age)); status != c.want {
			t.Errorf("%s: got status %d, want %d", name, status, c.want)
		}
	}
	w.holds(w.deliver("events_api", standin.Object{"type": "url_verification", "challenge": "abc123"}), "abc123")
	w.said(0)

	foreign := standin.Object{"name": "a.log", "url_private": elsewhere.URL + "/a.log"}
	w.post(standin.Message{Channel: "D1", User: "U1", Extra: standin.Object{"files": []standin.Object{foreign}}}, "message")
	if w.said(1, "I did not open `a.log`"); visits.Load() > 0 {
		t.Error("it called a host that is not Slack's")
	}
}
