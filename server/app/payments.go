package app

import (
	"context"
	"fmt"
	"time"

	"parkett/server/accounts"
	"parkett/server/orders"
	"parkett/server/payments"
	"parkett/server/payments/sandbox"
	"parkett/server/payments/stripe"
	"parkett/server/platform/db"
)

// PaymentOptions say who takes payments.
type PaymentOptions struct {
	// PaymentProvider is a provider's name. If empty, only rehearsals can be paid.
	PaymentProvider string
	// Stripe is used if it is the provider.
	Stripe stripe.Account
	// Intercept, if set, is put between the shop and its payment provider.
	Intercept func(payments.Provider) payments.Provider
}

func (s *Shop) wirePayments() (err error) {
	// Every node has the sandbox, since rehearsals are paid there.
	pretend := sandbox.New(s.backends.Pool, s.queue, s.backends.Installation.SandboxKey(), s.Checkout.Webhook)
	pretend.RehearsalsOnly = s.options.PaymentProvider != sandbox.Name
	pretend.Routes(s.API)
	var provider, forRehearsals payments.Provider = nil, pretend
	switch name := s.options.PaymentProvider; name {
	case "":
	case sandbox.Name:
		provider = pretend
	case stripe.Name:
		if provider, err = stripe.New(s.options.Stripe); err != nil {
			return err
		}
	default:
		return fmt.Errorf("there is no payment provider called %q; there are %q and %q", name, stripe.Name, sandbox.Name)
	}
	if s.options.Intercept != nil {
		provider, forRehearsals = s.options.Intercept(provider), s.options.Intercept(forRehearsals)
	}
	gateway := payments.NewGateway(s.backends.Pool, s.queue, provider, forRehearsals)
	s.Checkout.Gateway = gateway
	gateway.Routes(s.API, s.settings, s.Accounts)
	s.chores = append(s.chores, chore{time.Minute, "following up refunds", gateway.FollowUp})

	erase := func(ctx context.Context, tx *db.Tx, c accounts.Customer) error {
		return gateway.EraseCards(ctx, tx, c.ID)
	}
	s.Accounts.Keep("cards", accounts.Records{
		Export: func(ctx context.Context, q db.Querier, c accounts.Customer) (any, error) {
			return payments.ExportCards(ctx, q, c.ID)
		},
		// Whoever takes over an account must not be able to pay with its former user's cards.
		Erase: erase, Reclaimed: erase,
	})
	return nil
}

// PaymentMatter is a refund or dispute that staff should know of, with its order.
type PaymentMatter struct {
	payments.Matter
	Order orders.Order
}

// PaymentMatters returns what payments.Attention lists.
func PaymentMatters(ctx context.Context, databaseURL string, since time.Time) ([]PaymentMatter, error) {
	pool, err := db.Open(ctx, databaseURL)
	if err != nil {
		return nil, err
	}
	defer pool.Close()
	found, err := payments.Attention(ctx, pool, since)
	matters := make([]PaymentMatter, len(found))
	for i, matter := range found {
		matters[i].Matter = matter
		if matters[i].Order, err = orders.ByID(ctx, pool, matter.OrderID); err != nil {
			return nil, err
		}
	}
	return matters, err
}
