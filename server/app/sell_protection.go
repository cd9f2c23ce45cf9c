package app

import (
	"parkett/server/products/protection"
	"parkett/server/settings"
)

func (s *Shop) wireProtection() error {
	kind := &protection.Kind{Settings: s.settings}
	s.sell(kind)
	kind.Routes(s.API, s.Baskets)
	s.Checkout.Offer(settings.StepProtection, protection.Offer)
	return nil
}
