package slack

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	slackapi "github.com/slack-go/slack"

	"github.com/faultline-bot/faultline/internal/cluster"
	"github.com/faultline-bot/faultline/internal/redact"
)

const (
	clusterTime = 20 * time.Second
	// clusterEnding is the blocks kept free to say what was left out or not seen.
	clusterEnding = 5
)

// showCluster answers "/faultline cluster NS[/WORKLOAD]". The answer goes to the
// asker alone and is not stored, and GitHub is not called, even for rules.
func (s *Service) showCluster(ctx context.Context, r request, argument string) view {
	allowed := s.Config.Slack.Cluster
	namespace, workload, _ := strings.Cut(argument, "/")
	target, err := cluster.ParseTarget(namespace, workload)
	switch {
	case s.Cluster == nil:
		return notice("Looking at a cluster is switched off. Whoever runs me can switch it on with `slack.cluster.namespaces`.")
	case !slices.Contains(allowed.Channels, r.Channel) && !slices.Contains(allowed.Users, r.User):
		s.Log.Info("refused a look at the cluster", "user", r.User, "channel", r.Channel)
		return notice("You may not look at the cluster from this channel.")
	case err != nil:
		return notice("I cannot look at that: " + err.Error() + ".")
	case !slices.Contains(allowed.Namespaces, target.Namespace):
		return notice("Ask for `/faultline cluster <namespace>[/<workload>]`. I may look only at: " + strings.Join(allowed.Namespaces, ", ") + ".")
	}
	s.Log.Info("looking at the cluster", "user", r.User, "channel", r.Channel, "namespace", target.Namespace)
	ctx, cancel := context.WithTimeout(ctx, clusterTime)
	defer cancel()
	result, err := s.Cluster.Inspect(ctx, s.Base(), target)
	switch {
	case errors.Is(err, cluster.ErrNotFound), errors.Is(err, cluster.ErrUnreadable):
		return notice("I cannot look at that: " + err.Error())
	case err != nil:
		s.Log.Warn("could not read the cluster", "error", redact.String(err.Error()))
		return notice("I could not reach the cluster just now. Please try again in a few minutes.")
	}
	return clusterAnswer(result)
}

func clusterAnswer(result cluster.Result) view {
	v := titled(result.Summary())
	v.text("*" + escape(result.Summary()) + "*")
	var leftOut []string
	for _, w := range result.Workloads {
		if !w.Troubled {
			continue
		}
		blocks := workloadBlocks(w)
		if room := mostBlocks - clusterEnding - len(v.blocks); len(blocks) <= room || len(v.blocks) == 1 {
			v.blocks = append(v.blocks, blocks[:min(len(blocks), room)]...)
		} else {
			leftOut = append(leftOut, "`"+w.Name+"`")
		}
	}
	if len(leftOut) > 0 {
		v.text(fmt.Sprintf("_%d more did not fit; ask for each by name:_ %s", len(leftOut), escape(strings.Join(leftOut, ", "))))
	}
	v.bullets("Not seen", result.Unseen)
	return v
}

func workloadBlocks(w cluster.Workload) []slackapi.Block {
	var v view
	v.add(slackapi.NewDividerBlock())
	v.text("*" + escape(w.Heading()) + "*")
	for _, s := range w.Sections() {
		v.section(s.Section, s.Evidence[:1], len(s.Fixes))
		v.bullets("", s.Notes)
	}
	if len(w.Findings) == 0 {
		v.withCode(words.NoMatch, quotes(w.Errors))
	}
	return v.blocks
}
