package programme_test

import (
	"context"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/catalogue"
	"parkett/server/catalogue/programme"
	"parkett/server/payments"
	"parkett/server/platform/db"
	"parkett/server/shoptest"
)

func TestARunKeepsItsTimeOfDayAsTheClocksChange(t *testing.T) {
	o := open(t)

	// In 2088 Oslo's summer time is from 28 March to 31 October.
	event := o.draftEvent("Trio", "2088-03-27T19:30", " 2088-03-28 19:30", "2088-10-31T02:30", "2088-10-31T19:30")

	var starts []string
	for _, date := range event.Dates {
		starts = append(starts, date.StartsAt.UTC().Format("01-02 15:04"))
	}
	assert.Equal(t, []string{"03-27 18:30", "03-28 17:30", "10-31 00:30", "10-31 18:30"}, starts)
	assert.Equal(t, "dates.0", o.addRun(event, o.run("2088-03-28T02:30")).Refused(422, "time_skipped").Field)
}

func TestABadRunNamesItsFieldAndAddsNothing(t *testing.T) {
	o := open(t)
	event := o.draftEvent("Trio", "2090-05-01T19:00")
	narrow := tableOf("Narrow", 1, 1)
	narrow.Bands = narrow.Bands[:1]
	narrowID := post[programme.PriceTable](o, "price-tables", narrow).OK().ID

	for _, c := range []struct {
		edit        func(*programme.Run)
		status      int
		code, field string
	}{
		{func(r *programme.Run) { r.Dates[1] = "2090-05-01T19:00" }, 409, "date_exists", "dates.1"},
		{func(r *programme.Run) { r.Dates[1] = r.Dates[0] }, 409, "date_exists", "dates.1"},
		{func(r *programme.Run) { r.Dates[1] = "2090-02-30T19:00" }, 422, "invalid_time", "dates.1"},
		{func(r *programme.Run) { r.Dates[1] = "2020-05-01T19:00" }, 422, "time_passed", "dates.1"},
		{func(r *programme.Run) { r.HallID = "x" }, 422, "hall_not_found", "hallId"},
		{func(r *programme.Run) { r.PriceTableID = "" }, 422, "price_table_required", "priceTableId"},
		{func(r *programme.Run) { r.PriceTableID = "-1" }, 422, "price_table_not_found", "priceTableId"},
		{func(r *programme.Run) { r.PriceTableID = narrowID }, 422, "band_not_priced", "priceTableId"},
		{func(r *programme.Run) { r.SaleFrom, r.CloseMinutes = "2090-06-01T18:00", 60 }, 422, "sale_never_open", "saleFrom"},
		{func(r *programme.Run) { r.PriorityFrom = "2090-01-01T10:00" }, 422, "priority_too_late", "priorityFrom"},
		{func(r *programme.Run) { r.Publishing.State = programme.Scheduled }, 422, "invalid_time", "publishing.at"},
		{func(r *programme.Run) { r.Limits = []programme.Limit{{Most: 1}, {Most: 2}} }, 422, "named_twice", "limits.1.priceTypeId"},
		{func(r *programme.Run) { r.Limits = []programme.Limit{{PriceTypeID: "7", Most: 1}} }, 422, "price_type_not_found", "limits.0.priceTypeId"},
	} {
		run := o.run("2090-06-01T19:00", "2090-06-02T19:00")
		c.edit(&run)
		assert.Equal(t, c.field, o.addRun(event, run).Refused(c.status, c.code).Field)
	}
	assert.Len(t, get[programme.Event](o, "events/"+event.ID).OK().Dates, 1)
}

func TestWindowsAndLimitsReachTheShop(t *testing.T) {
	o := open(t)
	_, id := o.onSale("Trio")

	changed := o.change(id, func(c *programme.PerformanceChange) {
		c.PriorityFrom, c.SaleFrom, c.CloseMinutes = "2020-01-01T10:00", "2090-01-01T10:00", 90
		c.PayLaterHours = 72
	}).OK()
	assert.Equal(t, 72, changed.Terms.PayLaterHours)

	buyer := o.Node().Buyer()
	buyer.Hold(id, 1).Refused(409, "priority_only")
	assert.Equal(t, catalogue.Priority, changed.Sale)
	assert.Equal(t, "2090-05-01T15:30:00Z", shown(buyer, id).OK().SaleUntil.UTC().Format(time.RFC3339))
	o.change(id, func(c *programme.PerformanceChange) { c.Version-- }).Refused(409, "edit_conflict")

	o.change(id, func(c *programme.PerformanceChange) {
		c.PriorityFrom, c.SaleFrom, c.Limits = "", "", []programme.Limit{{Most: 1}}
	}).OK()

	buyer = o.Node().Buyer()
	buyer.Hold(id, 1, 2).OK()
	buyer.Checkout(400_00).Refused(409, "performance_limit")
}

func TestWhatHasSalesOrBasketsStaysAsItIs(t *testing.T) {
	o := open(t)
	o.AddEvent(shoptest.Event{Slug: "other", Hall: "annexe"})
	event, id := o.onSale("Trio")
	buyer, annexe := o.node.Buyer(), o.hallID("annexe")
	checkStays := func() {
		t.Helper()
		o.remove("events/"+event.ID, event.Version).Refused(409, "has_sales")
		o.remove("performances/"+id, get[programme.Performance](o, "performances/"+id).OK().Version).Refused(409, "has_sales")
		o.change(id, func(c *programme.PerformanceChange) { c.HallID = annexe }).Refused(409, "has_sales")
		o.change(id, func(c *programme.PerformanceChange) { c.Distanced = true }).Refused(409, "has_sales")
	}

	buyer.Hold(id, 1, 2).OK()

	checkStays()
	o.change(id, func(c *programme.PerformanceChange) { c.Start = "2090-05-02T19:00" }).Refused(409, "has_sales")
	o.change(id, func(c *programme.PerformanceChange) { c.Publishing = draft }).Refused(409, "has_sales")
	o.publish(event, draft).Refused(409, "has_sales")
	o.change(id, func(c *programme.PerformanceChange) { c.CloseMinutes = 15 }).OK()
	assert.Equal(t, programme.Effects{Performances: 1, Held: 2}, get[programme.Effects](o, "events/"+event.ID+"/deletion").OK())

	buyer.Settle(buyer.Checkout(400_00).OK(), payments.Declined).OK()
	buyer.EmptyBasket().OK()

	checkStays()
	assert.Equal(t, programme.Effects{Performances: 1, Orders: 1}, get[programme.Effects](o, "performances/"+id+"/deletion").OK())
}

func TestAHoldUnderWayIsWaitedForByADeletion(t *testing.T) {
	o := open(t)
	event, id := o.onSale("Trio")
	var deletion func() []shoptest.Answer[any]

	o.InTx(func(ctx context.Context, tx *db.Tx) error {
		_, err := tx.Exec(ctx, "UPDATE seats SET state = 1, owner = $1 WHERE performance_id = $2 AND seat = 5", uuid.New(), db.ParseID(id))
		// The control: a look without locks finds nothing in the way.
		assert.True(t, get[programme.Effects](o, "events/"+event.ID+"/deletion").OK().Deletable)
		deletion = shoptest.Begin(1, func(int) shoptest.Answer[any] { return o.remove("events/"+event.ID, event.Version) })
		o.AwaitLockWaiters(1)
		return err
	})

	deletion()[0].Refused(409, "has_sales")
	o.Exec("UPDATE seats SET state = 0, owner = NULL WHERE state = 1")
}

func TestAnUnsoldEventIsDeletedWithAllThatBelongsToIt(t *testing.T) {
	o := open(t)
	event, id := o.onSale("Trio")
	run := o.run("2090-05-02T19:00")
	run.Distanced, run.Limits = true, []programme.Limit{{Most: 4}}
	o.addRun(event, run).OK()
	post[any](o, "queues", map[string]any{"performanceIds": []string{id}}).OK()
	o.Exec("UPDATE seats SET state = 3 WHERE performance_id = $1 AND seat = 0", db.ParseID(id))
	o.Exec("INSERT INTO withheld_seats (performance_id, seat) VALUES ($1, 0)", db.ParseID(id))
	rehearsal := o.node.Rehearse(id)

	o.remove("events/"+event.ID, event.Version).Refused(409, "has_rehearsals")
	o.remove("rehearsals/"+rehearsal.ID, 0).OK()
	assert.Equal(t, programme.Effects{Performances: 2, Withheld: 1, Deletable: true}, get[programme.Effects](o, "events/"+event.ID+"/deletion").OK())
	o.remove("events/"+event.ID, event.Version).OK()

	assert.Equal(t, []int{1, 1, shoptest.SeatCount}, []int{o.Count("events"), o.Count("performances"), o.Count("seats")})
	o.Node().Buyer().Hold(id, 1).Refused(404, "performance_not_found")
}

func TestNoOtherTableKeepsAnUnsoldPerformanceFromBeingDeleted(t *testing.T) {
	o := open(t)
	restricting := shoptest.Column[string](o.Venue, `SELECT conrelid::regclass::text FROM pg_constraint
		WHERE contype = 'f' AND confdeltype NOT IN ('c', 'n') AND confrelid IN ('performances'::regclass, 'seats'::regclass, 'events'::regclass)`)
	// Deleting either clears each of these, or is refused with a reason.
	assert.Subset(t, []string{"distanced_blocks", "package_dates", "performances", "prices", "rehearsals", "seats", "ticket_limits", "tickets"}, restricting)
}

func TestNewSeatsComeWithANewIDAndTheSameTerms(t *testing.T) {
	o := open(t)
	event, id := o.onSale("Trio")
	room := post[struct{ ID string }](o, "queues", map[string]any{"performanceIds": []string{id}}).OK()
	o.Exec("UPDATE performances SET paused = true")

	moved := o.change(id, func(c *programme.PerformanceChange) { c.Distanced, c.PriceTableID = true, "" }).OK()

	buyer := o.Node().Buyer()
	shown(buyer, id).Refused(404, "performance_not_found")
	detail := shown(buyer, moved.ID).OK()
	assert.NotEmpty(t, detail.Blocks)
	assert.Equal(t, room.ID, detail.QueueID)
	assert.EqualValues(t, 100_00, detail.Bands[1].Prices[0].Amount)
	assert.Zero(t, o.Count("performances WHERE NOT paused"))
	require.Len(t, get[programme.Event](o, "events/"+event.ID).OK().Dates, 1)
}
