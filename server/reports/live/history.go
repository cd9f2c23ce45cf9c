package live

import (
	"context"
	"time"

	"github.com/google/uuid"

	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/reports/live/internal/sql"
)

// History is who has a seat, and what has happened to it.
type History struct {
	Holder     *Holder     `json:"holder,omitempty" doc:"Absent unless it is sold or reserved."`
	Happenings []Happening `json:"happenings" doc:"The latest 100, newest first. A block or an allocation is listed while it lasts."`
}

// OrderRef names an order.
type OrderRef struct {
	ID     string `json:"id"`
	Number string `json:"number"`
}

// Holder is the order that has a seat.
type Holder struct {
	Order     OrderRef   `json:"order"`
	Name      string     `json:"name" doc:"The booker's. Empty for a walk-up or an erased customer."`
	HoldUntil *time.Time `json:"holdUntil,omitempty" doc:"While it is reserved."`
}

// Happening is one step in a seat's history.
type Happening struct {
	Kind   string    `json:"kind" enum:"sold,reserved,reissued,returned,moved,scanned,scanUndone,blocked,allocated"`
	At     time.Time `json:"at"`
	Order  *OrderRef `json:"order,omitempty"`
	Member string    `json:"member,omitempty" doc:"Who on the staff did it, where that is known."`
	Note   string    `json:"note,omitempty" doc:"The door, the reason for a block, or the allocation."`
}

func (s *Service) history(ctx context.Context, id int64, seat int) (History, error) {
	q := sql.New(s.pool)
	holder, err := q.Holder(ctx, id, seat)
	if db.NoRows(err) {
		return History{}, fault.New(fault.NotFound, "seat_not_found", "The performance has no seat %d.", seat)
	} else if err != nil {
		return History{}, err
	}
	rows, err := q.Happenings(ctx, id, seat)
	history := History{Happenings: make([]Happening, len(rows))}
	if order := refTo(holder.ID, holder.Number); order != nil {
		history.Holder = &Holder{Order: *order, Name: *holder.Name, HoldUntil: holder.HoldUntil}
	}
	for i, row := range rows {
		history.Happenings[i] = Happening{
			Kind: row.Kind, At: row.At, Order: refTo(row.OrderID, row.OrderNumber), Member: row.Member, Note: row.Note,
		}
	}
	return history, err
}

func refTo(id uuid.NullUUID, number *int64) *OrderRef {
	if !id.Valid {
		return nil
	}
	ref := &OrderRef{ID: id.UUID.String()}
	if number != nil {
		ref.Number = db.FormatID(*number)
	}
	return ref
}
