package checkout

import (
	"context"
	"slices"

	"parkett/server/basket"
	"parkett/server/line"
	"parkett/server/orders"
	"parkett/server/platform/db"
	"parkett/server/promotions"
)

// visitWithPresentTerms is visit, after the basket has caught up with what staff have changed of its promo code.
func (s *Service) visitWithPresentTerms(ctx context.Context) (visit, error) {
	v, err := s.visit(ctx)
	if err != nil {
		return v, err
	}
	if changed, err := s.Promotions.Refresh(ctx, v.basket); err != nil || !changed {
		return v, err
	}
	return s.visit(ctx)
}

// checkRights refuses a basket whose promo code the buyer cannot use, or that needs a privilege which they
// lack. It reads nothing for a basket without either. It locks the code, so it comes before any stock is taken.
func (s *Service) checkRights(ctx context.Context, tx *db.Tx, buyer line.Buyer, b *basket.Basket) error {
	var codeID int64
	if promo := b.Progress().Promo; promo != nil {
		if err := s.Promotions.Admit(ctx, tx, promo.ID, buyer); err != nil {
			return err
		}
		codeID = promo.ID
	}
	return s.checkPrivileges(ctx, tx, buyer, b.Lines(), codeID)
}

// checkRightsLate is checkRights for an order that was given up, and has been paid after all.
func (s *Service) checkRightsLate(ctx context.Context, tx *db.Tx, order orders.Order, lines []line.Line) error {
	if order.PromoCodeID != 0 {
		if err := promotions.Readmit(ctx, tx, order.PromoCodeID, order.Buyer()); err != nil {
			return err
		}
	}
	return s.checkPrivileges(ctx, tx, order.Buyer(), lines, order.PromoCodeID)
}

func (s *Service) checkPrivileges(ctx context.Context, tx *db.Tx, buyer line.Buyer, lines []line.Line, codeID int64) error {
	has := append(line.Granted(lines), line.Code(codeID))
	lacks := func(p line.Privilege) bool { return !slices.Contains(has, p) }
	if !slices.ContainsFunc(lines, func(l line.Line) bool { return slices.ContainsFunc(l.Requires, lacks) }) {
		return nil
	}
	standing, err := s.Baskets.Privileges.Of(ctx, tx, buyer.CustomerID)
	if err != nil {
		return err
	}
	has = append(has, standing...)
	for _, l := range lines {
		if i := slices.IndexFunc(l.Requires, lacks); i >= 0 {
			return promotions.Lacking(ctx, l, l.Requires[i])
		}
	}
	return nil
}
