package bot_test

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/faultline-bot/faultline/bot/internal/standin"
)

var resident = regexp.MustCompile(`\nprocess_resident_memory_bytes (\S+)`)

// BenchmarkWebhooks sends 300 webhooks a second for a minute, each for a new
// issue, to a real process on SQLite. It answers them at GitHub's pace meanwhile.
func BenchmarkWebhooks(b *testing.B) {
	const perSecond, seconds = 300, 60
	w := newWorld(b)
	var payload []byte
	w.github.OnEvent(func(_ string, sent []byte) { payload = sent })
	for range perSecond * seconds {
		w.github.Open(repo, standin.Issue{Title: "It broke", Body: scopeError, Created: time.Now().Add(-time.Hour)})
	}
	w.github.OnEvent(nil)
	w.url = "http://" + w.spawn("FAULTLINE_GITHUB_WRITE_INTERVAL=1s").address
	megabytes := func() float64 {
		n, _ := strconv.ParseFloat(resident.FindStringSubmatch(w.metrics())[1], 64)
		return n / 1e6
	}
	client := &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 100}}
	padding := bytes.Repeat([]byte(" "), 12<<10) // to the size of a real payload
	for b.Loop() {
		latencies, start := make([]time.Duration, perSecond*seconds), time.Now()
		var senders sync.WaitGroup
		for n := range latencies {
			due := start.Add(time.Duration(n) * time.Second / perSecond)
			if time.Sleep(time.Until(due)); n == len(latencies)/4 {
				senders.Go(func() { b.ReportMetric(megabytes(), "MB-at-15s") })
			}
			senders.Go(func() {
				body := append(bytes.Replace(payload, fmt.Append(nil, `"number":`, len(latencies)), fmt.Append(nil, `"number":`, n+1), 1), padding...)
				req, _ := http.NewRequestWithContext(b.Context(), http.MethodPost, w.url+"/github", bytes.NewReader(body))
				req.Header.Set("X-GitHub-Event", "issues")
				req.Header.Set("X-Hub-Signature-256", "sha256="+sign(webhookSecret, string(body)))
				resp, err := client.Do(req)
				if err != nil {
					b.Error(err)
					return
				}
				defer resp.Body.Close()
				if _, _ = io.Copy(io.Discard, resp.Body); resp.StatusCode != http.StatusAccepted {
					b.Errorf("got status %d", resp.StatusCode)
				}
				latencies[n] = time.Since(due) // from when it was due, so that a stall counts in full
			})
		}
		senders.Wait()
		slices.Sort(latencies)
		b.ReportMetric(latencies[len(latencies)/2].Seconds()*1000, "ms-p50")
		b.ReportMetric(latencies[len(latencies)*99/100].Seconds()*1000, "ms-p99")
		b.ReportMetric(megabytes(), "MB-at-60s")
	}
}
