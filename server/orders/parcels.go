package orders

import (
	"context"
	"encoding/json"
	"slices"
	"time"

	"github.com/google/uuid"

	"parkett/server/accounts"
	"parkett/server/line"
	"parkett/server/orders/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/settings"
)

// Parcel is what an order has that is posted together, or collected together.
type Parcel struct {
	OrderID   uuid.UUID         `json:"orderId" format:"uuid"`
	Number    string            `json:"number"`
	Name      string            `json:"name"`
	Way       settings.Delivery `json:"way" enum:"collect,post"`
	Address   *accounts.Address `json:"address,omitempty" doc:"For post."`
	OrderedAt time.Time         `json:"orderedAt"`
	DueAt     *time.Time        `json:"dueAt,omitempty" doc:"For post: the last second of the working days that the venue allows itself."`
	Overdue   bool              `json:"overdue"`
	HandedAt  *time.Time        `json:"handedAt,omitempty"`
	Tickets   bool              `json:"tickets"`
	Goods     bool              `json:"goods"`
	Contents  []Packed          `json:"contents"`
}

// Packed is some of one thing in a parcel.
type Packed struct {
	Title    string    `json:"title"`
	Detail   string    `json:"detail,omitempty"`
	StartsAt time.Time `json:"startsAt,omitzero" doc:"For tickets."`
	Quantity int       `json:"quantity"`
}

// PostDue is the last second of so many working days, Monday to Friday, after an instant's day.
func PostDue(ordered time.Time, workingDays int, zone *time.Location) time.Time {
	day := ordered.In(zone)
	for left := workingDays; left > 0; {
		day = time.Date(day.Year(), day.Month(), day.Day()+1, 23, 59, 59, 0, zone)
		if day.Weekday() != time.Saturday && day.Weekday() != time.Sunday {
			left--
		}
	}
	return day
}

// Parcels returns those that wait, oldest first, or those that were handed over in the last 14 days, newest first.
func Parcels(ctx context.Context, q db.Querier, done bool, venue settings.Venue, lang string) ([]Parcel, error) {
	rows, err := sql.New(q).ParcelLines(ctx, done)
	if err != nil {
		return nil, err
	}
	var all []Parcel
	for _, row := range rows {
		next, err := parcelOf(row, venue)
		if err != nil {
			return nil, err
		}
		if len(all) == 0 || !all[len(all)-1].same(next) {
			all = append(all, next)
		}
		if err := all[len(all)-1].pack(row, lang); err != nil {
			return nil, err
		}
	}
	return all, nil
}

func parcelOf(row sql.ParcelLinesRow, venue settings.Venue) (p Parcel, err error) {
	p = Parcel{OrderID: row.ID, Number: db.FormatID(row.Number), Name: row.Name, Way: settings.Delivery(row.Way), OrderedAt: row.ConfirmedAt}
	if p.HandedAt = row.CollectedAt; row.Goods {
		p.HandedAt = row.ShippedAt
	}
	if p.Way != settings.Post {
		return p, nil
	}
	p.DueAt = new(PostDue(p.OrderedAt, venue.DispatchDays, venue.Zone))
	p.Overdue = p.HandedAt == nil && time.Now().After(*p.DueAt)
	if row.Address != nil {
		err = json.Unmarshal(row.Address, &p.Address)
	}
	return p, err
}

func (p *Parcel) same(other Parcel) bool {
	return p.OrderID == other.OrderID && p.Way == other.Way && (p.HandedAt == nil || p.HandedAt.Equal(*other.HandedAt))
}

func (p *Parcel) pack(row sql.ParcelLinesRow, lang string) error {
	var l line.Line
	if err := json.Unmarshal(row.Wording, &l); err != nil {
		return err
	}
	p.Goods, p.Tickets = p.Goods || row.Goods, p.Tickets || !row.Goods
	thing := Packed{Title: l.Title.In(lang), Detail: l.Detail.In(lang)}
	if row.StartsAt != nil {
		thing.StartsAt = *row.StartsAt
	}
	i := slices.IndexFunc(p.Contents, func(other Packed) bool {
		return other.Title == thing.Title && other.Detail == thing.Detail && other.StartsAt.Equal(thing.StartsAt)
	})
	if i < 0 {
		i, p.Contents = len(p.Contents), append(p.Contents, thing)
	}
	p.Contents[i].Quantity++
	return nil
}

// SetShipped says whether a locked order's goods have been posted or collected.
func SetShipped(ctx context.Context, tx *db.Tx, id uuid.UUID, shipped bool) error {
	return sql.New(tx).SetShipped(ctx, shipped, id)
}
