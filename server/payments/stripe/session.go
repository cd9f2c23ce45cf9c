package stripe

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"

	sdk "github.com/stripe/stripe-go/v85"

	"parkett/server/payments"
	"parkett/server/platform/money"
)

// locales are Stripe's names for our languages. It has neither en-US nor ht, so they get its en.
var locales = map[string]string{"sv": "sv", "en": "en-GB", "de": "de", "es": "es"}

// Open implements payments.Provider. The request is made from the stored attempt
// alone, since Stripe refuses a repeated key with other parameters.
func (p *Provider) Open(ctx context.Context, a payments.Attempt) (payments.Page, error) {
	if a.Unattended {
		return p.openDebit(ctx, a)
	}
	ours := map[string]string{attemptKey: a.ID.String()}
	params := &sdk.CheckoutSessionCreateParams{
		Mode:              sdk.String(sdk.CheckoutSessionModePayment),
		ClientReferenceID: new(a.OrderID.String()),
		Metadata:          ours,
		PaymentIntentData: &sdk.CheckoutSessionCreatePaymentIntentDataParams{Metadata: ours},
		// Unnamed, the account's settings would choose the methods, slow ones included, and the currency.
		PaymentMethodTypes: sdk.StringSlice(a.Methods),
		AdaptivePricing:    &sdk.CheckoutSessionCreateAdaptivePricingParams{Enabled: new(false)},
		// One line for the total: Stripe takes no negative lines, and the bill is ours to show.
		LineItems: []*sdk.CheckoutSessionCreateLineItemParams{{
			Quantity: new(int64(1)),
			PriceData: &sdk.CheckoutSessionCreateLineItemPriceDataParams{
				Currency: new(strings.ToLower(a.ChargeCurrency)), UnitAmount: new(int64(a.Charge)),
				ProductData: &sdk.CheckoutSessionCreateLineItemPriceDataProductDataParams{Name: &a.Title},
			},
		}},
		Locale:     new(cmp.Or(locales[a.Language], "en")),
		SuccessURL: &a.ReturnURL,
		CancelURL:  &a.BackURL,
		ExpiresAt:  new(a.ExpiresAt.Unix()),
	}
	offerCard(params, a)
	params.SetIdempotencyKey("attempt-" + a.ID.String())
	session, err := send(ctx, p, "create a session", func() (*sdk.CheckoutSession, error) {
		return p.client.V1CheckoutSessions.Create(ctx, params)
	})
	if status := refusalIn(err).status; status == http.StatusBadRequest || status >= http.StatusInternalServerError {
		// Stripe replays its first answer to a key, even a 500.
		err = rejected(err)
	}
	if err != nil {
		return payments.Page{}, err
	}
	return payments.Page{Reference: session.ID, URL: session.URL}, nil
}

// Status implements payments.Provider.
func (p *Provider) Status(ctx context.Context, reference string) (payments.Outcome, error) {
	if isDebit(reference) {
		return debited(p.readDebit(ctx, reference))
	}
	params := &sdk.CheckoutSessionRetrieveParams{}
	params.AddExpand("payment_intent.payment_method")
	session, err := send(ctx, p, "read a session", func() (*sdk.CheckoutSession, error) {
		return p.client.V1CheckoutSessions.Retrieve(ctx, reference, params)
	})
	if err != nil {
		return payments.Outcome{}, err
	}
	intent := session.PaymentIntent
	switch {
	case session.Status == sdk.CheckoutSessionStatusExpired:
		return payments.Outcome{State: payments.Expired}, nil
	case session.Status != sdk.CheckoutSessionStatusComplete:
		// That includes a declined card: the buyer stays on the page, and may try another.
		return payments.Outcome{State: payments.Open}, nil
	case intent == nil:
		return payments.Outcome{}, fmt.Errorf("the session %s is complete, but has no payment", reference)
	case session.PaymentStatus == sdk.CheckoutSessionPaymentStatusPaid:
		return paid(session), nil
	case intent.Status == sdk.PaymentIntentStatusRequiresPaymentMethod, intent.Status == sdk.PaymentIntentStatusCanceled:
		return payments.Outcome{State: payments.Declined}, nil
	}
	return payments.Outcome{State: payments.Open}, nil
}

func paid(session *sdk.CheckoutSession) payments.Outcome {
	outcome := payments.Outcome{
		State: payments.Paid, Payment: session.PaymentIntent.ID, Method: Name,
		Charge: money.Amount(session.AmountTotal), Currency: strings.ToUpper(string(session.Currency)),
	}
	if method := session.PaymentIntent.PaymentMethod; method != nil {
		outcome.Method, outcome.Card = string(method.Type), keptBy(session, method)
	}
	return outcome
}

// Close implements payments.Provider.
func (p *Provider) Close(ctx context.Context, reference string) (payments.Outcome, error) {
	if isDebit(reference) {
		return p.closeDebit(ctx, reference)
	}
	session, failure := send(ctx, p, "expire a session", func() (*sdk.CheckoutSession, error) {
		return p.client.V1CheckoutSessions.Expire(ctx, reference, nil)
	})
	if failure == nil && session.Status == sdk.CheckoutSessionStatusExpired {
		return payments.Outcome{State: payments.Expired}, nil
	}
	// Only an open session can be expired, and the error does not say what else it is.
	outcome, err := p.Status(ctx, reference)
	if err != nil || outcome.State == payments.Open && refusalIn(failure).status != http.StatusBadRequest {
		return outcome, errors.Join(failure, err)
	}
	return outcome, nil
}
