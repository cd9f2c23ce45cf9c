package main_test

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/migrations"
	"parkett/server/demo"
	"parkett/server/settings"
	"parkett/server/shoptest"
)

// production is a sound shop whose secrets are in files. With no orders, it calls neither Stripe nor the mail server.
func production(t *testing.T, venue *shoptest.Venue) []string {
	variables := []string{
		"PARKETT_LISTEN=" + anyPort, "PARKETT_PUBLIC_URL=https://tickets.example", "PARKETT_TRUSTED_PROXIES=127.0.0.1",
		"PARKETT_PAYMENT_PROVIDER=stripe", "PARKETT_MAIL_FROM=tickets@venue.example",
	}
	for name, secret := range map[string]string{
		"DATABASE_URL": venue.DatabaseURL, "REDIS_URL": venue.RedisURL, "SMTP_URL": "smtps://shop:hush@127.0.0.1:1",
		"STRIPE_KEY": "sk_live_hush", "STRIPE_WEBHOOK_SECRET": "whsec_hush", "ENCRYPTION_KEY": strings.Repeat("hush", 8), "RECAPTCHA_SECRET_KEY": "",
	} {
		path := filepath.Join(t.TempDir(), name)
		require.NoError(t, os.WriteFile(path, []byte(secret+"\n"), 0o600))
		variables = append(variables, "PARKETT_"+name+"_FILE="+path)
	}
	return variables
}

func TestProductionStartsFromSecretFilesAndHasNothingOfTheDemo(t *testing.T) {
	t.Parallel()
	venue := shoptest.Empty(t)
	variables := production(t, venue)
	shop := start(t, variables, "serve", "--production")
	visitor := shoptest.NewBuyer(t, shop.url())
	assert.False(t, shoptest.Get[settings.Public](visitor, "venue").OK().Inbox)
	shoptest.Get[any](visitor, "inbox").Refused(404, "not_found")
	shoptest.Get[any](visitor, "staff/auth/demo-logins").Refused(404, "not_found")
	shoptest.Send[any](visitor, http.MethodPost, "staff/auth/demo-token", nil).Refused(404, "not_found")
	assert.Zero(t, shop.stop(syscall.SIGTERM))
	assert.NotContains(t, shop.said(), "hush")

	assert.Contains(t, start(t, append(variables, "PARKETT_PRODUCTION=true"), "seed").refusal(), "PARKETT_PRODUCTION is set")
	venue.Set("demo", true)
	require.NoError(t, demo.AddStaff(t.Context(), venue.Pool))
	said := start(t, variables, "serve").refusal()
	assert.Contains(t, said, "the demo's invented venue")
	assert.Contains(t, said, "the demo's login admin@parkett.example")
}

func TestProductionNamesEveryFaultAtOnce(t *testing.T) {
	t.Parallel()
	said := start(t, []string{"PARKETT_DATABASE_URL=postgres://shop:Changeme@/shop?host=/nonexistent", "PARKETT_REDIS_URL=unix:///nonexistent"},
		"serve", "--production", "--public-url=http://tickets.example", "--socket-url=http://hub.example", "--asset-url=http://cdn.example",
		"--payment-provider=sandbox", "--stripe-key=sk_test_hush", "--exempt-networks=0.0.0.0/0", "--recaptcha-site-key=site").refusal()
	for _, flag := range []string{
		"public-url", "socket-url", "asset-url", "payment-provider", "stripe-key", "exempt-networks", "trusted-proxies", "smtp-url", "encryption-key", "database-url",
	} {
		assert.Contains(t, said, "in production, --"+flag)
	}
	assert.Contains(t, said, "--recaptcha-secret-key")
	assert.NotRegexp(t, "hush|Changeme", said)

	variables := production(t, &shoptest.Venue{DatabaseURL: "postgres:///shop?host=/nonexistent", RedisURL: "unix:///nonexistent"})
	assert.Contains(t, start(t, variables, "serve", "--trusted-proxies=::/0").refusal(), "must not be every address", "a live key is enough")
	assert.Contains(t, start(t, variables, "serve", "--encryption-key=short").refusal(), "shorter than 32")
	said = start(t, append(variables, "PARKETT_STRIPE_KEY=sk_live_hush", "PARKETT_SMTP_URL_FILE=/nonexistent"), "serve").refusal()
	assert.Contains(t, said, "give PARKETT_STRIPE_KEY or PARKETT_STRIPE_KEY_FILE, not both")
	assert.Contains(t, said, "PARKETT_SMTP_URL_FILE: open /nonexistent")
}

func TestAnOlderBuildRefusesANewerSchema(t *testing.T) {
	t.Parallel()
	venue := shoptest.Empty(t)
	version := start(t, nil, "version")
	require.Zero(t, version.wait())
	assert.Regexp(t, fmt.Sprintf(`^parkett \S+ \(schema %d, go`, migrations.Latest()), version.said())

	venue.Exec("INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, true)")
	for _, name := range []string{"serve", "hub", "migrate", "audit"} {
		assert.Contains(t, role(t, venue, name).refusal(), fmt.Sprintf("has schema 9999 but this build knows only %d", migrations.Latest()))
	}
}

func TestAStoppingShopFailsItsProbesAndServesOn(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	shop := start(t, []string{"PARKETT_DATABASE_URL=" + venue.DatabaseURL, "PARKETT_REDIS_URL=" + venue.RedisURL}, "serve", "--listen", anyPort, "--stop-delay=1h")
	buyer := shoptest.NewBuyer(t, shop.url())
	require.NoError(t, shop.command.Process.Signal(syscall.SIGTERM))
	shoptest.Eventually(t, "the probe fails", func() bool { return shoptest.Get[any](buyer, "/healthz").Status == http.StatusServiceUnavailable })
	buyer.Hold(venue.Concert, 1).OK()
	shop.stop(syscall.SIGKILL)
}

func TestAHubAdmitsTheShopsOwnPagesAndCapsEachNetwork(t *testing.T) {
	t.Parallel()
	venue := shoptest.Empty(t)
	venue.Set("locales", []settings.Locale{{Code: "sv", Domain: "https://biljetter.example"}})
	hub := start(t, []string{"PARKETT_DATABASE_URL=" + venue.DatabaseURL, "PARKETT_REDIS_URL=" + venue.RedisURL}, "hub", "--listen", anyPort,
		"--public-url=https://tickets.example", "--trusted-proxies=127.0.0.1", "--exempt-networks=192.0.2.9", "--sockets-per-network=2")
	var last *websocket.Conn
	connect := func(name string, values ...string) (statuses []int) {
		for _, value := range values {
			socket, answer, _ := websocket.DefaultDialer.Dial("ws"+hub.url()[4:]+"/socket.io/?EIO=4&transport=websocket", http.Header{name: {value}})
			require.NotNil(t, answer)
			answer.Body.Close()
			if statuses = append(statuses, answer.StatusCode); socket != nil {
				last = socket
				t.Cleanup(func() { socket.Close() })
			}
		}
		return statuses
	}

	assert.Equal(t, []int{101, 101, 101, 403, 403, 403}, connect("Origin",
		"https://tickets.example", "https://biljetter.example", "http://127.0.0.1:5173", "https://elsewhere.example", "http://tickets.example", "null"))
	assert.Equal(t, []int{101, 101, 101}, connect("X-Forwarded-For", "192.0.2.9", "192.0.2.9", "192.0.2.9"))
	assert.Equal(t, []int{101, 101, 101, 429}, connect("X-Forwarded-For", "2001:db8::1", "192.0.2.1", "2001:db8::2", "2001:db8::3"))
	require.NoError(t, last.Close())
	shoptest.Eventually(t, "a closed socket frees its place", func() bool { return connect("X-Forwarded-For", "2001:db8::3")[0] == 101 })
}

func TestTheManualHasEveryFlagAndTheDeploymentUsesNoOther(t *testing.T) {
	t.Parallel()
	read := func(path string) string {
		content, err := os.ReadFile(filepath.Join("../..", path))
		require.NoError(t, err)
		return string(content)
	}
	manual, variables := read("docs/settings.md"), map[string]bool{}
	for _, name := range []string{"serve", "hub"} {
		help := start(t, nil, name, "--help")
		require.Zero(t, help.wait())
		for _, found := range regexp.MustCompile(`\(\$PARKETT_(\w+)\)`).FindAllStringSubmatch(help.said(), -1) {
			variables[found[1]] = true
			assert.True(t, strings.Contains(manual, "`--"+strings.ToLower(strings.ReplaceAll(found[1], "_", "-"))+"`"), found[1])
		}
	}
	for _, path := range []string{"docker-compose.yml", "Dockerfile", "deploy/prepare.sh", "deploy/Caddyfile"} {
		for _, found := range regexp.MustCompile(`PARKETT_(\w+)`).FindAllStringSubmatch(read(path), -1) {
			assert.True(t, variables[strings.TrimSuffix(found[1], "_FILE")], "%s in %s", found[0], path)
		}
	}
}
