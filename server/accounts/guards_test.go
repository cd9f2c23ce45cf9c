package accounts_test

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/accounts"
	"parkett/server/app"
	"parkett/server/shoptest"
)

// fakeRecaptcha answers with the token itself, so that a test's token is its verdict.
func fakeRecaptcha(t *testing.T) shoptest.Option {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		assert.Equal(t, []string{"POST", "secret", "127.0.0.1"}, []string{r.Method, r.PostFormValue("secret"), r.PostFormValue("remoteip")})
		if r.PostFormValue("response") == "over quota" {
			w.WriteHeader(http.StatusTooManyRequests)
		}
		_, _ = io.WriteString(w, r.PostFormValue("response"))
	}))
	t.Cleanup(server.Close)
	return shoptest.WithOptions(func(o *app.ShopOptions) {
		o.BotCheck = &accounts.BotCheck{SiteKey: "site", Secret: "secret", MinScore: 0.5, VerifyURL: server.URL}
	})
}

func TestTheBotCheckJudgesActionHostAndScore(t *testing.T) {
	t.Parallel()
	venue := shoptest.Empty(t)
	b := venue.Node(fakeRecaptcha(t)).Buyer()
	assert.Equal(t, &accounts.BotCheckKey{SiteKey: "site", Version: 3}, shoptest.Get[accounts.Forms](b, "account-forms").OK().BotCheck)
	for _, route := range [][2]string{{"register", "register"}, {"login", "login"}, {"login-link", "login"}, {"reset-link", "reset"}} {
		path, action := "auth/"+route[0], route[1]
		try := func(token string) shoptest.Answer[any] {
			switch route[0] {
			case "register":
				typed := shoptest.Registration(asa)
				typed.BotToken = token
				return post[any](b, path, typed)
			case "login":
				return post[any](b, path, fields{"email": asa, "password": password, "botToken": token})
			}
			return post[any](b, path, fields{"email": asa, "botToken": token})
		}
		verdict := func(name string, value any) string {
			all := fields{"success": true, "action": action, "hostname": "127.0.0.1", "score": 0.5}
			all[name] = value
			encoded, err := json.Marshal(all)
			require.NoError(t, err)
			return string(encoded)
		}
		venue.Unchanged(func() {
			for _, token := range []string{
				"", verdict("success", false), verdict("action", "other"), verdict("hostname", "other.example"), verdict("score", 0.4),
				`{"success":false,"error-codes":["timeout-or-duplicate"]}`,
			} {
				try(token).Refused(403, "bot_check_failed")
			}
			try(`{"success":false,"error-codes":["invalid-input-secret"]}`).Refused(503, "bot_check_no_key")
			try(verdict("score", nil)).Refused(503, "bot_check_no_version")
			try("over quota").Refused(503, "bot_check_unavailable")
			try("<html>").Refused(503, "bot_check_unavailable")
		})
		try(verdict("success", true)).OK()
	}
}

func askForLink(b *buyer, email string) shoptest.Answer[any] {
	return post[any](b, "auth/login-link", fields{"email": email})
}

func TestMailsToOneAddressAreLimitedAcrossNodes(t *testing.T) {
	t.Parallel()
	venue := shoptest.Empty(t)
	nodes := []*buyer{venue.Node().Buyer(), venue.Node().Buyer()}
	for i := range 5 {
		askForLink(nodes[i%2], asa).OK()
	}
	refused := askForLink(nodes[1], "ASA@parkett.example")
	assert.Equal(t, 5, refused.Refused(429, "rate_limited").Max)
	wait, err := strconv.Atoi(refused.Header.Get("Retry-After"))
	require.NoError(t, err)
	assert.True(t, wait > 0 && wait <= 120, wait)
	assert.Len(t, venue.Mails(asa), 5)
	askForLink(nodes[0], bo).OK()
}

func TestWithoutRedisEachProcessCountsForItself(t *testing.T) {
	t.Parallel()
	venue := shoptest.Empty(t)
	venue.RedisURL = "unix://" + filepath.Join(t.TempDir(), "none")
	for range 2 {
		b := venue.Node().Buyer()
		for range 5 {
			askForLink(b, asa).OK()
		}
		refused := askForLink(b, asa)
		refused.Refused(429, "rate_limited")
		assert.NotEmpty(t, refused.Header.Get("Retry-After"))
	}
}

func TestAForwardedAddressCountsOnlyFromATrustedProxy(t *testing.T) {
	t.Parallel()
	outcomes := func(trusted []string, forwarded ...string) (all []string) {
		b := shoptest.Empty(t).Node(shoptest.WithOptions(func(o *app.ShopOptions) { o.TriesPerMinute, o.TrustedProxies = 1, trusted })).Buyer()
		for _, chain := range forwarded {
			all = append(all, askForLink(b.With("X-Forwarded-For", chain), asa).Outcome())
		}
		return all
	}
	const limited = "429 rate_limited"
	assert.Equal(t, []string{"ok", limited}, outcomes(nil, "192.0.2.1", "192.0.2.2"))
	assert.Equal(t, []string{"ok", limited}, outcomes([]string{"198.51.100.0/24"}, "192.0.2.1", "192.0.2.2"))
	assert.Equal(t, []string{"ok", "ok", limited, "ok", limited},
		outcomes([]string{"127.0.0.1"}, "192.0.2.1", "192.0.2.2", "192.0.2.3, 192.0.2.1", "2001:db8::1", "2001:db8::2"))
}

func TestAddressesAreLookedUpThroughTheShop(t *testing.T) {
	t.Parallel()
	photon := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		assert.Empty(t, r.Header.Get("Cookie"))
		if r.URL.Path != "/api" || r.URL.Query().Get("q") != "storg & å" {
			w.WriteHeader(http.StatusBadGateway)
		}
		_, _ = io.WriteString(w, `{"features":[
			{"properties":{"type":"house","street":"Storgatan","housenumber":"1","postcode":"113 51","city":"Stockholm","countrycode":"SE"}},
			{"properties":{"type":"house","name":"A shop","street":"Storgatan","housenumber":"1","postcode":"113 51","city":"Stockholm","countrycode":"SE"}},
			{"properties":{"type":"street","name":"Storgatan","city":"Umeå","countrycode":"SE"}},
			{"properties":{"type":"city","name":"Storfors","countrycode":"SE"}},
			{"properties":{"type":"street","name":"Storgata","city":"Oslo","countrycode":"NO"}}]}`)
	}))
	defer photon.Close()
	target, err := url.Parse(photon.URL + "/api")
	require.NoError(t, err)
	venue := shoptest.Empty(t)
	b := venue.Node(shoptest.WithOptions(func(o *app.ShopOptions) { o.AddressLookup = &accounts.Lookup{URL: *target} })).Buyer()

	assert.Equal(t, []accounts.Address{
		{Line1: "Storgatan 1", PostalCode: "113 51", City: "Stockholm", Country: "SE"}, {Line1: "Storgatan", City: "Umeå", Country: "SE"},
	}, shoptest.Get[accounts.Suggestions](b, "address-suggestions?country=SE&q="+url.QueryEscape("storg & å")).OK().Items)
	shoptest.Get[any](b, "address-suggestions?q=other").Refused(503, "lookup_unavailable")
	shoptest.Get[any](venue.Node().Buyer(), "address-suggestions?q=storg").Refused(404, "lookup_off")
}
