// Package source reads a project's tagged releases from its git repository,
// without the git program. The repository may be bare, or lack some objects.
package source

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/go-git/go-billy/v5/osfs"
	"github.com/go-git/go-git/v5/plumbing"
	"github.com/go-git/go-git/v5/plumbing/cache"
	"github.com/go-git/go-git/v5/plumbing/object"
	"github.com/go-git/go-git/v5/storage/filesystem"

	"github.com/faultline-bot/faultline/internal/release"
)

// largestFile leaves out generated code, which logs nothing.
const largestFile = 2 << 20

// A Repo is a repository with the tags that it had when it was opened. It is safe
// for concurrent use.
type Repo struct {
	mu       sync.Mutex
	storage  *filesystem.Storage
	disk     diskCache
	index    index
	outlines map[plumbing.Hash]*release.Outline
}

// Open reads the tags of the repository in dir. What it learns is kept under
// cacheDir, unless that is empty or cannot be written.
func Open(dir, cacheDir string) (*Repo, error) {
	gitDir, err := locate(dir)
	if err != nil {
		return nil, err
	}
	r := &Repo{storage: storageAt(gitDir), disk: newDiskCache(cacheDir, gitDir), outlines: map[plumbing.Hash]*release.Outline{}}
	if err := r.loadIndex(); err != nil {
		return nil, errors.Join(fmt.Errorf("reading the tags of %s: %w", dir, err), r.Close())
	}
	return r, nil
}

// storageAt bypasses git.PlainOpen, which refuses a partial clone's extensions.
func storageAt(gitDir string) *filesystem.Storage {
	return filesystem.NewStorageWithOptions(osfs.New(gitDir), cache.NewObjectLRU(32*cache.MiByte),
		filesystem.Options{KeepDescriptors: true, AlternatesFS: osfs.New(string(filepath.Separator))})
}

// Close releases the repository's files.
func (r *Repo) Close() error {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.storage.Close()
}

// locate finds the directory that holds the objects: dir itself, its .git, or
// the one that a linked work tree points to.
func locate(dir string) (string, error) {
	if _, err := os.Stat(dir); err != nil {
		return "", err
	}
	gitDir, err := filepath.Abs(dir)
	follow := func(file, prefix string) {
		if pointer, err := os.ReadFile(filepath.Join(gitDir, file)); err == nil {
			if target := strings.TrimSpace(strings.TrimPrefix(string(pointer), prefix)); filepath.IsAbs(target) {
				gitDir = target
			} else {
				gitDir = filepath.Join(gitDir, target)
			}
		}
	}
	if isDir(filepath.Join(gitDir, ".git")) {
		gitDir = filepath.Join(gitDir, ".git")
	}
	follow(".git", "gitdir:")
	follow("commondir", "")
	if !isDir(filepath.Join(gitDir, "objects")) {
		return "", fmt.Errorf("%s is not a git repository; name the top directory of a clone", dir)
	}
	return gitDir, err
}

func isDir(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.IsDir()
}

// Files reads the files with the given base names at each of the tags.
func (r *Repo) Files(tags, names []string) []release.Tag {
	r.mu.Lock()
	defer r.mu.Unlock()
	result := make([]release.Tag, len(tags))
	wanted := make([]*release.Tag, len(r.index.Tags))
	for i, tag := range r.index.Tags {
		if at := slices.Index(tags, tag.Name); at >= 0 {
			result[at], wanted[i] = release.Tag{Name: tag.Name, Incomplete: tag.Incomplete}, &result[at]
		}
	}
	for _, name := range names {
		for _, v := range r.index.Files[name] {
			for _, i := range v.Tags {
				if tag := wanted[i]; tag != nil {
					tag.Files = append(tag.Files, release.File{Path: v.Path, Outline: r.outline(v)})
				}
			}
		}
	}
	return result
}

// Module is the path of the Go module at the newest tag that has one, or "".
func (r *Repo) Module() string {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, v := range slices.Backward(r.index.Files[release.ModFile]) {
		if o := r.outline(v); o != nil {
			return o.Module
		}
	}
	return ""
}

// outline is nil if the file's content is not in the repository.
func (r *Repo) outline(v version) *release.Outline {
	o, known := r.outlines[v.Blob]
	if known {
		return o
	}
	if o = new(release.Outline); !readCache(r.disk, v.Blob.String(), o) {
		o = nil
		if content, err := r.content(v.Blob); err == nil {
			o = release.OutlineOf(path.Base(v.Path), content)
			writeCache(r.disk, v.Blob.String(), o)
		}
	}
	r.outlines[v.Blob] = o
	return o
}

func (r *Repo) content(hash plumbing.Hash) ([]byte, error) {
	blob, err := object.GetBlob(r.storage, hash)
	if err != nil {
		return nil, err
	}
	reader, err := blob.Reader()
	if err != nil {
		return nil, err
	}
	defer reader.Close()
	return io.ReadAll(io.LimitReader(reader, largestFile))
}
