package app

import (
	"parkett/server/boxoffice/subscribers"
	"parkett/server/products/packages"
)

func (s *Shop) wirePackages() error {
	pool := s.backends.Pool
	kind := packages.New(packages.Parts{
		Pool: pool, Settings: s.settings, Catalogue: s.catalogue, Vacancies: s.tickets.Vacancies, Accounts: s.Accounts, Tickets: s.tickets,
	})
	s.sell(kind)
	kind.Routes(s.API, s.Baskets)
	desk := &subscribers.Service{Pool: pool, Settings: s.settings, Catalogue: s.catalogue, Packages: kind, Checkout: s.Checkout, Returns: s.returns, Queue: s.queue}
	desk.Routes(s.API)
	desk.Wire()
	return nil
}
