package memberships

import (
	"cmp"
	"context"
	"time"

	"parkett/server/line"
	"parkett/server/orders"
	"parkett/server/platform/db"
	"parkett/server/products/memberships/internal/sql"
	"parkett/server/settings"
)

// endOf is the last second of the day that lies some months after start. A month that lacks the day ends on its last.
func endOf(start time.Time, months int, zone *time.Location) time.Time {
	year, month, date := start.In(zone).Date()
	month += time.Month(months)
	last := time.Date(year, month+1, 0, 0, 0, 0, 0, time.UTC).Day()
	return time.Date(year, month, min(date, last), 23, 59, 59, 0, zone)
}

// Fulfil implements line.Kind. A holder who has had the level before keeps the number, and loses no day of an earlier term.
func (k *Kind) Fulfil(ctx context.Context, tx *db.Tx, own []line.Sold) error {
	venue, err := k.Settings.Within(ctx, tx)
	if err != nil {
		return err
	}
	order, err := orders.ByID(ctx, tx, own[0].OrderID)
	for i := 0; i < len(own) && err == nil; i++ {
		err = k.addTerm(ctx, tx, venue, order, own[i])
	}
	return err
}

func (k *Kind) addTerm(ctx context.Context, tx *db.Tx, venue settings.Venue, order orders.Order, sold line.Sold) (err error) {
	own := line.Own[facts](sold.Line)
	id := own.Renews
	if id == 0 {
		if id, err = findOrAdd(ctx, tx, order, levelOf(sold.Line)); err != nil {
			return err
		}
	}
	m, err := Lock(ctx, tx, id)
	if err != nil {
		return err
	}
	term := sql.AddTermParams{
		ID: id, OrderID: order.ID, Position: sold.Position, StartsAt: m.ExpiresAt,
		PayerID: m.Payer, Language: order.Language, Origin: order.Origin,
	}
	if own.Renews == 0 {
		if m.ExpiresAt.Before(m.Now) {
			term.StartsAt = m.Now
		}
		// Whoever pays takes over from an earlier payer.
		if order.CustomerID.Valid && order.CustomerID != m.Payer {
			if err := k.SwitchOff(ctx, tx, venue, m); err != nil {
				return err
			}
			term.PayerID, m.MandateID = order.CustomerID, 0
		}
		if m.MandateID == 0 {
			term.Wish = own.Renewal
		}
	}
	term.EndsAt = endOf(term.StartsAt, cmp.Or(own.Months, m.level.Months), venue.Zone)
	if err := sql.New(tx).AddTerm(ctx, term); err != nil || own.Renews != 0 {
		return err
	}
	if m, err = ByID(ctx, tx, id); err != nil {
		return err
	}
	return k.welcome(ctx, tx, venue, m, recipient{name: order.Payer(), email: order.Booker.Email})
}

func findOrAdd(ctx context.Context, tx *db.Tx, order orders.Order, levelID int64) (int64, error) {
	fresh := sql.AddParams{LevelID: levelID, CustomerID: accountOf(order.Buyer())}
	if !fresh.CustomerID.Valid {
		fresh.GuestName, fresh.GuestEmail = order.Booker.Name, order.Booker.Email
	}
	held, err := sql.New(tx).OfHolder(ctx, levelID, fresh.CustomerID, fresh.GuestEmail)
	switch {
	case err != nil:
		return 0, err
	case len(held) > 0:
		return held[0], nil
	}
	return sql.New(tx).Add(ctx, fresh)
}

// Revoke implements line.Kind. It also ends auto-renew, which would otherwise charge again what was just refunded.
func (k *Kind) Revoke(ctx context.Context, tx *db.Tx, own []line.Sold) error {
	for _, sold := range own {
		if err := k.revoke(ctx, tx, sold); err != nil {
			return err
		}
	}
	return nil
}

func (k *Kind) revoke(ctx context.Context, tx *db.Tx, sold line.Sold) error {
	id, err := sql.New(tx).TermOf(ctx, sold.OrderID, sold.Position)
	if db.NoRows(err) {
		return nil
	}
	if err != nil {
		return err
	}
	m, err := Lock(ctx, tx, id)
	if err != nil {
		return err
	}
	if err := sql.New(tx).RevokeTerm(ctx, sold.OrderID, sold.Position); err != nil {
		return err
	}
	if err := sql.New(tx).Shorten(ctx, id); err != nil {
		return err
	}
	return k.StopRenewing(ctx, tx, m)
}
