// Package inventory owns who has each seat, and each unit of a counted pool. It is the only code that locks stock.
package inventory

import (
	"context"
	"fmt"
	"slices"

	"github.com/google/uuid"

	"parkett/realtime/feed"
	"parkett/realtime/wire"
	"parkett/seatmaps/seating"
	"parkett/server/catalogue"
	"parkett/server/inventory/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
)

// SeatTaken is the code of the refusal of a seat that somebody else has.
const SeatTaken = "seat_taken"

// Seat is one seat at one performance.
type Seat struct {
	PerformanceID int64 `json:"performanceId"`
	Index         int   `json:"index"`
}

// Move is a change to one seat, or to some units of a pool.
type Move struct {
	seat     Seat
	units    Units
	state    wire.State
	from, to uuid.UUID
	// direct moves may take a seat from an allocation.
	direct bool
}

func (m Move) ofSeat() bool { return m.units.PoolID == 0 }

// Hold puts free seats in a basket.
func Hold(seats []Seat, basket uuid.UUID) []Move { return moves(seats, wire.Held, basket, basket) }

// Sell gives an order seats that are free or held by basket.
func Sell(seats []Seat, basket, order uuid.UUID) []Move {
	return moves(seats, wire.Sold, basket, order)
}

// Release frees those of the seats that owner has, and leaves the others. One in a section that is off sale
// stays off sale, and one that was sold from an allocation goes back there unless it has been released.
func Release(seats []Seat, owner uuid.UUID) []Move { return moves(seats, wire.Free, owner, uuid.Nil) }

func moves(seats []Seat, state wire.State, from, to uuid.UUID) []Move {
	all := make([]Move, len(seats))
	for i, seat := range seats {
		all[i] = Move{seat: seat, state: state, from: from, to: to}
	}
	return all
}

// Stock changes seats and tells the hubs.
type Stock struct {
	publisher *feed.Publisher
	vacancies *Vacancies
}

// NewStock returns a stock that publishes its changes, and notes them in this node's vacancies.
func NewStock(publisher *feed.Publisher, vacancies *Vacancies) *Stock {
	return &Stock{publisher: publisher, vacancies: vacancies}
}

// Apply makes all the moves, or refuses with SeatTaken or OutOfStock and makes none; after a
// refusal the transaction can go on. Stock is locked in one order, so give it
// all of a transaction's moves at once. They are published after the commit.
func (s *Stock) Apply(ctx context.Context, tx *db.Tx, moves []Move) error {
	var seats, units []Move
	for _, move := range moves {
		if move.ofSeat() {
			seats = append(seats, move)
		} else {
			units = append(units, move)
		}
	}
	if len(units) == 0 {
		return s.moveSeats(ctx, tx, seats)
	}
	return tx.Try(ctx, func() error {
		if err := s.moveSeats(ctx, tx, seats); err != nil {
			return err
		}
		return moveUnits(ctx, tx, units)
	})
}

func (s *Stock) moveSeats(ctx context.Context, tx *db.Tx, moves []Move) error {
	if len(moves) == 0 {
		return nil
	}
	allocated, err := lockAllocated(ctx, tx, moves)
	if err != nil {
		return err
	}
	var params sql.MoveParams
	missing := 0
	for _, move := range moves {
		params.PerformanceIds = append(params.PerformanceIds, move.seat.PerformanceID)
		params.Seats = append(params.Seats, move.seat.Index)
		vacant := wire.Free
		if slices.Contains(allocated, move.seat) {
			vacant = wire.Blocked
		}
		params.FromStates = append(params.FromStates, int16(vacant))
		params.States = append(params.States, int16(move.state))
		params.FromOwners = append(params.FromOwners, move.from)
		params.ToOwners = append(params.ToOwners, move.to)
		if move.state != wire.Free {
			missing++
		}
	}
	rows, err := sql.New(tx).Move(ctx, params)
	if err != nil {
		return err
	}
	if err := returnToAllocations(ctx, tx, rows); err != nil {
		return err
	}
	var taken []int
	changes := map[int64][]wire.SeatChange{}
	for _, row := range rows {
		if !row.Done {
			taken = append(taken, row.Seat)
			continue
		}
		change := wire.SeatChange{Seat: row.Seat, State: wire.State(row.State), Version: row.Version}
		changes[row.PerformanceID] = append(changes[row.PerformanceID], change)
		if change.State == wire.Held || change.State == wire.Sold {
			missing--
		}
	}
	if len(taken) > 0 {
		return seatTaken(taken)
	}
	if missing > 0 && len(rows) == 0 {
		// A rehearsal has been deleted since its seats were chosen.
		return catalogue.PerformanceNotFound()
	}
	if missing > 0 {
		return fmt.Errorf("%d of the seats to be taken do not exist or are named twice", missing)
	}
	tx.AfterCommit(func() {
		for performanceID, changed := range changes {
			s.tell(performanceID, changed)
		}
	})
	return noteAllocationSales(ctx, tx, allocated)
}

func (s *Stock) tell(performanceID int64, changes []wire.SeatChange) {
	s.vacancies.note(performanceID, changes)
	s.publisher.Seats(db.FormatID(performanceID), changes)
}

// CheckFree refuses with SeatTaken if anyone but owner has one of the seats. It
// takes no lock, so the losers of a rush cost one read each; Apply still decides.
func CheckFree(ctx context.Context, q db.Querier, seats []Seat, owner uuid.UUID) error {
	if len(seats) == 0 {
		return nil
	}
	performanceIDs, indexes := Columns(seats)
	taken, err := sql.New(q).Taken(ctx, performanceIDs, indexes, owner)
	if err != nil || len(taken) == 0 {
		return err
	}
	return seatTaken(taken)
}

// Columns returns seats as the two arrays that a statement takes.
func Columns(seats []Seat) (performanceIDs []int64, indexes []int) {
	performanceIDs, indexes = make([]int64, len(seats)), make([]int, len(seats))
	for i, seat := range seats {
		performanceIDs[i], indexes[i] = seat.PerformanceID, seat.Index
	}
	return performanceIDs, indexes
}

// RefuseTaken is CheckFree's answer for a caller who has read which seats others have.
func RefuseTaken(taken []Seat) error {
	if len(taken) == 0 {
		return nil
	}
	_, indexes := Columns(taken)
	return seatTaken(indexes)
}

func seatTaken(seats []int) error {
	slices.Sort(seats)
	return fault.New(fault.Conflict, SeatTaken, "Seats %v are not free.", seats).With(fault.Facts{Seats: seats})
}

// AddSeats stocks a new performance with the seats and places of its plan.
func AddSeats(ctx context.Context, tx *db.Tx, offer *catalogue.Offer) error {
	states := make([]int16, offer.SeatCount)
	for i, forSale := range seating.ForSale(offer.Plan, offer.Blocks) {
		if !forSale {
			states[i] = int16(wire.Blocked)
		}
	}
	return sql.New(tx).AddSeats(ctx, offer.ID, states)
}
