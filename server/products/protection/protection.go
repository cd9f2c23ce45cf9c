// Package protection owns refund protection: the kind of product that promises one ticket's price back.
package protection

import (
	"context"
	"fmt"
	"slices"

	"github.com/google/uuid"

	"parkett/server/line"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/i18n"
	"parkett/server/platform/money"
	"parkett/server/pricing"
	"parkett/server/products/protection/internal/sql"
	"parkett/server/settings"
)

const kindName = "protection"

var (
	title    = i18n.Text{"sv": "Avbokningsskydd", "en": "Refund protection", "de": "Rücktrittsschutz", "es": "Protección de reembolso", "ht": "Pwoteksyon ranbousman"}
	rowWord  = i18n.Text{"sv": "rad", "en": "row", "de": "Reihe", "es": "fila", "ht": "ranje"}
	seatWord = i18n.Text{"sv": "plats", "en": "seat", "de": "Platz", "es": "asiento", "ht": "plas"}
)

// Kind sells refund protection.
type Kind struct {
	line.Simple
	Settings *settings.Store
}

// Request asks for protection of tickets.
type Request struct{ Tickets []line.Line }

// Kind implements line.Request.
func (Request) Kind() string { return kindName }

// Name implements line.Kind.
func (*Kind) Name() string { return kindName }

// Draft implements line.Kind.
func (k *Kind) Draft(ctx context.Context, request line.Request) ([]line.Line, error) {
	wanted, ok := request.(Request)
	if !ok {
		return nil, fmt.Errorf("refund protection cannot be drafted from a %T", request)
	}
	venue, err := k.Settings.Current(ctx)
	if err != nil {
		return nil, err
	}
	return wanted.draft(venue)
}

func (r Request) draft(venue settings.Venue) (lines []line.Line, _ error) {
	for _, ticket := range r.Tickets {
		switch {
		case !venue.RefundProtection:
			return nil, notOffered()
		case !protectable(ticket):
			return nil, fault.InvalidField("tickets", "not_protectable", "Only a ticket that costs something can be protected.")
		}
		lines = append(lines, lineFor(ticket, venue.ProtectionPrice))
	}
	return lines, nil
}

func notOffered() error {
	return fault.New(fault.Conflict, "protection_not_offered", "Refund protection is not offered.")
}

func protectable(l line.Line) bool { return l.Admission != nil && l.Price > 0 && !l.Traits.Rehearsal }

func keyFor(ticket line.Line) string { return kindName + ":" + ticket.Key }

func lineFor(ticket line.Line, price money.Amount) line.Line {
	a, detail := ticket.Admission, i18n.Text{}
	for lang := range title {
		if detail[lang] = a.Section.In(lang); a.Row != "" {
			detail[lang] += ", " + rowWord[lang] + " " + a.Row
		}
		if a.Area == nil {
			detail[lang] += ", " + seatWord[lang] + " " + a.Label
		}
	}
	return line.Line{
		Key: keyFor(ticket), Kind: kindName, Title: title, Detail: detail, Price: price, VATClass: pricing.ClassFee, Needs: ticket.Key,
		For: &line.Occasion{PerformanceID: a.Seat.PerformanceID, Title: ticket.Title, StartsAt: a.StartsAt},
	}
}

// Attach implements line.Attached.
func (*Kind) Attach(own, ticket line.Line) line.Line { return lineFor(ticket, own.Price) }

// Follow implements line.Follower. A ticket that has become free has nothing to protect.
func (*Kind) Follow(_ settings.Venue, basket []line.Line) []line.Line {
	for _, own := range line.Of(kindName, basket) {
		if slices.ContainsFunc(basket, func(l line.Line) bool { return l.Key == own.Needs && l.Price == 0 }) {
			basket = slices.DeleteFunc(basket, func(l line.Line) bool { return l.Key == own.Key })
		}
	}
	return basket
}

// Recheck implements line.Kind. What is being paid for stays on offer.
func (k *Kind) Recheck(ctx context.Context, tx *db.Tx, buyer line.Buyer, _ []line.Line) error {
	venue, err := k.Settings.Within(ctx, tx)
	if err == nil && !venue.RefundProtection && buyer.OrderID == uuid.Nil {
		return notOffered()
	}
	return err
}

// Offer implements line.Offer.
func Offer(_ context.Context, shopper line.Shopper) (bool, error) {
	return shopper.Venue.RefundProtection && slices.ContainsFunc(shopper.Lines, protectable), nil
}

// Covers reports whether an order's lines still have protection for one of them.
func Covers(lines []line.Line, ticket line.Line) bool {
	return slices.ContainsFunc(lines, func(l line.Line) bool { return l.Key == keyFor(ticket) && l.Gone == "" })
}

// Fulfil implements line.Kind.
func (*Kind) Fulfil(ctx context.Context, tx *db.Tx, own []line.Sold) error {
	orderIDs, positions := columns(own)
	return sql.New(tx.Later()).Start(ctx, orderIDs, positions)
}

// Revoke implements line.Kind.
func (*Kind) Revoke(ctx context.Context, tx *db.Tx, own []line.Sold) error {
	orderIDs, positions := columns(own)
	return sql.New(tx).Revoke(ctx, orderIDs, positions)
}

func columns(own []line.Sold) (orderIDs []uuid.UUID, positions []int) {
	for _, sold := range own {
		orderIDs, positions = append(orderIDs, sold.OrderID), append(positions, sold.Position)
	}
	return orderIDs, positions
}
