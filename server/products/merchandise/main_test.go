package merchandise_test

import (
	"net/http"
	"testing"

	"parkett/server/accounts"
	"parkett/server/checkout"
	"parkett/server/payments"
	"parkett/server/products/merchandise"
	"parkett/server/settings"
	"parkett/server/shoptest"
)

func TestMain(m *testing.M) { shoptest.Main(m) }

var home = &accounts.Address{Line1: "=Ågatan 1", City: "Växjö", PostalCode: "352 30", Country: "SE"}

func step(b *shoptest.Buyer, name settings.Step, answer any) shoptest.Answer[checkout.Steps] {
	return shoptest.Send[checkout.Steps](b, http.MethodPut, "checkout/steps/"+string(name), answer)
}

// deliver takes a guest through the delivery step.
func deliver(b *shoptest.Buyer, tickets, goods settings.Delivery) shoptest.Answer[checkout.Steps] {
	step(b, settings.StepAccount, checkout.GuestAnswer{Name: "Åsa Öberg", Email: "asa@parkett.example"}).OK()
	return step(b, settings.StepDelivery, checkout.DeliveryAnswer{Delivery: tickets, Shipping: goods, Address: home})
}

func pay(b *shoptest.Buyer) checkout.Started {
	order := b.Checkout(b.Basket().Total).OK()
	b.Settle(order, payments.Paid).OK()
	return order
}

func left(b *shoptest.Buyer) int {
	return shoptest.Get[merchandise.Shop](b, "merchandise").OK().Items[0].Variants[0].Left
}
