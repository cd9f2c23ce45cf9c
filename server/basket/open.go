package basket

import (
	"context"
	"errors"
	"slices"
	"time"

	"parkett/server/accounts"
	"parkett/server/basket/internal/sql"
	"parkett/server/inventory"
	"parkett/server/line"
	"parkett/server/platform/carpool"
	"parkett/server/platform/db"
	"parkett/server/platform/httpx"
	"parkett/server/settings"
)

const (
	openingsAtOnce = 32
	sharedTimeout  = 10 * time.Second
)

// opening is a basket that has never been stored, with its first lines.
type opening struct {
	visitor httpx.CookieHash
	basket  *Basket
	venue   settings.Venue
}

// open stores a new basket and takes its seats. That is most of an on-sale's work, so
// those that come together share a transaction. If another tab has stored the basket
// meanwhile, a constraint refuses it.
func (s *Service) open(ctx context.Context, o opening) error {
	s.startOpenings.Do(func() { s.openings = carpool.New(openingsAtOnce, s.openTogether) })
	o.basket.version = 1
	if err := s.openings.Ride(o); !errors.Is(err, carpool.ErrGoAlone) {
		return err
	}
	return s.Pool.InTx(ctx, func(tx *db.Tx) error { return s.store(ctx, tx, []opening{o}) })
}

// openTogether serves all or none. On any refusal, or a lock that is not soon had,
// each goes alone, so nobody waits long for another's seat or gets another's answer.
func (s *Service) openTogether(all []opening) []error {
	ctx, cancel := context.WithTimeout(context.Background(), sharedTimeout)
	defer cancel()
	outcomes := slices.Repeat([]error{carpool.ErrGoAlone}, len(all))
	var riders []opening
	var places []int
	var claimed []inventory.Seat
	for i, o := range all {
		if seats := line.Seats(o.basket.stored); !slices.ContainsFunc(seats, func(seat inventory.Seat) bool { return slices.Contains(claimed, seat) }) {
			riders, places, claimed = append(riders, o), append(places, i), append(claimed, seats...)
		}
	}
	err := s.Pool.InTx(ctx, func(tx *db.Tx) error {
		if err := sql.New(tx.Later()).WaitBriefly(ctx); err != nil {
			return err
		}
		return s.store(ctx, tx, riders)
	})
	// After an outage the commit may have been made.
	if err == nil || db.Outage(err) {
		for _, i := range places {
			outcomes[i] = err
		}
	}
	return outcomes
}

func (s *Service) store(ctx context.Context, tx *db.Tx, all []opening) error {
	var rows sql.OpenParams
	var moves []inventory.Move
	var baskets []*Basket
	for _, o := range all {
		b := o.basket
		lines, err := s.announce(tx, b)
		if err != nil {
			return err
		}
		rows.Ids, rows.CookieHashes, rows.Lines = append(rows.Ids, b.ID), append(rows.CookieHashes, o.visitor[:]), append(rows.Lines, lines)
		rows.Deadlines, rows.Networks = append(rows.Deadlines, *b.heldUntil), append(rows.Networks, b.network)
		moves, baskets = append(moves, line.Hold(nil, b.stored, b.ID)...), append(baskets, b)
	}
	if err := accounts.OpenSessions(ctx, tx, rows.CookieHashes); err != nil {
		return err
	}
	if err := sql.New(tx.Later()).Open(ctx, rows); err != nil {
		return err
	}
	if err := checkNetworks(ctx, tx, all[0].venue, baskets...); err != nil {
		return err
	}
	return s.Stock.Apply(ctx, tx, moves)
}
