package inventory

import (
	"cmp"
	"context"

	"parkett/realtime/wire"
	"parkett/server/inventory/internal/sql"
	"parkett/server/platform/db"
)

// Place is a seat as staff control it.
type Place struct {
	Index int
	State wire.State
	// OffSale places are in a section that is off sale, and are never free.
	OffSale bool
	// Withheld places are in the allocation that is named, or else blocked for the reason.
	Withheld     bool
	AllocationID int64
	Reason       string
}

// Taken reports whether a basket or an order has the place.
func (p Place) Taken() bool { return p.State == wire.Held || p.State == wire.Sold }

// Blocked reports whether staff withhold the place from the box office too.
func (p Place) Blocked() bool { return p.Withheld && p.AllocationID == 0 }

// Unavailable reports whether the plan or distancing keeps the place from ever being sold.
func (p Place) Unavailable() bool { return p.State == wire.Blocked && !p.Withheld && !p.OffSale }

// Outcome is what a change by staff did, and which of the seats it left alone.
type Outcome struct {
	Changed     int `json:"changed"`
	Held        int `json:"held" doc:"Left alone: in a basket."`
	Sold        int `json:"sold" doc:"Left alone: sold or reserved."`
	Blocked     int `json:"blocked" doc:"Left alone: blocked, and so not put in an allocation."`
	Unavailable int `json:"unavailable" doc:"Left alone: not for sale in this hall."`
}

// Leave counts a place that is left alone.
func (o *Outcome) Leave(p Place) {
	switch {
	case p.State == wire.Held:
		o.Held++
	case p.State == wire.Sold:
		o.Sold++
	case p.Blocked():
		o.Blocked++
	case p.Unavailable():
		o.Unavailable++
	}
}

// ReadPlaces returns every place of a performance, in order, and takes no lock.
func ReadPlaces(ctx context.Context, q db.Querier, performanceID int64) ([]Place, error) {
	rows, err := sql.New(q).Places(ctx, performanceID)
	if err != nil {
		return nil, err
	}
	places := make([]Place, len(rows))
	for i, row := range rows {
		places[i] = Place{Index: row.Seat, State: wire.State(row.State), OffSale: row.OffSale}
	}
	return places, explain(ctx, q, performanceID, places)
}

// LockPlaces locks seats in the usual order, and returns them as they then are.
func LockPlaces(ctx context.Context, tx *db.Tx, performanceID int64, seats []int) ([]Place, error) {
	rows, err := sql.New(tx).LockPlaces(ctx, performanceID, seats)
	if err != nil {
		return nil, err
	}
	places := make([]Place, len(rows))
	for i, row := range rows {
		places[i] = Place{Index: row.Seat, State: wire.State(row.State), OffSale: row.OffSale}
	}
	// In a statement of its own, which sees what those who had the locks before have written.
	return places, explain(ctx, tx, performanceID, places)
}

// explain says why places, which are in order, are withheld.
func explain(ctx context.Context, q db.Querier, performanceID int64, places []Place) error {
	rows, err := sql.New(q).Withheld(ctx, performanceID)
	for i := range places {
		p := &places[i]
		for len(rows) > 0 && rows[0].Seat < p.Index {
			rows = rows[1:]
		}
		if len(rows) > 0 && rows[0].Seat == p.Index && p.State == wire.Blocked {
			p.Withheld, p.AllocationID, p.Reason = true, rows[0].AllocationID, rows[0].Reason
		}
	}
	return err
}

// Withholding keeps seats from the public: in an allocation, or else blocked.
type Withholding struct {
	PerformanceID int64
	Seats         []int
	AllocationID  int64
	Reason        string
	MemberID      int64
}

// Withhold takes those of the seats that no basket or order has. A seat can move from one
// allocation to another or to a block, but a blocked one, which may be broken, stays blocked.
func (s *Stock) Withhold(ctx context.Context, tx *db.Tx, w Withholding) (outcome Outcome, err error) {
	places, err := LockPlaces(ctx, tx, w.PerformanceID, w.Seats)
	if err != nil {
		return outcome, err
	}
	var seats []int
	for _, p := range places {
		switch {
		case p.Taken() || p.Unavailable() || p.Blocked() && w.AllocationID != 0:
			outcome.Leave(p)
		case !p.Withheld || p.AllocationID != w.AllocationID || cmp.Or(w.Reason, p.Reason) != p.Reason:
			seats = append(seats, p.Index)
		}
	}
	outcome.Changed = len(seats)
	err = sql.New(tx).Withhold(ctx, sql.WithholdParams{
		PerformanceID: w.PerformanceID, Seats: seats, AllocationID: w.AllocationID, Reason: w.Reason, MemberID: w.MemberID,
	})
	if err != nil {
		return outcome, err
	}
	return outcome, s.setState(ctx, tx, w.PerformanceID, seats, wire.Blocked)
}

// StopWithholding gives back those of the withheld seats that match. They are free again unless their section is off sale.
func (s *Stock) StopWithholding(ctx context.Context, tx *db.Tx, performanceID int64, seats []int, match func(Place) bool) (Outcome, error) {
	places, err := LockPlaces(ctx, tx, performanceID, seats)
	if err != nil {
		return Outcome{}, err
	}
	var given, freed []int
	for _, p := range places {
		if !p.Withheld || !match(p) {
			continue
		}
		if given = append(given, p.Index); !p.OffSale {
			freed = append(freed, p.Index)
		}
	}
	if err := sql.New(tx).StopWithholding(ctx, performanceID, given); err != nil {
		return Outcome{}, err
	}
	return Outcome{Changed: len(given)}, s.setState(ctx, tx, performanceID, freed, wire.Free)
}

// SetOffSale takes seats off sale or puts them back, and leaves blocks and allocations as they are.
// A seat that a basket or an order has goes off sale when it is let go.
func (s *Stock) SetOffSale(ctx context.Context, tx *db.Tx, performanceID int64, seats []int, offSale bool) (outcome Outcome, err error) {
	places, err := LockPlaces(ctx, tx, performanceID, seats)
	if err != nil {
		return outcome, err
	}
	var marked, changed []int
	for _, p := range places {
		if p.Unavailable() || p.OffSale == offSale {
			continue
		}
		marked = append(marked, p.Index)
		if p.Taken() && offSale {
			outcome.Leave(p)
		} else if !p.Taken() && !p.Withheld {
			changed = append(changed, p.Index)
		}
	}
	if err := sql.New(tx).SetOffSale(ctx, offSale, performanceID, marked); err != nil {
		return outcome, err
	}
	state := wire.Free
	if offSale {
		state = wire.Blocked
	}
	outcome.Changed = len(changed)
	return outcome, s.setState(ctx, tx, performanceID, changed, state)
}

// setState is for locked seats that have no owner.
func (s *Stock) setState(ctx context.Context, tx *db.Tx, performanceID int64, seats []int, state wire.State) error {
	rows, err := sql.New(tx).SetState(ctx, int16(state), performanceID, seats)
	changes := make([]wire.SeatChange, len(rows))
	for i, row := range rows {
		changes[i] = wire.SeatChange{Seat: row.Seat, State: state, Version: row.Version}
	}
	tx.AfterCommit(func() { s.tell(performanceID, changes) })
	return err
}
