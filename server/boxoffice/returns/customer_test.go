package returns_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/realtime/wire"
	"parkett/server/access"
	"parkett/server/boxoffice"
	"parkett/server/boxoffice/door"
	"parkett/server/boxoffice/returns"
	"parkett/server/checkout"
	"parkett/server/orders"
	"parkett/server/platform/money"
	"parkett/server/shoptest"
)

func openToReturns(t *testing.T, changes map[string]any) desk {
	t.Helper()
	venue := shoptest.New(t)
	venue.Set("bookingFee", 10_00)
	venue.Set("customerReturns", true)
	for name, value := range changes {
		venue.Set(name, value)
	}
	return at(venue, venue.Node())
}

func optionsOf(customer *shoptest.Buyer, order checkout.Started) returns.Options {
	return shoptest.Get[returns.Options](customer, "account/orders/"+order.OrderToken+"/returns").OK()
}

func askCredit(customer *shoptest.Buyer, order checkout.Started, request returns.CreditRequest) shoptest.Answer[orders.View] {
	return shoptest.Send[orders.View](customer, http.MethodPost, "account/orders/"+order.OrderToken+"/returns", request)
}

func ownCredit(customer *shoptest.Buyer) returns.Account {
	return shoptest.Get[returns.Account](customer, "account/credit").OK()
}

func TestACustomerReturnsATicketAndThenCancelsTheRestForCredit(t *testing.T) {
	t.Parallel()
	d := openToReturns(t, nil)
	customer, _ := d.customer()
	order := customer.Buy(d.Concert, 0, 1, 20)
	watcher := shoptest.Connect(t, d.Hub(), "", d.Concert)
	assert.Equal(t, []int{0, 1, 2}, optionsOf(customer, order).Positions)
	assert.Equal(t, returns.CreditPreview{Positions: []int{2}, Fees: 10_00, Back: 109_00}, customer.PreviewOwnReturn(order, 2).OK())

	request := returns.CreditRequest{ID: uuid.New(), Positions: []int{2}, ExpectedBack: 99_00}
	askCredit(customer, order, request).Refused(http.StatusConflict, "amount_changed")
	request.ExpectedBack = 109_00
	presses := shoptest.Together(3, func(int) shoptest.Answer[orders.View] { return askCredit(customer, order, request) })
	assert.Equal(t, map[string]int{"ok": 3}, shoptest.Tally(presses))
	assert.False(t, askCredit(customer, order, request).OK().Returned)
	watcher.AwaitSeats(d.Concert, wire.Free, 20)
	request.ID = uuid.New()
	askCredit(customer, order, request).Refused(http.StatusConflict, "already_returned")

	view := customer.ReturnOwn(order, 0, 1).OK()
	assert.True(t, view.Returned && view.Credited)
	assert.Empty(t, customer.Tickets(order))
	assert.Len(t, shoptest.Get[orders.History](customer, "account/orders?group=returned").OK().Items, 1)
	assert.Equal(t, "nothing_returnable", optionsOf(customer, order).Refusal)
	credit := ownCredit(customer)
	assert.Equal(t, money.Amount(729_00), credit.Balance)
	require.Len(t, credit.Entries, 2)
	assert.WithinDuration(t, time.Now().AddDate(0, 6, 0), *credit.Entries[0].ExpiresAt, 4*24*time.Hour)
	assert.Zero(t, d.Count("refunds"))
	assert.Len(t, d.receipts(order), 3)
}

func TestCancellingTurnsOnlyWhatIsForThePerformanceIntoCredit(t *testing.T) {
	t.Parallel()
	d := openToReturns(t, map[string]any{"donations": true})
	mugs, parking := d.AddMugs(5), d.AddSupplement("parking", 80_00)
	d.AddLevel(8, shoptest.Friend())
	customer, _ := d.customer()
	withGift := func(seats ...int) {
		customer.Hold(d.Concert, seats...).OK()
		customer.SetSupplement(parking, d.Concert, 1).OK()
		shoptest.Send[any](customer, http.MethodPost, "basket/donations", map[string]any{"amount": 100_00}).OK()
	}
	withGift(0, 1)
	customer.SetMerchandise(mugs, 1).OK()
	customer.AddVouchers(500_00, 1).OK()
	customer.AddMembership("8").OK()
	order := customer.PayBasket()
	assert.Equal(t, []int{0, 1, 2}, optionsOf(customer, order).Positions)
	for position := 3; position <= 6; position++ {
		customer.PreviewOwnReturn(order, 0, position).Refused(http.StatusConflict, "not_returnable")
	}
	assert.Equal(t, []int{0}, customer.PreviewOwnReturn(order, 0).OK().Positions)
	assert.False(t, customer.ReturnOwn(order, 0, 1).OK().Returned, "the mug is still to come")
	assert.Equal(t, money.Amount(620_00+80_00), ownCredit(customer).Balance)

	withGift(2)
	assert.True(t, customer.ReturnOwn(customer.PayBasket(), 0).OK().Returned)
	assert.Equal(t, money.Amount(700_00+390_00), ownCredit(customer).Balance)
}

func TestCustomersCannotReturnUnlessTheVenueSaysSo(t *testing.T) {
	t.Parallel()
	d := open(t, 0)
	customer, _ := d.customer()
	order := customer.Buy(d.Concert, 0)
	assert.Equal(t, "returns_off", optionsOf(customer, order).Refusal)
	askCredit(customer, order, returns.CreditRequest{ID: uuid.New(), Positions: []int{0}, ExpectedBack: 300_00}).Refused(http.StatusConflict, "returns_off")
}

func TestACustomersReturnIsRefusedByName(t *testing.T) {
	t.Parallel()
	d := openToReturns(t, map[string]any{"returnFees": false})
	distanced := d.AddEvent(shoptest.Event{Slug: "apart", Distanced: true}, shoptest.OnSale())[0]
	customer, id := d.customer()
	order := customer.Buy(d.Concert, 0, 1)
	d.node.Customer("bo@parkett.example").PreviewOwnReturn(order, 0).Refused(http.StatusNotFound, "order_not_found")
	d.visitor().PreviewOwnReturn(order, 0).Refused(http.StatusUnauthorized, "login_required")
	customer.PreviewOwnReturn(order, 2).Refused(http.StatusUnprocessableEntity, "invalid_position")
	assert.Equal(t, money.Amount(300_00), customer.PreviewOwnReturn(order, 0).OK().Back, "without its fee")

	scan := door.Scan{ID: uuid.New(), PerformanceID: d.Concert, Door: "North", Number: customer.Tickets(order)[0].Number}
	shoptest.Send[door.Verdict](d.node.Staff(access.Door), http.MethodPost, "staff/door/scans", scan).OK()
	assert.Equal(t, []int{1}, optionsOf(customer, order).Positions)
	customer.PreviewOwnReturn(order, 0).Refused(http.StatusConflict, "ticket_used")

	invoiced := d.link(d.sell(id, boxoffice.Payment{Method: "invoice"}, 310_00, 5))
	customer.PreviewOwnReturn(invoiced, 0).Refused(http.StatusConflict, "return_unpaid")

	block := shoptest.Get[struct{ Blocks [][]int }](customer, "performances/"+distanced).OK().Blocks[0]
	require.Greater(t, len(block), 1)
	customer.PreviewOwnReturn(customer.Buy(distanced, block...), 0).Refused(http.StatusConflict, "return_together")

	d.Exec("UPDATE performances SET starts_at = now() + interval '48 hours 1 minute'")
	customer.PreviewOwnReturn(order, 1).OK()
	d.Exec("UPDATE performances SET starts_at = now() + interval '48 hours'")
	askCredit(customer, order, returns.CreditRequest{ID: uuid.New(), Positions: []int{1}, ExpectedBack: 300_00}).Refused(http.StatusConflict, "return_too_late")
	assert.Zero(t, ownCredit(customer).Balance)
}

func TestATicketThatIsLetInWhileItIsReturnedGivesNoCredit(t *testing.T) {
	t.Parallel()
	for _, locking := range []bool{true, false} {
		d := openToReturns(t, nil)
		customer, _ := d.customer()
		order := customer.Buy(d.Concert, 0)
		scan, err := d.Pool.Begin(t.Context())
		require.NoError(t, err)
		admit := `INSERT INTO admissions (door, member_id, number, order_id, position, performance_id, seat)
			SELECT 'North', 1, number, order_id, position, performance_id, seat FROM tickets`
		if locking {
			admit += " FOR SHARE"
		}
		_, err = scan.Exec(t.Context(), admit)
		require.NoError(t, err)
		wait := shoptest.Begin(1, func(int) shoptest.Answer[orders.View] {
			return askCredit(customer, order, returns.CreditRequest{ID: uuid.New(), Positions: []int{0}, ExpectedBack: 310_00})
		})
		if !locking {
			assert.Equal(t, "ok", wait()[0].Outcome(), "the control: a scan that does not lock its ticket is not seen")
			require.NoError(t, scan.Rollback(t.Context()))
			continue
		}
		d.AwaitLockWaiters(1)
		require.NoError(t, scan.Commit(t.Context()))
		wait()[0].Refused(http.StatusConflict, "ticket_used")
		assert.Len(t, customer.Tickets(order), 1)
	}
}
