package tickets

import (
	"context"
	"slices"

	"parkett/server/catalogue"
	"parkett/server/line"
	"parkett/server/platform/db"
)

// Seat drafts the visitor's ticket for a seat at an open price type, for a kind that has a sale window of its own.
func (k *Kind) Seat(ctx context.Context, offer *catalogue.Offer, seat int, priceTypeID int64) (line.Line, error) {
	s, err := k.saleOf(ctx, offer)
	if err != nil {
		return line.Line{}, err
	}
	l, err := Line(offer, seat, priceTypeID)
	if err != nil {
		return l, err
	}
	key, err := s.reach(seat)
	if key != "" {
		l.Requires = []line.Privilege{key}
	}
	return l, err
}

// CheckLimits holds all the seats that a buyer is buying, of whatever kind, against limits for each customer.
func (*Kind) CheckLimits(ctx context.Context, tx *db.Tx, buyer line.Buyer, limits []catalogue.Limit) error {
	return checkLimits(ctx, tx, buyer, limits, slices.DeleteFunc(slices.Clone(buyer.Basket), func(l line.Line) bool { return l.Admission == nil }))
}
