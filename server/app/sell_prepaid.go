package app

import "parkett/server/products/prepaid"

func (s *Shop) wirePrepaid() error {
	kind := &prepaid.Kind{Pool: s.backends.Pool, Settings: s.settings}
	s.sell(kind)
	kind.Routes(s.API, s.Baskets, s.Accounts)
	s.Baskets.Privileges = append(s.Baskets.Privileges, prepaid.Privileges)
	s.Accounts.Keep("ticketSubscriptions", prepaid.Records())
	return nil
}
