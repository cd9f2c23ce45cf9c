package seatcontrol_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/realtime/wire"
	"parkett/server/inventory"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/shoptest"
)

func (d desk) stock(seats ...int) (all []inventory.Seat) {
	for _, seat := range seats {
		all = append(all, inventory.Seat{PerformanceID: db.ParseID(d.Concert), Index: seat})
	}
	return all
}

func (d desk) apply(t *testing.T, moves []inventory.Move) error {
	return d.Pool.InTx(t.Context(), func(tx *db.Tx) error { return d.node.Baskets.Stock.Apply(t.Context(), tx, moves) })
}

func TestOnlyTheBoxOfficeSellsFromAnAllocationAndNobodyABlockedSeat(t *testing.T) {
	d := open(t)
	d.seats("block", 3).OK()
	press := d.allocate(body{"name": "Press", "seats": span(0, 3)}).OK()
	assert.Equal(t, outcome{Changed: 3, Blocked: 1}, press.Outcome)
	d.node.Buyer().Hold(d.Concert, 0).Refused(409, "seat_taken")
	order := uuid.New()

	assert.Equal(t, "seat_taken", fault.Code(d.apply(t, inventory.Sell(d.stock(0), uuid.Nil, order))))
	for _, closed := range []int{3, shoptest.BlockedSeat} {
		assert.Equal(t, "seat_taken", fault.Code(d.apply(t, inventory.SellDirect(d.stock(0, closed), order))))
	}
	require.NoError(t, d.apply(t, inventory.SellDirect(d.stock(0, 20), order)))
	assert.Equal(t, []int{0, 20}, d.Seats(d.Concert, wire.Sold))
	left := d.control().Allocations[0]
	assert.Equal(t, []any{[]int{1, 2}, 1}, []any{left.Seats, left.Sold})
	d.send(http.MethodDelete, "allocations/"+press.ID, nil).Refused(409, "has_sales")
	assert.Equal(t, []int{1, 2}, d.control().Allocations[0].Seats, "a refused deletion releases nothing")

	require.NoError(t, d.apply(t, inventory.Release(d.stock(0, 20), order)))
	assert.Equal(t, outcome{Changed: 3}, d.send(http.MethodDelete, "allocations/"+press.ID, nil).OK())
	assert.Empty(t, d.control().Allocations)
	assert.Equal(t, []int{3, shoptest.BlockedSeat}, d.Seats(d.Concert, wire.Blocked))
}

func TestASeatGoesBackToItsAllocationWhileThatLasts(t *testing.T) {
	d := open(t)
	press := d.allocate(body{"name": "Press", "seats": span(0, 2)}).OK()
	order, movedTo := uuid.New(), uuid.New()
	require.NoError(t, d.apply(t, inventory.SellDirect(d.stock(0, 1, 2, 20), order)))
	require.NoError(t, d.apply(t, inventory.Sell(d.stock(1), order, movedTo)))

	require.NoError(t, d.apply(t, inventory.Release(d.stock(0, 20), order)))
	require.NoError(t, d.apply(t, inventory.Release(d.stock(1), movedTo)))
	left := d.control().Allocations[0]
	assert.Equal(t, []any{[]int{0, 1}, 1}, []any{left.Seats, left.Sold})
	d.node.Buyer().Hold(d.Concert, 0).Refused(409, "seat_taken")
	d.node.Buyer().Hold(d.Concert, 20).OK()

	assert.Equal(t, outcome{Changed: 2}, d.send(http.MethodPost, "allocations/"+press.ID+"/release", nil).OK())
	require.NoError(t, d.apply(t, inventory.Release(d.stock(2), order)))
	d.node.Buyer().Hold(d.Concert, 0, 1, 2).OK()
}

func TestASeatOnItsWayBackIsReleasedWithItsAllocation(t *testing.T) {
	d := open(t)
	press := d.allocate(body{"name": "Press", "seats": []int{0}}).OK()
	order := uuid.New()
	require.NoError(t, d.apply(t, inventory.SellDirect(d.stock(0), order)))

	released := make(chan string)
	require.NoError(t, d.Pool.InTx(t.Context(), func(tx *db.Tx) error {
		err := d.node.Baskets.Stock.Apply(t.Context(), tx, inventory.Release(d.stock(0), order))
		go func() { released <- d.send(http.MethodPost, "allocations/"+press.ID+"/release", nil).Outcome() }()
		shoptest.Eventually(t, "the release waits for the seat", func() bool {
			return d.Count("pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'") > 0
		})
		return err
	}))

	assert.Equal(t, "ok", <-released)
	d.node.Buyer().Hold(d.Concert, 0).OK()
}

func TestOfSellersWhoTakeOneAllocatedSeatAtOnceOneGetsIt(t *testing.T) {
	d := open(t)
	d.allocate(body{"name": "Artists", "seats": []int{5}}).OK()
	orders := []uuid.UUID{uuid.New(), uuid.New(), uuid.New(), uuid.New()}
	codes := shoptest.Together(4, func(i int) string {
		if err := d.apply(t, inventory.SellDirect(d.stock(5), orders[i])); err != nil {
			return "refused: " + fault.Code(err)
		}
		return "sold"
	})
	assert.ElementsMatch(t, []string{"sold", "refused: seat_taken", "refused: seat_taken", "refused: seat_taken"}, codes)
	for _, order := range orders {
		require.NoError(t, d.apply(t, inventory.Release(d.stock(5), order)))
	}
}

func TestAnAllocationReleasesItselfAtItsTime(t *testing.T) {
	d := open(t)
	tomorrow := time.Now().Add(24 * time.Hour)
	press := d.allocate(body{"name": "Press", "seats": span(0, 2), "releaseAt": tomorrow}).OK()
	d.allocate(body{"name": "Artists", "seats": span(2, 4), "releaseAt": tomorrow}).OK()
	d.Node(shoptest.WithLoops)
	d.Node(shoptest.WithLoops)

	d.Exec("UPDATE allocations SET release_at = now() WHERE id = $1", db.ParseID(press.ID))
	shoptest.Eventually(t, "it is released", func() bool { return d.control().Allocations[0].ReleasedAt != nil })
	assert.Equal(t, []int{2, 3, 4, shoptest.BlockedSeat}, d.Seats(d.Concert, wire.Blocked), "seat 2 had moved to the artists")

	d.send(http.MethodPost, "allocations/"+press.ID+"/seats", body{"seats": []int{9}}).OK()
	again := d.control().Allocations[0]
	assert.Equal(t, inventory.Allocation{ID: press.ID, Name: "Press", Seats: []int{9}, Version: 2}, again)
	assert.Equal(t, outcome{Changed: 1}, d.seats("deallocate", 2, 30).OK())
	assert.Equal(t, outcome{Changed: 1}, d.send(http.MethodPost, "allocations/"+press.ID+"/release", nil).OK())
	assert.Equal(t, []int{3, 4, shoptest.BlockedSeat}, d.Seats(d.Concert, wire.Blocked))
}

func TestAnAllocationsTermsAreCheckedAndAStaleEditIsRefused(t *testing.T) {
	d := open(t)
	one := "allocations/" + d.allocate(body{"name": " Gäster  ", "seats": []int{0}}).OK().ID
	d.allocate(body{"name": "Press", "seats": []int{1}}).OK()
	assert.Equal(t, "name", d.allocate(body{"name": "press ", "seats": []int{2}}).Refused(409, "allocation_exists").Field)
	d.allocate(body{"name": " \t", "seats": []int{2}}).Refused(422, "name_required")
	d.allocate(body{"name": "Late", "seats": []int{2}, "releaseAt": time.Now().Add(-time.Minute)}).Refused(422, "release_passed")
	assert.Equal(t, []int{0, 1, shoptest.BlockedSeat}, d.Seats(d.Concert, wire.Blocked))

	d.send(http.MethodPut, one, body{"name": "PRESS", "version": 1}).Refused(409, "allocation_exists")
	d.send(http.MethodPut, one, body{"name": "Sponsors", "version": 1}).OK()
	d.send(http.MethodPut, one, body{"name": "Friends", "version": 1}).Refused(409, "edit_conflict")
	assert.Equal(t, "Sponsors", d.control().Allocations[0].Name)

	d.Concert = d.AddEvent(shoptest.Event{Slug: "other"}, shoptest.OnSale())[0]
	d.send(http.MethodPost, one+"/seats", body{"seats": []int{5}}).Refused(404, "allocation_not_found")
}
