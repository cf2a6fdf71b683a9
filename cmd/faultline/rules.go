package main

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/faultline-bot/faultline/knowledge"
)

func addRulesFlag(cmd *cobra.Command, dir *string) {
	cmd.Flags().StringVar(dir, "rules", "", "a `DIR` of rules that add to, replace or switch off the built-in ones")
}

func rulesCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "rules",
		Short: "List, show, check and draft rules",
		Args:  cobra.NoArgs,
		RunE:  func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(rulesListCommand(), rulesShowCommand(), rulesCheckCommand(), rulesSuggestCommand(), rulesNewCommand(), rulesVotesCommand())
	return cmd
}

type ruleFilter struct {
	area, role, project string
	words               []string
}

func (f ruleFilter) admits(r knowledge.Rule) bool {
	is := func(wanted, actual string) bool { return wanted == "" || strings.EqualFold(wanted, actual) }
	text := strings.ToLower(strings.Join(append([]string{r.ID, r.Title, r.Cause}, r.Examples...), " "))
	return is(f.area, r.Area) && is(f.role, string(r.Role)) && is(f.project, r.Project) &&
		!slices.ContainsFunc(f.words, func(word string) bool { return !strings.Contains(text, strings.ToLower(word)) })
}

func rulesListCommand() *cobra.Command {
	var (
		filter ruleFilter
		dir    string
		asJSON bool
	)
	cmd := &cobra.Command{
		Use:     "list [WORD...]",
		Short:   "List the rules, or those whose text holds every WORD",
		Example: "  faultline rules list x509 webhook\n  faultline rules list --area storage --role cause",
		RunE: func(cmd *cobra.Command, args []string) error {
			base, err := knowledge.Load(dir)
			if err != nil {
				return refusal{err}
			}
			filter.words = args
			rules := slices.DeleteFunc(base.Rules(), func(r knowledge.Rule) bool { return !filter.admits(r) })
			if asJSON {
				return printJSON(cmd.OutOrStdout(), rules)
			}
			if len(rules) == 0 {
				cmd.PrintErrln("No rule fits.")
				return nil
			}
			table := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
			fmt.Fprintln(table, "RULE\tAREA\tROLE\tTITLE")
			for _, r := range rules {
				fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", r.ID, r.Area, r.Role, r.Title)
			}
			return table.Flush()
		},
	}
	cmd.Flags().StringVar(&filter.area, "area", "", "only rules of this area")
	cmd.Flags().StringVar(&filter.role, "role", "", "only rules of this role: cause, symptom or harmless")
	cmd.Flags().StringVar(&filter.project, "project", "", "only the rules of this project's pack")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the rules as JSON")
	addRulesFlag(cmd, &dir)
	return cmd
}

func rulesShowCommand() *cobra.Command {
	var dir string
	cmd := &cobra.Command{
		Use:   "show ID",
		Short: "Show what a rule matches and what it advises",
		Args:  cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			base, err := knowledge.Load(dir)
			if err != nil {
				return refusal{err}
			}
			r, ok := base.Rule(args[0])
			if !ok {
				return refusal{fmt.Errorf("there is no rule %q; 'faultline rules list WORD' searches them", args[0])}
			}
			t := newTerminal()
			t.rule(r)
			return t.flush(cmd.OutOrStdout())
		},
	}
	addRulesFlag(cmd, &dir)
	return cmd
}

func rulesCheckCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "check [DIR]",
		Short: "Validate the rules, with those in DIR, and run every example",
		Args:  cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			dir := strings.Join(args, "")
			if _, err := os.Stat(dir); dir != "" && err != nil {
				return refusal{err}
			}
			base, err := knowledge.Load(dir)
			examples := 0
			if err == nil {
				examples, err = base.Check()
			}
			if err != nil {
				return fmt.Errorf("the rules have faults:\n%w", err)
			}
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "ok: %d rules, %d examples\n", len(base.Rules()), examples)
			return err
		},
	}
}
