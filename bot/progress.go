package bot

import (
	"fmt"
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// logEvery is how often progress is written where there is no terminal.
const logEvery = 15 * time.Second

// A bar shows how far the reading of a tracker has come: drawn on a terminal,
// and as occasional lines in a log.
type bar struct {
	w        io.Writer
	repo     string
	signedIn bool
	drawn    *progressbar.ProgressBar // nil in a log
	counting bool                     // the total is known
	logged   time.Time
}

func newBar(w io.Writer, repo string, signedIn bool) *bar {
	b := &bar{w: w, repo: repo, signedIn: signedIn, logged: time.Now()}
	if file, ok := w.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		b.draw(-1, "Listing "+repo)
	}
	return b
}

func (b *bar) draw(total int, description string) {
	b.drawn = progressbar.NewOptions(total, progressbar.OptionSetWriter(b.w), progressbar.OptionSetDescription(description),
		progressbar.OptionShowCount(), progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish(),
		progressbar.OptionSetSpinnerChangeInterval(0), progressbar.OptionSetWidth(24))
}

// show has a total of 0 while the issues are being listed.
func (b *bar) show(done, total int) {
	switch {
	case b.drawn != nil:
		if total > 0 && !b.counting {
			b.finish()
			b.draw(total, "Reading "+b.repo)
		}
		b.counting = total > 0
		_ = b.drawn.Set(done) // progress is not worth failing for
	case total > 0 && (done == total || time.Since(b.logged) > logEvery):
		fmt.Fprintf(b.w, "%s: %d/%d issues\n", b.repo, done, total)
		b.logged = time.Now()
	}
}

func (b *bar) wait(until time.Time) {
	hint := ""
	if !b.signedIn {
		hint = " Set FAULTLINE_GITHUB_TOKEN for a far higher one."
	}
	if b.drawn != nil {
		_ = b.drawn.Clear()
	}
	fmt.Fprintf(b.w, "Waiting until %s for GitHub's rate limit.%s\n", until.Format(time.TimeOnly), hint)
}

func (b *bar) finish() {
	if b.drawn != nil {
		_ = b.drawn.Clear()
	}
}
