package prepaid_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/accounts"
	"parkett/server/boxoffice/returns"
	"parkett/server/orders"
	"parkett/server/payments"
	"parkett/server/pricing"
	"parkett/server/products/prepaid"
	"parkett/server/reports"
	"parkett/server/shoptest"
)

func TestAVoucherPaysForATicketAndItsVATWasDueAtTheSale(t *testing.T) {
	t.Parallel()
	h := open(t, shoptest.ThreeConcerts())
	assert.Equal(t, []pricing.Charge{{Total: 636_00, VATRate: 600, VAT: 36_00}}, h.holder.Order(h.purchase).VAT)
	held := h.held()
	assert.Equal(t, prepaid.Vouchers{General: 3, Available: 3}, held.Vouchers)
	assert.WithinDuration(t, time.Now().AddDate(1, 0, 0), held.ExpiresAt, 49*time.Hour)

	english := h.holder.With("Accept-Language", "en")
	plain := english.Hold(h.Concert, 0, 1).OK()
	view := redeem(english, "1", h.Concert, 0).OK()
	assert.EqualValues(t, 310_00, view.Total, "the other ticket and its fee")
	assert.Zero(t, view.Discount)
	assert.Equal(t, "Standard · voucher", view.Lines[0].Place.PriceType)
	assert.Equal(t, prepaid.Vouchers{General: 3, Available: 2, InBaskets: 1}, h.held().Vouchers)
	h.Unchanged(func() { redeem(english, "1", h.Concert, 0).OK() })
	assert.Equal(t, plain.Lines, redeem(english, "", h.Concert, 0).OK().Lines)

	redeem(english, "1", h.Concert, 1).OK()
	order := h.holder.PayBasket()
	assert.Len(t, h.holder.Tickets(order), 2)
	held = h.held()
	assert.Equal(t, prepaid.Vouchers{General: 3, Available: 2, Used: 1}, held.Vouchers)
	assert.Equal(t, "2", held.Uses[0].Place.Label)

	tables := shoptest.Get[reports.Report](h.admin.With("Accept-Language", "en"), "staff/reports/ticket-subscriptions").OK().Tables
	assert.Equal(t, []any{"Three concerts", 1.0, 0.0, 636_00.0, 1.0, 0.0, 2.0, 424_00.0}, tables[0].Rows[0])
	assert.Equal(t, []any{1.0, 212_00.0, 300_00.0}, tables[1].Rows[0][2:])
}

func TestAVoucherPaysOnlyWithinItsPricingStructureAndTime(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	other := venue.AddEvent(shoptest.Event{Slug: "other"}, shoptest.OnSale())[0]
	named := venue.AddEvent(shoptest.Event{Slug: "named"}, shoptest.OnSale(), shoptest.OnSaleFor(time.Now().AddDate(0, 2, 0)), shoptest.OnSale())
	venue.Exec("UPDATE performances SET vat_class = 'standard' WHERE id = $1::text::bigint", named[2])
	plan := shoptest.ThreeConcerts()
	plan.EventIDs, plan.Bands, plan.PriceTypeIDs, plan.Months = []string{"3"}, []string{"B"}, []string{shoptest.Standard, shoptest.Guest}, 1
	h := sell(venue, plan)

	for why, ticket := range map[string]struct {
		performance, priceType string
		seat                   int
	}{
		"another event": {other, "", 20}, "another band": {named[0], "", 0}, "another price type": {named[0], shoptest.Child, 21},
		"free already": {named[0], shoptest.Guest, 22}, "after the expiry": {named[1], "", 20}, "another VAT class": {named[2], "", 20},
	} {
		h.holder.HoldAs(ticket.priceType, ticket.performance, ticket.seat).OK()
		assert.Equal(t, "409 ticket_not_eligible", redeem(h.holder, "1", ticket.performance, ticket.seat).Outcome(), why)
	}
	h.holder.Hold(named[0], 20).OK()
	want(h.holder, "1", 1).OK()
	offered := shoptest.Get[prepaid.RedeemableList](h.holder, "basket/ticket-vouchers").OK().Items
	assert.Equal(t, []string{"ticket:" + named[0] + ":20"}, offered[0].Tickets)
	shoptest.Send[any](h.holder, http.MethodPut, "basket/ticket-vouchers", prepaid.Redemption{Ticket: "ticketSubscription:1:1", SubscriptionID: "1"}).
		Refused(409, "ticket_not_eligible")
	redeem(h.holder, "1", named[0], 30).Refused(404, "line_not_found")
	redeem(h.holder, "1", named[0], 20).OK()
}

func TestOnlyTheHolderSpendsAVoucherAndOnlyWhileItIsValid(t *testing.T) {
	t.Parallel()
	h := open(t, shoptest.ThreeConcerts())
	for seat, stranger := range []*shoptest.Buyer{h.node.Buyer(), h.node.Customer("other@parkett.example")} {
		stranger.Hold(h.Concert, 10+seat).OK()
		redeem(stranger, "1", h.Concert, 10+seat).Refused(404, "ticket_subscription_not_found")
	}
	want(h.node.Buyer(), "1", 1).Refused(401, "login_required")

	h.holder.Hold(h.Concert, 0).OK()
	redeem(h.holder, "1", h.Concert, 0).OK()
	h.holder.LogIn("other@parkett.example", shoptest.Password).OK()
	h.holder.Checkout(0).Refused(409, "privilege_required")
	h.holder.LogIn(holderEmail, shoptest.Password).OK()
	h.Exec("UPDATE ticket_subscriptions SET expires_at = now()")
	h.holder.Checkout(0).Refused(409, "privilege_required")
	assert.Equal(t, "expired", h.held().Status)

	extend := func(until time.Time) shoptest.Answer[prepaid.List] {
		return shoptest.Send[prepaid.List](h.admin, http.MethodPut,
			"staff/customers/"+h.holder.Session().Customer.ID.String()+"/ticket-subscriptions/1/expiry", prepaid.Extension{ExpiresAt: until})
	}
	extend(time.Now().AddDate(0, 0, -1)).Refused(409, "not_extended")
	extend(time.Now().AddDate(6, 0, 0)).Refused(422, "expiry_too_late")
	extend(time.Now().AddDate(0, 1, 0)).OK()
	assert.Equal(t, orders.Confirmed, h.holder.Order(h.holder.Checkout(0).OK()).Status)
}

func TestAVoucherComesBackWheneverItsSeatDoes(t *testing.T) {
	t.Parallel()
	h := open(t, shoptest.ThreeConcerts())
	whole := prepaid.Vouchers{General: 3, Available: 3}
	for name, giveUp := range map[string]func(){
		"the seat is released":   func() { h.holder.Release(h.Concert, 5).OK() },
		"its price type changes": func() { assert.EqualValues(t, 35_00, h.holder.HoldAs(shoptest.Child, h.Concert, 5).OK().Total) },
		"the basket expires":     func() { h.SetTimeLeft(h.holder, 0); h.node.Sweep() },
	} {
		h.holder.Hold(h.Concert, 5).OK()
		redeem(h.holder, "1", h.Concert, 5).OK()
		giveUp()
		assert.Equal(t, whole, h.held().Vouchers, name)
		h.holder.EmptyBasket().OK()
	}

	order := h.spend(0, 1, 2)
	h.holder.Hold(h.Concert, 5).OK()
	redeem(h.holder, "1", h.Concert, 5).Refused(409, "no_vouchers_left")
	h.holder.ReturnOwn(order, 0).OK()
	h.admin.Return(h.OrderID(order), returns.Wish{Positions: []int{1}, Fees: true}).OK()
	assert.Equal(t, prepaid.Vouchers{General: 3, Available: 2, Used: 1}, h.held().Vouchers)

	h.admin.Move(h.OrderID(order), returns.MoveWish{Positions: []int{2}, PerformanceID: h.Concert, Seats: []int{25}}, "").OK()
	moved := h.held()
	assert.Equal(t, prepaid.Vouchers{General: 3, Available: 2, Used: 1}, moved.Vouchers, "it follows a move")
	assert.Equal(t, "C", moved.Uses[0].Place.Row)

	redeem(h.holder, "1", h.Concert, 5).OK()
	shoptest.Send[any](h.admin, http.MethodPost, "staff/performances/"+h.Concert+"/cancellation", map[string]any{"id": uuid.New(), "fees": true}).OK()
	shoptest.Eventually(t, "the cancellation gives the vouchers back", func() bool { return h.held().Vouchers == whole })
	mails := h.Mails(holderEmail)
	assert.Contains(t, mails[len(mails)-1].Text, "Ett klipp är tillbaka")
	assert.Zero(t, h.Count("refunds")+h.Count("credit_lots"), "no money comes back for a voucher")
}

func TestASubscriptionIsRefundedOnlyWhileNoTicketHasItsVouchers(t *testing.T) {
	t.Parallel()
	h := open(t, shoptest.ThreeConcerts())
	all := returns.Wish{Positions: []int{0}}
	order := h.spend(0)
	h.admin.Return(h.OrderID(h.purchase), all).Refused(409, "ticket_subscription_used")

	h.admin.Return(h.OrderID(order), all).OK()
	h.admin.Return(h.OrderID(h.purchase), all).OK()
	h.AwaitRefunds()
	assert.Equal(t, []int64{636_00}, shoptest.Column[int64](h.Venue, "SELECT amount FROM sandbox_refunds"))
	assert.Equal(t, "refunded", h.held().Status)
	h.holder.Hold(h.Concert, 5).OK()
	redeem(h.holder, "1", h.Concert, 5).Refused(404, "ticket_subscription_not_found")
}

func TestAnOrderThatKeepsASubscriptionDoesNotCountAsReturned(t *testing.T) {
	t.Parallel()
	h := open(t, shoptest.ThreeConcerts())
	h.holder.Hold(h.Concert, 0).OK()
	want(h.holder, "1", 1).OK()
	assert.False(t, h.holder.ReturnOwn(h.holder.PayBasket(), 0).OK().Returned)
}

func TestVouchersAndReservedOrdersStayApart(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	venue.Exec("UPDATE performances SET pay_later_hours = 72")
	h := sell(venue, shoptest.ThreeConcerts())
	h.holder.Hold(h.Concert, 0, 1).OK()
	redeem(h.holder, "1", h.Concert, 0).OK()
	h.holder.PayLater().Refused(409, "pay_later_mixed")

	redeem(h.holder, "", h.Concert, 0).OK()
	h.holder.AddReserved(h.holder.PayLater().OK().Token).OK()
	redeem(h.holder, "1", h.Concert, 0).Refused(409, "ticket_not_eligible")
	h.holder.Hold(h.Concert, 2).OK()
	redeem(h.holder, "1", h.Concert, 2).OK()
	h.holder.PayBasket()
	assert.Equal(t, prepaid.Vouchers{General: 3, Available: 2, Used: 1}, h.held().Vouchers)
}

func TestALatePaymentIsRefundedIfItsVoucherHasBeenSpentSince(t *testing.T) {
	t.Parallel()
	plan := shoptest.ThreeConcerts()
	plan.Vouchers = 1
	venue := shoptest.New(t)
	venue.Set("giveUpSeconds", 0)
	h := sell(venue, plan)
	slow := h.anotherBrowser(h.node)
	slow.Hold(h.Concert, 10, 11).OK()
	late := slow.Checkout(redeem(slow, "1", h.Concert, 10).OK().Total).OK()
	h.SetTimeLeft(slow, 0)
	h.Provider.Unreachable.Store(true)
	require.NoError(t, h.node.CloseOverdue())
	h.node.Sweep()
	h.Provider.Unreachable.Store(false)
	h.spend(0)

	slow.Settle(late, payments.Paid).OK()
	assert.Equal(t, orders.Unfulfilled, slow.Verify(late).OK().Status)
	assert.Equal(t, prepaid.Vouchers{General: 1, Used: 1}, h.held().Vouchers)
	h.AwaitRefunds()
}

func TestASubscriptionIsExportedAndLapsesWithItsAccount(t *testing.T) {
	t.Parallel()
	h := open(t, shoptest.ThreeConcerts())
	require.Len(t, shoptest.Get[map[string]any](h.holder, "account/export").OK()["ticketSubscriptions"], 1)
	shoptest.Send[any](h.holder, http.MethodPost, "account/erasure", accounts.Erasure{CurrentPassword: shoptest.Password}).OK()
	assert.Equal(t, 1, h.Count("ticket_subscriptions WHERE customer_id IS NULL"))
}
