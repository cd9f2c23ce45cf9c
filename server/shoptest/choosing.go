package shoptest

import (
	"fmt"
	"net/http"

	"parkett/server/basket"
	"parkett/server/products/tickets"
)

// Party is the wish for so many standard tickets anywhere.
func Party(performanceID string, size int) tickets.Wish {
	return tickets.Wish{PerformanceID: performanceID, Tickets: []tickets.Quantity{{PriceTypeID: Standard, Quantity: size}}}
}

// HoldBest asks for the best seats.
func (b *Buyer) HoldBest(wish tickets.Wish) Answer[tickets.Found] {
	return Send[tickets.Found](b, http.MethodPost, "basket/best-seats", wish)
}

// Exchange gives up seats for others.
func (b *Buyer) Exchange(performanceID string, release, hold []int) Answer[basket.View] {
	return Send[basket.View](b, http.MethodPost, "basket/tickets/exchange",
		tickets.Exchange{PerformanceID: performanceID, Release: append([]int{}, release...), Hold: append([]int{}, hold...)})
}

// SetPlaces sets the number of places held in an area.
func (b *Buyer) SetPlaces(performanceID string, area, quantity int) Answer[basket.View] {
	return Send[basket.View](b, http.MethodPut, fmt.Sprintf("basket/places/%s/%d", performanceID, area), tickets.Places{Quantity: quantity})
}

// Seating asks what Continue asks.
func (b *Buyer) Seating() []tickets.SeatingProblem {
	b.t.Helper()
	return Get[tickets.Seating](b, "basket/seating").OK().Problems
}
