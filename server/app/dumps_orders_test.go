package app_test

import (
	"net/http"

	"github.com/google/uuid"

	"parkett/server/access"
	"parkett/server/basket"
	"parkett/server/boxoffice"
	"parkett/server/boxoffice/returns"
	"parkett/server/payments"
	"parkett/server/products/packages"
	"parkett/server/products/prepaid"
	"parkett/server/shoptest"
)

// prepareForDump runs before the node starts, and so before it has read anything.
func prepareForDump(venue *shoptest.Venue) {
	venue.Set("bookingFee", 10_00)
	venue.Set("customerReturns", true)
	venue.Exec("UPDATE performances SET pay_later_hours = 72")
}

// dumpedOrders are what `make dump` keeps. They share the concert, so each has seats of its own.
var dumpedOrders = []func(emporium){
	func(e emporium) { // A guest's, of whom one has come in.
		guest := e.node.Buyer()
		scanAt(e.node.Staff(access.Door), e.Concert, guest.Tickets(guest.Buy(e.Concert, 0, 1))[0].Number)
	},
	func(e emporium) { // All that goes with a ticket, paid by voucher, credit and card.
		const email = "everything@parkett.example"
		buyer := e.node.Customer(email)
		buyer.Hold(e.Concert, 2, 3).OK()
		protect(buyer, 2)
		buyer.SetMerchandise(e.mugs, 1).OK()
		buyer.SetSupplement(e.parking, e.Concert, 1).OK()
		buyer.OrderFood(e.kitchen.Supper(2)).OK()
		buyer.ReserveTable(e.kitchen.Table(2)).OK()
		buyer.AddMembership("8").OK()
		buyer.EnterCode("SEVEN").OK()
		shoptest.Send[basket.View](buyer, http.MethodPost, "basket/donations", map[string]any{"amount": 100_00}).OK()
		put(buyer, "fee-cover", nil)
		put(buyer, "round-up", nil)
		code, _ := e.node.Buyer().BuyVoucher(200_00)
		e.GrantCredit(email, 50_00)
		buyer.ApplyVoucher(code).OK()
		buyer.ApplyCredit().OK()
		pay(buyer)
	},
	func(e emporium) { // Free.
		guest := e.node.Buyer()
		guest.HoldAs(shoptest.Guest, e.Concert, 4).OK()
		pay(guest)
	},
	func(e emporium) { // Partly refunded, and partly moved.
		clerk, id := e.node.Staff(access.BoxOffice), e.OrderID(e.node.Buyer().Buy(e.Concert, 5, 6, 7))
		clerk.Return(id, returns.Wish{Positions: []int{0}}).OK()
		clerk.Move(id, returns.MoveWish{Positions: []int{1}, PerformanceID: e.Concert, Seats: []int{8}}, "").OK()
	},
	func(e emporium) { // Returned for credit, and then one to be paid later.
		buyer := e.node.Customer("later@parkett.example")
		buyer.ReturnOwn(buyer.Buy(e.Concert, 9), 0).OK()
		buyer.Hold(e.Concert, 10).OK()
		buyer.PayLater().OK()
	},
	func(e emporium) { // A ticket subscription, and a ticket for one of its vouchers.
		buyer := e.node.Customer("prepaid@parkett.example")
		put(buyer, "ticket-subscriptions", prepaid.Request{PlanID: e.AddTicketSubscription(shoptest.ThreeConcerts()), Quantity: 1})
		pay(buyer)
		put(buyer, "ticket-vouchers", prepaid.Redemption{Ticket: buyer.Hold(e.Concert, 16).OK().Lines[0].Key, SubscriptionID: "1"})
		pay(buyer)
	},
	func(e emporium) { // A series, with its card.
		dates := append([]string{e.Concert}, e.AddConcerts("cycle", 20)...)
		buyer := e.node.Customer("series@parkett.example")
		buyer.SetPackage(e.AddPackage(shoptest.Fixed(packages.Series, 500_00, dates...)), dates, 17, 18).OK()
		pay(buyer)
	},
	func(e emporium) { // Sold at the box office.
		clerk := e.node.Staff(access.BoxOffice)
		for i, method := range []string{"cash", "terminal", "complimentary"} {
			sale := boxoffice.Sale{
				Once: boxoffice.Once{ID: uuid.New()}, Tickets: []boxoffice.Pick{{PerformanceID: e.Concert, Seat: 11 + i}},
				Payment: boxoffice.Payment{Method: method}, Language: "sv",
			}
			if method != "complimentary" {
				sale.ExpectedTotal = 310_00
			}
			shoptest.Send[boxoffice.Order](clerk, http.MethodPost, "staff/orders", sale).OK()
		}
	},
	func(e emporium) { // Declined, and still being paid.
		unlucky := e.node.Buyer()
		order := unlucky.StartPaying(e.Concert, 14)
		unlucky.Settle(order, payments.Declined).OK()
		unlucky.Verify(order).OK()
		e.node.Buyer().StartPaying(e.Concert, 15)
	},
}
