package httpx_test

import (
	"log/slog"
	"net/http"
	"net/http/httptest"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/platform/httpx"
)

var apart = httpx.Origins{Public: "https://tickets.example", API: "https://api.tickets.example"}

func askAt(origins httpx.Origins, method, address, from string) *httptest.ResponseRecorder {
	request, answer := httptest.NewRequest(method, address, nil), httptest.NewRecorder()
	request.Header.Set("Origin", from)
	pages := httpx.Pages(fstest.MapFS{"index.html": {Data: []byte("<head></head>")}}, httpx.Sources{API: origins.API})
	httpx.New(slog.New(slog.DiscardHandler), origins, pages).ServeHTTP(answer, request)
	return answer
}

func TestOnlyTheShopsOwnPageIsSentToTheAPIAndSharesItsCookie(t *testing.T) {
	for address, want := range map[string]struct{ page, domain string }{
		"https://tickets.example/":   {`<head><meta name="api" content="https://api.tickets.example"></head>`, "tickets.example"},
		"https://biljetter.example/": {"<head></head>", ""},
	} {
		answer := askAt(apart, http.MethodGet, address, "")
		assert.Equal(t, want.page, answer.Body.String())
		assert.Contains(t, answer.Header().Get("Content-Security-Policy"), "connect-src 'self' https://api.tickets.example;")
		cookie, err := http.ParseSetCookie(answer.Header().Get("Set-Cookie"))
		require.NoError(t, err)
		assert.Equal(t, want.domain, cookie.Domain)
	}
}

func TestOnlyTheShopsPagesMayReadAnAPIAtAnotherOrigin(t *testing.T) {
	const document = "https://api.tickets.example/api/v1/openapi.json"
	for _, from := range []string{apart.Public, "https://elsewhere.example"} {
		for method, status := range map[string]int{http.MethodOptions: http.StatusNoContent, http.MethodGet: http.StatusOK} {
			answer := askAt(apart, method, document, from)
			assert.Equal(t, status, answer.Code)
			assert.Equal(t, apart.Public, answer.Header().Get("Access-Control-Allow-Origin"))
		}
	}
	assert.Equal(t, http.StatusForbidden, askAt(apart, http.MethodPost, document, "https://elsewhere.example").Code)
	together := httpx.Origins{Public: apart.Public}
	assert.Empty(t, askAt(together, http.MethodGet, document, apart.Public).Header().Get("Access-Control-Allow-Origin"))
}

func TestAnAPIThatCannotShareTheCookieIsRefused(t *testing.T) {
	for api, accepted := range map[string]bool{
		"": true, "https://api.tickets.example": true, "https://tickets.example:8443": true,
		"http://api.tickets.example": false, "https://api.example": false, "https://mytickets.example": false,
	} {
		assert.Equal(t, accepted, httpx.Origins{Public: apart.Public, API: api}.Check() == nil, api)
	}
	assert.ErrorContains(t, httpx.Origins{API: apart.API}.Check(), "--public-url")
}
