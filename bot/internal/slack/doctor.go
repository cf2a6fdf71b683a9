package slack

import (
	"context"
	"slices"
	"strings"

	slackapi "github.com/slack-go/slack"

	"github.com/faultline-bot/faultline/bot/internal/doctor"
	"github.com/faultline-bot/faultline/config"
)

// Scopes are those that deploy/slack-manifest.yaml asks for.
var Scopes = []string{"app_mentions:read", "channels:history", "chat:write", "commands", "files:read", "groups:history", "im:history"}

// Examine checks the tokens, the scopes and the watched channels. It posts nothing.
func Examine(ctx context.Context, c config.Slack, report *doctor.Report) {
	client := newClient(c)
	self, err := client.self(ctx)
	if err != nil {
		report.Fail("Slack bot token", err.Error(), "Set slack.bot_token to the Bot User OAuth Token (xoxb-…) under the app's OAuth & Permissions.")
		return
	}
	report.OK("Slack bot token", "it writes as "+self.User+" in "+self.Team)
	if granted := self.Header.Get("X-OAuth-Scopes"); granted != "" {
		has := strings.Split(strings.ReplaceAll(granted, " ", ""), ",")
		if lacks := slices.DeleteFunc(slices.Clone(Scopes), func(scope string) bool { return slices.Contains(has, scope) }); len(lacks) > 0 {
			report.Fail("Slack scopes", "it lacks "+strings.Join(lacks, ", "), "Add them under OAuth & Permissions, and reinstall the app.")
		}
	}
	switch {
	case c.AppToken != "":
		if _, _, err := client.api.StartSocketModeContext(ctx); err != nil {
			report.Fail("Slack Socket Mode", err.Error(), "Switch Socket Mode on, and set slack.app_token to an app-level token with connections:write.")
		} else {
			report.OK("Slack Socket Mode", "the app token works")
		}
	case c.SigningSecret == "":
		report.Fail("Slack events", "Slack has no way to reach the bot", "Set slack.app_token for Socket Mode, or slack.signing_secret for POST /slack.")
	}
	for _, channel := range c.Watch {
		if _, err := client.api.GetConversationHistoryContext(ctx, &slackapi.GetConversationHistoryParameters{ChannelID: channel, Limit: 1}); err != nil {
			report.Fail("Slack channel "+channel, err.Error(), "Check its ID in slack.watch, and run /invite @Faultline there.")
		} else {
			report.OK("Slack channel "+channel, "it is watched")
		}
	}
}
