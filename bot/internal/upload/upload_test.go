package upload

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"fmt"
	"strings"
	"testing"
)

func gzipped(text string) []byte {
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	fmt.Fprint(w, text)
	w.Close()
	return out.Bytes()
}

func zipped(t *testing.T, entries ...[]byte) []byte {
	t.Helper()
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for i, data := range entries {
		w, err := archive.Create(fmt.Sprint(i))
		if err != nil {
			t.Fatal(err)
		}
		_, _ = w.Write(data) // to memory
	}
	archive.Close()
	return out.Bytes()
}

func TestLimits(t *testing.T) {
	bomb := bytes.Repeat(gzipped(strings.Repeat("a\n", 1<<19)), 200)
	many := make([][]byte, 60)
	for i := range many {
		many[i] = []byte("a")
	}
	for name, c := range map[string]struct {
		data        []byte
		parts, size int
		partial     bool
	}{
		"text and a binary": {zipped(t, []byte("one"), make([]byte, 99), gzipped("three")), 2, 8, false},
		"gzip bomb":         {bomb, 1, mostText, true},
		"bombs in a zip":    {zipped(t, bomb, bomb), 1, mostText, true},
		"many entries":      {zipped(t, many...), mostEntries, mostEntries, true},
		"gzip in gzip":      {gzipped(string(bomb)), 0, 0, false},
	} {
		parts, partial, _ := Read("a", c.data)
		size := 0
		for _, part := range parts {
			size += len(part.Text)
		}
		if len(parts) != c.parts || size != c.size || partial != c.partial {
			t.Errorf("%s: got %d parts, %d bytes, partial %t", name, len(parts), size, partial)
		}
	}
}
