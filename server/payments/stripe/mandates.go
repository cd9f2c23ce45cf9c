package stripe

import (
	"cmp"
	"context"
	"fmt"
	"net/http"

	sdk "github.com/stripe/stripe-go/v85"

	"parkett/server/payments"
)

// schemes are Stripe's direct debits, by currency. It has no Autogiro.
var schemes = map[string]string{"EUR": "sepa_debit", "GBP": "bacs_debit"}

// typeOf is Stripe's name for a mandate's method.
func typeOf(method, currency string) string {
	if method == payments.ByDirectDebit {
		return schemes[currency]
	}
	return method
}

// MandateMethods implements payments.Mandator.
func (*Provider) MandateMethods(currency string) []string {
	if schemes[currency] == "" {
		return []string{payments.ByCard}
	}
	return []string{payments.ByDirectDebit, payments.ByCard}
}

// OpenMandate implements payments.Mandator. Like a saved card, each mandate has a Stripe customer of its own.
func (p *Provider) OpenMandate(ctx context.Context, r payments.MandateRequest) (payments.Page, error) {
	params := &sdk.CheckoutSessionCreateParams{
		Mode:               sdk.String(sdk.CheckoutSessionModeSetup),
		PaymentMethodTypes: sdk.StringSlice([]string{typeOf(r.Method, r.Currency)}),
		CustomerCreation:   sdk.String(sdk.CheckoutSessionCustomerCreationAlways),
		CustomerEmail:      &r.Email,
		Locale:             new(cmp.Or(locales[r.Language], "en")),
		SuccessURL:         &r.ReturnURL,
		CancelURL:          &r.BackURL,
		ExpiresAt:          new(r.ExpiresAt.Unix()),
	}
	session, err := send(ctx, p, "create a session", func() (*sdk.CheckoutSession, error) {
		return p.client.V1CheckoutSessions.Create(ctx, params)
	})
	if err != nil {
		return payments.Page{}, err
	}
	return payments.Page{Reference: session.ID, URL: session.URL}, nil
}

// MandateStatus implements payments.Mandator.
func (p *Provider) MandateStatus(ctx context.Context, reference string, leave bool) (payments.MandateOutcome, error) {
	if leave {
		_, err := send(ctx, p, "expire a session", func() (*sdk.CheckoutSession, error) {
			return p.client.V1CheckoutSessions.Expire(ctx, reference, nil)
		})
		// Only an open session can be expired.
		if err != nil && refusalIn(err).status != http.StatusBadRequest {
			return payments.MandateOutcome{}, err
		}
	}
	params := &sdk.CheckoutSessionRetrieveParams{}
	params.AddExpand("setup_intent.payment_method")
	session, err := send(ctx, p, "read a session", func() (*sdk.CheckoutSession, error) {
		return p.client.V1CheckoutSessions.Retrieve(ctx, reference, params)
	})
	switch {
	case err != nil:
		return payments.MandateOutcome{}, err
	case session.Status == sdk.CheckoutSessionStatusExpired:
		return payments.MandateOutcome{State: payments.MandateFailed}, nil
	case session.Status != sdk.CheckoutSessionStatusComplete:
		return payments.MandateOutcome{State: payments.MandateOpen}, nil
	case session.SetupIntent == nil || session.Customer == nil:
		return payments.MandateOutcome{}, fmt.Errorf("the session %s is complete, but has set nothing up", reference)
	}
	return setUpBy(session.Customer.ID, session.SetupIntent), nil
}

func setUpBy(customer string, intent *sdk.SetupIntent) payments.MandateOutcome {
	if intent.Status == sdk.SetupIntentStatusProcessing || intent.Status == sdk.SetupIntentStatusRequiresAction {
		return payments.MandateOutcome{State: payments.MandateOpen}
	}
	method := intent.PaymentMethod
	if intent.Status != sdk.SetupIntentStatusSucceeded || method == nil {
		return payments.MandateOutcome{State: payments.MandateFailed, Token: customer}
	}
	outcome := payments.MandateOutcome{State: payments.MandateActive, Token: customer + "/" + method.ID}
	switch {
	case method.Card != nil:
		outcome.Last4 = method.Card.Last4
	case method.SEPADebit != nil:
		outcome.Last4 = method.SEPADebit.Last4
	case method.BACSDebit != nil:
		outcome.Last4 = method.BACSDebit.Last4
	}
	return outcome
}
