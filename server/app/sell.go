package app

import "parkett/server/line"

// sell registers a kind of product.
func (s *Shop) sell(kind line.Kind) {
	s.Baskets.Kinds = append(s.Baskets.Kinds, kind)
	s.Checkout.Kinds = s.Baskets.Kinds
}

// wireProducts wires all that is sold besides tickets.
func (s *Shop) wireProducts() error {
	for _, wire := range []func() error{
		s.wireExtras,
		s.wireSpecialSales,
		s.wireVouchers,
		s.wireGiving,
		s.wireAccessScheme,
		s.wireMemberships,
		s.wirePrepaid,
		s.wireProtection,
		s.wireFood,
		s.wirePackages,
	} {
		if err := wire(); err != nil {
			return err
		}
	}
	return nil
}
