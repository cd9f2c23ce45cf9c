package app

import (
	"context"
	"time"

	"parkett/server/boxoffice"
	"parkett/server/ledger"
	"parkett/server/products/vouchers"
)

func (s *Shop) wireVouchers() error {
	pool := s.backends.Pool
	kind := &vouchers.Kind{Settings: s.settings, Mail: s.Documents.VouchersBought}
	s.sell(kind)
	kind.Routes(s.API, s.Baskets)
	s.Documents.WireVouchers(s.API)
	desk := &boxoffice.VoucherDesk{Pool: pool, Settings: s.settings, Documents: s.Documents}
	desk.Routes(s.API)
	s.chores = append(s.chores, chore{time.Hour, "forgetting wrong voucher codes", func(ctx context.Context) error { return ledger.ClearGuesses(ctx, pool) }})
	return nil
}
