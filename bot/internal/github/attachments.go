package github

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/url"
	"path"
	"regexp"
	"strings"
	"time"

	"github.com/faultline-bot/faultline/bot/internal/triage"
	"github.com/faultline-bot/faultline/bot/internal/upload"
)

// downloadTime is for all of one report's attachments together.
const downloadTime = 10 * time.Second

var (
	anyLink        = regexp.MustCompile(`https?://[^\s)>\]"']+`)
	attachmentPath = regexp.MustCompile(`^/(?:user-attachments|storage/user/\d+|[\w.-]+/[\w.-]+)/files/\d+/[^/]+$`)
	storageHost    = regexp.MustCompile(`^(?:[a-z0-9-]+\.githubusercontent\.com|github-production-repository-file-5c1aeb\.s3\.amazonaws\.com)$`)
)

// site is the web address that goes with an API: github.com for api.github.com,
// and the API's own host for GitHub Enterprise Server.
func site(api *url.URL) *url.URL {
	return &url.URL{Scheme: api.Scheme, Host: strings.TrimPrefix(api.Host, "api.")}
}

func isAttachment(link, site *url.URL) bool {
	return link.Scheme == site.Scheme && link.Host == site.Host && link.User == nil &&
		attachmentPath.MatchString(link.Path) && upload.IsLog(link.Path)
}

// mayServe reports whether an attachment may redirect to a host.
func mayServe(link, site *url.URL) bool {
	return link.Scheme == site.Scheme && (link.Host == site.Host || link.Host == "media."+site.Host) ||
		link.Scheme == "https" && site.Scheme == "https" && storageHost.MatchString(link.Host)
}

// withAttachments adds the logs that texts link to. They are fetched without
// credentials, which GitHub would not accept for them anyway, and one that
// cannot be had is left out.
func (a *accounts) withAttachments(ctx context.Context, log *slog.Logger, texts []triage.Text) []triage.Text {
	ctx, cancel := context.WithTimeout(ctx, downloadTime)
	defer cancel()
	var all []triage.Text
	seen := map[string]bool{}
	for _, text := range texts {
		all = append(all, text)
		for _, address := range anyLink.FindAllString(text.Text, -1) {
			link, err := url.Parse(address)
			if err != nil || !isAttachment(link, site(a.api)) || seen[address] || len(seen) == upload.MostFiles {
				continue
			}
			seen[address] = true
			name := path.Base(link.Path)
			data, err := a.download(ctx, address)
			if err != nil {
				log.Warn("an attachment was left out", "file", upload.Name(name), "error", err)
				continue
			}
			parts, partial, err := upload.Read(name, data)
			if err != nil || partial {
				log.Warn("an attachment was not read whole", "file", upload.Name(name), "error", err)
			}
			for _, part := range parts {
				all = append(all, triage.Text{Part: part, Comment: text.Comment})
			}
		}
	}
	return all
}

func (a *accounts) download(ctx context.Context, address string) ([]byte, error) {
	client := http.Client{Transport: a.network, CheckRedirect: func(req *http.Request, via []*http.Request) error {
		if len(via) > 3 || !mayServe(req.URL, site(a.api)) {
			return fmt.Errorf("%s is not one of GitHub's attachment hosts", req.URL.Host)
		}
		return nil
	}}
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, err
	}
	resp, err := client.Do(req)
	if err != nil {
		return nil, errors.Unwrap(err) // the URL may be a signed one
	}
	defer resp.Body.Close()
	if resp.StatusCode != http.StatusOK {
		return nil, errors.New(resp.Status)
	}
	data, err := io.ReadAll(io.LimitReader(resp.Body, upload.LargestFile+1))
	if len(data) > upload.LargestFile {
		return nil, errors.New("it is over the limit of 25 MiB")
	}
	return data, err
}
