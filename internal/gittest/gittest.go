// Package gittest builds small git repositories for tests, without the git program.
package gittest

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/go-git/go-git/v5"
	"github.com/go-git/go-git/v5/plumbing"
	"github.com/go-git/go-git/v5/plumbing/format/pktline"
	"github.com/go-git/go-git/v5/plumbing/object"
	"github.com/go-git/go-git/v5/plumbing/protocol/packp"
	"github.com/go-git/go-git/v5/plumbing/transport"
	"github.com/go-git/go-git/v5/plumbing/transport/server"
)

// A Repo is a repository with a work tree. Its commits are a day apart, from the start of 2024.
type Repo struct {
	Dir  string
	t    testing.TB
	repo *git.Repository
	when time.Time
}

// New makes an empty repository.
func New(t testing.TB) *Repo {
	t.Helper()
	r := &Repo{Dir: t.TempDir(), t: t, when: time.Date(2024, 1, 1, 0, 0, 0, 0, time.UTC)}
	var err error
	r.repo, err = git.PlainInit(r.Dir, false)
	r.must(err)
	return r
}

func (r *Repo) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

// Release commits files, and gives the commit an annotated tag unless tag is empty.
func (r *Repo) Release(tag, subject string, files map[string]string) {
	r.t.Helper()
	tree, err := r.repo.Worktree()
	r.must(err)
	for name, text := range files {
		r.must(os.MkdirAll(filepath.Dir(filepath.Join(r.Dir, name)), 0o700))
		r.must(os.WriteFile(filepath.Join(r.Dir, name), []byte(text), 0o600))
		_, err := tree.Add(name)
		r.must(err)
	}
	who := &object.Signature{Name: "test", Email: "test@example.com", When: r.when}
	r.when = r.when.AddDate(0, 0, 1)
	commit, err := tree.Commit(subject, &git.CommitOptions{Author: who, AllowEmptyCommits: true})
	r.must(err)
	if tag != "" {
		_, err = r.repo.CreateTag(tag, commit, &git.CreateTagOptions{Tagger: who, Message: tag})
		r.must(err)
	}
}

// Lose removes the content of a file, as a partial clone lacks it.
func (r *Repo) Lose(text string) {
	r.t.Helper()
	hash := plumbing.ComputeHash(plumbing.BlobObject, []byte(text)).String()
	r.must(os.Remove(filepath.Join(r.Dir, ".git", "objects", hash[:2], hash[2:])))
}

// Logging is a Go file whose function Sync logs a format on the given line.
func Logging(line int, format string) string {
	return fmt.Sprintf("package store\n\n%sfunc Sync(name string) {\n\tklog.Errorf(%q, name)\n}\n", strings.Repeat("\n", line-4), format)
}

// Module is a go.mod that requires a version of controller-runtime.
func Module(path, runtime string) string {
	return "module " + path + "\n\ngo 1.22\n\nrequire sigs.k8s.io/controller-runtime " + runtime + "\n"
}

// ServeHTTP answers a fetch in git's smart protocol.
func (r *Repo) ServeHTTP(w http.ResponseWriter, req *http.Request) {
	if err := r.uploadPack(w, req); err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
	}
}

func (r *Repo) uploadPack(w http.ResponseWriter, req *http.Request) error {
	repo, err := git.PlainOpen(r.Dir) // apart from the test's own handle
	if err != nil {
		return err
	}
	endpoint := &transport.Endpoint{Protocol: "file", Path: "/"}
	session, err := server.NewServer(server.MapLoader{endpoint.String(): repo.Storer}).NewUploadPackSession(endpoint, nil)
	if err != nil {
		return err
	}
	if req.Method == http.MethodGet {
		refs, err := session.AdvertisedReferencesContext(req.Context())
		if err != nil {
			return err
		}
		refs.Prefix = [][]byte{[]byte("# service=git-upload-pack"), pktline.Flush}
		return refs.Encode(w)
	}
	request := packp.NewUploadPackRequest()
	if err := request.Decode(req.Body); err != nil {
		return err
	}
	response, err := session.UploadPack(req.Context(), request)
	if err != nil {
		return err
	}
	return response.Encode(w)
}
