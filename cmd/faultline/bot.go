package main

import (
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/faultline-bot/faultline/bot"
	"github.com/faultline-bot/faultline/config"
)

// configured makes a command that takes --config and no arguments.
func configured(use, short string, run func(*cobra.Command, config.Config) error) *cobra.Command {
	var file string
	cmd := &cobra.Command{
		Use: use, Short: short, Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			c, err := config.Load(file)
			if err != nil {
				return refusal{err}
			}
			return run(cmd, c)
		},
	}
	cmd.Flags().StringVar(&file, "config", "", "a YAML `FILE` of settings; FAULTLINE_* variables override it")
	return cmd
}

func serveCommand() *cobra.Command {
	var dryRun bool
	cmd := configured("serve", "Run the bot for GitHub, Slack or both", func(cmd *cobra.Command, c config.Config) error {
		ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
		defer stop()
		go func() { <-ctx.Done(); stop() }() // a second signal ends it at once
		c.DryRun = c.DryRun || dryRun
		return bot.Serve(ctx, c, cmd.ErrOrStderr())
	})
	cmd.Flags().BoolVar(&dryRun, "dry-run", false, "log each decision and write nothing")
	return cmd
}

func actionCommand() *cobra.Command {
	return configured("action", "Handle one GitHub Actions event", func(cmd *cobra.Command, c config.Config) error {
		return bot.Action(cmd.Context(), c, cmd.ErrOrStderr())
	})
}

func doctorCommand() *cobra.Command {
	return configured("doctor", "Check credentials, permissions and configuration", func(cmd *cobra.Command, c config.Config) error {
		return bot.Doctor(cmd.Context(), c, cmd.OutOrStdout())
	})
}

func rulesVotesCommand() *cobra.Command {
	return configured("votes", "Show the votes on each rule's answers, from the server's database", func(cmd *cobra.Command, c config.Config) error {
		votes, err := bot.CountVotes(cmd.Context(), c)
		if err != nil {
			return err
		}
		table := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
		fmt.Fprintln(table, "RULE\tHELPFUL\tWRONG")
		for _, v := range votes {
			fmt.Fprintf(table, "%s\t%d\t%d\n", v.Rule, v.Helpful, v.Wrong)
		}
		return table.Flush()
	})
}
