package promotions_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"parkett/server/app"
	"parkett/server/basket"
	"parkett/server/boxoffice/returns"
	"parkett/server/orders"
	"parkett/server/payments"
	"parkett/server/platform/httpx"
	"parkett/server/platform/money"
	"parkett/server/promotions"
	"parkett/server/reports"
	"parkett/server/shoptest"
)

func TestAPastedCodeWithSpacesInLowerCaseIsRecognised(t *testing.T) {
	t.Parallel()
	node := shoptest.New(t).Node()
	assert.Equal(t, "VÅR-25", add(node, promotions.Terms{Code: " vår 25 ", Percent: 25}).Code)

	for _, typed := range []string{"  vår-25 ", "\u00a0vår 25\u200b\r\n", "va\u030ar–25", "VÅR25"} {
		assert.Equal(t, &basket.PromoView{Code: "VÅR-25", Share: 25_00}, node.Buyer().EnterCode(typed).OK().Promo, typed)
	}
	node.Buyer().EnterCode("var-25").Refused(422, "promo_code_unknown")
	node.Buyer().EnterCode(" - ").Refused(422, "promo_code_required")
}

func TestACodeOutlastsAnEmptyBasketAndALoginAndGoesWithTheOrder(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	add(node, promotions.Terms{Code: "TEN", Percent: 10})
	buyer := node.Buyer()

	assert.Nil(t, buyer.EnterCode("TEN").OK().HeldUntil)
	buyer.Hold(venue.Concert, 1).OK()
	assert.NotNil(t, buyer.Release(venue.Concert, 1).OK().Promo)
	buyer.Hold(venue.Concert, 1).OK()
	venue.SetTimeLeft(buyer, 0)
	node.Sweep()
	buyer.Register(shoptest.Registration(asa)).OK()
	held := buyer.Hold(venue.Concert, 1, 20).OK()
	assert.Equal(t, []money.Amount{39_90, 359_10, 20_33}, []money.Amount{held.Discount, held.Total, held.VAT[0].VAT})

	order := buyer.Order(pay(t, buyer, asa))
	assert.Equal(t, []money.Amount{39_90, 359_10}, []money.Amount{order.Discount, order.Paid})
	assert.Equal(t, "TEN", order.PromoCode)
	assert.Nil(t, buyer.Basket().Promo)
	assert.Equal(t, []string{"Konsert 30000", "Konsert 9900", "Rabatt -3990"}, shoptest.Column[string](venue,
		"SELECT concat_ws(' ', i ->> 'title', i ->> 'total') FROM receipts, jsonb_array_elements(content -> 'items') i"))
}

func TestADiscountKeepsToItsScope(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	run := venue.AddEvent(shoptest.Event{Slug: "run"}, shoptest.OnSale(), shoptest.OnSale())
	venue.AddEvent(shoptest.Event{Slug: "undated"})
	event := func(slug string) []string {
		return shoptest.Column[string](venue, "SELECT id::text FROM events WHERE slug = $1", slug)
	}
	node := venue.Node()
	buyer := node.Buyer()
	buyer.Hold(venue.Concert, 1).OK()
	buyer.Hold(run[0], 20).OK()
	buyer.HoldAs(shoptest.Child, run[1], 1).OK()

	for i, c := range []struct {
		terms promotions.Terms
		off   money.Amount
	}{
		{promotions.Terms{Amount: 100_00}, 100_00},
		{promotions.Terms{Amount: 200_00, EventIDs: event("run")}, 124_00},
		{promotions.Terms{Percent: 50, PerformanceIDs: run[:1]}, 49_50},
		{promotions.Terms{Percent: 10, PriceTypeIDs: []string{shoptest.Standard}, TicketsOnly: true}, 39_90},
		{promotions.Terms{Percent: 100, EventIDs: event("run"), PerformanceIDs: []string{venue.Concert}}, 424_00},
	} {
		c.terms.Code = fmt.Sprint("CODE", i)
		view := buyer.EnterCode(add(node, c.terms).Code).OK()
		assert.Equal(t, []money.Amount{c.off, 424_00 - c.off}, []money.Amount{view.Discount, view.Total}, c.terms.Code)
	}
	buyer.EnterCode(add(node, promotions.Terms{Code: "NONE", Percent: 10, EventIDs: event("undated")}).Code).Refused(409, "promo_code_not_applicable")

	assert.Equal(t, orders.Confirmed, buyer.Order(payAs(buyer, asa).OK()).Status, "a free order is placed at once")
}

func TestACodeIsValidOnlyBetweenItsDates(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	tomorrow := time.Now().AddDate(0, 0, 1)
	buyer := node.Buyer()
	buyer.EnterCode(add(node, promotions.Terms{Code: "SOON", Percent: 10, From: &tomorrow}).Code).Refused(409, "promo_code_early")
	buyer.EnterCode(add(node, promotions.Terms{Code: "NOW", Percent: 10, Until: &tomorrow}).Code).OK()
	buyer.Hold(venue.Concert, 1).OK()

	venue.Exec("UPDATE promo_codes SET valid_from = NULL, valid_until = now()")

	node.Buyer().EnterCode("NOW").Refused(409, "promo_code_ended")
	payAs(buyer, asa).Refused(409, "promo_code_ended")
	assert.EqualValues(t, 300_00, remove(buyer, "").OK().Total)
	pay(t, buyer, asa)
}

func TestNewTermsAreShownBeforeTheyAreCharged(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	code := add(node, promotions.Terms{Code: "OOPS", Percent: 90})
	buyer := node.Buyer()
	buyer.EnterCode("OOPS").OK()
	buyer.Hold(venue.Concert, 1).OK()
	change(node, code, func(terms *promotions.Terms) { terms.Percent = 9 }).OK()

	buyer.Checkout(30_00).Refused(409, "total_changed")

	assert.EqualValues(t, 273_00, buyer.Order(pay(t, buyer, asa)).Paid)
}

func TestEnteringACodeClosesThePageForTheOldTotal(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	add(node, promotions.Terms{Code: "ONCE", Percent: 10, MostUses: 1})
	buyer := node.Buyer()
	old := buyer.StartPaying(venue.Concert, 1)

	buyer.EnterCode("ONCE").OK()

	assert.NotEqual(t, orders.Pending, buyer.Order(old).Status)
	first := buyer.Checkout(270_00).OK()
	buyer.EnterCode("ONCE").OK()
	assert.Equal(t, first, buyer.Checkout(270_00).OK(), "its own payment is not a rival for the last use")
	buyer.Settle(first, payments.Paid).OK()
}

func TestWrongCodesAreLimitedForABrowserAndItsNetwork(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	venue.Set("maxWrongPromoCodes", 2)
	node := venue.Node(shoptest.WithOptions(func(options *app.ShopOptions) {
		options.TrustedProxies, options.ExemptNetworks = []string{"127.0.0.1"}, httpx.Loopback()
	}))
	from := func(address string) *shoptest.Buyer { return node.Buyer().With("X-Forwarded-For", address) }
	add(node, promotions.Terms{Code: "TEN", Percent: 10})
	guesser := from("192.0.2.1")
	for range 3 {
		guesser.EnterCode("TEN").OK()
	}

	guesses := shoptest.Together(8, func(i int) shoptest.Answer[basket.View] { return guesser.EnterCode(fmt.Sprint("GUESS", i)) })

	assert.Equal(t, map[string]int{"422 promo_code_unknown": 2, "429 promo_code_attempts": 6}, shoptest.Tally(guesses))
	guesser.EnterCode("TEN").Refused(429, "promo_code_attempts")
	for range 18 {
		from("192.0.2.1").EnterCode("GUESS").Refused(422, "promo_code_unknown")
	}
	venue.Unchanged(func() { from("192.0.2.1").EnterCode("TEN").Refused(429, "promo_code_attempts") })
	from("192.0.2.2").EnterCode("TEN").OK()
	venue.Exec("UPDATE promo_attempts SET since = since - interval '16 minutes'")
	guesser.EnterCode("TEN").OK()
}

func TestAVenueCanSwitchCodesOff(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	venue.Set("promoCodes", false)
	node := venue.Node()
	node.Buyer().EnterCode(add(node, promotions.Terms{Code: "TEN", Percent: 10}).Code).Refused(409, "promo_codes_off")
}

func TestAReturnAndAMoveGoByWhatWasPaidAndTheReportFollows(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	admin, buyer := node.Staff("admin"), node.Buyer()
	buyer.EnterCode(add(node, promotions.Terms{Code: "HUNDRED", Note: "Radio", Amount: 100_00}).Code).OK()
	buyer.Hold(venue.Concert, 0, 1, 2).OK()
	id := venue.OrderID(pay(t, buyer, asa))

	assert.EqualValues(t, 266_66, admin.PreviewReturn(id, returns.Wish{Positions: []int{0}}).OK().Back)
	admin.Return(id, returns.Wish{Positions: []int{0}}).OK()
	move := returns.MoveWish{Positions: []int{1}, PerformanceID: venue.Concert, Seats: []int{9}, SamePrice: true}
	assert.Zero(t, admin.PreviewMove(id, move).OK().Difference)
	venue.AwaitRefunds()

	report := shoptest.Get[reports.Report](node.Staff("monitor"), "staff/reports/promo-codes").OK()
	assert.Equal(t, [][]any{{"HUNDRED", "Radio", 1.0, 2.0, 66_66.0, 533_34.0}}, report.Tables[0].Rows)
}

func TestStaffAreToldWhatIsWrongWithACode(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	admin, now := node.Staff("admin"), time.Now()
	used, unused := add(node, promotions.Terms{Code: "SPRING-1", Percent: 5}), add(node, promotions.Terms{Code: "AUTUMN", Note: "The Radio", Percent: 5})

	for outcome, terms := range map[string]promotions.Terms{
		"409 promo_code_taken":         {Code: "spring1", Percent: 5},
		"422 promo_code_malformed":     {Code: "=1+1x", Percent: 5},
		"422 promo_code_two_discounts": {Code: "BOTH", Percent: 5, Amount: 5},
		"422 promo_code_idle":          {Code: "IDLE"},
		"422 promo_code_never_valid":   {Code: "NEVER", Percent: 5, From: &now, Until: &now},
		"422 promo_code_scope_unknown": {Code: "WHERE", Percent: 5, PerformanceIDs: []string{"x"}},
	} {
		assert.Equal(t, outcome, tryAdding(admin, terms).Outcome())
	}
	tryAdding(node.Staff("box-office"), promotions.Terms{Code: "MINE", Percent: 100}).Refused(403, "not_permitted")
	for search, want := range map[string]int{"": 2, "spring+1": 1, "radio": 1, "%25": 0} {
		assert.Len(t, shoptest.Get[promotions.List](admin, "staff/promo-codes?q="+search).OK().Items, want, search)
	}

	for seat := range 2 {
		buyer := node.Buyer()
		buyer.EnterCode(used.Code).OK()
		buyer.Buy(venue.Concert, seat)
	}
	change(node, used, func(terms *promotions.Terms) { terms.MostUses = 1 }).Refused(409, "promo_code_limit_passed")
	assert.Equal(t, promotions.UsedUp, change(node, used, func(terms *promotions.Terms) { terms.MostUses = 2 }).OK().State)
	change(node, used, func(*promotions.Terms) {}).Refused(409, "edit_conflict")
	shoptest.Send[any](admin, http.MethodDelete, "staff/promo-codes/"+used.ID+"?version=2", nil).Refused(409, "has_sales")
	assert.Equal(t, "ok", shoptest.Send[any](admin, http.MethodDelete, "staff/promo-codes/"+unused.ID+"?version=1", nil).Outcome())
	shoptest.Get[any](admin, "staff/promo-codes/"+unused.ID).Refused(404, "promo_code_not_found")
}

func TestAVoucherPaysWhatIsLeftAfterTheDiscountAndKeepsItsLock(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	id := advance(venue, "early", "code")
	node := venue.Node()
	add(node, promotions.Terms{Code: "EARLY", Percent: 10, Priority: true})
	voucher, _ := node.Buyer().BuyVoucher(200_00)
	buyer := node.Buyer()
	buyer.EnterCode("EARLY").OK()
	buyer.Hold(id, 1).OK()

	shown := buyer.ApplyVoucher(voucher).OK()

	assert.Equal(t, []money.Amount{270_00, 70_00}, []money.Amount{shown.Total, shown.LeftToPay})
	remove(buyer, "?release=true").Refused(409, "voucher_lock")
	order := buyer.CheckoutAs(shown).OK()
	buyer.Settle(order, payments.Paid).OK()
	assert.Equal(t, orders.Confirmed, buyer.Order(order).Status)
}
