package bot_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestRulesReloadAndKeepTheLastGoodSet(t *testing.T) {
	w := serving(t, func(w *world) { w.config.Rules = t.TempDir() })
	write := func(text string) {
		if err := os.WriteFile(filepath.Join(w.config.Rules, "own.yaml"), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	w.silent(w.open(oddError), "no known failure")
	write(ownRule)
	w.eventually("the new rule answers", func() bool { return len(w.open(oddError).Comments(w.self)) == 1 })
	write("rules: 7")
	w.eventually("the fault is logged", func() bool { return strings.Contains(w.logs.String(), "own.yaml:1: expected a list") })
	w.answer(w.open(oddError), "mounted sideways")
	w.slash(oddError, "mounted sideways")
}
