package ballots

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/google/uuid"

	"parkett/server/accounts"
	"parkett/server/ballots/internal/sql"
	"parkett/server/checkout"
	"parkett/server/inventory"
	"parkett/server/line"
	"parkett/server/orders"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/pricing"
	"parkett/server/products/tickets"
	"parkett/server/settings"
)

const settleBatch = 200

// Resume gives the entries of drawn ballots their orders and mails, a batch at a time. Each entry is one
// transaction, so it may be stopped anywhere, and any number of nodes may run it at once.
func (s *Service) Resume(ctx context.Context) error {
	ids, err := sql.New(s.Pool).Unfinished(ctx)
	for _, id := range ids {
		err = errors.Join(err, s.settleSome(ctx, id))
	}
	return err
}

func (s *Service) settleSome(ctx context.Context, id int64) error {
	venue, b, offered, err := s.prepare(ctx, id)
	if err != nil {
		return err
	}
	waiting, err := sql.New(s.Pool).Unsettled(ctx, id, settleBatch)
	for _, customerID := range waiting {
		// One that fails holds up no other, since each has seats of its own.
		err = errors.Join(err, s.Pool.InTx(ctx, func(tx *db.Tx) error {
			return (&settling{Service: s, tx: tx, venue: venue, offered: offered}).settle(ctx, b, customerID)
		}))
		if ctx.Err() != nil {
			return err
		}
	}
	return errors.Join(err, s.Pool.InTx(ctx, func(tx *db.Tx) error {
		finished, err := sql.New(tx).Finish(ctx, id)
		if finished > 0 {
			s.Catalogue.Changed(tx, b.performanceIDs()...)
		}
		return err
	}))
}

// settling is the transaction of one entry.
type settling struct {
	*Service
	tx       *db.Tx
	venue    settings.Venue
	offered  offers
	ballot   ballot
	customer accounts.Customer
	entry    sql.BallotEntry
}

func (s *settling) settle(ctx context.Context, known ballot, customerID uuid.UUID) (err error) {
	if err := checkout.ShareLock(ctx, s.tx, slices.Sorted(slices.Values(known.performanceIDs()))); err != nil {
		return err
	}
	if s.customer, err = accounts.Lock(ctx, s.tx, customerID); err == nil {
		s.entry, err = sql.New(s.tx).LockUnsettled(ctx, known.ID, customerID)
	}
	if db.NoRows(err) || fault.Code(err) == fault.Code(accounts.LoginRequired()) {
		// Another node has settled it, or it has gone with its account.
		return nil
	}
	if err != nil {
		return err
	}
	// Read again, now that no date can be cancelled.
	if s.ballot, err = read(ctx, s.tx, known.ID); err != nil {
		return err
	}
	order, err := s.orderOrReseat(ctx)
	if err != nil {
		return err
	}
	outcome := Lost
	l := letter{venue: s.venue, ballot: s.ballot, to: s.customer.Booker(), language: s.entry.Language, origin: s.ballot.Origin}
	message := l.toAll("lost", "lost")
	if order != nil {
		date, won, next := s.ballot.date(s.entry.PerformanceID), "won", "reserved"
		if date.DressRehearsal {
			won = "wonRehearsal"
		}
		if order.Total == 0 {
			next = "free"
		}
		outcome, l.when, s.entry.OrderID = Won, date.StartsAt, uuid.NullUUID{UUID: order.ID, Valid: true}
		message = l.toAll("won", won, next)
	}
	err = sql.New(s.tx).Settle(ctx, sql.SettleParams{
		BallotID: known.ID, CustomerID: customerID, Outcome: string(outcome), OrderID: s.entry.OrderID, PerformanceID: s.entry.PerformanceID, Seats: s.entry.Seats,
	})
	if err != nil {
		return err
	}
	return s.Outbox.Send(ctx, s.tx, message)
}

// orderOrReseat returns no order for an entry that gets nothing. If the box office has taken
// its seats since the draw, or its date is off, it chooses again among seats that no other entry was given.
func (s *settling) orderOrReseat(ctx context.Context) (order *orders.Order, err error) {
	if s.entry.PerformanceID == 0 {
		return nil, nil
	}
	err = s.tx.Try(ctx, func() (err error) {
		order, err = s.order(ctx)
		return err
	})
	if fault.Code(err) == "" {
		return order, err
	}
	all, err := openHouses(ctx, s.tx, s.venue, s.ballot, s.offered)
	if err != nil {
		return nil, err
	}
	others, err := sql.New(s.tx).Allotted(ctx, s.ballot.ID, s.customer.ID)
	if err != nil {
		return nil, err
	}
	for _, other := range others {
		if h := all[other.PerformanceID]; h != nil {
			h.take(other.Seats)
		}
	}
	if all.allot(&s.entry); s.entry.PerformanceID == 0 {
		return nil, nil
	}
	// If these too are taken, the transaction fails and the next round tries again.
	return s.order(ctx)
}

func (s *settling) order(ctx context.Context) (*orders.Order, error) {
	offer, date := s.offered[s.entry.PerformanceID], s.ballot.date(s.entry.PerformanceID)
	if offer == nil || date == nil || date.Cancelled || !s.ballot.now.Before(date.StartsAt) {
		return nil, fault.New(fault.Conflict, inventory.SeatTaken, "The performance can no longer be given.")
	}
	sale := checkout.CounterSale{Draft: orders.Draft{
		CustomerID: uuid.NullUUID{UUID: s.customer.ID, Valid: true}, Booker: s.customer.Booker(), SellerID: s.ballot.DrawnBy,
		Origin: s.ballot.Origin, Language: s.entry.Language, Currency: s.venue.Currency,
	}}
	sale.Details.Delivery = settings.ETicket
	for _, seat := range s.entry.Seats {
		l, err := tickets.Line(offer, seat, priceType(s.venue))
		if err != nil {
			return nil, err
		}
		sale.Lines = append(sale.Lines, l)
	}
	addresses, err := accounts.Addresses(ctx, s.tx, s.customer.ID)
	if err != nil {
		return nil, err
	}
	for _, saved := range addresses {
		if saved.Primary || saved.Billing {
			sale.Details.BillingAddress = &saved.Address
		}
	}
	if sale.Quote, err = line.Price(s.venue, sale.Lines, pricing.Choices{}); err != nil {
		return nil, err
	}
	var order orders.Order
	event := orders.Event{Kind: orders.EventSold, SellerID: s.ballot.DrawnBy, Count: len(sale.Lines)}
	if sale.Quote.Totals().Total == 0 {
		order, err = s.Checkout.SellAtCounter(ctx, s.tx, sale)
	} else {
		// From now and not from the draw, so that an interruption costs no winner time.
		until := s.ballot.now.Add(time.Duration(s.ballot.PayHours) * time.Hour).Truncate(time.Minute)
		event.Kind, event.Until = orders.EventReserved, new(slices.MinFunc([]time.Time{until, date.StartsAt}, time.Time.Compare))
		order, err = s.Checkout.ReserveAtCounter(ctx, s.tx, sale, *event.Until)
	}
	if err != nil {
		return nil, err
	}
	event.OrderID = order.ID
	return &order, orders.Note(ctx, s.tx, event)
}
