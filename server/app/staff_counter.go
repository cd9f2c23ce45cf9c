package app

import (
	"time"

	"parkett/server/boxoffice"
)

func (s *Shop) wireStaffCounter() error {
	office := &boxoffice.Service{
		Pool: s.backends.Pool, Settings: s.settings, Catalogue: s.catalogue,
		Accounts: s.Accounts, Baskets: s.Baskets, Checkout: s.Checkout, Documents: s.Documents,
	}
	office.Routes(s.API)
	s.Accounts.Keep("boxOfficeNotes", boxoffice.Records())
	s.chores = append(s.chores,
		chore{time.Second, "releasing overdue reservations", s.Checkout.ReleaseOverdue},
		chore{10 * time.Second, "reminding of reservations", s.Checkout.Remind},
		chore{15 * time.Second, "indexing customers and orders", office.Index})
	return nil
}
