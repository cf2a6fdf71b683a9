package source

import (
	"crypto/sha256"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/go-git/go-git/v5/plumbing"
	"github.com/go-git/go-git/v5/plumbing/filemode"
	"github.com/go-git/go-git/v5/plumbing/object"

	"github.com/faultline-bot/faultline/internal/release"
)

// An index lists every version of every Go file, with the tags that have it.
type index struct {
	Refs  [sha256.Size]byte // a digest of the tags that it was made from
	Tags  []tag             // oldest first
	Files map[string][]version
}

type tag struct {
	Name         string
	Commit, Tree plumbing.Hash
	Date         time.Time
	Incomplete   bool
}

type version struct {
	Path string
	Blob plumbing.Hash
	Tags []int32
}

// Tags names the tags, or those made before a time unless that is zero.
func (r *Repo) Tags(before time.Time) []string {
	var names []string
	for _, t := range r.index.Tags {
		if before.IsZero() || t.Date.Before(before) {
			names = append(names, t.Name)
		}
	}
	return names
}

func (r *Repo) loadIndex() error {
	iter, err := r.storage.IterReferences()
	if err != nil {
		return err
	}
	var refs []*plumbing.Reference
	err = iter.ForEach(func(ref *plumbing.Reference) error {
		if ref.Name().IsTag() && strings.ContainsAny(ref.Name().Short(), "0123456789") {
			refs = append(refs, ref)
		}
		return nil
	})
	if err != nil {
		return err
	}
	slices.SortFunc(refs, func(a, b *plumbing.Reference) int { return strings.Compare(a.String(), b.String()) })
	var listing strings.Builder
	for _, ref := range refs {
		listing.WriteString(ref.String() + "\n")
	}
	digest := sha256.Sum256([]byte(listing.String()))
	if readCache(r.disk, "index", &r.index) && r.index.Refs == digest {
		return nil
	}
	r.index = index{Refs: digest, Files: map[string][]version{}}
	if r.buildIndex(refs) { // what is missing now may be fetched later
		writeCache(r.disk, "index", &r.index)
	}
	return nil
}

func (r *Repo) buildIndex(refs []*plumbing.Reference) (complete bool) {
	for _, ref := range refs {
		t := tag{Name: strings.TrimPrefix(ref.Name().String(), "refs/tags/")}
		if commit := r.peel(ref.Hash()); commit != nil {
			t.Commit, t.Tree, t.Date = commit.Hash, commit.TreeHash, commit.Committer.When
		}
		r.index.Tags = append(r.index.Tags, t)
	}
	slices.SortStableFunc(r.index.Tags, func(a, b tag) int { return a.Date.Compare(b.Date) })

	w := walker{Repo: r, trees: map[entry][]entry{}, at: map[entry]int{}}
	complete = true
	for i := range r.index.Tags {
		whole := w.walk(entry{hash: r.index.Tags[i].Tree}, int32(i))
		r.index.Tags[i].Incomplete, complete = !whole, complete && whole
	}
	return complete
}

// peel follows annotated tags to their commit, or returns nil.
func (r *Repo) peel(hash plumbing.Hash) *object.Commit {
	for {
		switch found, _ := object.GetObject(r.storage, hash); o := found.(type) {
		case *object.Tag:
			hash = o.Target
		case *object.Commit:
			return o
		default:
			return nil
		}
	}
}

type entry struct {
	path string
	hash plumbing.Hash
	file bool
}

// A walker reads each directory once, however many tags share it.
type walker struct {
	*Repo
	trees map[entry][]entry
	at    map[entry]int // a file's place among the versions of its name
}

func (w *walker) walk(e entry, tag int32) (whole bool) {
	if e.file {
		name := path.Base(e.path)
		if _, known := w.at[e]; !known {
			w.at[e] = len(w.index.Files[name])
			w.index.Files[name] = append(w.index.Files[name], version{Path: e.path, Blob: e.hash})
		}
		v := &w.index.Files[name][w.at[e]]
		v.Tags = append(v.Tags, tag)
		return true
	}
	children, known := w.trees[e]
	if !known {
		tree, err := object.GetTree(w.storage, e.hash)
		if err != nil {
			return false
		}
		for _, child := range tree.Entries {
			if name := path.Join(e.path, child.Name); isBuilt(name, child.Mode) {
				children = append(children, entry{name, child.Hash, child.Mode != filemode.Dir})
			}
		}
		w.trees[e] = children
	}
	whole = true
	for _, child := range children {
		whole = w.walk(child, tag) && whole
	}
	return whole
}

// isBuilt reports whether a path may hold the project's own code.
func isBuilt(name string, mode filemode.FileMode) bool {
	if base := path.Base(name); mode == filemode.Dir {
		return base != "vendor" && base != "testdata" && base != "node_modules" && base[0] != '.'
	}
	return mode.IsFile() && (name == release.ModFile || strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go"))
}
