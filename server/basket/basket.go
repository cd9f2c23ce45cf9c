// Package basket owns what a visitor has chosen, and for how long it is held.
// It never names a kind of product.
package basket

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/google/uuid"

	"parkett/realtime/feed"
	"parkett/realtime/wire"
	"parkett/server/accounts"
	"parkett/server/basket/internal/sql"
	"parkett/server/inventory"
	"parkett/server/line"
	"parkett/server/platform/carpool"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/settings"
)

// Why a basket is empty, when the buyer did not empty it.
const (
	endedExpired = "expired"
	endedOrdered = "ordered"
)

// Basket is a visitor's basket at one instant of the database's clock.
type Basket struct {
	ID uuid.UUID
	// Attempt is the payment under way. While there is one, the lines neither change nor expire.
	Attempt uuid.NullUUID

	// version is 0 until the basket has been stored.
	version    int64
	stored     []line.Line
	progress   Progress
	promo      *Promo
	loan       Loan
	heldUntil  *time.Time
	extensions int
	warned     bool
	ended      string
	network    string
	now        time.Time
}

func (b *Basket) overdue() bool { return b.heldUntil != nil && !b.now.Before(*b.heldUntil) }

// expired is true from the deadline on, however late the sweep is.
func (b *Basket) expired() bool { return b.overdue() && !b.Attempt.Valid }

// Lines returns what the basket holds.
func (b *Basket) Lines() []line.Line {
	if b.expired() {
		return nil
	}
	return b.stored
}

// CheckOpen returns nil if the basket has lines and time left, and otherwise the refusal.
func (b *Basket) CheckOpen() error {
	switch {
	case b.overdue() || b.ended == endedExpired:
		return fault.New(fault.Conflict, "basket_expired", "The basket's time ran out, and it was emptied.")
	case len(b.stored) == 0:
		return fault.New(fault.Conflict, "basket_empty", "The basket is empty.")
	}
	return nil
}

func (b *Basket) clear(ended string) {
	b.stored, b.heldUntil, b.extensions, b.warned, b.ended = nil, nil, 0, false, ended
	b.progress, b.loan, b.network = Progress{}, Loan{}, ""
	if ended == endedOrdered {
		b.promo = nil
	}
}

// PaymentCloser ends a payment attempt at its provider. When it returns nil, the
// attempt has been paid or can no longer be.
type PaymentCloser interface {
	CloseAttempt(ctx context.Context, id uuid.UUID) error
}

// Gate refuses a visitor who may not take seats at these performances just now. It only reads.
type Gate interface {
	Admit(ctx context.Context, visitor httpx.CookieHash, performanceIDs []int64) error
}

// Service changes baskets.
type Service struct {
	Pool       *db.Pool
	Settings   *settings.Store
	Kinds      line.Kinds
	Privileges line.Sources
	Accounts   *accounts.Service
	Stock      *inventory.Stock
	Publisher  *feed.Publisher
	Payments   PaymentCloser
	Gate       Gate
	SocketKey  []byte

	startOpenings sync.Once
	openings      *carpool.Pool[opening]
}

// Read returns the visitor's basket without locking or writing anything.
func (s *Service) Read(ctx context.Context, visitor httpx.CookieHash) (*Basket, error) {
	b, _, err := s.look(ctx, visitor, nil)
	return b, err
}

// look is Read that also says which of some seats others have.
func (s *Service) look(ctx context.Context, visitor httpx.CookieHash, seats []inventory.Seat) (b *Basket, taken []inventory.Seat, err error) {
	params := sql.LookParams{CookieHash: visitor[:]}
	params.PerformanceIds, params.Seats = inventory.Columns(seats)
	// The id follows from the cookie, so that every tab can listen for a
	// basket that does not exist yet, and two first taps make the same one.
	// A cookie that a login has replaced must not lead back to its old basket.
	row := sql.LookRow{FreshIDUsed: true}
	for row.FreshIDUsed {
		params.FreshID = uuid.NewSHA1(params.FreshID, visitor[:])
		if row, err = sql.New(s.Pool.Together()).Look(ctx, params); err != nil {
			return nil, nil, err
		}
	}
	for _, position := range row.Taken {
		taken = append(taken, seats[position])
	}
	if !row.ID.Valid {
		return &Basket{ID: params.FreshID, now: row.Now}, taken, nil
	}
	b, err = fromRow(sql.LockRow{
		ID: row.ID.UUID, Version: row.Version, Lines: row.Lines, HeldUntil: row.HeldUntil, Extensions: row.Extensions,
		Warned: row.Warned, AttemptID: row.AttemptID, Ended: row.Ended, Details: row.Details, Network: row.Network, Now: row.Now,
		Promo: row.Promo,
	})
	return b, taken, err
}

// Lock returns a basket and keeps others from changing it until tx ends. It
// comes first in the lock order. A basket that was never stored reads as empty.
func Lock(ctx context.Context, tx *db.Tx, id uuid.UUID) (*Basket, error) {
	row, err := sql.New(tx).Lock(ctx, id)
	if db.NoRows(err) {
		return &Basket{ID: id}, nil
	}
	if err != nil {
		return nil, err
	}
	return fromRow(row)
}

func fromRow(row sql.LockRow) (*Basket, error) {
	b := &Basket{
		ID: row.ID, Attempt: row.AttemptID, version: row.Version, heldUntil: row.HeldUntil,
		extensions: row.Extensions, warned: row.Warned, ended: row.Ended, network: row.Network, now: row.Now,
	}
	var noted notes
	if err := errors.Join(json.Unmarshal(row.Lines, &b.stored), json.Unmarshal(row.Details, &noted)); err != nil {
		return nil, fmt.Errorf("basket %s: %w", row.ID, err)
	}
	b.progress, b.loan = noted.Progress, noted.Loan
	if row.Promo != nil {
		return b, json.Unmarshal(row.Promo, &b.promo)
	}
	return b, nil
}

// save writes a locked basket as its next version.
func (s *Service) save(ctx context.Context, tx *db.Tx, b *Basket) error {
	b.version++
	lines, err := s.announce(tx, b)
	if err != nil {
		return err
	}
	details, err := json.Marshal(notes{Progress: b.progress, Loan: b.loan})
	if err != nil {
		return err
	}
	var promo []byte
	if b.promo != nil {
		if promo, err = json.Marshal(b.promo); err != nil {
			return err
		}
	}
	return sql.New(tx.Later()).Save(ctx, sql.SaveParams{
		ID: b.ID, Version: b.version, Lines: lines, Details: details, Promo: promo, HeldUntil: b.heldUntil,
		Extensions: b.extensions, Warned: b.warned, AttemptID: b.Attempt, Ended: b.ended, Network: b.network,
	})
}

// announce tells a basket's tabs of its version after the commit, and encodes its lines.
func (s *Service) announce(tx *db.Tx, b *Basket) (lines []byte, err error) {
	notice := wire.BasketNotice{Version: b.version, HeldUntil: b.heldUntil, ServerTime: b.now}
	tx.AfterCommit(func() { s.Publisher.Basket(b.ID.String(), notice) })
	return json.Marshal(append([]line.Line{}, b.stored...))
}
