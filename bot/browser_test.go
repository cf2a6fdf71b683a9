package bot_test

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/faultline-bot/faultline/bot"
	"github.com/faultline-bot/faultline/bot/internal/standin"
)

const markup = `<img src=x onerror="document.title='owned'"></textarea></summary><script>document.title='owned'</script>`

// browser starts headless Chromium, or skips the test.
func browser(t *testing.T) context.Context {
	t.Helper()
	var path string
	for _, name := range []string{os.Getenv("CHROMIUM"), "chromium", "chromium-browser", "google-chrome"} {
		if path == "" {
			path, _ = exec.LookPath(name)
		}
	}
	if path == "" {
		t.Skip("there is no Chromium: install it (apt-get install chromium), or set CHROMIUM to its path")
	}
	options := []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(path), chromedp.WSURLReadTimeout(2 * time.Minute), chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
	}
	for flag := range strings.FieldsSeq("headless hide-scrollbars disable-gpu disable-quic no-first-run disable-background-networking disable-component-update disable-sync disable-dev-shm-usage") {
		options = append(options, chromedp.Flag(flag, true))
	}
	ctx, stop := context.WithTimeout(context.Background(), 5*time.Minute)
	t.Cleanup(stop)
	ctx, stop = chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(stop)
	ctx, stop = chromedp.NewContext(ctx)
	t.Cleanup(stop)
	return ctx
}

// look checks what every view must hold to, and returns its text. With
// SCREENSHOTS set to a directory, it saves a picture there.
func (w *world) look(ctx context.Context, name string, width int64, steps ...chromedp.Action[chromedp.Void]) string {
	w.Helper()
	if err := chromedp.Do(ctx, chromedp.EmulateViewport(width, 700), chromedp.Steps(steps...)); err != nil {
		w.Fatal(err)
	}
	picture, err := chromedp.Run(ctx, chromedp.FullScreenshot(100))
	if err != nil {
		w.Fatal(err)
	}
	state, err := chromedp.Run(ctx, chromedp.Evaluate[struct {
		Foreign       int
		Title, Text   string
		Styled, Spill bool
	}](`document.querySelectorAll("details").forEach(d => d.open = true);
		({
			Foreign: document.querySelectorAll("img, script").length, Title: document.title,
			Text: document.body.innerText + " pasted: " + document.querySelector("textarea")?.value,
			Styled: getComputedStyle(document.querySelector(".columns")).display == "grid",
			Spill: document.documentElement.scrollWidth > innerWidth,
		})`))
	if err != nil || state.Foreign > 0 || !strings.HasPrefix(state.Title, "Faultline") || !state.Styled || state.Spill {
		w.Errorf("%s: got %+v, %v", name, state, err)
	}
	if dir := os.Getenv("SCREENSHOTS"); dir != "" {
		if err := os.WriteFile(filepath.Join(dir, name+".png"), picture, 0o600); err != nil {
			w.Fatal(err)
		}
	}
	return state.Text
}

func TestPagesInABrowser(t *testing.T) {
	w := serving(t) // first, since waiting for its turn must not use up the browser's time
	ctx := browser(t)
	w.learn(bot.Learning{}, 0)
	var last *standin.Issue
	for _, issue := range [][2]string{
		{"Sync stops after a node reboot", ledgerError(10)},
		{"Web pods restart all the time", crashLoop},
		{"Cache Service cannot be updated", serviceError},
		{"Ledger will not open", ledgerError(11)},
		{"Pods never mount their config", mediumError},
		{"Upgrade is refused", scopeError},
	} {
		last = w.github.Open(repo, standin.Issue{Title: issue[0], Body: issue[1]})
		w.settle()
	}
	w.slash(scopeError)
	w.reply("interactive", w.click(w.said(1), "helpful", "U1"))
	w.holds(w.look(ctx, "page", 1100, chromedp.Navigate(w.pageURL())), "Needs a person 2", "Waiting for the reporter 1", "Diagnosed 3", "seen before", "2 issues")

	last.Close()
	hostile := "```\nError: cannot render " + markup + strings.Repeat("x", 300) + "\n```"
	for range 2 {
		w.github.Open(repo, standin.Issue{Title: markup, Body: hostile})
		w.settle()
	}
	w.holds(w.look(ctx, "phone", 375, chromedp.Navigate(w.pageURL())), markup)

	w.holds(w.look(ctx, "paste", 1100,
		chromedp.SetValue(chromedp.ID("report"), markup+"\n"+scopeError), chromedp.SendKeys(chromedp.CSS("[name=repo]"), repo),
		chromedp.Click(chromedp.CSS("button")), chromedp.WaitVisible(chromedp.ID("answer")),
	), "pasted: "+markup, "line 2: "+scopeError)

	var page strings.Builder
	name := filepath.Join(t.TempDir(), "backtest.html")
	if _, err := bot.Backtest(t.Context(), w.config, bot.Replay{Tracker: bot.Tracker{Repo: repo}}, &page, &w.logs); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(name, []byte(page.String()), 0o600); err != nil {
		t.Fatal(err)
	}
	w.holds(w.look(ctx, "backtest", 1100, chromedp.Navigate("file://"+name)), "Issues replayed: 8", markup)
}
