package live_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/access"
	"parkett/server/boxoffice/returns"
	"parkett/server/reports/live"
	"parkett/server/shoptest"
)

type object = map[string]any

// desk is an admin who acts on the concert, and watches it.
type desk struct {
	screen
	node *shoptest.Node
}

func openDesk(t *testing.T) desk {
	venue := shoptest.New(t)
	node := venue.Node()
	return desk{screen{Buyer: node.Staff(access.Admin), t: t, venue: venue, id: venue.Concert}, node}
}

func (d desk) post(path string, body object) object {
	d.t.Helper()
	return shoptest.Send[object](d.Buyer, http.MethodPost, "staff/"+path, body).OK()
}

func (d desk) history(seat int) (history live.History, kinds []string) {
	d.t.Helper()
	history = shoptest.Get[live.History](d.Buyer, fmt.Sprintf("staff/live/%s/seats/%d", d.id, seat)).OK()
	for _, happening := range history.Happenings {
		kinds = append(kinds, happening.Kind)
	}
	return history, kinds
}

func TestASeatsHistoryAndStateFollowItThroughTwoOwners(t *testing.T) {
	t.Parallel()
	d := openDesk(t)
	first, second := d.node.Buyer(), d.node.Buyer()
	scan := func(number string) object {
		return d.post("door/scans", object{"id": uuid.New(), "performanceId": d.id, "door": "North", "number": number})
	}
	order := first.Buy(d.id, 0)
	firstID := d.venue.OrderID(order)
	d.post("orders/"+firstID+"/reissue", object{"id": uuid.New(), "numbers": []string{first.Tickets(order)[0].Number}})
	assert.Equal(t, "20", d.now().States[:2])
	d.Move(firstID, returns.MoveWish{Positions: []int{0}, PerformanceID: d.id, Seats: []int{1}}, "").OK()
	assert.Equal(t, "02", d.now().States[:2])

	order = second.Buy(d.id, 0)
	secondID, number := d.venue.OrderID(order), second.Tickets(order)[0].Number
	scan(number)
	figures := d.now()
	assert.Equal(t, "62", figures.States[:2])
	assert.Equal(t, live.Tally{Free: 37, Sold: 2, Scanned: 1, Withheld: 1, Revenue: 600_00}, figures.Total)
	history, _ := d.history(0)
	require.NotNil(t, history.Holder)
	assert.Equal(t, []string{secondID, "Åsa Öberg"}, []string{history.Holder.Order.ID, history.Holder.Name})
	assert.Equal(t, []string{"North", "Invented colleague"}, []string{history.Happenings[0].Note, history.Happenings[0].Member})

	admission := shoptest.Column[string](d.venue, "SELECT id::text FROM admissions")[0]
	shoptest.Send[object](d.Buyer, http.MethodDelete, "staff/door/admissions/"+admission, nil).OK()
	assert.Equal(t, "22", d.now().States[:2])
	d.Return(secondID, returns.Wish{Positions: []int{0}}).OK()
	d.venue.AwaitRefunds()
	d.post("performances/"+d.id+"/seats/block", object{"seats": []int{0}, "reason": "Camera"})

	history, kinds := d.history(0)
	assert.Equal(t, []string{"blocked", "returned", "scanUndone", "scanned", "sold", "moved", "reissued", "sold"}, kinds)
	assert.Nil(t, history.Holder)
	assert.Equal(t, "Camera", history.Happenings[0].Note)
	assert.Equal(t, firstID, history.Happenings[7].Order.ID)
	figures = d.now()
	assert.Equal(t, live.Tally{Free: 37, Sold: 1, Withheld: 2, Revenue: 300_00}, figures.Total)
	assertEqualsTheDatabase(t, d.venue, d.id, figures)

	shoptest.Get[object](d.node.Staff(access.Monitor), "staff/live/"+d.id+"/seats/1").Refused(http.StatusForbidden, "not_permitted")
	shoptest.Get[object](d.Buyer, "staff/live/"+d.id+"/seats/40").Refused(http.StatusNotFound, "seat_not_found")
}

func TestAReservedSeatBringsNoRevenueUntilItIsPaid(t *testing.T) {
	t.Parallel()
	d := openDesk(t)
	order := d.post("orders", object{
		"id": uuid.New(), "tickets": []object{{"performanceId": d.id, "seat": 0}}, "expectedTotal": 300_00, "payment": object{"method": "reserve"},
		"name": "Ingrid Påhittad", "email": "ingrid@parkett.example", "holdUntil": time.Now().Add(time.Hour),
	})
	revenue := func() int64 { return shoptest.Get[live.Overview](d.Buyer, "staff/live").OK().Items[0].Revenue }
	assert.Equal(t, live.Tally{Free: 38, Reserved: 1, Withheld: 1}, d.now().Total)
	assert.Zero(t, revenue())
	history, kinds := d.history(0)
	assert.Equal(t, []string{"reserved"}, kinds)
	assert.NotNil(t, history.Holder.HoldUntil)

	d.post(fmt.Sprint("orders/", order["id"], "/payment"), object{"id": uuid.New(), "expectedTotal": 300_00, "payment": object{"method": "cash"}})
	shoptest.Eventually(t, "the overview has the money", func() bool { return revenue() == 300_00 })
	assert.Equal(t, live.Tally{Free: 38, Sold: 1, Withheld: 1, Revenue: 300_00}, d.now().Total)
}

func TestTheBandsAreThoseOfThePerformance(t *testing.T) {
	t.Parallel()
	d := openDesk(t)
	d.post("performances/"+d.id+"/seats/band", object{"seats": []int{0, 1, 2}, "band": 1})
	d.post("performances/"+d.id+"/allocations", object{"seats": []int{2}, "name": "Press"})
	d.node.Buyer().Buy(d.id, 0)

	assert.Equal(t, []live.Tally{{Free: 17}, {Free: 20, Sold: 1, Withheld: 2, Revenue: 99_00}}, d.now().Bands)
	history, kinds := d.history(2)
	require.Equal(t, []string{"allocated"}, kinds)
	assert.Equal(t, "Press", history.Happenings[0].Note)
}
