package logs_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"parkett/server/platform/logs"
)

func TestWhatAnErrorQuotesOfPeopleAndSecretsIsMasked(t *testing.T) {
	for said, want := range map[string]string{
		"550 5.1.1 <åsa.o'berg+x@malmö.example>: unknown":     "550 5.1.1 <[email]>: unknown",
		"dial smtp://kim:p@ss@mail.example:587: refused":      "dial smtp://[login]@mail.example:587: refused",
		"Get https://photon.example/api?q=Storgatan+1 failed": "Get https://photon.example/api?[query] failed",
		"no such key: sk_live_51Ab**9 or whsec_x1":            "no such key: [secret] or [secret]",
		"ticket 99123456789012345678 is taken":                "ticket [ticket] is taken",
		"at gin@v1.12.0/context.go:192 on http://127.0.0.1:8": "at gin@v1.12.0/context.go:192 on http://127.0.0.1:8",
	} {
		var out strings.Builder
		logs.New(&out).With("earlier", said).Warn(said, "error", errors.New(said), "attempt", 3)
		assert.Equal(t, 3, strings.Count(out.String(), want), out.String())
		assert.Contains(t, out.String(), "level=WARN")
		assert.Contains(t, out.String(), "attempt=3")
	}
}
