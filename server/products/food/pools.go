package food

import (
	"context"
	"errors"

	"parkett/server/inventory"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/products/food/internal/sql"
)

// poolsAt returns a performance's pools by sitting.
func poolsAt(ctx context.Context, q db.Querier, performanceID int64) (map[string]int64, error) {
	rows, err := sql.New(q).PoolsAt(ctx, performanceID)
	pools := map[string]int64{}
	for _, row := range rows {
		pools[db.FormatID(row.SittingID)] = row.PoolID
	}
	return pools, err
}

// makePool locks the card, so that two first reservations share one pool, and it has the capacity of the latest edit.
func (s *Service) makePool(ctx context.Context, performanceID int64, sittingID string) (poolID int64, err error) {
	err = s.pool.InTx(ctx, func(tx *db.Tx) error {
		e, err := edit(ctx, tx, sittingSort, Stamp{})
		if err != nil {
			return err
		}
		sitting := find(e.card.Sittings, sittingID)
		if sitting == nil {
			return noSuchSitting()
		}
		pools, err := poolsAt(ctx, tx, performanceID)
		if poolID = pools[sittingID]; err != nil || poolID != 0 {
			return err
		}
		if poolID, err = inventory.CreatePool(ctx, tx, sitting.Capacity); err != nil {
			return err
		}
		return sql.New(tx).AddPool(ctx, db.ParseID(sittingID), performanceID, poolID)
	})
	return poolID, err
}

// resizePools gives the performances to come a sitting's capacity, unless one has more guests than that.
func resizePools(ctx context.Context, tx *db.Tx, sitting Sitting) error {
	ids, err := sql.New(tx).ComingPools(ctx, db.ParseID(sitting.ID))
	for i := 0; i < len(ids) && err == nil; i++ {
		err = inventory.ResizePool(ctx, tx, ids[i], sitting.Capacity)
	}
	if refusal, ok := errors.AsType[*fault.Error](err); ok {
		refusal.Facts.Field = "capacity"
	}
	return err
}
