// Package renewals owns the automatic renewal of memberships: the mandates that
// are asked for, and the orders that are made and collected under them.
package renewals

import (
	"context"
	"errors"
	"time"

	"golang.org/x/sync/errgroup"

	"parkett/server/accounts"
	"parkett/server/basket"
	"parkett/server/checkout"
	"parkett/server/line"
	"parkett/server/orders"
	"parkett/server/payments"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/pricing"
	"parkett/server/products/memberships"
	"parkett/server/renewals/internal/sql"
	"parkett/server/settings"
)

const (
	batch  = 16
	atOnce = 8
	// tooLate is how long after its expiry a membership is no longer charged for, as after a long outage.
	tooLate = 30 * 24 * time.Hour
)

// Service renews memberships.
type Service struct {
	Pool        *db.Pool
	Settings    *settings.Store
	Checkout    *checkout.Service
	Memberships *memberships.Kind
}

// Renew makes orders for the memberships that are due, and follows up those that are being collected.
// Any number of nodes may run it at once, and stop at any point.
func (s *Service) Renew(ctx context.Context) error {
	venue, err := s.Settings.Current(ctx)
	if err != nil {
		return err
	}
	due, failures := sql.New(s.Pool).Due(ctx, venue.MembershipRenewalDays, batch)
	for _, id := range due {
		// A refusal, such as a purchase by hand that is under way, leaves it for a later round.
		if err := s.Pool.InTx(ctx, func(tx *db.Tx) error { return s.begin(ctx, tx, venue, id) }); fault.Code(err) == "" {
			failures = errors.Join(failures, err)
		}
	}
	open, err := sql.New(s.Pool).Lease(ctx, batch)
	var group errgroup.Group
	group.SetLimit(atOnce)
	for _, renewal := range open {
		group.Go(func() error { return s.follow(ctx, venue, renewal) })
	}
	return errors.Join(failures, err, group.Wait())
}

func (s *Service) begin(ctx context.Context, tx *db.Tx, venue settings.Venue, id int64) error {
	seen, err := memberships.ByID(ctx, tx, id)
	if err != nil {
		return err
	}
	payer, err := accounts.Lock(ctx, tx, seen.Payer.UUID)
	if err != nil {
		return err
	}
	if err := memberships.LockHolder(ctx, tx, line.Buyer{CustomerID: seen.Holder}); err != nil {
		return err
	}
	m, err := memberships.Lock(ctx, tx, id)
	if err != nil || m.MandateID == 0 || m.MandateID != seen.MandateID || m.Now.Before(m.RenewsAt(venue)) {
		return err
	}
	if underWay, err := sql.New(tx).UnderWay(ctx, id); err != nil || underWay {
		return err
	}
	if !m.AutoRenews() || m.Now.Sub(m.ExpiresAt) > tooLate {
		return s.Memberships.SwitchOff(ctx, tx, venue, m)
	}
	draft, err := s.draft(ctx, tx, venue, m, payer)
	if err != nil {
		return err
	}
	mandate, err := payments.MandateByID(ctx, tx, m.MandateID)
	if err != nil {
		return err
	}
	attempt, err := checkout.Debit(ctx, tx, venue, draft, mandate)
	if err != nil {
		return err
	}
	return sql.New(tx).Begin(ctx, sql.BeginParams{AttemptID: attempt.ID, MembershipID: id, MandateID: m.MandateID, RenewsFrom: m.ExpiresAt})
}

func (s *Service) draft(ctx context.Context, tx *db.Tx, venue settings.Venue, m memberships.Membership, payer accounts.Customer) (orders.Draft, error) {
	draft := orders.Draft{
		CustomerID: m.Payer, Booker: payer.Booker(), Origin: m.Origin, Language: m.Language, Currency: venue.Currency,
		Lines: []line.Line{m.RenewalLine()},
	}
	if m.Holder != m.Payer {
		holder, err := accounts.ByID(ctx, tx, m.Holder.UUID)
		if err != nil {
			return draft, err
		}
		draft.BookerID, draft.Booker.Name, draft.Details = m.Holder, holder.Name(), basket.Details{Payer: payer.Name()}
	}
	err := s.Memberships.Recheck(ctx, tx, line.Buyer{CustomerID: draft.CustomerID, BookerID: draft.BookerID}, draft.Lines)
	if err == nil {
		draft.Quote, err = line.Price(venue, draft.Lines, pricing.Choices{})
	}
	return draft, err
}

// follow collects a renewal, or takes it back if its mandate has ended, and acts on how it went.
func (s *Service) follow(ctx context.Context, venue settings.Venue, renewal sql.MembershipRenewal) error {
	m, err := memberships.ByID(ctx, s.Pool, renewal.MembershipID)
	if err != nil {
		return err
	}
	if m.MandateID == renewal.MandateID {
		err = s.Checkout.Collect(ctx, renewal.AttemptID)
	} else if err = s.Checkout.CloseAttempt(ctx, renewal.AttemptID); fault.Code(err) == payments.Unreachable {
		// A debit that is with the bank cannot be taken back.
		return nil
	}
	if err != nil {
		return err
	}
	attempt, err := payments.ByID(ctx, s.Pool, renewal.AttemptID)
	if err != nil || attempt.State == payments.Open {
		return err
	}
	order, err := orders.ByID(ctx, s.Pool, attempt.OrderID)
	if err != nil {
		return err
	}
	return s.Pool.InTx(ctx, func(tx *db.Tx) error { return s.end(ctx, tx, venue, renewal, order) })
}

func (s *Service) end(ctx context.Context, tx *db.Tx, venue settings.Venue, renewal sql.MembershipRenewal, order orders.Order) error {
	m, err := memberships.Lock(ctx, tx, renewal.MembershipID)
	if err != nil {
		return err
	}
	state := "withdrawn"
	if order.Status == orders.Confirmed {
		state = "paid"
	} else if m.MandateID == renewal.MandateID && m.ExpiresAt.Equal(renewal.RenewsFrom) {
		state = "failed"
	}
	if ended, err := sql.New(tx).End(ctx, state, renewal.AttemptID); err != nil || ended == 0 || state != "failed" {
		return err
	}
	return s.Memberships.RenewalFailed(ctx, tx, venue, m)
}
