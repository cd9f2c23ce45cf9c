package payments

import (
	"context"
	"errors"

	"parkett/server/platform/db"
	"parkett/server/platform/money"
)

// SmallestDebit is the least that can be collected in a currency.
func SmallestDebit(currency string) money.Amount { return max(1, minimums[currency]) }

// RecordDebit is Record for an attempt that is collected under an active mandate, without a page.
func RecordDebit(ctx context.Context, tx *db.Tx, a Attempt, m Mandate) (Attempt, error) {
	a.Provider, a.Unattended = m.provider, true
	a.Terms = Terms{Methods: []string{m.Method}, Charge: a.Amount, ChargeCurrency: a.Currency, CardToken: m.token}
	return Record(ctx, tx, a)
}

// Collect takes the money of an open, unattended attempt, and returns the attempt as it was when the provider was asked.
// The provider's name for the payment is stored before any money is taken under it, and is never
// replaced. So no crash, repeat or second node can charge twice, however long the pause between them.
func (g *Gateway) Collect(ctx context.Context, a Attempt) (_ Attempt, outcome Outcome, err error) {
	page, err := g.Open(ctx, a)
	// A mandate at a provider that the venue has left can never be used.
	if errors.Is(err, ErrRejected) || a.Page.Reference == "" && g.provider != nil && g.provider.Name() != a.Provider {
		return a, Outcome{State: Declined}, nil
	}
	if err != nil {
		return a, outcome, err
	}
	a.Page = page
	err = g.call(ctx, a.Provider, func(ctx context.Context, provider Provider) (err error) {
		outcome, err = provider.Collect(ctx, page.Reference)
		return err
	})
	return a, outcome, err
}
