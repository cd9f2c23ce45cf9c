package inventory_test

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/realtime/wire"
	"parkett/server/basket"
	"parkett/server/inventory"
	"parkett/server/line"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/shoptest"
)

func newPool(venue *shoptest.Venue, capacity int) (id int64) {
	venue.InTx(func(ctx context.Context, tx *db.Tx) (err error) {
		id, err = inventory.CreatePool(ctx, tx, capacity)
		return err
	})
	return id
}

func counted(poolID int64, count int, seats ...inventory.Seat) basket.Edit {
	claims := line.Claims{Seats: seats, Units: []inventory.Units{{PoolID: poolID, Count: count}}}
	return basket.Put([]line.Line{{Key: "counted", Kind: "counted", VATClass: "standard", Claims: claims}})
}

func TestAPoolFollowsItsBasketUpAndDownAndToItsEnd(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node, pool := venue.Node(), newPool(venue, 5)
	take := func(visitor byte, count int) error {
		_, err := node.Baskets.Change(t.Context(), httpx.CookieHash{visitor}, counted(pool, count))
		assert.Empty(t, venue.Breaches())
		return err
	}
	taken := func() int { return shoptest.Column[int](venue, "SELECT taken FROM pools WHERE id = $1", pool)[0] }

	require.NoError(t, take(1, 2))
	require.NoError(t, take(1, 4))
	venue.Unchanged(func() { assert.Equal(t, inventory.OutOfStock, fault.Code(take(2, 2))) })
	require.NoError(t, take(1, 3))
	require.NoError(t, take(2, 2))
	assert.Equal(t, 5, taken())
	err := venue.Pool.InTx(t.Context(), func(tx *db.Tx) error { return inventory.ResizePool(t.Context(), tx, pool, 4) })
	assert.Equal(t, "below_taken", fault.Code(err))

	venue.Exec("UPDATE baskets SET held_until = now()")
	node.Sweep()
	assert.Zero(t, taken())
}

func TestSeatsAndUnitsAreTakenAllOrNoneAndTheTransactionGoesOn(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node, pool := venue.Node(), newPool(venue, 1)
	lines, err := counted(pool, 2, inventory.Seat{PerformanceID: db.ParseID(venue.Concert), Index: 7})(nil)
	require.NoError(t, err)

	venue.InTx(func(ctx context.Context, tx *db.Tx) error {
		assert.Equal(t, inventory.OutOfStock, fault.Code(node.Baskets.Stock.Apply(ctx, tx, line.Hold(nil, lines, [16]byte{1}))))
		return inventory.ResizePool(ctx, tx, pool, 9)
	})

	assert.Empty(t, venue.Seats(venue.Concert, wire.Held))
	assert.Equal(t, 1, venue.Count("pools WHERE capacity = 9 AND taken = 0"))
}
