package app

import (
	"parkett/server/products/merchandise"
	"parkett/server/products/supplements"
	"parkett/server/settings"
)

func (s *Shop) wireExtras() error {
	extras, goods := supplements.New(s.backends.Pool, s.settings), merchandise.New(s.backends.Pool, s.settings)
	s.sell(extras)
	s.sell(goods)
	extras.Routes(s.API, s.Baskets)
	goods.Routes(s.API, s.Baskets)
	s.Checkout.Offer(settings.StepUpsells, extras.Upsell)
	s.Checkout.Offer(settings.StepUpsells, goods.Upsell)
	return nil
}
