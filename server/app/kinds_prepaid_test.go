package app_test

import (
	"parkett/server/line"
	"parkett/server/products/prepaid"
	"parkett/server/shoptest"
)

func init() {
	samples[prepaid.Name] = sample{
		request: func(venue *shoptest.Venue) line.Request {
			return prepaid.Request{PlanID: venue.AddTicketSubscription(shoptest.ThreeConcerts()), Quantity: 2}
		},
		delivered: "SELECT count(*) FROM ticket_subscriptions WHERE revoked_at IS NULL",
	}
	probeBodies["setTicketSubscriptions"] = `{"planId": "1", "quantity": 1}`
	probeBodies["redeemTicketVoucher"] = `{"ticket": "ticket:1:5", "subscriptionId": "1"}`
}
