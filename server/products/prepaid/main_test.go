package prepaid_test

import (
	"fmt"
	"net/http"
	"testing"

	"parkett/server/access"
	"parkett/server/basket"
	"parkett/server/checkout"
	"parkett/server/products/prepaid"
	"parkett/server/shoptest"
)

func TestMain(m *testing.M) { shoptest.Main(m) }

const holderEmail = "holder@parkett.example"

// house is a venue with a booking fee of 10.00, and a customer who has bought subscription 1.
type house struct {
	*shoptest.Venue
	node          *shoptest.Node
	holder, admin *shoptest.Buyer
	purchase      checkout.Started
}

func open(t *testing.T, plan prepaid.Content) house {
	t.Helper()
	return sell(shoptest.New(t), plan)
}

func sell(venue *shoptest.Venue, plan prepaid.Content) house {
	venue.Set("bookingFee", 10_00)
	venue.Set("customerReturns", true)
	h := house{Venue: venue, node: venue.Node()}
	h.holder, h.admin = h.node.Customer(holderEmail), h.node.Staff(access.Admin)
	want(h.holder, venue.AddTicketSubscription(plan), 1).OK()
	h.purchase = h.holder.PayBasket()
	return h
}

func want(buyer *shoptest.Buyer, planID string, quantity int) shoptest.Answer[basket.View] {
	return shoptest.Send[basket.View](buyer, http.MethodPut, "basket/ticket-subscriptions", prepaid.Request{PlanID: planID, Quantity: quantity})
}

func redeem(buyer *shoptest.Buyer, subscriptionID, performanceID string, seat int) shoptest.Answer[basket.View] {
	return shoptest.Send[basket.View](buyer, http.MethodPut, "basket/ticket-vouchers",
		prepaid.Redemption{Ticket: fmt.Sprintf("ticket:%s:%d", performanceID, seat), SubscriptionID: subscriptionID})
}

// spend books seats at the concert with vouchers alone.
func (h house) spend(seats ...int) checkout.Started {
	h.holder.Hold(h.Concert, seats...).OK()
	for _, seat := range seats {
		redeem(h.holder, "1", h.Concert, seat).OK()
	}
	return h.holder.Checkout(0).OK()
}

func (h house) held() prepaid.Subscription {
	return shoptest.Get[prepaid.List](h.holder.With("Accept-Language", "en"), "account/ticket-subscriptions").OK().Items[0]
}

// anotherBrowser has the holder logged in, and a basket of its own.
func (h house) anotherBrowser(node *shoptest.Node) *shoptest.Buyer {
	browser := node.Buyer()
	browser.LogIn(holderEmail, shoptest.Password).OK()
	return browser
}
