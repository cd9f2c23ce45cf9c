package planfile

import (
	"bytes"
	"regexp"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"

	"parkett/seatmaps"
)

var declaredEncoding = regexp.MustCompile(`^\s*<\?xml[^>]*?encoding\s*=\s*["']([^"']*)["']`)

// toUTF8 trusts the bytes before the declaration, since editors save a file in
// a new encoding and leave its first line as it was.
func toUTF8(data []byte) ([]byte, error) {
	var from encoding.Encoding = charmap.Windows1252
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}), len(data) > 1 && data[0] != 0 && data[1] == 0:
		from = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}), len(data) > 1 && data[0] == 0 && data[1] != 0:
		from = unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case utf8.Valid(data), bytes.HasPrefix(data, []byte("\ufeff")):
		return bytes.TrimPrefix(data, []byte("\ufeff")), nil
	default:
		if match := declaredEncoding.FindSubmatch(data[:min(len(data), 1024)]); match != nil && !bytes.HasPrefix(bytes.ToLower(match[1]), []byte("utf")) {
			var err error
			if from, err = htmlindex.Get(string(match[1])); err != nil {
				return nil, seatmaps.Refuse(seatmaps.CodeBadEncoding, 1, "the encoding %.30q is unknown; save the file as UTF-8", match[1])
			}
		}
	}
	text, err := from.NewDecoder().Bytes(data)
	if err != nil {
		return nil, seatmaps.Refuse(seatmaps.CodeBadEncoding, 0, "the file's text cannot be decoded: %v", err)
	}
	return text, nil
}
