package returns_test

import (
	"net/http"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/realtime/wire"
	"parkett/server/accounts"
	"parkett/server/boxoffice"
	"parkett/server/boxoffice/returns"
	"parkett/server/line"
	"parkett/server/orders"
	"parkett/server/platform/money"
	"parkett/server/shoptest"
)

func to(performanceID string, positions []int, seats ...int) returns.MoveWish {
	return returns.MoveWish{Positions: positions, PerformanceID: performanceID, Seats: seats}
}

func TestAPartyCanShiftOneSeatAlongAndKeepsItsFees(t *testing.T) {
	t.Parallel()
	d := open(t, 10_00)
	buyer := d.visitor()
	order := buyer.Buy(d.Concert, 0, 1)
	request := returns.MoveRequest{ID: uuid.New(), MoveWish: to(d.Concert, []int{0, 1}, 1, 2)}

	made := d.post(d.OrderID(order), "moves", request).OK().Returns[0]
	assert.Len(t, d.post(d.OrderID(order), "moves", request).OK().Returns, 1, "a repeat")

	assert.Equal(t, []returns.Payout{{Way: returns.Exchange, Amount: 620_00}}, made.Payouts)
	assert.Equal(t, []int{1, 2}, d.Seats(d.Concert, wire.Sold))
	assert.Empty(t, buyer.Tickets(order))
	old := buyer.Order(order)
	assert.Equal(t, line.Moved, old.Lines[0].Gone)
	assert.Zero(t, old.Refunded, "no money has gone back")
	assert.Len(t, buyer.Tickets(d.link(made.NewOrderID)), 2)
	assert.Equal(t, money.Amount(620_00), buyer.Order(d.link(made.NewOrderID)).Total)
	assert.Len(t, d.Mails(guest), 3, "two confirmations, and word of the exchange")
}

func TestMovedTicketsGoBackTheWayTheyWereFirstPaid(t *testing.T) {
	t.Parallel()
	d := open(t, 10_00)
	later := d.AddEvent(shoptest.Event{Slug: "later"}, shoptest.OnSale())[0]
	first := d.OrderID(d.visitor().Buy(d.Concert, 20))

	dearer := to(later, []int{0}, 0)
	assert.Equal(t, money.Amount(201_00), d.PreviewMove(first, dearer).OK().Difference)
	d.Move(first, dearer, "").Refused(422, "payment_required")
	second := d.Move(first, dearer, returns.Cash).OK().Returns[0].NewOrderID
	third := d.Move(second, to(later, []int{0}, 5), "").OK().Returns[0].NewOrderID
	assert.Equal(t, []int{5}, d.Seats(later, wire.Sold))

	d.Return(third, withFees(0)).OK()
	d.AwaitRefunds()
	assert.Equal(t, money.Amount(109_00), d.sum("sandbox_refunds"))
	assert.Equal(t, money.Amount(201_00), d.sum("ledger_entries WHERE kind = 'refund' AND method = 'cash'"))
	assert.Equal(t, []money.Amount{0, 0, 0}, shoptest.Column[money.Amount](d.Venue,
		"SELECT sum(CASE kind WHEN 'refund' THEN -amount ELSE amount END)::bigint FROM ledger_entries GROUP BY order_id"), "no order keeps any money")
	assert.Equal(t, money.Amount(310_00), d.visitor().Order(d.link(third)).Refunded)
}

func TestAMoveToCheaperSeatsPaysBackUnlessThePriceIsKept(t *testing.T) {
	t.Parallel()
	d := open(t, 0)
	buyer, customerID := d.customer()
	id := d.OrderID(buyer.Buy(d.Concert, 0, 1, 2))

	d.Move(id, to(d.Concert, []int{0}, 20), "").OK()
	credited := to(d.Concert, []int{1}, 21)
	credited.ToCredit = true
	d.Move(id, credited, "").OK()
	kept := to(d.Concert, []int{2}, 22)
	kept.SamePrice = true
	assert.Zero(t, d.PreviewMove(id, kept).OK().Difference)
	d.AwaitRefunds()

	assert.Equal(t, money.Amount(201_00), d.sum("sandbox_refunds"))
	assert.Equal(t, money.Amount(201_00), d.credit(customerID).Balance)
	free := d.sell("", boxoffice.Payment{Method: "complimentary"}, 0, 30)
	assert.Equal(t, 1, d.Move(free, to(d.Concert, []int{0}, 9), "").OK().Returns[0].Tickets, "a free ticket stays free")
}

func TestAMoveThatCannotBeWholeChangesNothing(t *testing.T) {
	t.Parallel()
	d := open(t, 0)
	buyer, _ := d.customer()
	order := buyer.Buy(d.Concert, 20, 21, 22)
	id, before := d.OrderID(order), buyer.Tickets(order)
	d.visitor().Hold(d.Concert, 31).OK()
	two := []int{0, 1}

	assert.Equal(t, []int{31}, d.Move(id, to(d.Concert, two, 30, 31), "").Refused(409, "seat_taken").Seats)
	d.Move(id, to(d.Concert, two, 30, 22), "").Refused(409, "seat_taken")
	d.Move(id, to(d.Concert, two, 30, shoptest.BlockedSeat), "").Refused(409, "seat_taken")
	d.Move(id, to(d.Concert, two, 0, 1), returns.Credit).Refused(409, "credit_too_low")
	d.PreviewMove(id, to(d.Concert, two, 30)).Refused(422, "seat_count")
	d.PreviewMove(id, to(d.Concert, two, 30, 30)).Refused(422, "invalid_seat")
	d.PreviewMove(id, to(d.Concert, two, 30, 40)).Refused(422, "invalid_seat")
	d.PreviewMove(id, to("999", two, 30, 32)).Refused(404, "performance_not_found")
	d.Exec(`INSERT INTO admissions (number, order_id, position, performance_id, seat, door, member_id)
		SELECT number, order_id, position, performance_id, seat, '', (SELECT min(id) FROM staff_members) FROM tickets WHERE position = 0`)
	d.PreviewMove(id, to(d.Concert, two, 30, 32)).Refused(409, "ticket_used")

	require.Equal(t, before, buyer.Tickets(order))
	assert.Equal(t, 1, d.Count("orders"))
	assert.Equal(t, []int{20, 21, 22}, d.Seats(d.Concert, wire.Sold))
}

func TestAnErasedCustomersNameGoesFromTheOrderThatAMoveMakesToo(t *testing.T) {
	t.Parallel()
	d := open(t, 0)
	buyer, _ := d.customer()
	id := d.OrderID(buyer.Buy(d.Concert, 0))
	shoptest.Send[any](buyer, http.MethodPost, "account/erasure", accounts.Erasure{CurrentPassword: shoptest.Password}).OK()
	made := d.Move(id, to(d.Concert, []int{0}, 5), "").OK().Returns[0]
	assert.Equal(t, id, shoptest.Get[returns.Overview](d.Buyer, "staff/orders/"+made.NewOrderID+"/returns").OK().FromOrderID)

	d.Exec("UPDATE performances SET starts_at = now() - interval '2 days'")
	require.NoError(t, orders.Forget(t.Context(), d.Pool))
	assert.Equal(t, 2, d.Count("orders WHERE name = '' AND email = ''"))
}
