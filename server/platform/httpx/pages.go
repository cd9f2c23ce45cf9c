package httpx

import (
	"bytes"
	"html"
	"io"
	"io/fs"
	"mime"
	"net/http"
	"path"
	"strconv"
	"strings"
)

// Sources are the other origins that the web app may use. The zero value has none.
type Sources struct {
	// API is the API's origin, if it is not the shop's.
	API string
	// Sockets is the hub's origin, if it is not the shop's.
	Sockets string
	// Assets is a cache in front of /assets/, such as a CDN.
	Assets string
	// BotCheck lets the shop's pages load reCAPTCHA.
	BotCheck bool
}

// page is one of the web app's two documents. Its body is nil in a binary built without them.
type page struct {
	body   []byte
	policy string
}

// Pages serves a built web app: its hashed files under /assets/, and for every
// other address the shop's page or the staff's.
func Pages(app fs.FS, sources Sources) http.Handler {
	read := func(name string) []byte {
		body, _ := fs.ReadFile(app, name)
		// The build's addresses are relative, so that what a script loads comes from where the script did.
		return bytes.ReplaceAll(body, []byte(`"./assets/`), []byte(`"`+sources.Assets+`/assets/`))
	}
	shop, staff := page{read("index.html"), sources.shopPolicy()}, page{read("staff.html"), sources.staffPolicy()}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case strings.HasPrefix(r.URL.Path, "/assets/"):
			serveAsset(w, r, app)
		case strings.HasPrefix(r.URL.Path+"/", "/staff/"):
			staff.serve(w, r)
		default:
			shop.serve(w, r)
		}
	})
}

func (p page) serve(w http.ResponseWriter, r *http.Request) {
	if len(p.body) == 0 {
		http.Error(w, "This binary was built without the web app. Build it with `make build`.", http.StatusNotFound)
		return
	}
	// Set here, before any script runs, so that two first taps share one cookie.
	ensureCookie(w, r)
	header := w.Header()
	header.Set("Content-Type", "text/html; charset=utf-8")
	header.Set("Cache-Control", "private, no-cache")
	header.Set("Content-Security-Policy", p.policy)
	header.Set("X-Frame-Options", "DENY")
	header.Set("Cross-Origin-Opener-Policy", "same-origin")
	// The camera is the door's.
	header.Set("Permissions-Policy", "camera=(self), microphone=(), geolocation=(), payment=(), usb=()")
	body := p.body
	if api := apiHostFrom(r.Context()).API; api != "" {
		body = bytes.Replace(body, []byte("</head>"), []byte(`<meta name="api" content="`+html.EscapeString(api)+`"></head>`), 1)
	}
	_, _ = w.Write(body)
}

// precompressed are the copies that the web app's build leaves beside a file, the smallest first.
var precompressed = []struct{ encoding, extension string }{{"br", ".br"}, {"gzip", ".gz"}}

func serveAsset(w http.ResponseWriter, r *http.Request, app fs.FS) {
	name, header := r.URL.Path[1:], w.Header()
	stored, encoding := name, ""
	for _, packed := range precompressed {
		if _, err := fs.Stat(app, name+packed.extension); err == nil && accepts(r.Header.Get("Accept-Encoding"), packed.encoding) {
			stored, encoding = name+packed.extension, packed.encoding
			break
		}
	}
	file, err := app.Open(stored)
	if err != nil {
		http.NotFound(w, r)
		return
	}
	defer file.Close()
	about, err := file.Stat()
	if err != nil || about.IsDir() {
		http.NotFound(w, r)
		return
	}
	header.Set("Content-Type", contentType(name))
	header.Set("Content-Length", strconv.FormatInt(about.Size(), 10))
	header.Set("Cache-Control", cacheForEver)
	header.Set("Vary", "Accept-Encoding")
	// Scripts and fonts need this to be loaded through another origin.
	header.Set("Access-Control-Allow-Origin", "*")
	if encoding != "" {
		header.Set("Content-Encoding", encoding)
	}
	_, _ = io.Copy(w, file)
}

func contentType(name string) string {
	extension := path.Ext(name)
	// Go knows this one only from the machine's own table, which may be missing.
	if extension == ".woff2" {
		return "font/woff2"
	}
	return mime.TypeByExtension(extension)
}
