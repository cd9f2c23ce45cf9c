package httpx_test

import (
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"

	"parkett/server/platform/httpx"
)

var built = fstest.MapFS{
	"index.html":         {Data: []byte(`<script src="./assets/shop.js"></script>`)},
	"staff.html":         {Data: []byte("staff")},
	"assets/shop.js":     {Data: []byte("plain")},
	"assets/shop.js.br":  {Data: []byte("brotli")},
	"assets/shop.js.gz":  {Data: []byte("gzipped")},
	"assets/serif.woff2": {Data: []byte("font")},
}

func fetch(publicURL string, sources httpx.Sources, path, acceptEncoding string) *httptest.ResponseRecorder {
	request, answer := httptest.NewRequest(http.MethodGet, path, nil), httptest.NewRecorder()
	request.Header.Set("Accept-Encoding", acceptEncoding)
	httpx.New(slog.New(slog.DiscardHandler), httpx.Origins{Public: publicURL}, httpx.Pages(built, sources)).ServeHTTP(answer, request)
	return answer
}

func TestAPageMayUseOnlyTheOriginsThatTheShopWasGiven(t *testing.T) {
	alone := fetch("", httpx.Sources{}, "/events/carmen", "")
	assert.Equal(t, `<script src="/assets/shop.js"></script>`, alone.Body.String())
	assert.Equal(t, "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data:; connect-src 'self'; "+
		"frame-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'", alone.Header().Get("Content-Security-Policy"))

	sources := httpx.Sources{Sockets: "https://hub.example", Assets: "https://cdn.example", BotCheck: true}
	shop := fetch("", sources, "/", "")
	assert.Equal(t, `<script src="https://cdn.example/assets/shop.js"></script>`, shop.Body.String())
	assert.Contains(t, shop.Header().Get("Content-Security-Policy"), "connect-src 'self' https://cdn.example wss://hub.example https://www.google.com/recaptcha/;")
	assert.Contains(t, fetch("", sources, "/staff", "").Header().Get("Content-Security-Policy"), "script-src 'self' https://cdn.example 'wasm-unsafe-eval';")
}

func TestBehindTLSTheCookieIsSecureAndBrowsersAreToldToStay(t *testing.T) {
	for publicURL, secure := range map[string]bool{"https://tickets.example": true, "http://tickets.example": false} {
		header := fetch(publicURL, httpx.Sources{}, "/", "").Header()
		cookie, err := http.ParseSetCookie(header.Get("Set-Cookie"))
		if assert.NoError(t, err) {
			assert.Equal(t, secure, cookie.Secure)
		}
		assert.Equal(t, secure, header.Get("Strict-Transport-Security") != "")
	}
}

func TestAnAssetComesPrecompressedAndOnlyWhatExistsIsCached(t *testing.T) {
	for accepted, want := range map[string][2]string{"gzip, br": {"br", "brotli"}, "gzip, br;q=0": {"gzip", "gzipped"}, "": {"", "plain"}} {
		answer := fetch("", httpx.Sources{}, "/assets/shop.js", accepted)
		assert.Equal(t, want, [2]string{answer.Header().Get("Content-Encoding"), answer.Body.String()})
		assert.Contains(t, answer.Header().Get("Content-Type"), "javascript")
		assert.Contains(t, answer.Header().Get("Cache-Control"), "immutable")
	}
	assert.Equal(t, "font", fetch("", httpx.Sources{}, "/assets/serif.woff2", "br").Body.String())
	for _, path := range []string{"/assets/gone.js", "/assets/", "/assets/../index.html"} {
		answer := fetch("", httpx.Sources{}, path, "br")
		assert.Equal(t, http.StatusNotFound, answer.Code, path)
		assert.Equal(t, "no-store", answer.Header().Get("Cache-Control"), path)
	}
}

func TestAForwardedAddressIsBelievedOnlyFromAProxy(t *testing.T) {
	proxies := []netip.Prefix{netip.MustParsePrefix("10.0.0.0/8")}
	for _, c := range []struct{ peer, forwarded, want string }{
		{"192.0.2.1:1", "198.51.100.7", "192.0.2.1"},
		{"10.0.0.1:1", "203.0.113.9, 198.51.100.7, 10.0.0.2", "198.51.100.7"},
		{"[::ffff:10.0.0.1]:1", "2001:db8::1", "2001:db8::1"},
		{"10.0.0.1:1", "nonsense", "10.0.0.1"},
		{"10.0.0.1:1", "", "10.0.0.1"},
	} {
		request := &http.Request{RemoteAddr: c.peer, Header: http.Header{"X-Forwarded-For": {c.forwarded}}}
		assert.Equal(t, c.want, httpx.ClientAddress(request, proxies).String())
	}
}
