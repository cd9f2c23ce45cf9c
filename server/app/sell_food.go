package app

import (
	"parkett/server/products/food"
	"parkett/server/settings"
)

func (s *Shop) wireFood() error {
	kitchen := food.New(s.Baskets, s.catalogue, s.Accounts)
	for _, kind := range kitchen.Kinds() {
		s.sell(kind)
	}
	s.Checkout.Offer(settings.StepAddOns, kitchen.Offer)
	kitchen.Routes(s.API)
	return nil
}
