package app

import (
	"context"
	"time"

	"github.com/google/uuid"

	"parkett/server/accessscheme"
	"parkett/server/line"
	"parkett/server/platform/db"
	"parkett/server/products/donations"
	"parkett/server/products/donations/giftaid"
	"parkett/server/products/feecover"
	"parkett/server/settings"
)

func (s *Shop) wireGiving() error {
	pool := s.backends.Pool
	gifts := &donations.Kind{Pool: pool, Settings: s.settings}
	s.sell(gifts)
	gifts.Routes(s.API, s.Baskets)
	s.Accounts.Keep("donations", donations.Records())

	(&giftaid.Service{Pool: pool, Settings: s.settings}).Routes(s.API)
	s.Checkout.Offer(settings.StepGiftAid, donations.OfferGiftAid)
	s.Accounts.Keep("giftAid", giftaid.Records())
	s.chores = append(s.chores, chore{time.Hour, "clearing old Gift Aid declarations", func(ctx context.Context) error { return giftaid.Forget(ctx, pool) }})

	cover := &feecover.Kind{Settings: s.settings}
	s.sell(cover)
	cover.Routes(s.API, s.Baskets)
	return nil
}

func (s *Shop) wireAccessScheme() error {
	(&accessscheme.Scheme{Pool: s.backends.Pool, Settings: s.settings}).Routes(s.API)
	s.Accounts.Keep("accessScheme", accessscheme.Records())
	s.Baskets.Privileges = append(s.Baskets.Privileges, func(ctx context.Context, q db.Querier, customerID uuid.UUID) ([]line.Privilege, error) {
		if registered, err := accessscheme.Registered(ctx, q, customerID); !registered {
			return nil, err
		}
		return []line.Privilege{line.Access}, nil
	})
	return nil
}
