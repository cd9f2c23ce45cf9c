package app

import (
	"time"

	"parkett/server/products/memberships"
	"parkett/server/renewals"
	"parkett/server/settings"
)

type membershipParts struct{ Renewals *renewals.Service }

func (s *Shop) wireMemberships() error {
	kind := &memberships.Kind{Pool: s.backends.Pool, Settings: s.settings, Gateway: s.Checkout.Gateway, Outbox: s.Outbox}
	s.sell(kind)
	kind.Routes(s.API, s.Baskets, s.Accounts)
	s.Baskets.Privileges = append(s.Baskets.Privileges, memberships.Privileges)
	s.Checkout.Offer(settings.StepMemberships, kind.Offer)
	s.Accounts.Keep("memberships", kind.Records())

	s.Renewals = &renewals.Service{Pool: s.backends.Pool, Settings: s.settings, Checkout: s.Checkout, Memberships: kind}
	s.Renewals.Routes(s.API)
	s.chores = append(s.chores,
		chore{time.Minute, "reminding members", kind.Remind},
		chore{15 * time.Second, "renewing memberships", s.Renewals.Renew},
		chore{time.Minute, "following up mandates", s.Renewals.SettleMandates})
	return nil
}
