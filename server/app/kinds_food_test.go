package app_test

import (
	"github.com/google/uuid"

	"parkett/server/line"
	"parkett/server/products/food"
	"parkett/server/shoptest"
)

// diner has bought two tickets, which food and tables rest on.
func diner(venue *shoptest.Venue) (shoptest.Kitchen, *shoptest.Buyer, food.Caller) {
	kitchen := venue.AddKitchen()
	buyer := venue.Node().Buyer()
	order := uuid.MustParse(venue.OrderID(buyer.Buy(venue.Concert, 0, 1)))
	return kitchen, buyer, food.Caller{Orders: []uuid.UUID{order}}
}

func init() {
	const served = "SELECT count(*) FROM servings WHERE revoked_at IS NULL"
	samples[food.Food] = sample{delivered: served, request: func(venue *shoptest.Venue) line.Request {
		kitchen, _, caller := diner(venue)
		supper := kitchen.Supper(2)
		supper.Caller = caller
		return supper
	}}
	samples[food.Reservation] = sample{delivered: served, request: func(venue *shoptest.Venue) line.Request {
		kitchen, buyer, caller := diner(venue)
		table := kitchen.Table(2)
		// The first reservation makes the sitting's pool.
		buyer.ReserveTable(table).OK()
		buyer.EmptyBasket().OK()
		table.Caller = caller
		return table
	}}
}
