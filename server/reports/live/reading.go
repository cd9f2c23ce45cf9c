package live

import (
	"cmp"
	"context"
	"slices"
	"time"

	"parkett/realtime/wire"
	"parkett/server/catalogue"
	"parkett/server/platform/db"
	"parkett/server/platform/money"
	"parkett/server/reports/live/internal/sql"
)

// state is what staff see of a seat, as the digit that stands for it in Figures.States.
type state = byte

// The first four have the numbers of the public states that they are part of.
const (
	free state = '0' + iota
	inBasket
	sold
	withheld
	paying
	reserved
	scanned
)

// sale is a seat with a valid ticket.
type sale struct {
	// at is when its order was confirmed, in microseconds since 1970.
	at   int64
	seat int
	fare
}

type fare struct {
	priceTypeID int64
	amount      money.Amount
}

func byTime(a, b sale) int { return cmp.Or(cmp.Compare(a.at, b.at), cmp.Compare(a.seat, b.seat)) }

// reading is a performance at one instant. It never changes.
type reading struct {
	at         time.Time
	states     []state
	versions   []int64
	versionSum int64
	// sales are in the order of byTime.
	sales   []sale
	baskets int
}

// read takes all from one snapshot of the database. Finding a seat's ticket,
// line and order is what costs, so that is done only for the seats that have
// changed since the earlier reading.
func read(ctx context.Context, pool *db.Pool, id int64, earlier *reading) (*reading, error) {
	r := &reading{}
	return r, pool.InTx(ctx, func(tx *db.Tx) error {
		if _, err := tx.Later().Exec(ctx, "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY"); err != nil {
			return err
		}
		q := sql.New(tx)
		if err := r.readSeats(ctx, q, id); err != nil {
			return err
		}
		if err := r.readSales(ctx, q, id, earlier); err != nil {
			return err
		}
		admitted, err := q.Admitted(ctx, id)
		for _, seat := range admitted {
			if r.states[seat] == sold {
				r.states[seat] = scanned
			}
		}
		return err
	})
}

func (r *reading) readSeats(ctx context.Context, q *sql.Queries, id int64) error {
	all, err := q.Seats(ctx, id)
	if err != nil {
		return err
	}
	if all.SeatCount == 0 {
		return catalogue.PerformanceNotFound()
	}
	r.at, r.baskets = all.Now, all.Baskets
	r.states, r.versions = slices.Repeat([]state{free}, all.SeatCount), make([]int64, all.SeatCount)
	for i, seat := range all.Seats {
		r.states[seat], r.versions[seat] = free+state(all.States[i]), all.Versions[i]
		r.versionSum += all.Versions[i]
		if wire.State(all.States[i]) == wire.Sold {
			// Until its ticket is found.
			r.states[seat] = reserved
		}
	}
	for _, seat := range all.Paying {
		r.states[seat] = paying
	}
	return nil
}

func (r *reading) readSales(ctx context.Context, q *sql.Queries, id int64, earlier *reading) error {
	r.sales = make([]sale, 0, len(earlier.sales))
	if r.follows(earlier) {
		for _, s := range earlier.sales {
			if r.states[s.seat] == reserved && r.versions[s.seat] == earlier.versions[s.seat] {
				r.sales, r.states[s.seat] = append(r.sales, s), sold
			}
		}
	}
	var unknown []int
	for seat, its := range r.states {
		if its == reserved {
			unknown = append(unknown, seat)
		}
	}
	if len(unknown) == 0 {
		return nil
	}
	rows, err := q.Sales(ctx, unknown, id)
	if err != nil || len(rows) == 0 {
		return err
	}
	found := make([]sale, len(rows))
	for i, row := range rows {
		found[i] = sale{at: row.SoldAt.UnixMicro(), seat: row.Seat, fare: fare{row.PriceTypeID, row.Amount}}
		r.states[row.Seat] = sold
	}
	settled, _ := slices.BinarySearchFunc(r.sales, slices.MinFunc(found, byTime), byTime)
	r.sales = append(r.sales, found...)
	slices.SortFunc(r.sales[settled:], byTime)
	return nil
}

// follows is false if a version has gone back, as after a restore: equal versions then prove nothing.
func (r *reading) follows(earlier *reading) bool {
	if len(earlier.versions) != len(r.versions) {
		return false
	}
	for seat, version := range earlier.versions {
		if r.versions[seat] < version {
			return false
		}
	}
	return true
}

// salesSince returns the sales at or after an instant.
func (r *reading) salesSince(instant time.Time) []sale {
	first, _ := slices.BinarySearchFunc(r.sales, sale{at: instant.UnixMicro()}, byTime)
	return r.sales[first:]
}
