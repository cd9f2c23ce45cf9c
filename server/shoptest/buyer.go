package shoptest

import (
	"fmt"
	"net/http"
	"net/http/cookiejar"
	"testing"

	"github.com/stretchr/testify/require"

	"parkett/server/basket"
	"parkett/server/checkout"
	"parkett/server/orders"
	"parkett/server/payments"
	"parkett/server/payments/sandbox"
	"parkett/server/platform/money"
	"parkett/server/products/tickets"
)

// Buyer is one browser, with its own cookies. Methods that return an Answer may
// be called from any goroutine; the others must succeed.
type Buyer struct {
	t      testing.TB
	url    string
	header http.Header
	client *http.Client
}

// NewBuyer returns a visitor of the shop at url who has no cookie yet.
func NewBuyer(t testing.TB, url string) *Buyer {
	t.Helper()
	jar, err := cookiejar.New(nil)
	require.NoError(t, err)
	transport := &http.Transport{}
	t.Cleanup(transport.CloseIdleConnections)
	return &Buyer{t: t, url: url, header: http.Header{}, client: &http.Client{
		Transport: transport, Jar: jar, Timeout: Patience,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}
}

// At returns the same browser, sent to another node.
func (b *Buyer) At(url string) *Buyer {
	tab := *b
	tab.url = url
	return &tab
}

// With returns the same browser, sending one more header.
func (b *Buyer) With(name, value string) *Buyer {
	tab := *b
	tab.header = b.header.Clone()
	tab.header.Set(name, value)
	return &tab
}

// Basket fetches the basket.
func (b *Buyer) Basket() basket.View {
	b.t.Helper()
	return Get[basket.View](b, "basket").OK()
}

// Hold asks for seats at the default price type.
func (b *Buyer) Hold(performanceID string, seats ...int) Answer[basket.View] {
	return b.HoldAs("", performanceID, seats...)
}

// HoldAs asks for seats at a price type.
func (b *Buyer) HoldAs(priceTypeID, performanceID string, seats ...int) Answer[basket.View] {
	return Send[basket.View](b, http.MethodPost, "basket/tickets",
		tickets.Request{PerformanceID: performanceID, Seats: append([]int{}, seats...), PriceTypeID: priceTypeID})
}

// Release gives up one seat.
func (b *Buyer) Release(performanceID string, seat int) Answer[basket.View] {
	return Send[basket.View](b, http.MethodDelete, fmt.Sprintf("basket/tickets/%s/%d", performanceID, seat), nil)
}

// EmptyBasket gives up everything.
func (b *Buyer) EmptyBasket() Answer[basket.View] {
	return Send[basket.View](b, http.MethodDelete, "basket", nil)
}

// Extend asks for more time.
func (b *Buyer) Extend() Answer[basket.View] {
	return Send[basket.View](b, http.MethodPost, "basket/extension", nil)
}

// Checkout presses Pay, having been shown a total.
func (b *Buyer) Checkout(total money.Amount) Answer[checkout.Started] {
	return Send[checkout.Started](b, http.MethodPost, "checkout",
		checkout.Request{Name: "Åsa Öberg", Email: "asa@parkett.example", AcceptTerms: true, ExpectedTotal: total})
}

// Settle ends a payment on the sandbox's page.
func (b *Buyer) Settle(order checkout.Started, outcome payments.State) Answer[sandbox.Payment] {
	return Send[sandbox.Payment](b, http.MethodPost, order.PaymentURL, map[string]any{"outcome": outcome})
}

// Verify does what the return page does.
func (b *Buyer) Verify(order checkout.Started) Answer[orders.View] {
	return Send[orders.View](b, http.MethodPost, "orders/"+order.OrderToken+"/verification", nil)
}

// Order fetches an order without asking the provider.
func (b *Buyer) Order(order checkout.Started) orders.View {
	b.t.Helper()
	return Get[orders.View](b, "orders/"+order.OrderToken).OK()
}

// Tickets fetches an order's live tickets.
func (b *Buyer) Tickets(order checkout.Started) []tickets.Ticket {
	b.t.Helper()
	return Get[tickets.List](b, "orders/"+order.OrderToken+"/tickets").OK().Items
}

// StartPaying holds seats and goes as far as the provider's page.
func (b *Buyer) StartPaying(performanceID string, seats ...int) checkout.Started {
	b.t.Helper()
	return b.Checkout(b.Hold(performanceID, seats...).OK().Total).OK()
}

// Buy holds seats and pays for them.
func (b *Buyer) Buy(performanceID string, seats ...int) checkout.Started {
	b.t.Helper()
	order := b.StartPaying(performanceID, seats...)
	b.Settle(order, payments.Paid).OK()
	require.Equal(b.t, orders.Confirmed, b.Order(order).Status)
	return order
}

// SeatsIn returns the seats on a basket's lines, in their order.
func SeatsIn(view basket.View) []int {
	var seats []int
	for _, l := range view.Lines {
		if l.Seat != nil {
			seats = append(seats, *l.Seat)
		}
	}
	return seats
}
