// Package upload reads the logs that people attach: plain, gzipped or zipped.
package upload

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/faultline-bot/faultline/internal/redact"
	"github.com/faultline-bot/faultline/knowledge"
)

// The limits on one report's attachments.
const (
	MostFiles   = 5
	LargestFile = 25 << 20 // as downloaded; GitHub takes no more
	mostText    = 32 << 20 // of one file, unpacked
	mostEntries = 50       // of one archive
)

// IsLog reports whether a file's name is that of a log, or of an archive of logs.
func IsLog(name string) bool {
	return slices.Contains([]string{".log", ".txt", ".gz", ".zip"}, strings.ToLower(path.Ext(name)))
}

// Read unpacks a file. partial reports that a limit, or damage, cut it short.
func Read(name string, data []byte) (parts []knowledge.Part, partial bool, err error) {
	u := unpacker{room: mostText}
	if !bytes.HasPrefix(data, []byte("PK\x03\x04")) {
		err = u.add(name, bytes.NewReader(data))
		return u.parts, u.partial, err
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, false, err
	}
	for i, file := range archive.File {
		if i == mostEntries || u.room <= 0 {
			return u.parts, true, nil
		}
		entry, err := file.Open()
		if err == nil {
			err = errors.Join(u.add(name+"/"+file.Name, entry), entry.Close())
		}
		u.partial = u.partial || err != nil && !errors.Is(err, knowledge.ErrBinary)
	}
	return u.parts, u.partial, nil
}

type unpacker struct {
	parts   []knowledge.Part
	room    int64
	partial bool
}

func (u *unpacker) add(name string, r io.Reader) error {
	data := u.take(r)
	if unzipped, err := gzip.NewReader(bytes.NewReader(data)); err == nil {
		data = u.take(unzipped)
	}
	if bytes.HasPrefix(data, []byte{0x1f, 0x8b}) { // gzip within gzip would escape the limit
		return knowledge.ErrBinary
	}
	u.room -= int64(len(data))
	part, err := knowledge.ReadPart(Name(name), bytes.NewReader(data))
	if err == nil && part.Text != "" {
		u.parts = append(u.parts, part)
	}
	return err
}

// take keeps what can be read: the start of a damaged log is still a log.
func (u *unpacker) take(r io.Reader) []byte {
	data, err := io.ReadAll(io.LimitReader(r, u.room+1))
	u.partial = u.partial || err != nil || int64(len(data)) > u.room
	return data[:min(int64(len(data)), u.room)]
}

// Name makes a file's name fit to be quoted in a reply.
func Name(name string) string {
	const longest = 80
	letters := []rune(strings.Join(strings.Fields(strings.ReplaceAll(redact.String(name), "`", "")), " "))
	return string(letters[max(0, len(letters)-longest):])
}
