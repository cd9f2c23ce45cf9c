package documents_test

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"io"
	"regexp"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/stretchr/testify/require"

	"parkett/server/shoptest"
)

var (
	pdfStream = regexp.MustCompile(`(?s)\nstream\n(.*?)\nendstream`)
	pdfText   = regexp.MustCompile(`(?s)Td \(((?:\\.|[^\\)])*)\) Tj`)
	pdfEscape = strings.NewReplacer(`\\`, `\`, `\(`, "(", `\)`, ")", `\r`, "\r")
)

func download(t *testing.T, buyer *shoptest.Buyer, path, contentType string) []byte {
	t.Helper()
	answer := shoptest.Get[any](buyer, path)
	require.Equal(t, "ok", answer.Outcome(), path)
	require.Equal(t, contentType, answer.Header.Get("Content-Type"))
	return answer.Body
}

// pages returns each page's lines of text, with plain spaces. The browser tests check how they render.
func pages(t *testing.T, buyer *shoptest.Buyer, path string) (all [][]string) {
	t.Helper()
	for _, stream := range pdfStream.FindAllSubmatch(download(t, buyer, path, "application/pdf"), -1) {
		reader, err := zlib.NewReader(bytes.NewReader(stream[1]))
		if err != nil {
			continue
		}
		content, err := io.ReadAll(reader)
		require.NoError(t, err)
		var lines []string
		for _, text := range pdfText.FindAllSubmatch(content, -1) {
			raw := []byte(pdfEscape.Replace(string(text[1])))
			units := make([]uint16, len(raw)/2)
			_, err := binary.Decode(raw, binary.BigEndian, units)
			require.NoError(t, err)
			lines = append(lines, strings.ReplaceAll(string(utf16.Decode(units)), "\u00a0", " "))
		}
		if lines != nil {
			all = append(all, lines)
		}
	}
	return all
}

// printed returns the lines of a PDF that has one page.
func printed(t *testing.T, buyer *shoptest.Buyer, path string) []string {
	t.Helper()
	all := pages(t, buyer, path)
	require.Len(t, all, 1)
	return all[0]
}
