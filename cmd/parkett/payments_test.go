package main

import (
	"log/slog"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/app"
	"parkett/server/payments"
	"parkett/server/payments/stripe"
)

func TestStripesKeysComeFromTheEnvironmentAndAreNeverQuoted(t *testing.T) {
	t.Setenv("PARKETT_STRIPE_KEY", "sk_test_hush")
	t.Setenv("PARKETT_STRIPE_WEBHOOK_SECRET", "whsec_hush1,whsec_hush2")
	read := func(publicURL string, args ...string) (app.ShopOptions, error) {
		var flags paymentFlags
		_, err := kong.Must(&flags, kong.DefaultEnvars("PARKETT")).Parse(args)
		require.NoError(t, err)
		options := app.ShopOptions{PublicURL: publicURL}
		err = flags.apply(&options, slog.New(slog.DiscardHandler))
		return options, err
	}
	const shop = "https://parkett.example"

	options, err := read(shop, "--payment-provider", "Stripe")
	require.NoError(t, err)
	assert.Equal(t, stripe.Account{Key: "sk_test_hush", WebhookSecrets: []stripe.Secret{"whsec_hush1", "whsec_hush2"}}, options.Stripe)

	_, err = read("", "--payment-provider", "stripe")
	require.ErrorContains(t, err, "--public-url")
	_, err = read(shop, "--payment-provider", "sandbox")
	require.ErrorContains(t, err, "is not stripe")
	_, err = read(shop, "--payment-provider", "stripe", "--stripe-key", "pk_test_hush")
	require.ErrorContains(t, err, "starts with sk_")
	assert.NotContains(t, err.Error(), "hush")
}

func TestAFailedRefundIsListedAsStillOwedInBothCurrencies(t *testing.T) {
	t.Parallel()
	var out strings.Builder
	require.NoError(t, writeMatters(&out, []app.PaymentMatter{{Matter: payments.Matter{
		Kind: "refund", State: "failed", Amount: 300_00, Currency: "SEK", Charge: 205_05, ChargeCurrency: "DKK",
	}}}))
	assert.Contains(t, out.String(), "failed, STILL OWED  300.00 SEK (205.05 DKK)")
}
