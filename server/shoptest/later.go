package shoptest

import (
	"net/http"

	"github.com/google/uuid"

	"parkett/server/basket"
	"parkett/server/boxoffice/returns"
	"parkett/server/checkout"
	"parkett/server/orders"
	"parkett/server/payments"
)

// PayLater asks to reserve the basket.
func (b *Buyer) PayLater() Answer[orders.View] {
	b.t.Helper()
	return Send[orders.View](b, http.MethodPost, "basket/pay-later", checkout.LaterRequest{ID: uuid.New(), ExpectedTotal: b.Basket().Total})
}

// AddReserved asks for a reserved order's lines in the basket.
func (b *Buyer) AddReserved(token string) Answer[basket.View] {
	return Send[basket.View](b, http.MethodPost, "account/orders/"+token+"/basket", nil)
}

// PayBasket pays for whatever the basket has.
func (b *Buyer) PayBasket() checkout.Started {
	b.t.Helper()
	order := b.Checkout(b.Basket().Total).OK()
	b.Settle(order, payments.Paid).OK()
	return order
}

// PreviewOwnReturn asks, as a customer, what a return would give.
func (b *Buyer) PreviewOwnReturn(order checkout.Started, positions ...int) Answer[returns.CreditPreview] {
	return Get[returns.CreditPreview](b, "account/orders/"+order.OrderToken+"/return-preview?positions="+commas(positions))
}

// ReturnOwn previews a customer's return, which must be possible, and then asks for it.
func (b *Buyer) ReturnOwn(order checkout.Started, positions ...int) Answer[orders.View] {
	b.t.Helper()
	preview := b.PreviewOwnReturn(order, positions...).OK()
	return Send[orders.View](b, http.MethodPost, "account/orders/"+order.OrderToken+"/returns",
		returns.CreditRequest{ID: uuid.New(), Positions: preview.Positions, ExpectedBack: preview.Back})
}
