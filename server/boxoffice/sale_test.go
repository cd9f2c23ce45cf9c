package boxoffice_test

import (
	"context"
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/realtime/wire"
	"parkett/seatmaps"
	"parkett/seatmaps/outline"
	"parkett/server/access"
	"parkett/server/boxoffice"
	"parkett/server/ledger"
	"parkett/server/orders"
	"parkett/server/platform/db"
	"parkett/server/platform/money"
	"parkett/server/settings"
	"parkett/server/shoptest"
)

func TestAWalkUpPaysCashPastTheLimitAPauseAndTheSaleWindow(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	venue.Set("bookingFee", 10_00)
	venue.Exec("UPDATE performances SET paused = true, sale_until = now() - interval '1 hour', starts_at = now() - interval '5 minutes'")
	d := openAt(venue)
	sale := d.sale("cash", 12*310_00, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11)
	sale.Payment.Received = 4000_00

	order := d.sell(sale).OK()

	assert.Equal(t, orders.Confirmed, order.Status)
	assert.Len(t, order.Tickets, 12)
	require.Len(t, order.Entries, 1)
	assert.Equal(t, []money.Amount{3720_00, 280_00}, []money.Amount{order.Entries[0].Amount, order.Entries[0].Change})
	assert.Equal(t, http.StatusOK, shoptest.Get[any](d.Buyer, "orders/"+order.Token+"/receipts/R-1").Status)
	assert.Zero(t, venue.Count("mails"))
}

func TestASaleIsMailedLikeAnyOrder(t *testing.T) {
	t.Parallel()
	d := open(t)
	sale := d.sale("terminal", 300_00, 0)
	sale.Name, sale.Email = " Ingrid  Påhittad ", " Ingrid@Parkett.example "

	order := d.sell(sale).OK()

	mail := d.venue.WaitForMail(booker, 1)
	assert.Equal(t, "Your order "+order.Number+" is confirmed", mail.Subject)
	assert.Equal(t, "Ingrid Påhittad", order.Name)
}

func TestComplimentaryTicketsCostNothingAndBearNoFee(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	venue.Set("bookingFee", 10_00)

	order := openAt(venue).sell(desk{venue: venue}.sale("complimentary", 0, 0, 1)).OK()

	assert.Len(t, order.Tickets, 2)
	assert.Empty(t, order.Entries)
}

func TestABadSaleIsRefusedByNameAndChangesNothing(t *testing.T) {
	t.Parallel()
	d := open(t)
	over := d.venue.AddEvent(shoptest.Event{Slug: "over"}, shoptest.OnSaleFor(time.Now().Add(-20*time.Hour)))[0]
	d.node.Buyer().Hold(d.venue.Concert, 5).OK()
	type change = func(*boxoffice.Sale)
	reserved := func(until time.Duration) change {
		return func(s *boxoffice.Sale) {
			s.Name, s.Payment.Method, s.HoldUntil = "A", "reserve", new(time.Now().Add(until))
		}
	}
	for _, c := range []struct {
		want string
		edit change
	}{
		{"409 total_changed", func(s *boxoffice.Sale) { s.ExpectedTotal = 299_00 }},
		{"409 seat_taken", func(s *boxoffice.Sale) { s.Tickets = d.picks(5) }},
		{"409 seat_taken", func(s *boxoffice.Sale) { s.Tickets, s.ExpectedTotal = d.picks(shoptest.BlockedSeat), 99_00 }},
		{"409 performance_over", func(s *boxoffice.Sale) { s.Tickets[0].PerformanceID = over }},
		{"404 customer_not_found", func(s *boxoffice.Sale) { s.CustomerID = uuid.NewString() }},
		{"422 invalid_seat", func(s *boxoffice.Sale) { s.Tickets = d.picks(0, 0) }},
		{"422 invalid_seat", func(s *boxoffice.Sale) { s.Tickets = d.picks(40) }},
		{"422 invalid_price_type", func(s *boxoffice.Sale) { s.Tickets[0].PriceTypeID = "7" }},
		{"422 no_tickets", func(s *boxoffice.Sale) { s.Tickets = d.picks() }},
		{"422 sale_limit", func(s *boxoffice.Sale) { s.Tickets = d.picks(make([]int, 501)...) }},
		{"422 too_little_cash", func(s *boxoffice.Sale) { s.Payment.Received = 200_00 }},
		{"422 credit_needs_customer", func(s *boxoffice.Sale) { s.Payment.Method = "credit" }},
		{"422 credit_over_total", func(s *boxoffice.Sale) { s.Payment.Credit = 301_00 }},
		{"422 name_required", func(s *boxoffice.Sale) { s.Payment.Method = "invoice" }},
		{"422 email_invalid", func(s *boxoffice.Sale) { s.Name, s.Email = "A", "a@" }},
		{"422 hold_in_past", reserved(-time.Minute)},
		{"422 hold_too_long", reserved(8 * 24 * time.Hour)},
	} {
		sale := d.sale("cash", 300_00, 0)
		c.edit(&sale)
		assert.Equal(t, c.want, d.sell(sale).Outcome())
	}
	assert.Zero(t, d.venue.Count("orders"))
	assert.Empty(t, d.venue.Seats(d.venue.Concert, wire.Sold))
}

func TestASaleSentManyTimesAtOnceIsMadeOnce(t *testing.T) {
	t.Parallel()
	d := open(t)
	sale := d.sale("cash", 300_00, 0)

	same := shoptest.Together(6, func(int) shoptest.Answer[boxoffice.Order] { return d.sell(sale) })
	// The control: with ids of their own, the repeats are other sales, which lose.
	apart := shoptest.Together(6, func(int) shoptest.Answer[boxoffice.Order] { return d.sell(d.sale("cash", 300_00, 1)) })

	assert.Equal(t, map[string]int{"ok": 6}, shoptest.Tally(same))
	assert.Equal(t, map[string]int{"ok": 1, "409 seat_taken": 5}, shoptest.Tally(apart))
	assert.Equal(t, 2, d.venue.Count("ledger_entries"))
	sale.Tickets = d.picks(2)
	d.sell(sale).Refused(http.StatusConflict, "id_reused")
}

func TestChosenSeatsAreHeldUntilTheSaleAndThoseLeftOutAreFreed(t *testing.T) {
	t.Parallel()
	d := open(t)
	sale := d.sale("cash", 600_00, 1, 3)

	assert.EqualValues(t, 900_00, d.hold(sale.ID, 0, 1, 2).OK().Total)
	d.node.Buyer().Hold(d.venue.Concert, 1).Refused(http.StatusConflict, "seat_taken")
	d.hold(uuid.New(), 1, 9).Refused(http.StatusConflict, "seat_taken")
	d.hold(sale.ID, 1, 2).OK()
	assert.Equal(t, []int{1, 2}, d.venue.Seats(d.venue.Concert, wire.Held))
	d.sell(sale).OK()

	assert.Empty(t, d.venue.Seats(d.venue.Concert, wire.Held))
	assert.Equal(t, []int{1, 3}, d.venue.Seats(d.venue.Concert, wire.Sold))
}

func TestAForgottenHoldExpiresAndItsSaleCanStillBeMade(t *testing.T) {
	t.Parallel()
	d := open(t)
	sale := d.sale("cash", 300_00, 0)
	d.hold(sale.ID, 0).OK()
	d.venue.Exec("UPDATE baskets SET held_until = now()")
	d.node.Sweep()

	assert.Empty(t, d.venue.Seats(d.venue.Concert, wire.Held))
	d.sell(sale).OK()
}

func TestTheBestSeatsComeFromTheFreeOnesOrFromAnAllocation(t *testing.T) {
	t.Parallel()
	d := open(t)
	d.venue.Exec(`INSERT INTO allocations (performance_id, name) VALUES (1, 'Press');
		INSERT INTO withheld_seats (performance_id, seat, allocation_id) VALUES (1, 30, 1), (1, 31, 1);
		UPDATE seats SET state = 3 WHERE seat IN (30, 31)`)
	best := func(query string) shoptest.Answer[boxoffice.Suggestion] {
		return shoptest.Get[boxoffice.Suggestion](d.Buyer, "staff/performances/1/best-seats?"+query)
	}
	offer := func() boxoffice.Offer {
		return shoptest.Get[boxoffice.Offer](d.Buyer, "staff/performances/1/counter-offer").OK()
	}

	assert.Equal(t, []boxoffice.Allocation{{ID: "1", Name: "Press", Left: 2}}, offer().Allocations)
	assert.Equal(t, [][]int{{20, 21, 22, 23, 24, 25, 26, 27, 28, 29}}, best("party=10&band=1").OK().Groups)
	assert.Equal(t, [][]int{{31}}, best("party=1&allocationId=1&except=30,5").OK().Groups)
	best("party=3&allocationId=1").Refused(http.StatusConflict, "not_enough_seats")
	sale := d.sale("complimentary", 0, 29, 30, 31)
	d.hold(sale.ID, 29, 30, 31).OK()
	d.sell(sale).OK()
	assert.Empty(t, offer().Allocations)
}

func TestStandingPlacesAreSuggestedAndSold(t *testing.T) {
	t.Parallel()
	venue := shoptest.Empty(t)
	plan, _, err := seatmaps.Build(&seatmaps.Draft{
		Seats: []seatmaps.DraftSeat{{Section: "Stalls", Row: "A", Label: "1", Band: "A", Radius: 4}},
		Areas: []seatmaps.DraftArea{{Name: "Pit", Band: "B", Capacity: 3, Outline: outline.Rectangle(0, -35, 50, 20, 0, 0)}},
	})
	require.NoError(t, err)
	venue.Concert = venue.AddEvent(shoptest.Event{Slug: "standing", Plan: plan}, shoptest.OnSale())[0]
	d := openAt(venue)
	const two = "staff/performances/1/best-seats?party=2&standing=true"

	places := shoptest.Get[boxoffice.Suggestion](d.Buyer, two).OK().Groups[0]
	order := d.sell(d.sale("cash", 2*99_00, places...)).OK()

	assert.True(t, order.Lines[0].Place.Standing && order.Lines[1].Place.Standing)
	shoptest.Get[any](d.Buyer, two).Refused(http.StatusConflict, "not_enough_seats")
}

func TestTheBoxOfficeSellsPastAWaitingRoom(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	venue.Exec(`INSERT INTO waiting_rooms (name, enabled, gathers_at, opens_at, per_minute, max_active, pass_minutes) VALUES ('', true, now(), now(), 0, 1, 1);
		INSERT INTO waiting_room_performances (performance_id, room_id) VALUES (1, 1)`)
	d := openAt(venue)
	sale := d.sale("cash", 300_00, 0)

	d.node.Buyer().Hold(venue.Concert, 0).Refused(http.StatusForbidden, "queue_required")
	d.hold(sale.ID, 0).OK()
	d.sell(sale).OK()
}

func TestCreditPaysAPartAndIsSpentOnce(t *testing.T) {
	t.Parallel()
	d := open(t)
	customer := d.addCustomer(named("Ingrid", "Påhittad")).OK()
	d.venue.InTx(func(ctx context.Context, tx *db.Tx) error {
		venue, err := settings.Read(ctx, tx)
		require.NoError(t, err)
		return ledger.GrantCredit(ctx, tx, venue, ledger.Grant{ID: uuid.New(), CustomerID: customer.ID, Amount: 250_00})
	})

	answers := shoptest.Together(4, func(seat int) shoptest.Answer[boxoffice.Order] {
		sale := d.sale("terminal", 300_00, seat)
		sale.CustomerID, sale.Payment.Credit = customer.ID.String(), 200_00
		return d.sell(sale)
	})

	assert.Equal(t, map[string]int{"ok": 1, "409 credit_too_low": 3}, shoptest.Tally(answers))
	assert.Equal(t, []string{"credit 20000", "terminal 10000"}, shoptest.Column[string](d.venue, "SELECT method || ' ' || amount FROM ledger_entries ORDER BY 1"))
	customer = shoptest.Get[boxoffice.Customer](d.Buyer, "staff/customers/"+customer.ID.String()).OK()
	assert.EqualValues(t, 50_00, customer.Credit)
	assert.Len(t, customer.Orders, 1)
}

func TestSellersSeeTheirOwnDayAndAdminsEveryones(t *testing.T) {
	t.Parallel()
	d := open(t)
	other := openAt(d.venue)
	cash := d.sale("cash", 600_00, 0, 1)
	cash.Payment.Received = 1000_00
	d.sell(cash).OK()
	d.sell(d.sale("terminal", 99_00, 20)).OK()
	d.sell(d.sale("complimentary", 0, 2, 3, 4)).OK()
	reserved := d.reserve(5)
	other.act(reserved, "payment", boxoffice.Settlement{Once: once(), ExpectedTotal: 300_00, Payment: boxoffice.Payment{Method: "cash"}}).OK()
	d.node.Buyer().Buy(d.venue.Concert, 9)
	day := func(b *shoptest.Buyer, query string) (sellers []string) {
		for _, s := range shoptest.Get[boxoffice.Takings](b, "staff/box-office/takings"+query).OK().Sellers {
			sellers = append(sellers, fmt.Sprint(s.Orders, s.Sold, s.Complimentary, s.Reserved, s.Methods))
		}
		return sellers
	}

	own, others := "3 3 3 1 [{cash 60000 0} {terminal 9900 0}]", "1 1 0 0 [{cash 30000 0}]"
	assert.Equal(t, []string{own}, day(d.Buyer, ""))
	assert.Equal(t, []string{others}, day(other.Buyer, ""))
	assert.Equal(t, []string{own, others}, day(d.node.Staff(access.Admin), ""))
	// 23:30 in UTC is past midnight at the venue.
	d.venue.Exec("UPDATE order_events SET at = '2027-03-27 23:30Z'")
	assert.Empty(t, day(other.Buyer, "?day=2027-03-27"))
	assert.Equal(t, []string{"1 1 0 0 []"}, day(other.Buyer, "?day=2027-03-28"))
}
