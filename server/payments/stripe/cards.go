package stripe

import (
	"cmp"
	"context"
	"strings"

	sdk "github.com/stripe/stripe-go/v85"

	"parkett/server/accounts"
	"parkett/server/payments"
)

// offerCard gives each saved card a Stripe customer of its own. The hosted page
// shows all of a customer's cards and cannot be told which to choose, so this is
// how it comes to show the one that the buyer chose here. A token is "customer/card".
func offerCard(params *sdk.CheckoutSessionCreateParams, a payments.Attempt) {
	if a.CardToken != "" {
		params.Customer = new(customerIn(a.CardToken))
		return
	}
	if a.Email != "" {
		params.CustomerEmail = &a.Email
	}
	if a.SaveCard {
		params.CustomerCreation = sdk.String(sdk.CheckoutSessionCustomerCreationAlways)
		params.BillingAddressCollection = sdk.String(sdk.CheckoutSessionBillingAddressCollectionRequired)
		params.PaymentIntentData.SetupFutureUsage = sdk.String(sdk.PaymentIntentSetupFutureUsageOnSession)
		// The consent was given on our page. Without this, Stripe's would not show the card again.
		params.PaymentMethodData = &sdk.CheckoutSessionCreatePaymentMethodDataParams{
			AllowRedisplay: sdk.String(sdk.PaymentMethodAllowRedisplayAlways),
		}
	}
}

func customerIn(token string) string {
	customer, _, _ := strings.Cut(token, "/")
	return customer
}

// keptBy returns the card that a paid session saved, or nil.
func keptBy(session *sdk.CheckoutSession, method *sdk.PaymentMethod) *payments.KeptCard {
	if session.Customer == nil || session.PaymentIntent.SetupFutureUsage == "" {
		return nil
	}
	kept := &payments.KeptCard{Token: session.Customer.ID + "/" + method.ID}
	// What Apple Pay and the like leave behind is not shown as a saved card.
	if card := method.Card; card != nil && card.Wallet == nil {
		kept.Reusable, kept.Fingerprint = true, cmp.Or(card.Fingerprint, method.ID)
		kept.CardDetails = payments.CardDetails{
			Brand: string(card.Brand), Last4: card.Last4, ExpiryMonth: int(card.ExpMonth), ExpiryYear: int(card.ExpYear),
		}
	}
	if billing := method.BillingDetails; billing != nil {
		kept.Holder = billing.Name
		if a := billing.Address; a != nil {
			kept.Address = accounts.Address{
				Line1: a.Line1, Line2: a.Line2, City: a.City, State: a.State, PostalCode: a.PostalCode, Country: a.Country,
			}
		}
	}
	return kept
}

// ForgetCard implements payments.Provider. Deleting a customer removes its card too.
func (p *Provider) ForgetCard(ctx context.Context, token string) error {
	_, err := send(ctx, p, "delete a customer", func() (*sdk.Customer, error) {
		return p.client.V1Customers.Delete(ctx, customerIn(token), nil)
	})
	if refusalIn(err).code == sdk.ErrorCodeResourceMissing {
		return nil
	}
	return err
}
