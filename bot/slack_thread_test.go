package bot_test

import (
	"bytes"
	"strings"
	"testing"
	"time"

	"github.com/faultline-bot/faultline/bot/internal/standin"
)

func watching(w *world) {
	w.config.Slack.Watch, w.config.Slack.WatchBots = []string{"CHELP", "CALERTS"}, []string{"CALERTS"}
}

func TestMentionGetsOneAnswerInItsThread(t *testing.T) {
	bothWays(t, func(w *world) {
		for n, c := range []struct {
			channel string
			events  []string
		}{
			{"C1", []string{"app_mention", "message", "app_mention"}},
			{"C1", []string{"message", "app_mention", "message"}},
			{"CHELP", []string{"message", "app_mention"}},
			{"D1", []string{"message", "message"}},
		} {
			m := w.post(standin.Message{Channel: c.channel, User: "U1", Text: mention + " " + mediumError}, c.events...)
			answer := w.said(n+1, "Likely cause", "Helpful", "!Share with channel")
			w.announce(answer, "message") // its own post comes back
			if answer = w.said(n + 1); answer.Thread != m.TS || answer.Edits > 0 {
				w.Errorf("%+v: got %+v", c, answer)
			}
		}
	}, watching)
}

func TestMentionReadsTheThreadAndFollowUpsUpdateInPlace(t *testing.T) {
	bothWays(t, func(w *world) {
		paste := w.post(standin.Message{Channel: "C1", User: "U2", Text: serviceError}, "message")
		w.said(0)
		w.post(standin.Message{Channel: "C1", User: "U1", Thread: paste.TS, Text: mention + "?"}, "app_mention", "message")
		w.said(1, "Or upgrade Kubernetes")
		w.post(standin.Message{Channel: "C1", User: "U2", Thread: paste.TS, Text: "we're on 1.27"}, "message")
		w.said(1, "Kubernetes 1.27", "!Or upgrade Kubernetes")
		w.post(standin.Message{Channel: "C1", User: "U2", Thread: paste.TS, Text: "thanks"}, "message")
		if edits := w.said(1).Edits; edits != 1 {
			w.Errorf("the answer was updated %d times, want 1", edits)
		}
	})
}

func TestFilesAndTheirLimits(t *testing.T) {
	bothWays(t, func(w *world) {
		share := func(files ...standin.Object) {
			w.post(standin.Message{Channel: "D1", User: "U1", Extra: standin.Object{"subtype": "file_share", "files": files}}, "message")
		}
		w.slack.Upload("shared.log", []byte("starting\n"+scopeError))
		share(standin.Object{"id": "shared.log", "file_access": "check_file_info"})
		w.said(1, "shared.log, line 2")
		share(standin.Object{"name": "gone.log", "url_private": w.slack.URL + "/files/gone.log"}, standin.Object{"name": "shot.png", "mimetype": "image/png"})
		w.said(2, "I could not read `gone.log`", "I cannot read `shot.png`")
		if w.config.Slack.AppToken == "" {
			share(w.slack.Upload("huge.log", append([]byte(scopeError+"\n"), bytes.Repeat([]byte(strings.Repeat(".", 4095)+"\n"), 26<<8)...)))
			w.said(3, "Likely cause", "I read only part of `huge.log`")
		}
	})
}

func TestSaysWhenItReadOnlyPartOfAThread(t *testing.T) {
	w := serving(t)
	root := w.slack.Post(standin.Message{Channel: "C1", User: "U1", Text: scopeError})
	for range 1100 {
		w.slack.Post(standin.Message{Channel: "C1", User: "U2", Thread: root.TS, Text: "hm"})
	}
	w.post(standin.Message{Channel: "C1", User: "U1", Thread: root.TS, Text: mention}, "app_mention")
	w.said(1, "Likely cause", "only the first 1000 messages")
}

func TestWatchedChannel(t *testing.T) {
	bothWays(t, func(w *world) {
		say := func(channel, user, text string) standin.Message {
			m := w.post(standin.Message{Channel: channel, User: user, Text: text}, "message")
			w.settle()
			return m
		}
		say("C1", "U1", scopeError)
		say("CHELP", "U1", mediumError)
		say("CHELP", "U1", crashLoop)
		w.said(0)
		first := say("CHELP", "U1", scopeError)
		w.post(standin.Message{Channel: "CHELP", User: "U3", Thread: first.TS, Text: scopeError}, "message")
		answer := w.said(1, "Likely cause")

		say("CHELP", "U1", scopeError)
		w.said(1)
		second := say("CHELP", "U2", "same here: "+scopeError)
		w.said(2, "/archives/CHELP/p"+strings.ReplaceAll(answer.TS, ".", ""), "!Likely cause")
		say("CHELP", "U2", scopeError)
		w.post(standin.Message{Channel: "CHELP", User: "U2", Thread: second.TS, Text: mention + " tell me anyway"}, "app_mention")
		w.said(2, "Likely cause")

		say("CHELP", "U4", "is "+leakedToken+" right?")
		if warning := w.said(3, "rotate"); warning.To != "U4" {
			w.Error("the warning about a secret was not private")
		}
	}, watching)
}

func TestRepeatIsAnsweredAgainAfterTheWindow(t *testing.T) {
	w := serving(t, watching, func(w *world) { w.config.Slack.RepeatWindow = -time.Second })
	for n := range 2 {
		w.post(standin.Message{Channel: "CHELP", User: "U1", Text: scopeError}, "message")
		w.said(n+1, "Likely cause")
	}
}

func TestOtherBotsAreHeardOnlyWhereThatIsOptedIn(t *testing.T) {
	bothWays(t, func(w *world) {
		alert := func(channel, text string, extra standin.Object) {
			extra["subtype"] = "bot_message"
			w.post(standin.Message{Channel: channel, BotID: "BALERTS", Text: text, Extra: extra}, "message", "app_mention")
		}
		alert("C1", mention+scopeError, standin.Object{})
		alert("CHELP", scopeError, standin.Object{})
		w.said(0)
		alert("CALERTS", "Firing", standin.Object{"attachments": []standin.Object{{"fields": []standin.Object{{"title": "Log", "value": scopeError}}}}})
		w.said(1, "scope cannot change")
		alert("CALERTS", "Firing", standin.Object{"blocks": []standin.Object{{"type": "section", "text": standin.Object{"type": "mrkdwn", "text": serviceError}}}})
		w.announce(w.said(2, "cluster IP"), "message")
		w.said(2)
	}, watching)
}

func TestThreadAnswerSurvivesSlacksFaults(t *testing.T) {
	for name, c := range map[string]struct {
		request string
		fault   standin.Fault
	}{
		"lost answer": {"chat.postMessage", standin.LoseAnswer},
		"429":         {"chat.postMessage", standin.Status(429, "slow down", "Retry-After", "1")},
		"5xx":         {"conversations.replies", standin.Status(503, "down")},
		"no identity": {"auth.test", standin.Status(500, "down")},
	} {
		t.Run(name, func(t *testing.T) {
			w := serving(t)
			w.slack.Fail(c.request, 1, c.fault)
			w.post(standin.Message{Channel: "C1", User: "U1", Text: mention + scopeError}, "app_mention")
			w.said(1, "Likely cause")
		})
	}
}

func TestRateLimitHoldsBackEveryCallToTheMethod(t *testing.T) {
	w := serving(t)
	w.slack.Fail("chat.postMessage", 1, standin.Status(429, "slow down", "Retry-After", "3600"))
	for n := 1; n <= 2; n++ {
		w.post(standin.Message{Channel: "D1", User: "U1", Text: scopeError}, "message")
		w.eventually("the post is put off", func() bool { return strings.Count(w.logs.String(), "put off") == n })
	}
	if n := w.slack.Count("chat.postMessage"); n != 1 {
		t.Errorf("it called the method %d times", n)
	}
}

func TestTellsTheAskerToInviteIt(t *testing.T) {
	w := serving(t)
	w.post(standin.Message{Channel: standin.Uninvited, User: "U1", Text: mention + scopeError}, "app_mention")
	if told := w.said(1, "/invite @Faultline"); told.Channel != "U1" {
		t.Errorf("it told %s", told.Channel)
	}
}

func TestSocketReconnects(t *testing.T) {
	w := serving(t, overSocket)
	w.slash(scopeError)
	w.slack.AskToReconnect()
	w.slash(scopeError)
	w.slack.Drop()
	w.slash(scopeError)
	if n := w.slack.Count("apps.connections.open"); n != 3 {
		t.Errorf("it asked for %d connections, want 3", n)
	}
}

func TestDryRunSaysNothingInSlack(t *testing.T) {
	w := serving(t, func(w *world) { w.config.DryRun = true })
	w.deliver("slash_commands", w.commandFrom("C1", scopeError))
	w.post(standin.Message{Channel: "D1", User: "U1", Text: scopeError}, "message")
	if w.said(0); strings.Count(w.logs.String(), `reason="dry run" reply="Likely cause`) != 2 {
		t.Error("both answers should be in the log")
	}
}
