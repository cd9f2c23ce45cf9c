package main_test

import (
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/app"
	"parkett/server/platform/localstack"
	"parkett/server/shoptest"
)

var privatePort = regexp.MustCompile(`url=(http://127\.0\.0\.1:\d+)/metrics`)

func TestMetricsAreOnlyOnThePrivatePortAndOutlastTheDatabase(t *testing.T) {
	t.Parallel()
	postgres, err := localstack.StartPostgres(t.Context(), localstack.Options{Dir: t.TempDir(), Disposable: true})
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, postgres.Stop()) })
	require.NoError(t, app.Migrate(t.Context(), postgres.URL()))
	variables := []string{"PARKETT_DATABASE_URL=" + postgres.URL(), "PARKETT_REDIS_URL=" + shoptest.Empty(t).RedisURL, "PARKETT_LISTEN=" + anyPort}
	shop, hub := start(t, variables, "serve", "--metrics-listen", anyPort), start(t, variables, "hub", "--metrics-listen", anyPort)
	plain := start(t, variables, "hub")
	get := func(url string) shoptest.Answer[any] { return shoptest.Get[any](shoptest.NewBuyer(t, url), url) }
	private := func(p *process, path string) string {
		p.url()
		answer := get(privatePort.FindStringSubmatch(p.said())[1] + path)
		assert.Equal(t, http.StatusOK, answer.Status)
		return string(answer.Body)
	}

	plain.url()
	assert.NotRegexp(t, privatePort, plain.said())
	for _, p := range []*process{shop, hub} {
		assert.Contains(t, private(p, "/debug/pprof/goroutine?debug=1"), "goroutine profile")
		assert.NotContains(t, string(get(p.url()+"/debug/pprof/goroutine?debug=1").Body), "goroutine profile")
		assert.NotContains(t, string(get(p.url()+"/metrics").Body), "go_goroutines")
	}
	assert.Contains(t, private(hub, "/metrics"), "\nparkett_hub_connections 0\n")
	shoptest.Eventually(t, "the database's figures come, and a sweep is timed", func() bool {
		figures := private(shop, "/metrics")
		return strings.Contains(figures, "\nparkett_database_up 1\n") &&
			regexp.MustCompile(`parkett_chore_seconds_count{chore="sweeping baskets"} [1-9]`).MatchString(figures)
	})

	taken := strings.TrimPrefix(hub.url(), "http://")
	assert.Contains(t, start(t, variables, "hub", "--metrics-listen", taken).refusal(), "another port with --metrics-listen")
	assert.Contains(t, start(t, variables, "serve", "--requests-at-once", "0").refusal(), "--requests-at-once must be at least 1")

	require.NoError(t, postgres.Stop())
	figures := private(shop, "/metrics")
	assert.Contains(t, figures, "\nparkett_database_up 0\n")
	assert.Contains(t, figures, "\nparkett_orders_confirmed_total 0\n")
	assert.NotContains(t, figures, "parkett_queue_people")
}
