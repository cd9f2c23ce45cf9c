package tableplan

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"

	"golang.org/x/net/html/charset"

	"parkett/seatmaps"
)

// maxTokenBytes is far above a tag or the 32,767 characters that a cell can hold.
// The decoder keeps a whole token in memory, at many times its size if it is all attributes.
const maxTokenBytes = 1 << 20

var errLongToken = errors.New("it has a tag or text of over 1 MB")

// visitor is told of a part's elements in order. Only start is required.
type visitor struct {
	start func(xml.StartElement) error
	text  func(inside string, text []byte)
	end   func(name string) error
}

// rationed fails once more than left bytes have been read.
type rationed struct {
	io.Reader
	left int
}

func (r *rationed) Read(p []byte) (int, error) {
	if r.left <= 0 {
		return 0, errLongToken
	}
	n, err := r.Reader.Read(p)
	r.left -= n
	return n, err
}

// walk reads a part to its end, so that one that is cut short or fails its checksum is refused.
func (b *workbook) walk(name string, v visitor) error {
	part := b.unread[partKey(name)]
	if part == nil {
		return brokenWorkbook(name + " is missing or used twice")
	}
	delete(b.unread, partKey(name))
	content, err := part.Open()
	if err == nil {
		defer content.Close()
		err = v.visit(content)
	}
	if _, refused := errors.AsType[*seatmaps.Error](err); err != nil && !refused {
		return brokenWorkbook(fmt.Errorf("%.60s: %w", part.Name, err))
	}
	return err
}

// visit matches the tags itself, which spares the decoder's work on namespaces.
func (v visitor) visit(content io.Reader) error {
	in := &rationed{Reader: content}
	decoder := xml.NewDecoder(in)
	decoder.CharsetReader = charset.NewReaderLabel
	var open []xml.Name
	for begun := false; ; {
		in.left = maxTokenBytes
		token, err := decoder.RawToken()
		switch t := token.(type) {
		case xml.StartElement:
			if open, begun = append(open, t.Name), true; len(open) > seatmaps.MaxDepth {
				return seatmaps.Refuse(seatmaps.CodeTooDeep, 0, "elements in the workbook are nested more than %d deep", seatmaps.MaxDepth)
			}
			err = v.start(t)
		case xml.EndElement:
			if len(open) == 0 || open[len(open)-1] != t.Name {
				return fmt.Errorf("</%.30s> closes no open element", t.Name.Local)
			}
			if open = open[:len(open)-1]; v.end != nil {
				err = v.end(t.Name.Local)
			}
		case xml.CharData:
			// A phonetic run tells how to say a text, and is no part of it.
			if n := len(open); v.text != nil && n > 1 && open[n-2].Local != "rPh" {
				v.text(open[n-1].Local, t)
			}
		}
		switch {
		case err == nil:
		case !errors.Is(err, io.EOF):
			return err
		case len(open) > 0 || !begun:
			return io.ErrUnexpectedEOF
		default:
			return nil
		}
	}
}

func attribute(e xml.StartElement, name string) string {
	for _, a := range e.Attr {
		if a.Name.Local == name && a.Name.Space != "xmlns" {
			return a.Value
		}
	}
	return ""
}
