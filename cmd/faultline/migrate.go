package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/faultline-bot/faultline/internal/migrate"
	"github.com/faultline-bot/faultline/internal/redact"
)

// A migrated file is one input and what becomes of it.
type migrated struct {
	path string
	migrate.Result
}

func migrateCommand() *cobra.Command {
	var (
		target       string
		check, write bool
	)
	cmd := &cobra.Command{
		Use:   "migrate FILE|DIR|-",
		Short: "Rewrite manifests whose API Kubernetes has removed",
		Long: "Rewrite manifests for a Kubernetes release: YAML to standard output, notes to standard error.\n" +
			"Documents that the release still serves are left untouched. A directory is searched for .yaml, .yml and .json files.",
		Example: "  faultline migrate crds.yaml | kubectl apply --server-side -f -\n  faultline migrate --check --to 1.25 deploy/",
		Args:    cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			to, err := migrate.ParseRelease(target)
			switch {
			case err != nil:
				return refusal{fmt.Errorf("--to: %w", err)}
			case write && (check || slices.Contains(args, "-")):
				return refusal{errors.New("--write goes with neither --check nor standard input")}
			case to > migrate.Newest:
				fmt.Fprintf(cmd.ErrOrStderr(), "Removals are known only up to Kubernetes %s.\n", migrate.Newest)
			}
			files, err := migrateAll(args, to)
			if err != nil {
				return refusal{err}
			}
			switch found := printMigrationNotes(cmd.ErrOrStderr(), files, to, check); {
			case check && found > 0:
				return fmt.Errorf("objects that Kubernetes %s does not serve: %d", to, found)
			case check:
				return nil
			case write:
				return writeMigrated(files)
			}
			return printMigrated(cmd.OutOrStdout(), files)
		},
	}
	cmd.Flags().StringVar(&target, "to", migrate.Newest.String(), "the Kubernetes `RELEASE` that must accept the manifests")
	cmd.Flags().BoolVar(&check, "check", false, "print only the notes, and exit with 1 if any object uses a removed API")
	cmd.Flags().BoolVarP(&write, "write", "w", false, "change the files in place")
	return cmd
}

// migrateAll converts everything before anything is written.
func migrateAll(args []string, to migrate.Release) ([]migrated, error) {
	var files []migrated
	for _, arg := range args {
		paths, err := manifestPaths(arg)
		if err != nil {
			return nil, err
		}
		for _, path := range paths {
			part, err := readInput([]string{path})
			if err != nil {
				return nil, err
			}
			result, err := migrate.Convert(part.Text, to)
			if fault, ok := errors.AsType[*migrate.Error](err); ok {
				return nil, fmt.Errorf("%s:%d: %s", part.Name, fault.Line, fault.Problem)
			}
			files = append(files, migrated{part.Name, result})
		}
	}
	return files, nil
}

func manifestPaths(arg string) ([]string, error) {
	if info, err := os.Stat(arg); arg == "-" || err != nil || !info.IsDir() {
		return []string{arg}, nil //nolint:nilerr // reading the file reports it
	}
	var paths []string
	err := fs.WalkDir(os.DirFS(arg), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && name != "." && strings.HasPrefix(entry.Name(), "."):
			return fs.SkipDir
		case !entry.IsDir() && slices.Contains([]string{".yaml", ".yml", ".json"}, strings.ToLower(filepath.Ext(name))):
			paths = append(paths, filepath.Join(arg, name))
		}
		return nil
	})
	if err == nil && len(paths) == 0 {
		err = fmt.Errorf("%s holds no .yaml, .yml or .json file", arg)
	}
	return paths, err
}

func printMigrationNotes(w io.Writer, files []migrated, to migrate.Release, check bool) (found int) {
	t := new(terminal)
	for _, file := range files {
		for _, o := range file.Objects {
			found++
			outcome := "is now " + o.To
			if o.To == "" {
				outcome = "is left unchanged"
			} else if check {
				outcome = "must become " + o.To
			}
			t.verbatim(0, "", fmt.Sprintf("%s:%d: %s: %s %s", file.path, o.Line, strings.TrimSpace(o.Kind+" "+o.Name), o.From, outcome))
			for _, note := range o.Notes {
				t.verbatim(2, "", note)
			}
		}
	}
	if found == 0 {
		t.verbatim(0, "", fmt.Sprintf("Nothing here uses an API that Kubernetes %s has removed.", to))
	}
	fmt.Fprint(w, redact.String(t.out.String()))
	return found
}

func printMigrated(w io.Writer, files []migrated) error {
	var out strings.Builder
	for _, file := range files {
		if len(files) > 1 {
			fmt.Fprintf(&out, "---\n# Source: %s\n", strings.Join(strings.Fields(file.path), " "))
		}
		if out.WriteString(file.Text); len(files) > 1 && !strings.HasSuffix(file.Text, "\n") {
			out.WriteByte('\n')
		}
	}
	_, err := io.WriteString(w, out.String())
	return err
}

func writeMigrated(files []migrated) error {
	for _, file := range files {
		if slices.ContainsFunc(file.Objects, func(o migrate.Object) bool { return o.To != "" }) {
			if err := replaceFile(file.path, file.Text); err != nil {
				return err
			}
		}
	}
	return nil
}

// replaceFile renames a full copy over a file, so that a failure loses nothing.
func replaceFile(path, text string) error {
	path, err := filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	next, err := os.CreateTemp(filepath.Dir(path), ".faultline-*")
	if err != nil {
		return err
	}
	defer os.Remove(next.Name())
	_, err = next.WriteString(text)
	if err = errors.Join(err, next.Chmod(info.Mode().Perm()), next.Close()); err != nil {
		return err
	}
	return os.Rename(next.Name(), path)
}
