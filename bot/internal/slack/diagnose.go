package slack

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/faultline-bot/faultline/bot/internal/github"
	"github.com/faultline-bot/faultline/bot/internal/upload"
	"github.com/faultline-bot/faultline/knowledge"
)

const (
	partName  = "message %d"
	rulesTime = 4 * time.Second
	// downloadTime is for all of one report's files together.
	downloadTime = 10 * time.Second
)

// A fileRef is a snippet or an upload.
type fileRef struct {
	ID         string `json:"id"`
	Name       string `json:"name"`
	Mimetype   string `json:"mimetype"`
	URL        string `json:"url_private"`
	FileAccess string `json:"file_access,omitempty"`
}

// diagnose reads pastes and their files with the channel's rules.
func (s *Service) diagnose(ctx context.Context, channel string, pastes []paste) knowledge.Diagnosis {
	report := knowledge.Report{Repo: s.Config.Slack.Repo(channel)}
	base := s.rulesFor(ctx, channel, &report)
	downloads, cancel := context.WithTimeout(ctx, downloadTime)
	defer cancel()
	var notes []string
	files, leaked := 0, false
	for i, p := range pastes {
		report.Parts, leaked = append(report.Parts, knowledge.Part{Name: fmt.Sprintf(partName, i+1), Text: p.Text}), leaked || p.Leaked
		for _, file := range p.Files {
			if files++; files > upload.MostFiles {
				continue
			}
			parts, note := s.readFile(downloads, file)
			if report.Parts = append(report.Parts, parts...); note != "" {
				notes = append(notes, note)
			}
		}
	}
	if files > upload.MostFiles {
		notes = append(notes, fmt.Sprintf("I read only the first %d of %d files.", upload.MostFiles, files))
	}
	s.inform(ctx, channel, base, &report)
	d := base.Diagnose(report)
	d.Notes = append(d.Notes, notes...)
	if leaked && len(d.Secrets) == 0 { // it was masked before it was stored
		d.Secrets = []knowledge.Secret{{}}
	}
	s.Metrics.Diagnosis(Lane, d)
	return d
}

// rulesFor adds the rules of a channel's repository, if the channel may see it.
func (s *Service) rulesFor(ctx context.Context, channel string, report *knowledge.Report) *knowledge.Base {
	ctx, cancel := context.WithTimeout(ctx, rulesTime)
	defer cancel()
	visible, err := s.maySee(ctx, channel, report.Repo)
	var base *knowledge.Base
	if visible {
		base, report.Without, err = s.Trackers.Rules(ctx, report.Repo)
	}
	if err != nil { // GitHub's trouble must not hold up Slack
		s.Log.Warn("answering without the repository's own rules", "repo", report.Repo, "error", err)
	}
	if base == nil {
		base = s.Base()
	}
	return base
}

// inform adds what has been learned of a channel's repository, if the channel may see it.
func (s *Service) inform(ctx context.Context, channel string, base *knowledge.Base, report *knowledge.Report) {
	ctx, cancel := context.WithTimeout(ctx, rulesTime)
	defer cancel()
	visible, err := s.maySee(ctx, channel, report.Repo)
	if visible {
		err = s.Trackers.Inform(ctx, base, report, 0)
	}
	if err != nil {
		s.Log.Warn("answering without precedents", "repo", report.Repo, "error", err)
	}
}

// maySee reports whether a repository is configured, and public or allowed in a channel.
func (s *Service) maySee(ctx context.Context, channel, repo string) (bool, error) {
	if s.Trackers == nil || !s.Trackers.Allows(repo) {
		return false, nil
	}
	if s.Config.Slack.MaySee(channel, repo) {
		return true, nil
	}
	private, err := s.Trackers.IsPrivate(ctx, repo)
	if errors.Is(err, github.ErrNotFound) {
		return false, nil
	}
	return !private && err == nil, err
}

// readFile returns what could be read of a file, and a note if that is not all.
func (s *Service) readFile(ctx context.Context, file fileRef) (parts []knowledge.Part, note string) {
	if file.FileAccess == "check_file_info" { // from another workspace
		if info, _, _, err := s.api.GetFileInfoContext(ctx, file.ID, 0, 0); err == nil {
			file = fileRef{Name: info.Name, Mimetype: info.Mimetype, URL: info.URLPrivate}
		}
	}
	name := "`" + upload.Name(file.Name) + "`"
	if isMedia(file.Mimetype) {
		return nil, "I cannot read " + name + ". Please paste its text."
	}
	if !isSlack(file.URL, s.apiURL) {
		return nil, "I did not open " + name + ", since Slack does not hold it."
	}
	var data cappedBuffer
	err := s.api.GetFileContext(ctx, file.URL, &data)
	cut := errors.Is(err, errFull)
	partial := false
	if err == nil || cut {
		parts, partial, err = upload.Read(file.Name, data.data.Bytes())
	}
	switch {
	case err != nil:
		s.Log.Warn("a file was left out", "file", file.ID, "error", err)
		return nil, "I could not read " + name + "."
	case cut || partial:
		return parts, "I read only part of " + name + "; the limit is 25 MB, or 32 MB unpacked."
	}
	return parts, ""
}

func isMedia(mimetype string) bool {
	return strings.HasPrefix(mimetype, "image/") || strings.HasPrefix(mimetype, "video/") || strings.HasPrefix(mimetype, "audio/")
}

var errFull = errors.New("the file is over the limit")

// A cappedBuffer ends a download at the limit, which slack-go would not.
type cappedBuffer struct{ data bytes.Buffer }

func (b *cappedBuffer) Write(p []byte) (int, error) {
	n, _ := b.data.Write(p[:min(len(p), upload.LargestFile-b.data.Len())])
	if n < len(p) {
		return n, errFull
	}
	return n, nil
}
