package rule

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"runtime"
	"strings"

	"go.yaml.in/yaml/v3"
	"golang.org/x/sync/errgroup"
)

// largestFile bounds one rule file.
const largestFile = 1 << 20

// A Source is a tree of rule files.
type Source struct {
	Name string // put before each path in messages
	FS   fs.FS
	// Trusted says that a test validates the source, so its rules may be decoded on demand.
	Trusted bool
}

type sourceFile struct {
	File
	path     string
	problems Problems
}

// readFiles decodes every YAML file of a source, side by side.
func readFiles(source Source) ([]*sourceFile, error) {
	var (
		files []*sourceFile
		group errgroup.Group
	)
	group.SetLimit(runtime.GOMAXPROCS(0))
	err := fs.WalkDir(source.FS, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		// A mounted ConfigMap holds each file a second time, under "..data".
		if hidden := name != "." && strings.HasPrefix(entry.Name(), "."); hidden && entry.IsDir() {
			return fs.SkipDir
		} else if ext := strings.ToLower(path.Ext(name)); hidden || entry.IsDir() || ext != ".yaml" && ext != ".yml" {
			return nil
		}
		file := &sourceFile{path: path.Join(source.Name, name)}
		files = append(files, file)
		group.Go(func() error { return file.read(source, name) })
		return nil
	})
	if err = errors.Join(err, group.Wait()); err != nil {
		return nil, fmt.Errorf("reading rules in %s: %w", source.Name, err)
	}
	return files, nil
}

func (f *sourceFile) read(source Source, name string) error {
	opened, err := source.FS.Open(name)
	if err != nil {
		return err
	}
	defer opened.Close()
	var text strings.Builder
	if info, err := opened.Stat(); err == nil {
		text.Grow(int(min(info.Size(), largestFile)))
	}
	if _, err := io.CopyBuffer(&text, io.LimitReader(opened, largestFile+1), make([]byte, 2<<10)); err != nil {
		return err
	}
	data := text.String()
	if len(data) > largestFile {
		f.problems.Add(f.path, 1, "the file is over the limit of 1 MiB")
		return nil
	}
	var outlines []*Rule
	if source.Trusted {
		data, outlines = outline(data)
	}
	decoder := yaml.NewDecoder(strings.NewReader(data))
	decoder.KnownFields(true)
	if err := decoder.Decode(&f.File); err != nil && !errors.Is(err, io.EOF) {
		f.problems.addYAML(f.path, err)
		return nil
	}
	f.Rules = append(f.Rules, outlines...)
	var next yaml.Node
	if decoder.Decode(&next) == nil && len(next.Content) > 0 && next.Content[0].Tag != "!!null" {
		f.problems.Add(f.path, next.Line, `a file holds one YAML document; put all its rules under one "rules" key`)
	}
	return nil
}
