package drill

import (
	"context"
	"fmt"

	"parkett/loadtest/buyer"
)

// insist repeats a request, which must be safe to repeat, until it succeeds.
func (r *round) insist(ctx context.Context, what string, request func(context.Context) error) error {
	var last error
	err := r.await(ctx, what, func(ctx context.Context) (bool, error) {
		failure := request(ctx)
		if ctx.Err() == nil {
			last = failure
		}
		return failure == nil, nil
	})
	if err != nil && last != nil {
		return fmt.Errorf("%w: %w", err, last)
	}
	return err
}

// newVisitor returns a buyer who has a cookie already, so that a lost answer cannot make them someone else.
func (r *round) newVisitor(ctx context.Context, till *buyer.Buyer) (*buyer.Buyer, error) {
	visitor := till.Stranger()
	return visitor, r.insist(ctx, "a shop to show a basket", func(ctx context.Context) error {
		_, err := visitor.Basket(ctx)
		return err
	})
}

// pay buys a spare seat through one shop, as far as the provider's page takes it.
func (r *round) pay(ctx context.Context, till *buyer.Buyer, seat int, decision buyer.Decision) (order buyer.Order, err error) {
	visitor, err := r.newVisitor(ctx, till)
	if err != nil {
		return order, err
	}
	err = r.insist(ctx, "a shop to take an order", func(ctx context.Context) error {
		basket, err := visitor.Hold(ctx, r.spareID, seat)
		if err == nil {
			order, err = visitor.Checkout(ctx, buyer.Details{Name: "Drill", Email: "drill@example.invalid", AcceptTerms: true, ExpectedTotal: basket.Total})
		}
		return err
	})
	if err != nil {
		return order, err
	}
	return order, r.insist(ctx, "a shop to take a payment", func(ctx context.Context) error { return visitor.Decide(ctx, order, decision) })
}

// buy returns once one shop has sold a seat and confirmed the order.
func (r *round) buy(ctx context.Context, till *buyer.Buyer, seat int) error {
	order, err := r.pay(ctx, till, seat, buyer.Decision{Outcome: buyer.Paid})
	if err != nil {
		return err
	}
	return r.insist(ctx, "a shop to confirm an order", func(ctx context.Context) error {
		standing, err := till.Verify(ctx, order)
		if err == nil && standing.Status != "confirmed" {
			err = fmt.Errorf("the order is %s", standing.Status)
		}
		return err
	})
}
