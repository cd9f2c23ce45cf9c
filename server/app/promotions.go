package app

import (
	"time"

	"parkett/server/products/tickets"
	"parkett/server/promotions"
)

func (s *Shop) wirePromotions(ticketKind *tickets.Kind) {
	codes := &promotions.Service{
		Pool: s.backends.Pool, Settings: s.settings, Accounts: s.Accounts, Baskets: s.Baskets, Catalogue: s.catalogue,
		TicketKinds: []string{ticketKind.Name()},
	}
	ticketKind.Promotions, s.Checkout.Promotions = codes, codes
	codes.Routes(s.API)
	s.chores = append(s.chores, chore{time.Hour, "clearing old attempts at promo codes", codes.ClearOld})
}
