package app

import (
	"time"

	"parkett/server/accountviews"
	"parkett/server/ballots"
	"parkett/server/surveys"
)

type ballotParts struct{ Ballots *ballots.Service }

// wireSpecialSales wires ballots, and the forms and pages that staff write for customers.
func (s *Shop) wireSpecialSales() error {
	pool := s.backends.Pool
	s.Ballots = &ballots.Service{Pool: pool, Settings: s.settings, Catalogue: s.catalogue, Checkout: s.Checkout, Outbox: s.Outbox}
	s.Ballots.Routes(s.API)
	s.Accounts.Keep("ballots", s.Ballots.Records())
	s.chores = append(s.chores, chore{2 * time.Second, "carrying out draws", s.Ballots.Resume})

	(&surveys.Service{Pool: pool, Settings: s.settings, Catalogue: s.catalogue}).Routes(s.API)
	s.Accounts.Keep("answers", surveys.Records())
	(&accountviews.Service{Pool: pool, Privileges: &s.Baskets.Privileges}).Routes(s.API)
	return nil
}
