package payments_test

import (
	"bytes"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/accounts"
	"parkett/server/checkout"
	"parkett/server/payments"
	"parkett/server/platform/money"
	"parkett/server/shoptest"
)

func TestEveryProviderKeepsTheContract(t *testing.T) {
	t.Parallel()
	shoptest.OverProviders(t, func(t *testing.T, till *shoptest.Till) {
		ctx := t.Context()
		provider, err := till.Shop.Checkout.Gateway.Current()
		require.NoError(t, err)
		byCard := payments.Terms{Methods: []string{payments.ByCard}, Charge: 300_00, ChargeCurrency: "SEK"}
		open := func(t *testing.T, terms payments.Terms) payments.Attempt {
			a := payments.Attempt{
				ID: uuid.New(), Terms: terms, Title: "Parkett", Email: email, Language: "sv",
				ReturnURL: till.Shop.URL + "/done", BackURL: till.Shop.URL + "/back", ExpiresAt: time.Now().Add(time.Hour),
			}
			page, err := provider.Open(ctx, a)
			require.NoError(t, err)
			a.Page = page
			return a
		}
		pageOf := func(a payments.Attempt) checkout.Started { return checkout.Started{PaymentURL: a.Page.URL} }
		status := func(t *testing.T, a payments.Attempt) payments.Outcome {
			outcome, err := provider.Status(ctx, a.Page.Reference)
			require.NoError(t, err)
			return outcome
		}
		paid := func(t *testing.T, terms payments.Terms) payments.Outcome {
			a := open(t, terms)
			till.PayUnheard(pageOf(a))
			return status(t, a)
		}

		t.Run("an attempt has one page", func(t *testing.T) {
			a := open(t, byCard)
			again, err := provider.Open(ctx, a)
			require.NoError(t, err)
			assert.Equal(t, a.Page, again)
			assert.NotEqual(t, a.Page, open(t, byCard).Page)
			assert.Equal(t, payments.Outcome{State: payments.Open}, status(t, a))
		})
		t.Run("a closed page cannot be paid", func(t *testing.T) {
			a := open(t, byCard)
			for range 2 {
				outcome, err := provider.Close(ctx, a.Page.Reference)
				require.NoError(t, err)
				assert.Equal(t, payments.Outcome{State: payments.Expired}, outcome)
			}
			_, paid := till.TryToPay(pageOf(a))
			assert.False(t, paid)
		})
		t.Run("closing a paid page reports the payment", func(t *testing.T) {
			for method, currency := range map[string]string{payments.ByCard: "SEK", payments.BySwish: "SEK", payments.ByMobilePay: "DKK"} {
				a := open(t, payments.Terms{Methods: []string{method}, Charge: 123_45, ChargeCurrency: currency})
				till.PayUnheard(pageOf(a))
				outcome, err := provider.Close(ctx, a.Page.Reference)
				require.NoError(t, err)
				assert.Equal(t, payments.Outcome{
					State: payments.Paid, Payment: outcome.Payment, Charge: 123_45, Currency: currency, Method: method,
				}, outcome)
				id, err := provider.AttemptOf(ctx, outcome.Payment)
				require.NoError(t, err)
				assert.Equal(t, a.ID, id)
			}
		})
		t.Run("what is unknown is neither closed nor ours", func(t *testing.T) {
			_, err := provider.Close(ctx, "unknown")
			require.Error(t, err)
			id, err := provider.AttemptOf(ctx, "unknown")
			require.NoError(t, err)
			assert.Zero(t, id)
		})
		t.Run("a callback names its attempt and cannot be altered", func(t *testing.T) {
			a := open(t, byCard)
			callback := till.PayUnheard(pageOf(a))
			callback.Header.Set("User-Agent", "test")
			notice, err := provider.ReadWebhook(callback.Header, callback.Body)
			require.NoError(t, err)
			assert.Equal(t, a.ID, notice.Attempt)
			_, err = provider.ReadWebhook(callback.Header, bytes.ReplaceAll(callback.Body, []byte(a.ID.String()), []byte(uuid.NewString())))
			assert.Error(t, err)
		})
		t.Run("refunds are made once each, and only up to the charge", func(t *testing.T) {
			payment, first := paid(t, byCard).Payment, uuid.New()
			for _, id := range []uuid.UUID{first, first, uuid.New()} {
				report, err := provider.Refund(ctx, id, payment, 150_00)
				require.NoError(t, err)
				assert.Equal(t, payments.RefundReport{ID: id, Reference: report.Reference, Charge: 150_00, State: payments.RefundSucceeded}, report)
			}
			_, err := provider.Refund(ctx, uuid.New(), payment, money.Amount(1))
			require.ErrorIs(t, err, payments.ErrRejected)
			refunds, err := provider.Refunds(ctx, payment)
			require.NoError(t, err)
			assert.Len(t, refunds, 2)
			disputes, err := provider.Disputes(ctx, payment)
			require.NoError(t, err)
			assert.Empty(t, disputes)
		})
		t.Run("a card is kept on request, until it is forgotten", func(t *testing.T) {
			saving, using := byCard, byCard
			saving.SaveCard = true
			card := paid(t, saving).Card
			require.NotNil(t, card)
			assert.True(t, card.Reusable)
			assert.Equal(t, payments.CardDetails{
				Brand: "visa", Last4: "4242", Holder: "Test Card", ExpiryMonth: 12, ExpiryYear: time.Now().Year() + 3,
				Address: accounts.Address{Line1: "Provgatan 1", City: "Stockholm", PostalCode: "111 11", Country: "SE"},
			}, card.CardDetails)

			using.CardToken = card.Token
			assert.Nil(t, paid(t, using).Card, "using a card does not save it again")
			assert.Equal(t, 1, till.KeptCards())
			for range 2 {
				require.NoError(t, provider.ForgetCard(ctx, card.Token))
			}
			assert.Zero(t, till.KeptCards())
		})
	})
}
