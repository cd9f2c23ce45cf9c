package buyer

import (
	"context"
	"fmt"
	"net/http"
	"net/url"
	"time"

	"parkett/realtime/wire"
)

// Performance is an entry in the list of what is on sale.
type Performance struct {
	ID        string `json:"id"`
	SeatCount int    `json:"seatCount"`
}

// Basket is the buyer's basket. Total is in öre.
type Basket struct {
	HeldUntil   *time.Time `json:"heldUntil"`
	ServerTime  time.Time  `json:"serverTime"`
	Lines       []Line     `json:"lines"`
	Total       int64      `json:"total"`
	SocketToken string     `json:"socketToken"`
}

// Line is a line of a basket. Seat is nil unless it is a ticket.
type Line struct {
	Kind          string `json:"kind"`
	PerformanceID string `json:"performanceId"`
	Seat          *int   `json:"seat"`
}

// Details is what a guest fills in at checkout.
type Details struct {
	Name          string `json:"name"`
	Email         string `json:"email"`
	AcceptTerms   bool   `json:"acceptTerms"`
	ExpectedTotal int64  `json:"expectedTotal"`
}

// Order says where to pay for an order and where to see it.
type Order struct {
	Token      string `json:"orderToken"`
	OrderURL   string `json:"orderUrl"`
	PaymentURL string `json:"paymentUrl"`
}

// Outcome is how a sandbox payment ends.
type Outcome string

// The outcomes that the sandbox offers.
const (
	Paid      Outcome = "paid"
	Declined  Outcome = "declined"
	Cancelled Outcome = "cancelled"
)

// Ready returns nil if the shop says that it can serve.
func (b *Buyer) Ready(ctx context.Context) error {
	return b.call(ctx, http.MethodGet, "readyz", nil, nil)
}

// OnSale lists the performances where anyone can take a single seat now.
func (b *Buyer) OnSale(ctx context.Context) ([]Performance, error) {
	var list struct {
		Items []Performance `json:"items"`
	}
	err := b.call(ctx, http.MethodGet, "api/v1/performances?onSale=true", nil, &list)
	return list.Items, err
}

// Availability returns the state of every seat.
func (b *Buyer) Availability(ctx context.Context, performanceID string) ([]wire.State, error) {
	var availability struct {
		SeatCount int    `json:"seatCount"`
		States    string `json:"states"`
	}
	target := "api/v1/performances/" + url.PathEscape(performanceID) + "/availability"
	if err := b.call(ctx, http.MethodGet, target, nil, &availability); err != nil {
		return nil, err
	}
	return wire.UnpackStates(availability.States, availability.SeatCount)
}

// Hold puts all of the seats in the basket, or none.
func (b *Buyer) Hold(ctx context.Context, performanceID string, seats ...int) (Basket, error) {
	var basket Basket
	request := map[string]any{"performanceId": performanceID, "seats": seats}
	err := b.call(ctx, http.MethodPost, "api/v1/basket/tickets", request, &basket)
	return basket, err
}

// Release takes one seat out of the basket.
func (b *Buyer) Release(ctx context.Context, performanceID string, seat int) error {
	target := fmt.Sprintf("api/v1/basket/tickets/%s/%d", url.PathEscape(performanceID), seat)
	return b.call(ctx, http.MethodDelete, target, nil, nil)
}

// Basket fetches the basket.
func (b *Buyer) Basket(ctx context.Context) (Basket, error) {
	var basket Basket
	err := b.call(ctx, http.MethodGet, "api/v1/basket", nil, &basket)
	return basket, err
}

// EmptyBasket releases everything.
func (b *Buyer) EmptyBasket(ctx context.Context) error {
	return b.call(ctx, http.MethodDelete, "api/v1/basket", nil, nil)
}

// Checkout turns the basket into an order that awaits payment.
func (b *Buyer) Checkout(ctx context.Context, details Details) (Order, error) {
	var order Order
	err := b.call(ctx, http.MethodPost, "api/v1/checkout", details, &order)
	return order, err
}

// Pay settles an order's sandbox payment.
func (b *Buyer) Pay(ctx context.Context, order Order, outcome Outcome) error {
	return b.Decide(ctx, order, Decision{Outcome: outcome})
}
