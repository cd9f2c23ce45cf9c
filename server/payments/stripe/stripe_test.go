package stripe_test

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/payments"
	"parkett/server/payments/stripe"
	"parkett/server/shoptest"
)

// startMock runs Stripe's own mock, which checks each request against Stripe's description of its API.
func startMock(t *testing.T) (url string) {
	t.Helper()
	const program = "../../../.tools/stripe-mock"
	if _, err := os.Stat(program); err != nil {
		t.Skip("stripe-mock is missing; `make need-stripe-mock` builds it, and so does `make test`")
	}
	mock := exec.CommandContext(t.Context(), program, "-http-addr", "127.0.0.1:0", "-https-addr", "127.0.0.1:0")
	out, err := mock.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, mock.Start())
	t.Cleanup(func() { _ = mock.Wait() })
	for lines := bufio.NewScanner(out); lines.Scan(); {
		if address, ok := strings.CutPrefix(lines.Text(), "Listening for HTTP at address: "); ok {
			go func() { _, _ = io.Copy(io.Discard, out) }()
			return "http://" + address
		}
	}
	t.Fatal("stripe-mock ended without listening")
	return ""
}

func TestStripeMockAcceptsEveryRequest(t *testing.T) {
	t.Parallel()
	ctx := t.Context()
	provider, err := stripe.New(stripe.Account{Key: "sk_test_123", WebhookSecrets: []stripe.Secret{"whsec_1"}, URL: startMock(t)})
	require.NoError(t, err)
	open := func(terms payments.Terms, language string) error {
		terms.Charge = 300_00
		_, err := provider.Open(ctx, payments.Attempt{
			ID: uuid.New(), Terms: terms, Title: "Parkett", Email: "asa@parkett.example", Language: language,
			ReturnURL: "https://parkett.example/done", BackURL: "https://parkett.example/back", ExpiresAt: time.Now().Add(time.Hour),
		})
		return err
	}
	failure := func(_ any, err error) error { return err }
	card := []string{"card"}
	mandate := func(method, currency string) error {
		return failure(provider.OpenMandate(ctx, payments.MandateRequest{
			Method: method, Currency: currency, Email: "asa@parkett.example",
			ReturnURL: "https://parkett.example/done", BackURL: "https://parkett.example/back", ExpiresAt: time.Now().Add(time.Hour),
		}))
	}

	for request, err := range map[string]error{
		"card or Swish": open(payments.Terms{Methods: []string{"card", "swish"}, ChargeCurrency: "SEK"}, "sv"),
		"MobilePay":     open(payments.Terms{Methods: []string{"mobilepay"}, ChargeCurrency: "DKK"}, "en"),
		"saving a card": open(payments.Terms{Methods: card, ChargeCurrency: "SEK", SaveCard: true}, "ht"),
		"a saved card":  open(payments.Terms{Methods: card, ChargeCurrency: "SEK", CardToken: "cus_1/pm_1"}, "en-US"),
		"status":        failure(provider.Status(ctx, "cs_1")),
		"close":         failure(provider.Close(ctx, "cs_1")),
		"refund":        failure(provider.Refund(ctx, uuid.New(), "pi_1", 100_00)),
		"disputes":      failure(provider.Disputes(ctx, "pi_1")),
		"payment":       failure(provider.AttemptOf(ctx, "pi_1")),
		"SEPA mandate":  mandate(payments.ByDirectDebit, "EUR"),
		"Bacs mandate":  mandate(payments.ByDirectDebit, "GBP"),
		"card mandate":  mandate(payments.ByCard, "SEK"),
		"mandate":       failure(provider.MandateStatus(ctx, "cs_1", true)),
		"debit": failure(provider.Open(ctx, payments.Attempt{Unattended: true, Title: "Parkett", Terms: payments.Terms{
			Methods: []string{payments.ByDirectDebit}, Charge: 40_00, ChargeCurrency: "EUR", CardToken: "cus_1/pm_1",
		}})),
		"collect": failure(provider.Collect(ctx, "pi_1")),
		"cancel":  failure(provider.Close(ctx, "pi_1")),
		"forget":  provider.ForgetCard(ctx, "cus_1/pm_1"),
	} {
		assert.NoError(t, err, request)
	}
	assert.ErrorIs(t, open(payments.Terms{Methods: []string{"autogiro"}, ChargeCurrency: "SEK"}, "sv"), payments.ErrRejected,
		"the control: the mock does refuse what Stripe lacks")
}

func TestNoKeyIsEverPrinted(t *testing.T) {
	t.Parallel()
	account := shoptest.NewStripe(t).Account()
	account.Key = "sk_test_hush"
	account.WebhookSecrets = []stripe.Secret{"whsec_hush"}
	provider, err := stripe.New(account)
	require.NoError(t, err)
	_, refused := provider.Status(t.Context(), "cs_1")
	require.ErrorContains(t, refused, "the key is wrong")
	encoded, err := json.Marshal(account)
	require.NoError(t, err)
	wrongKind := stripe.Account{Key: "pk_test_hush"}.Check()
	require.ErrorContains(t, wrongKind, "sk_")

	assert.NotContains(t, fmt.Sprintf("%v %+v %#v %s %v %v", account, account, account, encoded, refused, wrongKind), "hush")
}
