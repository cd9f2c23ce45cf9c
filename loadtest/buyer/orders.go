package buyer

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"strings"
)

// ErrNotSandbox means that an order is to be paid at a real provider, which no simulated buyer visits.
var ErrNotSandbox = errors.New("the payment page is not the sandbox's")

// Decision is what a buyer does on the sandbox's page.
type Decision struct {
	Outcome Outcome `json:"outcome"`
	// Callback is how the sandbox tells the shop: "late", "twice" or "never". Empty is at once.
	Callback string `json:"callback,omitempty"`
}

// Standing is how an order stands.
type Standing struct {
	// Status is pending, confirmed, declined, cancelled, expired or unfulfilled.
	Status string `json:"status"`
	Lines  []Line `json:"lines"`
}

// sandboxPath leaves out the host, so that any of the shop's nodes can be asked.
func (o Order) sandboxPath() (string, error) {
	page, err := url.Parse(o.PaymentURL)
	if err != nil || !strings.HasPrefix(page.Path, "/sandbox/") {
		return "", ErrNotSandbox
	}
	return strings.TrimPrefix(page.EscapedPath(), "/"), nil
}

// Decide settles an order's sandbox payment. Repeating it changes nothing.
func (b *Buyer) Decide(ctx context.Context, order Order, decision Decision) error {
	path, err := order.sandboxPath()
	if err != nil {
		return err
	}
	return b.call(ctx, http.MethodPost, path, decision, nil)
}

// Payment asks the sandbox how an order's payment stands.
func (b *Buyer) Payment(ctx context.Context, order Order) (Outcome, error) {
	path, err := order.sandboxPath()
	if err != nil {
		return "", err
	}
	var payment struct {
		State Outcome `json:"state"`
	}
	err = b.call(ctx, http.MethodGet, "api/v1/"+path, nil, &payment)
	return payment.State, err
}

// Verify is the return page's question: it has the shop ask the provider about a pending order.
func (b *Buyer) Verify(ctx context.Context, order Order) (standing Standing, err error) {
	err = b.call(ctx, http.MethodPost, "api/v1/orders/"+url.PathEscape(order.Token)+"/verification", nil, &standing)
	return standing, err
}

// Tickets returns the seats of an order's live tickets, in order.
func (b *Buyer) Tickets(ctx context.Context, order Order) ([]int, error) {
	var list struct {
		Items []Line `json:"items"`
	}
	err := b.call(ctx, http.MethodGet, "api/v1/orders/"+url.PathEscape(order.Token)+"/tickets", nil, &list)
	return allSeats(list.Items), err
}
