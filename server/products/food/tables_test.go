package food_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/access"
	"parkett/server/basket"
	"parkett/server/boxoffice/holders"
	"parkett/server/boxoffice/returns"
	"parkett/server/checkout"
	"parkett/server/platform/money"
	"parkett/server/products/food"
	"parkett/server/shoptest"
)

func (h *house) tableOn(order checkout.Started, guests int) food.Table {
	table := h.Table(guests)
	table.OrderToken = order.OrderToken
	return table
}

func TestATableNeverHasMoreGuestsThanTicketsBoughtAndInTheBasket(t *testing.T) {
	t.Parallel()
	h := open(t)
	first := h.holding(0, 1)
	h.Unchanged(func() {
		assert.Equal(t, 2, first.ReserveTable(h.Table(3)).Refused(409, "more_guests_than_tickets").Max)
		h.buyer().ReserveTable(h.Table(1)).Refused(409, "food_needs_ticket")
		first.ReserveTable(h.Table(0)).Refused(422, "covers_required")
	})
	first.ReserveTable(h.Table(1)).OK()
	order := h.pay(first)

	again := h.holding(2)
	assert.Equal(t, 2, h.evening(again, "performanceId="+h.Concert+"&order="+order.OrderToken).Tables.Room)
	again.ReserveTable(h.tableOn(order, 3)).Refused(409, "more_guests_than_tickets")
	again.Checkout(again.ReserveTable(h.tableOn(order, 2)).OK().Total).OK()
	assert.Equal(t, 2, h.evening(again, "").Tables.Room, "its own unfinished payment does not count against it")
	assert.Equal(t, 1, count(food.Reservation, again.Release(h.Concert, 2).OK()), "the place that rests on the earlier order stays")
	h.pay(again)
	h.buyer().ReserveTable(h.tableOn(order, 1)).Refused(409, "more_guests_than_tickets")

	h.node.Staff(access.Admin).Move(h.OrderID(order), returns.MoveWish{Positions: []int{0, 1}, PerformanceID: h.Concert, Seats: []int{8, 9}}, "").OK()
	moved := checkout.Started{OrderToken: shoptest.Column[string](h.Venue, "SELECT o.token FROM orders o JOIN returns r ON r.new_order_id = o.id")[0]}
	assert.Equal(t, 2, h.evening(h.buyer(), "order="+moved.OrderToken).Tickets)
	h.buyer().ReserveTable(h.tableOn(moved, 1)).Refused(409, "more_guests_than_tickets")
}

func TestTwoCheckoutsAtOnceCannotSeatTheSameTickets(t *testing.T) {
	t.Parallel()
	race := func(t *testing.T, prepare ...func(*house)) map[string]int {
		h := open(t, prepare...)
		order := h.buyer().Buy(h.Concert, 0, 1)
		buyers := []*shoptest.Buyer{h.buyer(), h.buyer()}
		for _, buyer := range buyers {
			buyer.ReserveTable(h.tableOn(order, 2)).OK()
		}
		// Neither can store its order until both have come as far as they can.
		gate, err := h.Pool.Begin(t.Context())
		require.NoError(t, err)
		_, err = gate.Exec(t.Context(), "LOCK TABLE orders IN SHARE MODE")
		require.NoError(t, err)
		wait := shoptest.Begin(2, func(i int) shoptest.Answer[checkout.Started] {
			return shoptest.Send[checkout.Started](buyers[i], http.MethodPost, "checkout",
				checkout.Request{Name: "Guest", Email: fmt.Sprintf("guest%d@parkett.example", i), AcceptTerms: true, ExpectedTotal: 112_00})
		})
		h.AwaitLockWaiters(2)
		require.NoError(t, gate.Rollback(t.Context()))
		return shoptest.Tally(wait())
	}
	assert.Equal(t, map[string]int{"ok": 1, "409 more_guests_than_tickets": 1}, race(t))
	assert.Equal(t, map[string]int{"ok": 2}, race(t, func(h *house) {
		h.Exec(`CREATE FUNCTION public.pg_advisory_xact_lock(integer, integer) RETURNS void LANGUAGE sql AS 'SELECT'`)
		h.Exec(`DO $$ BEGIN EXECUTE format('ALTER DATABASE %I SET search_path = public, pg_catalog', current_database()); END $$`)
	}), "the control, without the lock")
}

func TestASittingIsNeverOverfullAndFreesWhatIsGivenUp(t *testing.T) {
	t.Parallel()
	h := open(t)
	buyers := make([]*shoptest.Buyer, 8)
	for i := range buyers {
		buyers[i] = h.holding(2*i, 2*i+1)
	}
	answers := shoptest.Together(len(buyers), func(i int) shoptest.Answer[basket.View] { return buyers[i].ReserveTable(h.Table(2)) })
	assert.Equal(t, map[string]int{"ok": 2, "409 sitting_full": 6}, shoptest.Tally(answers))
	for i, buyer := range buyers {
		left := h.evening(buyer, "").Tables.Sittings[0].Left
		assert.Equal(t, 1+count(food.Reservation, buyer.Basket()), left, "buyer %d", i)
	}
	for _, buyer := range buyers {
		h.SetTimeLeft(buyer, 0)
	}
	h.node.Sweep()
	h.holding(20, 21, 22, 23, 24).ReserveTable(h.Table(5)).OK()
}

func TestTablesAreReservedOnlyInsideTheirWindow(t *testing.T) {
	t.Parallel()
	var ids []string
	h := open(t, func(h *house) {
		in := func(days, minutes int) time.Time {
			return time.Now().AddDate(0, 0, days).Add(time.Duration(minutes) * time.Minute)
		}
		ids = h.AddEvent(shoptest.Event{Slug: "run"},
			shoptest.OnSaleFor(in(60, 120)), shoptest.OnSaleFor(in(60, -120)), shoptest.OnSaleFor(in(0, 215)), shoptest.OnSaleFor(in(0, 205)))
	})
	for i, want := range [][2]string{{"early", "409 tables_not_open"}, {"open", "ok"}, {"open", "ok"}, {"closed", "409 tables_closed"}} {
		buyer, table := h.buyer(), h.Table(1)
		table.PerformanceID = ids[i]
		buyer.Hold(ids[i], 0).OK()
		assert.Equal(t, want, [2]string{h.evening(buyer, "").Tables.State, buyer.ReserveTable(table).Outcome()})
	}
}

func TestAProvidersLinkNamesTheEveningAndTheParty(t *testing.T) {
	t.Parallel()
	day := time.Now().AddDate(0, 0, 10)
	h := open(t, func(h *house) {
		h.Set("timeZone", "Asia/Tokyo")
		h.Set("tableProviderUrl", "https://tables.example/book?d={date}&t={time}&n={guests}")
		start := time.Date(day.Year(), day.Month(), day.Day(), 10, 30, 0, 0, time.UTC)
		h.Concert = h.AddEvent(shoptest.Event{Slug: "away", Hall: "other"}, shoptest.OnSaleFor(start))[0]
	})
	tables := h.evening(h.holding(0, 1, 2), "").Tables
	assert.Empty(t, tables.Sittings)
	assert.Equal(t, &food.Provider{Name: "tables.example", URL: "https://tables.example/book?d=" + day.Format(time.DateOnly) + "&t=19:30&n=3"}, tables.Provider)
}

func TestCancellingThePerformanceRefundsFoodAndTablesInEveryOrder(t *testing.T) {
	t.Parallel()
	h := open(t)
	buyer := h.holding(0, 1)
	buyer.OrderFood(h.Supper(2)).OK()
	first := h.pay(buyer)
	buyer.ReserveTable(h.Table(2)).OK()
	second := h.pay(buyer)
	shoptest.Send[any](h.node.Staff(access.Admin), http.MethodPost, "staff/performances/"+h.Concert+"/cancellation", holders.Cancellation{ID: uuid.New(), Fees: true}).OK()
	shoptest.Eventually(t, "both orders are refunded", func() bool {
		return buyer.Order(first).Refunded == money.Amount(600_00+448_00) && buyer.Order(second).Refunded == 112_00
	})
	assert.Zero(t, h.Count("servings WHERE revoked_at IS NULL"))
	assert.Zero(t, h.Count("pools WHERE taken > 0"))
}
