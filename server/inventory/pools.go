package inventory

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"parkett/server/inventory/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
)

// OutOfStock is the code of the refusal of more units than a pool has left. Its Max is how many more could be had.
const OutOfStock = "out_of_stock"

// Units is a claim on a counted pool.
type Units struct {
	PoolID int64 `json:"poolId"`
	Count  int   `json:"count"`
}

// Pool is stock that is counted.
type Pool struct {
	Capacity int
	// Taken is what baskets and orders have.
	Taken int
}

// Left is what can still be claimed.
func (p Pool) Left() int { return p.Capacity - p.Taken }

// Pass gives units to an owner: those that from has, and the rest from what is left. With no from, all are taken from what is left.
func Pass(units []Units, from, to uuid.UUID) []Move {
	all := make([]Move, len(units))
	for i, u := range units {
		all[i] = Move{units: u, from: from, to: to}
	}
	return all
}

// PutBack returns as many of the units as owner has.
func PutBack(units []Units, owner uuid.UUID) []Move { return Pass(units, owner, uuid.Nil) }

// CreatePool returns the id of a new pool.
func CreatePool(ctx context.Context, tx *db.Tx, capacity int) (int64, error) {
	return sql.New(tx).CreatePool(ctx, capacity)
}

// ReadPools returns pools by id, without a lock.
func ReadPools(ctx context.Context, q db.Querier, ids []int64) (map[int64]Pool, error) {
	return poolsByID(sql.New(q).Pools(ctx, ids))
}

// ResizePool refuses a capacity below what is taken, with Min set to that.
func ResizePool(ctx context.Context, tx *db.Tx, id int64, capacity int) error {
	pools, err := poolsByID(sql.New(tx).LockPools(ctx, []int64{id}))
	if err != nil {
		return err
	}
	if taken := pools[id].Taken; capacity < taken {
		return fault.New(fault.Conflict, "below_taken", "%d are sold or in baskets, so there cannot be fewer.", taken).With(fault.Facts{Min: taken})
	}
	return sql.New(tx).ResizePool(ctx, capacity, id)
}

// DeletePool refuses a pool of which anything is taken.
func DeletePool(ctx context.Context, tx *db.Tx, id int64) error {
	if err := ResizePool(ctx, tx, id, 0); fault.Code(err) != "" {
		return fault.New(fault.Conflict, "has_sales", "Some are sold or in baskets.")
	} else if err != nil {
		return err
	}
	return sql.New(tx).DeletePool(ctx, id)
}

func poolsByID(rows []sql.Pool, err error) (map[int64]Pool, error) {
	pools := make(map[int64]Pool, len(rows))
	for _, row := range rows {
		pools[row.ID] = Pool{Capacity: row.Capacity, Taken: row.Taken}
	}
	return pools, err
}

type holding struct {
	poolID int64
	owner  uuid.UUID
}

// tally is some pools, and what some owners have of them.
type tally struct {
	pools map[int64]Pool
	held  map[holding]int
}

// count returns the tally that moves lead to, or the refusal. A pool that is gone has nothing left.
func count(ctx context.Context, q db.Querier, moves []Move, read func(context.Context, []int64) ([]sql.Pool, error)) (t tally, err error) {
	var ids []int64
	var owners []uuid.UUID
	for _, move := range moves {
		ids, owners = append(ids, move.units.PoolID), append(owners, move.from, move.to)
	}
	if t.pools, err = poolsByID(read(ctx, ids)); err != nil {
		return t, err
	}
	rows, err := sql.New(q).Holdings(ctx, ids, owners)
	if err != nil {
		return t, err
	}
	t.held = map[holding]int{}
	for _, row := range rows {
		t.held[holding{row.PoolID, row.Owner}] = row.Units
	}

	// All is given up before anything is taken, so that the order of the moves does not matter.
	more := map[int64]int{}
	for _, move := range moves {
		from := holding{move.units.PoolID, move.from}
		if given := min(t.held[from], move.units.Count); given > 0 {
			t.held[from] -= given
			more[from.poolID] -= given
		}
	}
	for _, move := range moves {
		if move.to != uuid.Nil {
			t.held[holding{move.units.PoolID, move.to}] += move.units.Count
			more[move.units.PoolID] += move.units.Count
		}
	}
	for _, id := range ids {
		pool := t.pools[id]
		if more[id] > pool.Left() {
			return t, fault.New(fault.Conflict, OutOfStock, "Only %d more can be had.", pool.Left()).With(fault.Facts{Max: pool.Left()})
		}
		pool.Taken += more[id]
		t.pools[id], more[id] = pool, 0
	}
	return t, nil
}

// CheckLeft refuses with OutOfStock if the pools lack room for the moves. It takes no lock; Apply still decides.
func CheckLeft(ctx context.Context, q db.Querier, moves []Move) error {
	if moves = slices.DeleteFunc(slices.Clone(moves), Move.ofSeat); len(moves) == 0 {
		return nil
	}
	_, err := count(ctx, q, moves, sql.New(q).Pools)
	return err
}

func moveUnits(ctx context.Context, tx *db.Tx, moves []Move) error {
	t, err := count(ctx, tx, moves, sql.New(tx).LockPools)
	later := sql.New(tx.Later())
	for id, pool := range t.pools {
		if err == nil {
			err = later.SetTaken(ctx, pool.Taken, id)
		}
	}
	for h, units := range t.held {
		switch {
		case err != nil:
		case units == 0:
			err = later.DropHolding(ctx, h.poolID, h.owner)
		default:
			err = later.SetHolding(ctx, h.poolID, h.owner, units)
		}
	}
	return err
}
