package stripe

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"strings"

	sdk "github.com/stripe/stripe-go/v85"

	"parkett/server/payments"
	"parkett/server/platform/money"
)

// isDebit tells an unattended attempt's reference, which is a PaymentIntent, from a session.
func isDebit(reference string) bool { return strings.HasPrefix(reference, "pi_") }

// openDebit makes a PaymentIntent and leaves it unconfirmed. One whose name is lost on
// the way is never confirmed, so this needs no idempotency key, which would last only a day.
func (p *Provider) openDebit(ctx context.Context, a payments.Attempt) (payments.Page, error) {
	customer, method, _ := strings.Cut(a.CardToken, "/")
	params := &sdk.PaymentIntentCreateParams{
		Amount: new(int64(a.Charge)), Currency: new(strings.ToLower(a.ChargeCurrency)), Description: &a.Title,
		Customer: &customer, PaymentMethod: &method, Metadata: map[string]string{attemptKey: a.ID.String()},
		PaymentMethodTypes: sdk.StringSlice([]string{typeOf(a.Methods[0], a.ChargeCurrency)}),
	}
	intent, err := send(ctx, p, "create a payment", func() (*sdk.PaymentIntent, error) {
		return p.client.V1PaymentIntents.Create(ctx, params)
	})
	if refusesForGood(err) {
		err = rejected(err)
	}
	if err != nil {
		return payments.Page{}, err
	}
	return payments.Page{Reference: intent.ID}, nil
}

func refusesForGood(err error) bool {
	return slices.Contains([]int{http.StatusBadRequest, http.StatusPaymentRequired, http.StatusNotFound}, refusalIn(err).status)
}

func (p *Provider) readDebit(ctx context.Context, reference string) (*sdk.PaymentIntent, error) {
	return send(ctx, p, "read a payment", func() (*sdk.PaymentIntent, error) {
		return p.client.V1PaymentIntents.Retrieve(ctx, reference, nil)
	})
}

// Collect implements payments.Mandator. A PaymentIntent succeeds at most once.
func (p *Provider) Collect(ctx context.Context, reference string) (payments.Outcome, error) {
	intent, err := p.readDebit(ctx, reference)
	if err == nil && intent.Status == sdk.PaymentIntentStatusRequiresConfirmation {
		intent, err = send(ctx, p, "confirm a payment", func() (*sdk.PaymentIntent, error) {
			return p.client.V1PaymentIntents.Confirm(ctx, reference, &sdk.PaymentIntentConfirmParams{OffSession: new(true)})
		})
		if refusesForGood(err) {
			// That is a decline, or another node has come first.
			intent, err = p.readDebit(ctx, reference)
		}
	}
	if err != nil {
		return payments.Outcome{}, err
	}
	// Nobody is there to answer a bank that asks for more.
	if intent.Status == sdk.PaymentIntentStatusRequiresConfirmation || intent.Status == sdk.PaymentIntentStatusRequiresAction {
		return p.closeDebit(ctx, reference)
	}
	return debited(intent, nil)
}

func (p *Provider) closeDebit(ctx context.Context, reference string) (payments.Outcome, error) {
	intent, failure := send(ctx, p, "cancel a payment", func() (*sdk.PaymentIntent, error) {
		return p.client.V1PaymentIntents.Cancel(ctx, reference, nil)
	})
	if failure == nil {
		return debited(intent, nil)
	}
	outcome, err := debited(p.readDebit(ctx, reference))
	if err != nil || outcome.State == payments.Open && !refusesForGood(failure) {
		return outcome, errors.Join(failure, err)
	}
	return outcome, nil
}

func debited(intent *sdk.PaymentIntent, err error) (payments.Outcome, error) {
	switch {
	case err != nil:
		return payments.Outcome{}, err
	case intent.Status == sdk.PaymentIntentStatusRequiresPaymentMethod, intent.Status == sdk.PaymentIntentStatusCanceled:
		return payments.Outcome{State: payments.Declined}, nil
	case intent.Status != sdk.PaymentIntentStatusSucceeded:
		return payments.Outcome{State: payments.Open}, nil
	}
	method := payments.ByDirectDebit
	if slices.Contains(intent.PaymentMethodTypes, payments.ByCard) {
		method = payments.ByCard
	}
	return payments.Outcome{
		State: payments.Paid, Payment: intent.ID, Method: method,
		Charge: money.Amount(intent.Amount), Currency: strings.ToUpper(string(intent.Currency)),
	}, nil
}
