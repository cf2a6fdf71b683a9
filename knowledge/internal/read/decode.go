package read

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Limit is the most bytes that one input may hold, after gunzip.
const Limit = 128 << 20

// Reasons to refuse an input.
var (
	ErrTooLarge = errors.New("the input is over the limit of 128 MiB (after gunzip); pass the part around the failure")
	ErrBinary   = errors.New("the input is binary, not text; pass a report or a log (UTF-8 or UTF-16, plain or gzip)")
)

const sniffed = 4096

// Decode reads plain or gzipped text in UTF-8 or UTF-16. size is how many bytes
// r holds, or 0 if that is unknown.
func Decode(r io.Reader, size int64) (string, error) {
	if size > Limit {
		return "", ErrTooLarge
	}
	in := bufio.NewReaderSize(r, sniffed)
	if magic, _ := in.Peek(2); bytes.Equal(magic, []byte{0x1f, 0x8b}) {
		unzipped, err := gzip.NewReader(in)
		if err != nil {
			return "", fmt.Errorf("reading gzip: %w", err)
		}
		r = unzipped
	} else {
		r = in
	}
	text, err := readAll(r, size)
	if err != nil {
		return "", err
	}
	if order, ok := utf16Order(text); ok {
		if text, _, err = transform.String(unicode.UTF16(order, unicode.UseBOM).NewDecoder(), text); err != nil {
			return "", fmt.Errorf("reading UTF-16: %w", err)
		}
	}
	if isBinary(text[:min(len(text), sniffed)]) {
		return "", ErrBinary
	}
	return text, nil
}

// readAll reads the expected size in one piece, and any more in further pieces
// that it joins once. A buffer that grows would hold a large log four times over.
func readAll(r io.Reader, expected int64) (string, error) {
	const largestPiece = 1 << 20
	var pieces []string
	for total, next := int64(0), expected+sniffed; total <= Limit; next = min(total, largestPiece) {
		var piece strings.Builder
		piece.Grow(int(next))
		n, err := io.Copy(&piece, io.LimitReader(r, next))
		if err != nil {
			return "", fmt.Errorf("reading the input: %w", err)
		}
		if total, pieces = total+n, append(pieces, piece.String()); n < next && total <= Limit {
			return strings.Join(pieces, ""), nil
		}
	}
	return "", ErrTooLarge
}

// utf16Order recognises UTF-16 by its BOM, or by a zero in every other byte.
func utf16Order(raw string) (unicode.Endianness, bool) {
	head := raw[:min(len(raw), sniffed)]
	var zeros [2]int
	for i := range len(head) {
		if head[i] == 0 {
			zeros[i%2]++
		}
	}
	switch most := len(head) / 4; {
	case strings.HasPrefix(head, "\xff\xfe"), zeros[1] > most && zeros[0] <= most/8:
		return unicode.LittleEndian, true
	case strings.HasPrefix(head, "\xfe\xff"), zeros[0] > most && zeros[1] <= most/8:
		return unicode.BigEndian, true
	}
	return unicode.LittleEndian, false
}

// isBinary tolerates the few control bytes that real logs hold, and text in
// legacy encodings, whose ASCII error messages are still readable.
func isBinary(head string) bool {
	control := 0
	for _, c := range []byte(head) {
		if c < ' ' && !strings.ContainsRune("\t\n\r\f\b\x1b", rune(c)) {
			control++
		}
	}
	return control*20 > len(head)
}
