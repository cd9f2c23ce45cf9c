package app

import (
	"context"
	"time"

	"parkett/server/accounts"
	"parkett/server/boxoffice/attention"
	"parkett/server/boxoffice/holders"
	"parkett/server/boxoffice/returns"
	"parkett/server/mail"
	"parkett/server/platform/db"
)

func (s *Shop) wireStaffReturns() error {
	pool := s.backends.Pool
	desk := &returns.Service{Pool: pool, Settings: s.settings, Catalogue: s.catalogue, Checkout: s.Checkout, Documents: s.Documents}
	s.returns = desk
	desk.Routes(s.API)
	desk.CustomerRoutes(s.API)
	matters := &attention.Service{Pool: pool, Checkout: s.Checkout, Returns: desk, Outbox: s.Outbox}
	matters.Routes(s.API)
	notices := &holders.Service{
		Pool: pool, Settings: s.settings, Catalogue: s.catalogue, Checkout: s.Checkout, Documents: s.Documents,
		Outbox: s.Outbox, Returns: desk, Queue: s.queue,
	}
	notices.Routes(s.API)
	s.chores = append(s.chores, chore{5 * time.Second, "resuming notices to ticket holders", notices.Resume})

	// Credit is bookkeeping and names nobody, so it stays with an erased account's blank row.
	s.Accounts.Keep("credit", accounts.Records{
		Export: func(ctx context.Context, q db.Querier, c accounts.Customer) (any, error) {
			return returns.AccountOf(ctx, q, c.ID)
		},
	})
	s.Accounts.Keep("undeliveredMail", accounts.Records{
		Export: func(ctx context.Context, q db.Querier, c accounts.Customer) (any, error) {
			if !c.EmailProven || c.Email == "" {
				return []mail.Undelivered{}, nil
			}
			return mail.ListUndelivered(ctx, q, c.Email)
		},
		Erase: func(ctx context.Context, tx *db.Tx, c accounts.Customer) error {
			return mail.EraseUndelivered(ctx, tx, c.Email)
		},
	})
	return notices.Wire()
}
