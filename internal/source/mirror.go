package source

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"

	"github.com/go-git/go-git/v5"
	"github.com/go-git/go-git/v5/config"
	"github.com/go-git/go-git/v5/plumbing/transport"
	"github.com/go-git/go-git/v5/plumbing/transport/http"
)

// Mirror makes dir a bare clone of the tags at a URL, or brings it up to date.
// The token, if any, is sent with the requests and never written down.
func Mirror(ctx context.Context, dir, url, token string) (changed bool, err error) {
	if !isDir(filepath.Join(dir, "objects")) {
		if _, err := git.PlainInit(dir, true); err != nil {
			return false, fmt.Errorf("creating %s: %w", dir, err)
		}
	}
	storage := storageAt(dir)
	defer storage.Close()
	options := &git.FetchOptions{RefSpecs: []config.RefSpec{"+refs/tags/*:refs/tags/*"}, Tags: git.NoTags, Prune: true}
	if token != "" {
		options.Auth = &http.BasicAuth{Username: "x-access-token", Password: token}
	}
	err = git.NewRemote(storage, &config.RemoteConfig{Name: git.DefaultRemoteName, URLs: []string{url}}).FetchContext(ctx, options)
	if errors.Is(err, git.NoErrAlreadyUpToDate) || errors.Is(err, transport.ErrEmptyRemoteRepository) {
		return false, nil
	}
	if err != nil {
		return false, fmt.Errorf("fetching %s: %w", url, err)
	}
	return true, nil
}
