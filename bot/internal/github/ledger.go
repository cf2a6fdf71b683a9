package github

import (
	"context"
	"strconv"
	"strings"
	"time"

	gh "github.com/google/go-github/v60/github"

	"github.com/faultline-bot/faultline/bot/internal/store"
	"github.com/faultline-bot/faultline/bot/internal/triage"
)

// A ledger is what is kept between passes: a database's records for the server,
// and nothing for the Action.
type ledger interface {
	recall(ctx context.Context, at Address) (memory triage.Memory, enabled time.Time, err error)
	remember(ctx context.Context, at Address, memory triage.Memory) error
	// mayComment applies the hourly cap.
	mayComment(ctx context.Context, r repository, at Address, self string, edition, limit int) (bool, error)
	retracted(ctx context.Context, at Address, rule, by string) error
	lastGood(ctx context.Context, repo string) (files, error)
	keepGood(ctx context.Context, repo string, good files) error
}

// stateless is the ledger of a single run.
type stateless struct{}

func (stateless) recall(context.Context, Address) (triage.Memory, time.Time, error) {
	return triage.Memory{}, time.Time{}, nil
}
func (stateless) remember(context.Context, Address, triage.Memory) error   { return nil }
func (stateless) retracted(context.Context, Address, string, string) error { return nil }
func (stateless) lastGood(context.Context, string) (files, error)          { return nil, nil }
func (stateless) keepGood(context.Context, string, files) error            { return nil }

func (stateless) mayComment(ctx context.Context, r repository, _ Address, self string, _, limit int) (bool, error) {
	since := time.Now().Add(-time.Hour)
	comments, err := list[*gh.IssueComment](ctx, r.Client, r.path("/issues/comments?since="+since.UTC().Format(time.RFC3339)))
	for _, c := range comments {
		if strings.EqualFold(c.GetUser().GetLogin(), self) && triage.HasMarker(c.GetBody()) && c.GetCreatedAt().After(since) {
			limit--
		}
	}
	return limit > 0, absent(nil, err)
}

// A repoRecord says since when the bot answers in a repository, and how far it has swept.
type repoRecord struct {
	Name    string    `json:"name"`
	Enabled time.Time `json:"enabled"`
	Swept   time.Time `json:"swept"`
}

// An answerRecord is a comment that names a cause, whose votes are collected.
type answerRecord struct {
	Address
	Comment int64  `json:"comment"`
	Rule    string `json:"rule"`
}

// stored is the server's ledger.
type stored struct {
	store   *store.Store
	issues  store.Records[triage.Memory]
	repos   store.Records[repoRecord]
	files   store.Records[files]
	answers store.Records[answerRecord]
	moved   store.Records[bool]
}

func newStored(s *store.Store) stored {
	return stored{
		store: s, issues: store.RecordsOf[triage.Memory](s, "github-issue"), repos: store.RecordsOf[repoRecord](s, "github-repo"),
		files: store.RecordsOf[files](s, "github-files"), answers: store.RecordsOf[answerRecord](s, "github-answer"),
		moved: store.RecordsOf[bool](s, "github-transferred"),
	}
}

func (a Address) key() string { return strings.ToLower(a.String()) }

// enable returns a repository's record, which starts now if this is its first sight.
func (l stored) enable(ctx context.Context, repo string) (repoRecord, error) {
	repo = strings.ToLower(repo)
	record, found, err := l.repos.Get(ctx, repo)
	if found || err != nil {
		return record, err
	}
	now := time.Now().Truncate(time.Second) // as GitHub's times are
	record = repoRecord{Name: repo, Enabled: now, Swept: now}
	return record, l.repos.Add(ctx, repo, "", record)
}

func (l stored) recall(ctx context.Context, at Address) (triage.Memory, time.Time, error) {
	repo, err := l.enable(ctx, at.Repo)
	if err != nil {
		return triage.Memory{}, time.Time{}, err
	}
	memory, _, err := l.issues.Get(ctx, at.key())
	if err == nil {
		memory.Transferred, _, err = l.moved.Get(ctx, at.key())
	}
	return memory, repo.Enabled, err
}

func (l stored) remember(ctx context.Context, at Address, memory triage.Memory) error {
	if memory.Comment != 0 && memory.State.Rule != "" {
		if err := l.answers.Put(ctx, at.key(), "", answerRecord{at, memory.Comment, memory.State.Rule}); err != nil {
			return err
		}
	}
	return l.issues.Put(ctx, at.key(), strings.ToLower(at.Repo), memory)
}

func (l stored) mayComment(ctx context.Context, _ repository, at Address, _ string, edition, limit int) (bool, error) {
	return l.store.Reserve(ctx, "comments "+strings.ToLower(at.Repo), "comment "+at.key()+" "+strconv.Itoa(edition), limit, time.Hour)
}

func (l stored) retracted(ctx context.Context, at Address, rule, by string) error {
	return l.store.Vote(ctx, at.key()+" "+rule, store.Vote{Voter: by, Rule: rule})
}

func (l stored) lastGood(ctx context.Context, repo string) (files, error) {
	good, _, err := l.files.Get(ctx, strings.ToLower(repo))
	return good, err
}

func (l stored) keepGood(ctx context.Context, repo string, good files) error {
	return l.files.Put(ctx, strings.ToLower(repo), "", good)
}
