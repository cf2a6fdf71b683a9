package knowledge

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func TestWrappingIsUndone(t *testing.T) {
	quoted := func(s string) string { data, _ := json.Marshal(s); return string(data) }
	replace := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(scopeError) }
	const klog = "I0102 10:00:00.000000       1 a.go:1] starting "
	for name, c := range map[string]struct {
		text string
		line int
	}{
		"title":              {"# " + scopeError + "\n\nThat is all.", 1},
		"mid-sentence":       {"It said " + scopeError + " and gave up.", 1},
		"unclosed fence":     {"Log:\n```\n" + scopeError, 3},
		"on the fence line":  {"```" + scopeError + "\n```", 1},
		"one-line fence":     {"```" + scopeError + "```", 1},
		"nested quote":       {"Hi\n> > " + scopeError, 2},
		"HTML":               {"<!-- Paste\nlogs -->\n<details><summary>Log</summary>one<br>" + replace(`"`, "&quot;") + "</details>", 3},
		"bold and links":     {replace("field is", "**field** is", "widgets.example.com", "[widgets.example.com](http://widgets.example.com/)"), 1},
		"inline code":        {replace("spec.scope", "`spec.scope`"), 1},
		"smart quotes":       {replace(` "`, " “", `" `, "” ", `":`, "”:"), 1},
		"colours":            {replace("The", "\x1b[1;31mThe", "field", "\x1b[0mfield"), 1},
		"colours, no escape": {replace("The", "[31mThe", "field", "[0mfield"), 1},
		"Terraform's border": {"╷\n│ Error: " + replace("value: ", "value:\n│ ") + "\n╵", 2},
		"k9s's border":       {"│ " + replace("immutable", "immu │\n│ table      │"), 1},
		"folded":             {"status:\n  message: '" + replace(": Invalid", ":\n    Invalid", "is immutable", "is\n    immutable'"), 2},
		"80 columns":         {scopeError[:80] + "\n" + scopeError[80:], 1},
		"padded wraps":       {scopeError[:75] + "          " + scopeError[75:112] + "          " + scopeError[112:], 1},
		"JSON":               {`{"level":"error","error":` + quoted(scopeError) + `}`, 1},
		"JSON in JSON":       {`{"log":` + quoted(`{"error":`+quoted(scopeError)+`}`) + `}`, 1},
		"logfmt":             {`time="2026-01-02T10:00:00Z" level=error err=` + quoted(scopeError), 1},
		"CRI":                {"2026-01-02T10:00:00.1Z stderr F " + scopeError, 1},
		"journald":           {"Jan 02 10:00:00 node k3s[9]: E0102 10:00:00.000000 9 a.go:1] " + scopeError, 1},
		"run together":       {"\n" + strings.Repeat(klog, 40) + "E0102 10:00:01.000000 1 a.go:2] " + scopeError + " " + klog, 2},
		"Chinese":            {"启动时报错：" + replace(": ", "：") + "，请帮忙看看", 1},
		"CRLF and BOM":       {"\ufeff# Title\r\n\r\n" + scopeError + "\r\n", 3},
		"CR alone":           {"# Title\r\r" + scopeError, 3},
		"invisible":          {replace("field is", "fi\u200beld\u00a0is"), 1},
		"one huge line":      {strings.Repeat("lorem ipsum ", 200_000) + scopeError + strings.Repeat(" dolor", 100_000), 1},
	} {
		t.Run(name, func(t *testing.T) {
			d := diagnose(t, c.text)
			expect(t, d, "crd-scope-immutable", "`widgets.example.com` to `Cluster`")
			if t.Failed() {
				return
			}
			e := d.Findings[0].Evidence
			if len(e) != 1 || e[0].Line != c.line || e[0].Count != 1 || !strings.Contains(e[0].Text, scopeError[29:]) || strings.Contains(e[0].Text, "starting") {
				t.Errorf("got %+v, want the message once, on line %d", e, c.line)
			}
		})
	}
	expect(t, diagnose(t, strings.ToUpper(scopeError)), "crd-scope-immutable")
	expect(t, diagnose(t, "<!-- For example: "+scopeError+" -->"), "")
}

func TestRepeatsCollapseWithACount(t *testing.T) {
	var log strings.Builder
	for n := range 12 {
		fmt.Fprintf(&log, "E0102 10:00:%02d.000000 1 a.go:%d] %s id=%d\n", n, n%2, scopeError, n)
	}
	if e := diagnose(t, log.String()).Findings[0].Evidence; len(e) != 1 || e[0].Count != 12 {
		t.Errorf("got %+v", e)
	}
}

func TestLargeLogKeepsItsLineNumbers(t *testing.T) {
	before := klog(1 << 20)
	d := diagnose(t, "Kubernetes version: 1.20.3\n"+before+decisiveLine+klog(1<<17)+decisiveLine+klog(1<<17))
	expect(t, d, "service-clusterip-unset update-conflict", "from 1.20.3")
	if e := d.Findings[0].Evidence[0]; e.Line != strings.Count(before, "\n")+2 || e.Count != 2 {
		t.Errorf("got %+v", e)
	}
}

func TestEvidenceNamesItsPart(t *testing.T) {
	d := load(t).Diagnose(Report{Parts: []Part{{"title", "It broke"}, {"body", "```\nunclosed\nk8s 1.19.1"}, {"comment", "Sorry, k8s 1.20.2\n" + serviceError}}})
	if e, v := d.Findings[0].Evidence[0], d.Versions[0]; e.Source != "comment" || e.Line != 2 || v.Source != "comment" || v.Version != "1.20.2" {
		t.Errorf("got %+v and %+v", e, v)
	}
}

func gzipped(data []byte) []byte {
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	_, _ = w.Write(data) // to memory
	w.Close()
	return out.Bytes()
}

func TestEncodingsGiveTheSameDiagnosis(t *testing.T) {
	text := "# 升级失败\r\n\r\n" + scopeError
	utf16 := func(order unicode.Endianness, bom unicode.BOMPolicy) []byte {
		data, _ := unicode.UTF16(order, bom).NewEncoder().Bytes([]byte(text))
		return data
	}
	for name, data := range map[string][]byte{
		"gzip": gzipped([]byte(text)), "UTF-16LE": utf16(unicode.LittleEndian, unicode.UseBOM), "UTF-16BE": utf16(unicode.BigEndian, unicode.UseBOM),
		"UTF-16 without a BOM": utf16(unicode.LittleEndian, unicode.IgnoreBOM), "gzipped UTF-16": gzipped(utf16(unicode.LittleEndian, unicode.UseBOM)),
	} {
		part, err := ReadPart(name, bytes.NewReader(data))
		if err != nil || !reflect.DeepEqual(diagnose(t, part.Text), diagnose(t, text)) {
			t.Errorf("%s: got %q, %v", name, part.Text, err)
		}
	}
}

func TestRefusedInput(t *testing.T) {
	// A gzip file may be many members in a row, which makes a large one cheaply.
	bomb := bytes.Repeat(gzipped(bytes.Repeat([]byte("a\n"), 1<<19)), 129)
	for name, c := range map[string]struct {
		data []byte
		want error
	}{
		"binary":             {[]byte("\x7fELF\x02\x01\x01\x00\x00\x00\x00\x00\x00\x00\x00\x00\x03\x00>\x00"), ErrBinary},
		"large after gunzip": {bomb, ErrTooLarge},
		"cut gzip":           {gzipped([]byte(scopeError))[:40], io.ErrUnexpectedEOF},
	} {
		if _, err := ReadPart(name, bytes.NewReader(c.data)); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}

func TestEmptyReportHasEmptyLists(t *testing.T) {
	for _, report := range []Report{{}, {Parts: []Part{{}}}, {Parts: []Part{{Text: " \n```\n```"}}}} {
		d := load(t).Diagnose(report)
		if data, _ := json.Marshal(d); d.Verdict != NoMatch || bytes.Contains(data, []byte("null")) {
			t.Errorf("got %s", data)
		}
	}
}
