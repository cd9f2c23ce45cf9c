package shoptest

import (
	"fmt"
	"net/http"
	"strings"

	"github.com/google/uuid"

	"parkett/server/boxoffice/returns"
	"parkett/server/checkout"
)

// OrderID returns the id by which staff know an order.
func (v *Venue) OrderID(order checkout.Started) string {
	v.t.Helper()
	return Column[string](v, "SELECT id::text FROM orders WHERE token = $1", order.OrderToken)[0]
}

func commas(numbers []int) string {
	return strings.Join(strings.Fields(strings.Trim(fmt.Sprint(numbers), "[]")), ",")
}

// PreviewReturn asks, as staff, what a return would come to.
func (b *Buyer) PreviewReturn(orderID string, wish returns.Wish) Answer[returns.Preview] {
	return Get[returns.Preview](b, fmt.Sprintf("staff/orders/%s/return-preview?positions=%s&fees=%t&toCredit=%t",
		orderID, commas(wish.Positions), wish.Fees, wish.ToCredit))
}

// Return previews a return, which must be possible, and then asks for it.
func (b *Buyer) Return(orderID string, wish returns.Wish) Answer[returns.Overview] {
	b.t.Helper()
	request := returns.Request{ID: uuid.New(), Wish: wish, ExpectedBack: b.PreviewReturn(orderID, wish).OK().Back}
	return Send[returns.Overview](b, http.MethodPost, "staff/orders/"+orderID+"/returns", request)
}

// PreviewMove asks, as staff, what a move would come to.
func (b *Buyer) PreviewMove(orderID string, wish returns.MoveWish) Answer[returns.MovePreview] {
	return Get[returns.MovePreview](b, fmt.Sprintf("staff/orders/%s/move-preview?positions=%s&performanceId=%s&seats=%s&samePrice=%t&toCredit=%t",
		orderID, commas(wish.Positions), wish.PerformanceID, commas(wish.Seats), wish.SamePrice, wish.ToCredit))
}

// Move previews a move, which must be possible, and then asks for it.
func (b *Buyer) Move(orderID string, wish returns.MoveWish, payWith returns.Way) Answer[returns.Overview] {
	b.t.Helper()
	request := returns.MoveRequest{ID: uuid.New(), MoveWish: wish, ExpectedDifference: b.PreviewMove(orderID, wish).OK().Difference, PayWith: payWith}
	return Send[returns.Overview](b, http.MethodPost, "staff/orders/"+orderID+"/moves", request)
}

// AwaitRefunds returns once no refund waits to be sent to the provider.
func (v *Venue) AwaitRefunds() {
	v.t.Helper()
	Eventually(v.t, "the refunds are sent", func() bool { return v.Count("refunds WHERE state = 'requested'") == 0 })
}
