package sandbox

import (
	"context"
	"errors"

	"parkett/server/accounts"
	"parkett/server/payments"
	"parkett/server/payments/sandbox/internal/sql"
)

const defaultHolder = "Test Card"

var lastDigits = map[string]string{"visa": "4242", "mastercard": "4444"}

// keptBy returns the invented card that a payment saved, or nil. Its token is the payment's reference.
func keptBy(payment sql.SandboxPayment) *payments.KeptCard {
	if payment.Brand == "" {
		return nil
	}
	return &payments.KeptCard{
		Token: payment.Reference, Fingerprint: payment.Brand, Reusable: true,
		CardDetails: payments.CardDetails{
			Brand: payment.Brand, Last4: lastDigits[payment.Brand], Holder: payment.Holder,
			ExpiryMonth: 12, ExpiryYear: payment.CreatedAt.Year() + 3,
			Address: accounts.Address{Line1: "Provgatan 1", City: "Stockholm", PostalCode: "111 11", Country: "SE"},
		},
	}
}

// ForgetCard implements payments.Provider.
func (p *Provider) ForgetCard(ctx context.Context, token string) error {
	return errors.Join(sql.New(p.pool).ForgetCard(ctx, token), sql.New(p.pool).ForgetMandate(ctx, token))
}
