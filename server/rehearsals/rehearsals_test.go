package rehearsals_test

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
	"parkett/server/access"
	"parkett/server/app"
	"parkett/server/catalogue"
	"parkett/server/checkout"
	"parkett/server/documents"
	"parkett/server/orders"
	"parkett/server/payments"
	"parkett/server/platform/db"
	"parkett/server/rehearsals"
	"parkett/server/shoptest"
)

func TestMain(m *testing.M) { shoptest.Main(m) }

func rehearse(admin *shoptest.Buyer, body string) shoptest.Answer[rehearsals.Rehearsal] {
	return shoptest.Send[rehearsals.Rehearsal](admin, http.MethodPost, "staff/rehearsals", []byte(body))
}

func TestACopyIsEmptyOnSaleAndUnlisted(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	past := venue.AddEvent(shoptest.Event{Slug: "past", Distanced: true}, shoptest.OnSaleFor(time.Now().Add(-time.Hour)))[0]
	node := venue.Node()
	admin := node.Staff(access.Admin).With("Accept-Language", "en")
	node.Buyer().Buy(venue.Concert, 0, 1)

	made := rehearse(admin, "{}").OK()
	assert.Equal(t, venue.Concert, made.SourceID)
	assert.Len(t, venue.Seats(made.ID, wire.Free), shoptest.SeatCount-1)
	assert.Len(t, shoptest.Get[catalogue.PerformanceList](admin, "performances").OK().Items, 1)

	node.Buyer().Buy(made.ID, 0, 1, 20)
	node.Buyer().StartPaying(made.ID, 5)
	assert.Equal(t, rehearsals.Rehearsal{
		ID: made.ID, SourceID: venue.Concert, Title: "Concert", SeatCount: 40, ExpiresAt: made.ExpiresAt,
		ConfirmedOrders: 1, SoldSeats: 3, Revenue: 699_00, Provider: "sandbox", Breaches: []string{},
	}, shoptest.Get[rehearsals.Rehearsal](admin, "staff/rehearsals/"+made.ID).OK())
	assert.Equal(t, []int{0, 1}, venue.Seats(venue.Concert, wire.Sold))

	revived := rehearse(admin, fmt.Sprintf(`{"performanceId": %q}`, past)).OK()
	assert.Equal(t, venue.Seats(past, wire.Blocked), venue.Seats(revived.ID, wire.Blocked))
	node.Buyer().Buy(revived.ID, shoptest.Get[catalogue.PerformanceDetail](admin, "performances/"+revived.ID).OK().Blocks[0]...)
	assert.Len(t, shoptest.Get[rehearsals.List](admin, "staff/rehearsals").OK().Items, 2)
}

func TestABadRequestMakesNothingAndRehearsalsAreBounded(t *testing.T) {
	t.Parallel()
	venue := shoptest.Empty(t)
	admin := venue.Node().Staff(access.Admin)
	rehearse(admin, "{}").Refused(409, "nothing_on_sale")
	venue.AddEvent(shoptest.Event{Slug: "concert"}, shoptest.OnSale())
	first := rehearse(admin, "{}").OK()

	rehearse(admin, `{"performanceId": "999"}`).Refused(404, "performance_not_found")
	rehearse(admin, fmt.Sprintf(`{"performanceId": %q}`, first.ID)).Refused(422, "already_rehearsal")
	rehearse(admin, `{"queue": {"opensInSeconds": -1}}`).Refused(422, "invalid_request")
	assert.Equal(t, 422, rehearse(admin, `{"queue": {"perMinute": -1}}`).Status)
	shoptest.Get[any](admin, "staff/rehearsals/1").Refused(404, "rehearsal_not_found")
	assert.Equal(t, 2, venue.Count("performances"))

	answers := shoptest.Together(12, func(int) shoptest.Answer[rehearsals.Rehearsal] { return rehearse(admin, "{}") })
	assert.Equal(t, map[string]int{"ok": 9, "409 too_many_rehearsals": 3}, shoptest.Tally(answers))
}

func TestOnlyARehearsalIsPaidInTheSandboxWhateverTheProvider(t *testing.T) {
	t.Parallel()
	venue, stripe := shoptest.New(t), shoptest.NewStripe(t)
	withStripe := venue.Node(stripe.Option)
	withNone := venue.Node(shoptest.WithOptions(func(o *app.ShopOptions) { o.PaymentProvider = "" }))
	made := withStripe.Rehearse(venue.Concert)
	assert.Equal(t, "stripe", made.Provider)
	assert.Equal(t, 20, made.ProviderCheckoutsPerSecond)
	earlier := venue.Node()
	left := earlier.Buyer().StartPaying(venue.Concert, 30)
	left.PaymentURL = left.PaymentURL[len(earlier.URL):]

	for seat, node := range []*shoptest.Node{withStripe, withNone} {
		node.Buyer().Buy(made.ID, seat)
		assert.NotEmpty(t, shoptest.Get[payments.WayList](node.Buyer(), "checkout/payment-ways?total=30000&rehearsal=true").OK().Items)
		node.Buyer().Settle(left, payments.Paid).Refused(404, "payment_not_found")
	}
	assert.Zero(t, stripe.Calls(shoptest.CreateSession))
	assert.NotContains(t, withStripe.Buyer().StartPaying(venue.Concert, 0).PaymentURL, "/sandbox/")
	buyer := withNone.Buyer()
	buyer.Checkout(buyer.Hold(venue.Concert, 1).OK().Total).Refused(503, "payment_unavailable")
}

func TestARehearsalSharesABasketWithNothing(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	one, other := node.Rehearse(venue.Concert).ID, node.Rehearse(venue.Concert).ID
	for seat, pair := range [][2]string{{one, venue.Concert}, {venue.Concert, one}, {one, other}} {
		buyer := node.Buyer()
		assert.Equal(t, pair[0] == one, buyer.Hold(pair[0], seat).OK().Rehearsal)
		buyer.Hold(pair[1], seat).Refused(409, "rehearsal_mixed")
		buyer.EmptyBasket().OK()
		buyer.Hold(pair[1], seat).OK()
	}
}

func TestARehearsedOrderHasNumbersOfItsOwnAndNoMail(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	buyer := node.Buyer().With("Accept-Language", "en")
	papers := func(order checkout.Started) documents.Papers {
		return shoptest.Get[documents.Papers](buyer, "orders/"+order.OrderToken+"/documents").OK()
	}
	order := buyer.Buy(node.Rehearse(venue.Concert).ID, 0)
	rehearsed := papers(order)
	assert.Equal(t, "9000000001", rehearsed.OrderNumber)
	assert.Equal(t, "T-1", rehearsed.Receipts[0].Number)
	assert.Equal(t, "TEST: Concert", rehearsed.Items[0].Title)
	assert.Regexp(t, `^00\d{18}$`, rehearsed.Items[0].Number)
	assert.True(t, buyer.Order(order).Rehearsal)
	for _, file := range []string{"tickets.pdf", "calendar.ics", "receipts/T-1"} {
		assert.Equal(t, "ok", shoptest.Get[any](buyer, "orders/"+order.OrderToken+"/"+file).Outcome(), file)
	}
	assert.Empty(t, shoptest.Get[orders.List](buyer, "orders").OK().Items)
	assert.Empty(t, shoptest.Get[documents.Upcoming](buyer, "upcoming-tickets").OK().Orders)

	refund(t, venue, node, order)
	venue.Exec("UPDATE refunds SET state = 'requested', created_at = now() - interval '1 day'")
	matters, err := payments.Attention(t.Context(), venue.Pool, time.Time{})
	require.NoError(t, err)
	assert.Empty(t, matters)
	venue.Exec("UPDATE refunds SET state = 'succeeded'")
	assert.Zero(t, venue.Count("mails"))
	assert.Zero(t, venue.Count("receipt_counters WHERE last > 0 AND series IN ('receipt', 'credit_note')"))

	sold := papers(buyer.Buy(venue.Concert, 0))
	assert.Equal(t, []string{"100001", "R-1", "99"}, []string{sold.OrderNumber, sold.Receipts[0].Number, sold.Items[0].Number[:2]})
}

func refund(t *testing.T, venue *shoptest.Venue, node *shoptest.Node, order checkout.Started) {
	t.Helper()
	id := shoptest.Column[uuid.UUID](venue, "SELECT id FROM orders WHERE token = $1", order.OrderToken)[0]
	venue.InTx(func(ctx context.Context, tx *db.Tx) error {
		return node.Checkout.Gateway.Refund(ctx, tx, id, 10_00, "goodwill")
	})
	shoptest.Eventually(t, "the refund is made", func() bool { return venue.Count("refunds WHERE state = 'succeeded'") == 1 })
}

func TestARehearsalTouchesNoAccountAndNoCard(t *testing.T) {
	t.Parallel()
	const email = "asa@parkett.example"
	venue := shoptest.New(t)
	node := venue.Node()
	id := node.Rehearse(venue.Concert).ID
	node.Buyer().Buy(id, 0)
	customer := node.Customer(email)
	node.Buyer().Buy(id, 1)
	pay := func(choice payments.Choice) shoptest.Answer[checkout.Started] {
		return shoptest.Send[checkout.Started](customer, http.MethodPost, "checkout", checkout.Request{AcceptTerms: true, ExpectedTotal: 300_00, Payment: choice})
	}
	customer.Hold(venue.Concert, 0).OK()
	customer.Settle(pay(payments.Choice{Method: "card", SaveCard: true}).OK(), payments.Paid).OK()
	card := shoptest.Get[payments.CardList](customer, "account/cards").OK().Items[0]

	customer.Hold(id, 2).OK()
	pay(payments.Choice{CardID: card.ID}).Refused(422, "way_not_offered")
	pay(payments.Choice{Method: "card", SaveCard: true}).Refused(422, "card_not_savable")
	order := pay(payments.Choice{}).OK()
	assert.Equal(t, order, pay(payments.Choice{}).OK())
	customer.Settle(order, payments.Paid).OK()

	assert.Equal(t, 3, venue.Count("orders WHERE rehearsal_id IS NOT NULL AND status = 'confirmed'"))
	assert.Len(t, shoptest.Get[orders.History](customer, "account/orders").OK().Items, 1)
	assert.NotContains(t, string(shoptest.Get[any](customer, "account/export").Body), "TEST")
}

func TestGuestsRehearseWhateverTheVenueAsksOfRealBuyers(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	venue.Set("guests", false)
	venue.Set("guestBilling", true)
	venue.Set("maxTickets", 2)
	venue.Exec(`INSERT INTO forms VALUES ('checkout', '[{"id": "why", "type": "text", "label": {"en": "Why?"}, "required": true}]')`)
	venue.Exec("INSERT INTO ticket_limits VALUES (1, NULL, 1)")
	node := venue.Node()
	id := node.Rehearse(venue.Concert).ID

	node.Buyer().Buy(id, 0, 1, 2, 3)
	node.Buyer().Buy(id, 4, 5)
	guest := node.Buyer()
	guest.Hold(venue.Concert, 0, 1, 2).Refused(422, "ticket_limit")
	guest.Checkout(guest.Hold(venue.Concert, 0).OK().Total).Refused(401, "login_required")
}
