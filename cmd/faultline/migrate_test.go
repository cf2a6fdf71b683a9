package main

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestMigrate(t *testing.T) {
	const old, current = "apiVersion: batch/v1beta1\nkind: CronJob", "apiVersion: batch/v1\nkind: CronJob"
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{
		"good/a.yaml": old, "good/sub/b.YML": "kind: Service\n", "good/notes.txt": "{", "good/.git/c.yaml": "{",
		"bad/a.yaml": old, "bad/b.yaml": "a: b\n---\nc: d\n e: f\n",
	} {
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o700), os.WriteFile(name, []byte(text), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	for _, c := range []struct {
		args, stdout, said string
		status             int
	}{
		{"good/a.yaml", current, "good/a.yaml:1: CronJob: batch/v1beta1 is now batch/v1", 0},
		{"good/a.yaml --to v1.24.9", old, "Nothing here", 0},
		{"good", "---\n# Source: good/a.yaml\n" + current + "\n---\n# Source: good/sub/b.YML\nkind: Service\n", "", 0},
		{"good --check", "", "must become batch/v1", 1},
		{"good --to latest", "", `"latest" is not a Kubernetes release`, 2},
		{"missing.yaml", "", "missing.yaml", 2},
		{"bad", "", "bad/b.yaml:4: invalid YAML", 2},
		{"bad --write", "", "bad/b.yaml:4: invalid YAML", 2},
		{"bad/a.yaml --check", "", "must become", 1},
		{"good --write", "", "is now", 0},
		{"good --check", "", "Nothing here", 0},
	} {
		var stdout, stderr strings.Builder
		cmd := migrateCommand()
		cmd.SilenceUsage = true
		cmd.SetArgs(strings.Fields(c.args))
		cmd.SetOut(&stdout)
		cmd.SetErr(&stderr)
		status, err := 0, cmd.Execute()
		if _, refused := errors.AsType[refusal](err); refused {
			status = 2
		} else if err != nil {
			status = 1
		}
		if status != c.status || stdout.String() != c.stdout || !strings.Contains(stderr.String(), c.said) {
			t.Errorf("migrate %s: status %d\n%s\n%s", c.args, status, &stdout, &stderr)
		}
	}
}
