package main

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/faultline-bot/faultline/internal/cluster"
	"github.com/faultline-bot/faultline/internal/reply"
	"github.com/faultline-bot/faultline/knowledge"
)

func clusterCommand() *cobra.Command {
	var (
		kubeconfig, rulesDir string
		overrides            clientcmd.ConfigOverrides
		timeout              time.Duration
		everywhere, asJSON   bool
	)
	cmd := &cobra.Command{
		Use:   "cluster [-n NAMESPACE] [KIND/NAME]",
		Short: "Diagnose the workloads of a live cluster",
		Long: "Read pod states, warning events and logs from a cluster, and diagnose each workload.\n" +
			"It finds the cluster as kubectl does. It only reads, and never Secrets.",
		Example: "  faultline cluster -n shop\n  faultline cluster -n shop deployment/web",
		Args:    cobra.MaximumNArgs(2),
		RunE: func(cmd *cobra.Command, args []string) error {
			if timeout <= 0 {
				return refusal{errors.New("--timeout must be more than 0")}
			}
			base, err := knowledge.Load(rulesDir)
			if err != nil {
				return refusal{err}
			}
			client, err := cluster.Open(kubeconfig, &overrides)
			if err != nil {
				return refusal{err}
			}
			if everywhere {
				client.Namespace = ""
			}
			target, err := cluster.ParseTarget(client.Namespace, strings.Join(args, "/"))
			if err != nil {
				return refusal{err}
			}
			ctx, cancel := context.WithTimeout(cmd.Context(), timeout)
			defer cancel()
			result, err := client.Inspect(ctx, base, target)
			switch {
			case err != nil:
				return err
			case asJSON:
				return printJSON(cmd.OutOrStdout(), result)
			}
			t := newTerminal()
			t.cluster(result)
			return t.flush(cmd.OutOrStdout())
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&kubeconfig, "kubeconfig", "", "the kubeconfig `FILE`")
	names := clientcmd.RecommendedConfigOverrideFlags("")
	names.ClusterOverrideFlags.APIServer.ShortName = "s"
	clientcmd.BindOverrideFlags(&overrides, flags, names)
	flags.BoolVarP(&everywhere, "all-namespaces", "A", false, "look at every namespace")
	flags.DurationVar(&timeout, "timeout", time.Minute, "answer from what was read within this time")
	flags.BoolVar(&asJSON, "json", false, "print the diagnosis as JSON")
	addRulesFlag(cmd, &rulesDir)
	return cmd
}

func (t *terminal) cluster(result cluster.Result) {
	words := reply.In("en")
	for _, w := range result.Workloads {
		if !w.Troubled {
			continue
		}
		t.wrap("== ", bold, w.Heading())
		if len(w.Images) > 0 {
			t.wrap("   ", dim, strings.Join(w.Images, ", "))
		}
		t.gap()
		for _, s := range w.Sections() {
			t.section(words, s.Section, s.Notes)
			t.verbatim(2, dim, "rule "+s.Rule)
			t.gap()
		}
		if len(w.Findings) == 0 {
			t.wrap("", bold, words.NoMatch)
			t.evidence(words, w.Errors)
		}
	}
	t.list("Not seen", result.Unseen)
	t.wrap("", dim, result.Summary())
}
