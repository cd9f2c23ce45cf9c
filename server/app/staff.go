package app

import (
	"time"

	"parkett/server/access"
	"parkett/server/payments/stripe"
	"parkett/server/rehearsals"
)

// StaffOptions say who may call the staff routes.
type StaffOptions struct {
	// DemoTokens lets anyone have a token for rehearsals, and see the invented staff's logins. It is for the demo and tests.
	DemoTokens bool
	// Seal encrypts the keys of the staff's authenticator apps.
	Seal access.Seal
}

type staffParts struct{ Rehearsals *rehearsals.Service }

func (s *Shop) wireStaff() error {
	gate, err := access.NewGate(s.backends.Pool)
	if err != nil {
		return err
	}
	s.API.AuthorizeStaff = gate.Authorize
	gate.Routes(s.API)
	gate.LetActForCustomers(s.API, s.Accounts, s.log)
	s.catalogue.StaffRoutes(s.API)
	if s.options.DemoTokens {
		gate.OpenToDemoVisitors(s.API, s.backends.Installation.Key("demo token"))
	}

	s.Rehearsals = &rehearsals.Service{Pool: s.backends.Pool, Catalogue: s.catalogue, Publisher: s.publisher, Provider: s.options.PaymentProvider}
	if s.options.PaymentProvider == stripe.Name {
		s.Rehearsals.CheckoutsPerSecond = stripe.CheckoutsPerSecond
	}
	s.Rehearsals.Routes(s.API)
	s.chores = append(s.chores, chore{5 * time.Minute, "clearing old rehearsals", s.Rehearsals.ClearOld})
	return nil
}

func demoStaff() StaffOptions { return StaffOptions{DemoTokens: true} }
