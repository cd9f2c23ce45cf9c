package packages

import (
	"context"
	"crypto/rand"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"parkett/server/accounts"
	"parkett/server/catalogue"
	"parkett/server/inventory"
	"parkett/server/line"
	"parkett/server/platform/cache"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/i18n"
	"parkett/server/products/packages/internal/sql"
	"parkett/server/settings"
)

// Name is the kind of its lines.
const Name = "package"

// Tickets is the kind that sells single seats. A package's lines are drafted, limited and issued as its are.
type Tickets interface {
	// Seat drafts the visitor's ticket for a seat, whether or not the performance is on sale.
	Seat(ctx context.Context, offer *catalogue.Offer, seat int, priceTypeID int64) (line.Line, error)
	CheckLimits(ctx context.Context, tx *db.Tx, buyer line.Buyer, limits []catalogue.Limit) error
	Fulfil(ctx context.Context, tx *db.Tx, own []line.Sold) error
	Revoke(ctx context.Context, tx *db.Tx, own []line.Sold) error
}

// Parts are what the kind works with.
type Parts struct {
	Pool      *db.Pool
	Settings  *settings.Store
	Catalogue *catalogue.Catalogue
	Vacancies *inventory.Vacancies
	Accounts  *accounts.Service
	Tickets   Tickets
}

// Kind sells packages.
type Kind struct {
	Parts
	shelf *cache.Cache[struct{}, []Package]
}

// New returns the kind.
func New(parts Parts) *Kind {
	return &Kind{Parts: parts, shelf: cache.New(time.Second, 1, func(ctx context.Context, _ struct{}) ([]Package, error) {
		return read(ctx, parts.Pool, nil)
	})}
}

// Name implements line.Kind.
func (*Kind) Name() string { return Name }

// Approve implements line.Kind. Single gaps are allowed, since the same seats leave different ones on each date.
func (k *Kind) Approve(ctx context.Context, _ settings.Venue, own []line.Line) error {
	for _, c := range choicesIn(own) {
		if err := c.checkWhole(i18n.From(ctx)); err != nil {
			return err
		}
	}
	seats := map[int64][]int{}
	for _, seat := range line.Seats(own) {
		seats[seat.PerformanceID] = append(seats[seat.PerformanceID], seat.Index)
	}
	for id, chosen := range seats {
		offer, err := k.Catalogue.OfferOrDraft(ctx, id)
		if err != nil {
			return err
		}
		if stray := offer.Seating().StrayCompanions(chosen); len(stray) > 0 {
			return fault.New(fault.Conflict, "companion_without_wheelchair", "Seats %v are sold only with a wheelchair place.", stray).With(fault.Facts{Seats: stray})
		}
	}
	return nil
}

// Recheck implements line.Kind.
func (k *Kind) Recheck(ctx context.Context, tx *db.Tx, buyer line.Buyer, own []line.Line) error {
	var ids []int64
	for _, c := range choicesIn(own) {
		id, _ := where(c.first)
		p, err := ByID(ctx, tx, id)
		if err != nil {
			return err
		}
		dates, err := p.recheck(ctx, tx, buyer, c, own)
		if err != nil {
			return err
		}
		ids = append(ids, dates...)
	}
	windows, limits, err := catalogue.ReadRules(ctx, tx, ids)
	if err != nil {
		return err
	}
	for _, window := range windows {
		// A pause stops no payment that has begun.
		window.Paused = window.Paused && buyer.OrderID == uuid.Nil
		if err := checkDate(window.Schedule, time.Now()); err != nil {
			return err
		}
	}
	return k.Tickets.CheckLimits(ctx, tx, buyer, limits)
}

// recheck holds a choice against the package as it is now, and returns the performances that must be open.
func (p Package) recheck(ctx context.Context, q db.Querier, buyer line.Buyer, c *choice, lines []line.Line) (ids []int64, err error) {
	lang := i18n.From(ctx)
	if err := c.checkWhole(lang); err != nil {
		return nil, err
	}
	changed := p.Type.fixed() && len(c.places) != len(p.Concerts)
	for _, l := range lines {
		if id, concert := where(l); id == p.ID {
			ids, changed = append(ids, l.PerformanceID()), changed || p.ConcertOf(l.PerformanceID()) != concert
		}
	}
	if changed {
		return nil, fault.New(fault.Conflict, "package_changed", "The concerts of %q have changed since it was chosen.", p.Name.In(lang)).
			With(fault.Facts{Package: p.Name.In(lang)})
	}
	if p.RehearsalID != 0 {
		ids = []int64{p.RehearsalID}
	}
	if buyer.Replaces != uuid.Nil {
		// A reservation is good for as long as it lasts.
		return ids, nil
	}
	return ids, p.checkOnSale(ctx, q, func() (uuid.NullUUID, error) { return buyer.CustomerID, nil })
}

// checkOnSale asks who is buying only before the general sale.
func (p Package) checkOnSale(ctx context.Context, q db.Querier, buyer func() (uuid.NullUUID, error)) error {
	now := time.Now()
	if p.Published && !p.over(now) && !p.early(now) {
		return nil
	}
	if p.Published && !p.over(now) && p.RenewUntil != nil {
		customerID, err := buyer()
		if err != nil {
			return err
		}
		if may, err := sql.New(q).MayRenew(ctx, p.ID, customerID.UUID); err != nil || may {
			return err
		}
	}
	name := p.Name.In(i18n.From(ctx))
	return fault.New(fault.Conflict, "package_not_on_sale", "%q is not on sale.", name).With(fault.Facts{Package: name})
}

// admit refuses a visitor who cannot buy the package now.
func (k *Kind) admit(ctx context.Context, p Package) error {
	return p.checkOnSale(ctx, k.Pool, func() (uuid.NullUUID, error) {
		customer, err := k.Accounts.Visiting(ctx)
		if customer == nil {
			return uuid.NullUUID{}, err
		}
		return uuid.NullUUID{UUID: customer.ID, Valid: true}, err
	})
}

const cardPrefix = "98"

// IsCard reports whether a number of 20 digits is a subscription card's.
func IsCard(number string) bool { return strings.HasPrefix(number, cardPrefix) }

func newCard() (*string, error) {
	digits, err := rand.Int(rand.Reader, big.NewInt(1e18))
	return new(fmt.Sprintf("%s%018d", cardPrefix, digits)), err
}

// ReplaceCard stops a purchase's card from working, and gives it another.
func ReplaceCard(ctx context.Context, tx *db.Tx, purchaseID uuid.UUID) error {
	card, err := newCard()
	if err != nil {
		return err
	}
	return sql.New(tx).SetCard(ctx, card, purchaseID)
}

// Fulfil implements line.Kind.
func (k *Kind) Fulfil(ctx context.Context, tx *db.Tx, own []line.Sold) error {
	q := sql.New(tx.Later())
	var purchases []uuid.UUID
	for _, sold := range own {
		its := line.Own[facts](sold.Line)
		if from := its.From; from != nil {
			err := q.ContinueSale(ctx, sql.ContinueSaleParams{OrderID: sold.OrderID, Position: sold.Position, FromOrderID: from.OrderID, FromPosition: from.Position})
			if err != nil {
				return err
			}
			continue
		}
		packageID, concert := where(sold.Line)
		purchase := sql.AddPurchaseParams{ID: uuid.NewSHA1(sold.OrderID, []byte(sold.Bundle.Key)), PackageID: packageID, OrderID: sold.OrderID, Fewest: its.Fewest}
		if !slices.Contains(purchases, purchase.ID) {
			if err := addPurchase(ctx, q, purchase, its.Card && !sold.Traits.Rehearsal); err != nil {
				return err
			}
			purchases = append(purchases, purchase.ID)
		}
		if err := q.AddSale(ctx, sql.AddSaleParams{OrderID: sold.OrderID, Position: sold.Position, PurchaseID: purchase.ID, Concert: concert}); err != nil {
			return err
		}
	}
	return k.Tickets.Fulfil(ctx, tx, own)
}

func addPurchase(ctx context.Context, q *sql.Queries, purchase sql.AddPurchaseParams, withCard bool) (err error) {
	if withCard {
		if purchase.Card, err = newCard(); err != nil {
			return err
		}
	}
	return q.AddPurchase(ctx, purchase)
}

// Revoke implements line.Kind.
func (k *Kind) Revoke(ctx context.Context, tx *db.Tx, own []line.Sold) error {
	for _, sold := range own {
		if err := sql.New(tx.Later()).Revoke(ctx, sold.OrderID, sold.Position); err != nil {
			return err
		}
	}
	return k.Tickets.Revoke(ctx, tx, own)
}

// Reseat implements line.Reseater, so that an exchanged ticket stays on its subscription's card.
func (*Kind) Reseat(was line.Sold, ticket line.Line) line.Line {
	own, bundle := line.Own[facts](was.Line), *was.Bundle
	_, concert := where(was.Line)
	own.From, bundle.Exchanged = &origin{OrderID: was.OrderID, Position: was.Position}, true
	return asPart(ticket, was.Detail, bundle, concert).With(own)
}
