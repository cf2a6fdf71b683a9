package bot

import (
	"context"
	"fmt"
	"log/slog"
	"strings"
	"time"

	"github.com/faultline-bot/faultline/bot/internal/store"
	"github.com/faultline-bot/faultline/config"
)

// A Job is work that failed so often that it was set aside.
type Job struct {
	Key, Error string
	Since      time.Time
}

// FailedJobs lists the jobs that were set aside and whose key holds filter,
// oldest first. With retry, it also queues them again.
func FailedJobs(ctx context.Context, c config.Config, filter string, retry bool) ([]Job, error) {
	s, err := store.OpenExisting(ctx, c.Database)
	if err != nil {
		return nil, err
	}
	defer s.Close()
	queue, err := store.NewQueue(s, slog.New(slog.DiscardHandler))
	if err != nil {
		return nil, err
	}
	failed, err := s.SetAside(ctx)
	var jobs []Job
	for _, f := range failed {
		if !strings.Contains(f.Key, strings.ToLower(filter)) && !strings.Contains(f.Key, filter) {
			continue
		}
		if retry {
			if err := queue.Retry(ctx, f.Key); err != nil {
				return jobs, fmt.Errorf("retrying %s: %w", f.Key, err)
			}
		}
		jobs = append(jobs, Job(f))
	}
	return jobs, err
}
