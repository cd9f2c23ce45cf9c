package main

import (
	"log/slog"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/app"
)

func TestAccountFlagsAreTidiedOrRefusedByName(t *testing.T) {
	t.Parallel()
	log := slog.New(slog.DiscardHandler)
	for name, flags := range map[string]accountFlags{
		"--trusted-proxies":      {TrustedProxies: []string{"proxy.example"}},
		"--recaptcha-secret-key": {RecaptchaSiteKey: "site"},
		"--recaptcha-min-score":  {RecaptchaMinScore: 5},
		"--address-lookup-url":   {AddressLookupURL: "photon.example"},
	} {
		assert.ErrorContains(t, flags.apply(&app.ShopOptions{}, log), name)
	}
	var options app.ShopOptions
	require.NoError(t, accountFlags{TrustedProxies: []string{"192.0.2.0/24", " 2001:db8::1 ", ""}}.apply(&options, log))
	assert.Equal(t, []string{"192.0.2.0/24", "2001:db8::1/128"}, options.TrustedProxies)
}
