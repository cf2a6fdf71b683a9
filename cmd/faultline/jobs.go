package main

import (
	"fmt"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"github.com/faultline-bot/faultline/bot"
	"github.com/faultline-bot/faultline/config"
)

func jobsCommand() *cobra.Command {
	var (
		filter string
		retry  bool
	)
	cmd := configured("jobs", "List the jobs that failed too often, or retry them", func(cmd *cobra.Command, c config.Config) error {
		jobs, err := bot.FailedJobs(cmd.Context(), c, filter, retry)
		if err != nil {
			return err
		}
		out := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
		if len(jobs) == 0 {
			fmt.Fprintln(out, "No job is set aside.")
			return out.Flush()
		}
		fmt.Fprintln(out, "JOB\tSINCE\tERROR")
		for _, job := range jobs {
			fmt.Fprintf(out, "%s\t%s\t%q\n", job.Key, job.Since.Format(time.DateTime), job.Error)
		}
		if retry {
			fmt.Fprintf(out, "Queued %d again.\n", len(jobs))
		}
		return out.Flush()
	})
	cmd.Flags().StringVar(&filter, "match", "", "only jobs whose name holds this `TEXT`, such as OWNER/NAME#12")
	cmd.Flags().BoolVar(&retry, "retry", false, "queue them again")
	return cmd
}
