package payments_test

import (
	"context"
	"fmt"
	"net/http"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/accounts"
	"parkett/server/checkout"
	"parkett/server/orders"
	"parkett/server/payments"
	"parkett/server/platform/db"
	"parkett/server/shoptest"
)

func ways(buyer *shoptest.Buyer, total int) []payments.Way {
	return shoptest.Get[payments.WayList](buyer, fmt.Sprint("checkout/payment-ways?total=", total)).OK().Items
}

func cards(buyer *shoptest.Buyer) []payments.Card {
	return shoptest.Get[payments.CardList](buyer, "account/cards").OK().Items
}

func startSaving(till *shoptest.Till, buyer *shoptest.Buyer, seat int) checkout.Started {
	return payBy(buyer, buyer.Hold(till.Concert, seat).OK().Total, payments.Choice{Method: payments.ByCard, SaveCard: true}).OK()
}

func awaitKeptCards(t *testing.T, till *shoptest.Till, n int) {
	t.Helper()
	shoptest.Eventually(t, "the provider has forgotten the card", func() bool { return till.KeptCards() == n })
}

func TestTheWaysFollowTheSettingsAndTheSmallestCharges(t *testing.T) {
	t.Parallel()
	guest := shoptest.NewTill(t, "sandbox").Shop.Buyer()

	assert.Equal(t, []payments.Way{
		{Method: "card", Charge: 300_00, Currency: "SEK"},
		{Method: "swish", Charge: 300_00, Currency: "SEK"},
		{Method: "mobilepay", Charge: 205_11, Currency: "DKK"},
	}, ways(guest, 300_00))
	assert.Len(t, ways(guest, 3_65), 3, "2.50 DKK")
	assert.Len(t, ways(guest, 3_64), 2, "2.49 DKK")
	assert.Empty(t, ways(guest, 2_99))
	assert.Len(t, ways(shoptest.New(t).Node().Buyer(), 300_00), 1, "only cards by default")
}

func TestAChoiceThatIsNotOfferedIsRefusedAndChangesNothing(t *testing.T) {
	t.Parallel()
	till := shoptest.NewTill(t, "sandbox")
	till.Exec("UPDATE prices SET amount = 299 WHERE amount = 2500")
	guest, child := till.Shop.Buyer(), till.Shop.Buyer()
	guest.StartPaying(till.Concert, 1)
	child.HoldAs("61", till.Concert, 2).OK()

	till.Unchanged(func() {
		payBy(guest, 300_00, payments.Choice{CardID: uuid.NewString()}).Refused(422, "way_not_offered")
		payBy(guest, 300_00, payments.Choice{SaveCard: true}).Refused(422, "card_not_savable")
		payBy(guest, 300_00, payments.Choice{Method: "mobilepay", Charge: 205_10}).Refused(409, "charge_changed")
		child.Checkout(2_99).Refused(422, "amount_too_small")
	})
}

func TestPressingPayWithAnotherWayClosesTheOldPage(t *testing.T) {
	t.Parallel()
	shoptest.OverProviders(t, func(t *testing.T, till *shoptest.Till) {
		buyer := till.Shop.Buyer()
		buyer.Hold(till.Concert, 1).OK()
		old := payBy(buyer, 300_00, payments.Choice{Method: "swish"}).OK()
		assert.Equal(t, old, payBy(buyer, 300_00, payments.Choice{Method: "swish"}).OK())

		order := payBy(buyer, 300_00, payments.Choice{Method: "mobilepay", Charge: 205_11}).OK()

		_, paid := till.TryToPay(old)
		assert.False(t, paid)
		till.Pay(order)
		assert.Equal(t, orders.Confirmed, buyer.Order(order).Status)
		assert.EqualValues(t, 300_00, buyer.Order(order).Paid)
		assert.Equal(t, []string{"payment mobilepay 30000 SEK 20511 DKK"}, ledger(till))
	})
}

func TestACardIsSavedByConsentUsedAndRemoved(t *testing.T) {
	t.Parallel()
	shoptest.OverProviders(t, func(t *testing.T, till *shoptest.Till) {
		customer, other := till.Shop.Customer(email), till.Shop.Customer("bo@parkett.example")
		till.Pay(customer.StartPaying(till.Concert, 0))
		assert.Empty(t, cards(customer), "not without consent")
		till.Pay(startSaving(till, customer, 1))
		till.Pay(startSaving(till, customer, 2))
		require.Len(t, cards(customer), 1, "the same card is listed once")
		awaitKeptCards(t, till, 1)
		card := cards(customer)[0]
		assert.True(t, card.Preferred)
		assert.Equal(t, "Provgatan 1", card.Address.Line1)
		assert.Equal(t, &card, ways(customer, 300_00)[0].Card)

		other.Hold(till.Concert, 4).OK()
		payBy(other, 300_00, payments.Choice{CardID: card.ID}).Refused(422, "way_not_offered")
		shoptest.Send[any](other, http.MethodDelete, "account/cards/"+card.ID, nil).Refused(404, "card_not_found")
		shoptest.Send[any](other, http.MethodPost, "account/cards/"+card.ID+"/preference", nil).Refused(404, "card_not_found")
		assert.Empty(t, cards(other))

		customer.Hold(till.Concert, 3).OK()
		order := payBy(customer, 300_00, payments.Choice{CardID: card.ID}).OK()
		if till.Stripe != nil {
			assert.Contains(t, till.Stripe.Request(order.PaymentURL).Get("customer"), "cus_")
		}
		till.Pay(order)
		assert.Len(t, customer.Tickets(order), 1)

		assert.Empty(t, shoptest.Send[payments.CardList](customer, http.MethodDelete, "account/cards/"+card.ID, nil).OK().Items)
		awaitKeptCards(t, till, 0)
	})
}

func TestThePreferredCardComesFirstAndAnExpiredOneIsNotOffered(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	customer := venue.Node().Customer(email)
	for seat, brand := range []string{"visa", "mastercard"} {
		shoptest.Send[any](customer, http.MethodPost, startSaving(&shoptest.Till{Venue: venue}, customer, seat).PaymentURL,
			map[string]string{"outcome": "paid", "brand": brand, "holder": " <b>Åsa</b> "}).OK()
	}
	second := cards(customer)[1]
	assert.Equal(t, "<b>Åsa</b>", second.Holder)
	assert.False(t, second.Preferred)

	shoptest.Send[any](customer, http.MethodPost, "account/cards/"+second.ID+"/preference", nil).OK()

	assert.Equal(t, "4444", ways(customer, 300_00)[0].Card.Last4)
	assert.False(t, cards(customer)[1].Preferred)
	venue.Exec("UPDATE saved_cards SET expiry_year = 2020 WHERE brand = 'mastercard'")
	assert.True(t, cards(customer)[0].Expired)
	assert.Equal(t, "4242", ways(customer, 300_00)[0].Card.Last4)
}

func TestCardsAreExportedAndErasedWithTheAccount(t *testing.T) {
	t.Parallel()
	shoptest.OverProviders(t, func(t *testing.T, till *shoptest.Till) {
		customer := till.Shop.Customer(email)
		till.Pay(startSaving(till, customer, 1))
		export := string(shoptest.Get[any](customer, "account/export").Body)
		assert.Contains(t, export, `"4242"`)
		assert.NotContains(t, export, shoptest.Column[string](till.Venue, "SELECT token FROM saved_cards")[0])
		late := till.PayUnheard(startSaving(till, customer, 2))
		id := shoptest.Column[uuid.UUID](till.Venue, "SELECT customer_id FROM saved_cards")[0]

		till.InTx(func(ctx context.Context, tx *db.Tx) error { return till.Shop.Checkout.Gateway.EraseCards(ctx, tx, id) })
		till.Hear(late)

		assert.Empty(t, cards(customer), "a payment that lands after the erasure saves no card")
		awaitKeptCards(t, till, 0)

		till.Pay(startSaving(till, customer, 3))
		till.Exec("UPDATE performances SET starts_at = now() - interval '2 days'")
		shoptest.Send[any](customer, http.MethodPost, "account/erasure", map[string]string{"currentPassword": shoptest.Password}).OK()
		assert.Zero(t, till.Count("saved_cards"))
		awaitKeptCards(t, till, 0)
	})
}

func TestSwitchingToAMembersAccountGivesNoAccessToTheirCards(t *testing.T) {
	t.Parallel()
	till := shoptest.NewTill(t, "sandbox")
	owner, partner := till.Shop.Customer(email), till.Shop.Customer("bo@parkett.example")
	till.Pay(startSaving(till, owner, 1))
	card := cards(owner)[0]
	till.Exec("INSERT INTO household_ties SELECT a.id, b.id FROM customers a JOIN customers b ON a.id <> b.id")
	shoptest.Send[any](partner, http.MethodPost, "session/switch", accounts.Switch{CustomerID: owner.Session().Customer.ID.String()}).OK()
	partner.Hold(till.Concert, 2).OK()

	shoptest.Get[any](partner, "account/cards").Refused(403, "switched_account")
	shoptest.Send[any](partner, http.MethodDelete, "account/cards/"+card.ID, nil).Refused(403, "switched_account")
	payBy(partner, 300_00, payments.Choice{CardID: card.ID}).Refused(403, "switched_account")
	assert.Equal(t, payments.Way{Method: "card", Charge: 300_00, Currency: "SEK"}, ways(partner, 300_00)[0])
}
