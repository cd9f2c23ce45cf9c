package httpx

import (
	"bytes"
	"compress/gzip"
	"io"
	"strings"

	"github.com/andybalholm/brotli"
)

// cacheForEver suits only what has its content's hash in its address.
const cacheForEver = "public, max-age=31536000, immutable"

// File is an answer of ready-made bytes.
type File struct {
	ContentType     string `header:"Content-Type" hidden:"true"`
	ContentEncoding string `header:"Content-Encoding" hidden:"true"`
	CacheControl    string `header:"Cache-Control" hidden:"true"`
	Vary            string `header:"Vary" hidden:"true"`
	Policy          string `header:"Content-Security-Policy" hidden:"true"`
	Body            []byte
}

// Asset is content that never changes, compressed once.
type Asset struct {
	contentType string
	plain       []byte
	// encoded has the smallest first.
	encoded []encoding
}

type encoding struct {
	name string
	body []byte
}

// NewAsset compresses body, if that makes it smaller.
func NewAsset(contentType string, body []byte) *Asset {
	asset := &Asset{contentType: contentType, plain: body}
	gzipped := compress(body, func(w io.Writer) io.WriteCloser { return gzip.NewWriter(w) })
	if len(gzipped) < len(body)*9/10 {
		// The highest levels would keep the first visitor of an arena waiting for seconds.
		packed := compress(body, func(w io.Writer) io.WriteCloser { return brotli.NewWriterLevel(w, brotli.DefaultCompression) })
		asset.encoded = []encoding{{"br", packed}, {"gzip", gzipped}}
	}
	return asset
}

// NewQuickAsset is NewAsset for content that is served for a moment only, so
// that compressing it well would cost more than it saves.
func NewQuickAsset(contentType string, body []byte) *Asset {
	gzipped := compress(body, func(w io.Writer) io.WriteCloser {
		// Only an unknown level is refused.
		writer, _ := gzip.NewWriterLevel(w, gzip.BestSpeed)
		return writer
	})
	return &Asset{contentType: contentType, plain: body, encoded: []encoding{{"gzip", gzipped}}}
}

func compress(body []byte, open func(io.Writer) io.WriteCloser) []byte {
	var packed bytes.Buffer
	// Writing to memory cannot fail.
	writer := open(&packed)
	_, _ = writer.Write(body)
	_ = writer.Close()
	return packed.Bytes()
}

// File returns the asset in an encoding that the caller accepts, to be cached for ever.
func (a *Asset) File(acceptEncoding string) *File {
	file := &File{
		ContentType: a.contentType, CacheControl: cacheForEver, Vary: "Accept-Encoding", Body: a.plain,
		// An SVG opened on its own must not run script as this site.
		Policy: "default-src 'none'; style-src 'unsafe-inline'; sandbox",
	}
	for _, candidate := range a.encoded {
		if accepts(acceptEncoding, candidate.name) {
			file.ContentEncoding, file.Body = candidate.name, candidate.body
			break
		}
	}
	return file
}

func accepts(acceptEncoding, wanted string) bool {
	for choice := range strings.SplitSeq(strings.ReplaceAll(acceptEncoding, " ", ""), ",") {
		if name, weight, weighted := strings.Cut(choice, ";q="); name == wanted {
			return !weighted || strings.Trim(weight, "0.") != ""
		}
	}
	return false
}
