// Package memberships owns the levels that a venue offers, and who holds which until when.
package memberships

import (
	"context"
	"time"

	"github.com/google/uuid"

	"parkett/server/line"
	"parkett/server/payments"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/money"
	"parkett/server/products/memberships/internal/sql"
	"parkett/server/settings"
)

const (
	day = 24 * time.Hour
	// earlyDaysAMonth keeps a short term from being renewed before about half of it has passed.
	earlyDaysAMonth = 14
)

// Membership is one holder's time at one level, at one instant of the database's clock.
type Membership struct {
	ID int64
	// Holder is not valid for a guest, or after the account is erased.
	Holder, Payer uuid.NullUUID
	ExpiresAt     time.Time
	// MandateID is 0 while auto-renew is off.
	MandateID int64
	// Failures counts the tries at this renewal that were declined.
	Failures         int
	Language, Origin string
	Now              time.Time

	row   sql.MembershipsRow
	level sql.MembershipLevel
}

func read(ctx context.Context, q db.Querier, ids []int64) ([]Membership, error) {
	if len(ids) == 0 {
		return nil, nil
	}
	rows, err := sql.New(q).Memberships(ctx, ids)
	all := make([]Membership, len(rows))
	for i, row := range rows {
		m := row.Membership
		all[i] = Membership{
			ID: m.ID, Holder: m.CustomerID, Payer: m.PayerID, ExpiresAt: m.ExpiresAt, Failures: m.Failures,
			Language: m.Language, Origin: m.Origin, Now: row.Now, row: row, level: row.MembershipLevel,
		}
		if m.MandateID != nil {
			all[i].MandateID = *m.MandateID
		}
	}
	return all, err
}

func notFound() error {
	return fault.New(fault.NotFound, "membership_not_found", "There is no such membership.")
}

// ByID returns a membership, or the refusal.
func ByID(ctx context.Context, q db.Querier, id int64) (Membership, error) {
	found, err := read(ctx, q, []int64{id})
	if err != nil {
		return Membership{}, err
	}
	if len(found) == 0 {
		return Membership{}, notFound()
	}
	return found[0], nil
}

// Lock returns a membership and keeps others from changing it. It comes after stock and before its mandate in the lock order.
func Lock(ctx context.Context, tx *db.Tx, id int64) (Membership, error) {
	if err := sql.New(tx).Lock(ctx, id); err != nil {
		return Membership{}, err
	}
	return ByID(ctx, tx, id)
}

// Managed is ByID for a customer, who must hold the membership or pay for it.
func Managed(ctx context.Context, q db.Querier, id int64, customer uuid.UUID) (Membership, error) {
	m, err := ByID(ctx, q, id)
	if err == nil && !m.ManagedBy(customer) {
		err = notFound()
	}
	return m, err
}

// ManagedBy reports whether a customer holds the membership or pays for it.
func (m Membership) ManagedBy(customer uuid.UUID) bool {
	id := uuid.NullUUID{UUID: customer, Valid: true}
	return m.Holder == id || m.Payer == id
}

func ofCustomer(ctx context.Context, q db.Querier, customer uuid.UUID) ([]Membership, error) {
	ids, err := sql.New(q).OfCustomer(ctx, customer)
	if err != nil {
		return nil, err
	}
	return read(ctx, q, ids)
}

// Privileges is the line.Source of members.
func Privileges(ctx context.Context, q db.Querier, customer uuid.UUID) (all []line.Privilege, err error) {
	levels, err := sql.New(q).ValidLevels(ctx, customer)
	if len(levels) > 0 {
		all = append(all, line.Member)
	}
	for _, id := range levels {
		all = append(all, line.MemberOf(id))
	}
	return all, err
}

// AutoRenews reports whether the next term is charged without anyone asking.
func (m Membership) AutoRenews() bool { return m.MandateID != 0 && m.level.Renewable }

// CanAutoRenew reports whether a mandate can be given for it. One that has lapsed is bought anew.
func (m Membership) CanAutoRenew() bool {
	return m.level.Renewable && m.Holder.Valid && (m.ExpiresAt.After(m.Now) || m.MandateID != 0)
}

// Price is what the next term costs. An automatic renewal never costs more than its payer was told.
func (m Membership) Price() money.Amount {
	if m.AutoRenews() {
		return min(m.level.Price, money.Amount(m.row.Membership.AgreedPrice))
	}
	return m.level.Price
}

// ListPrice is what the level costs today.
func (m Membership) ListPrice() money.Amount { return m.level.Price }

// RenewsAt is when an automatic renewal is next tried.
func (m Membership) RenewsAt(venue settings.Venue) time.Time {
	if retry := m.row.Membership.RetryAt; retry != nil {
		return *retry
	}
	return m.ExpiresAt.Add(-time.Duration(venue.MembershipRenewalDays) * day)
}

// opensAt is when the reminder is due, and the next term can be bought.
func (m Membership) opensAt(venue settings.Venue) time.Time {
	return m.ExpiresAt.Add(-time.Duration(min(venue.MembershipReminderDays, earlyDaysAMonth*m.level.Months)) * day)
}

// blocksAnother reports whether it is too early to buy the level again.
func (m Membership) blocksAnother(venue settings.Venue) bool { return m.Now.Before(m.opensAt(venue)) }

// StartRenewing gives a locked membership an active mandate in place of any other, and tells its payer.
func (k *Kind) StartRenewing(ctx context.Context, tx *db.Tx, venue settings.Venue, m Membership, mandate payments.Mandate, price money.Amount) error {
	if err := k.StopRenewing(ctx, tx, m); err != nil {
		return err
	}
	err := sql.New(tx).SetMandate(ctx, sql.SetMandateParams{ID: m.ID, MandateID: mandate.ID, PayerID: mandate.Customer, AgreedPrice: int64(price)})
	if err != nil {
		return err
	}
	if m, err = ByID(ctx, tx, m.ID); err != nil {
		return err
	}
	return k.write(ctx, tx, venue, m, m.payer(), "started")
}

// StopRenewing ends a locked membership's mandate, if it has one. What is paid for stays.
func (k *Kind) StopRenewing(ctx context.Context, tx *db.Tx, m Membership) error {
	if err := sql.New(tx).DropMandate(ctx, m.ID); err != nil || m.MandateID == 0 {
		return err
	}
	return k.Gateway.EndMandate(ctx, tx, m.MandateID)
}

// SwitchOff is StopRenewing that also tells the payer.
func (k *Kind) SwitchOff(ctx context.Context, tx *db.Tx, venue settings.Venue, m Membership) error {
	if err := k.StopRenewing(ctx, tx, m); err != nil || m.MandateID == 0 {
		return err
	}
	return k.write(ctx, tx, venue, m, m.payer(), "stopped")
}

// RenewalFailed tells the payer of a locked membership, and either sets the next try or gives up.
func (k *Kind) RenewalFailed(ctx context.Context, tx *db.Tx, venue settings.Venue, m Membership) error {
	err := sql.New(tx).NoteFailure(ctx, venue.MembershipRetryDays, m.ID)
	if err != nil {
		return err
	}
	if m, err = ByID(ctx, tx, m.ID); err != nil {
		return err
	}
	if m.Failures < venue.MembershipTries {
		return k.write(ctx, tx, venue, m, m.payer(), "failed")
	}
	if err := k.StopRenewing(ctx, tx, m); err != nil {
		return err
	}
	return k.write(ctx, tx, venue, m, m.payer(), "gaveUp")
}
