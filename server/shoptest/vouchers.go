package shoptest

import (
	"context"
	"net/http"

	"github.com/google/uuid"

	"parkett/server/basket"
	"parkett/server/checkout"
	"parkett/server/documents"
	"parkett/server/ledger"
	"parkett/server/payments"
	"parkett/server/platform/db"
	"parkett/server/platform/money"
	"parkett/server/products/vouchers"
	"parkett/server/settings"
)

// AddVouchers puts gift vouchers in the basket, to buy them.
func (b *Buyer) AddVouchers(amount money.Amount, quantity int) Answer[basket.View] {
	return Send[basket.View](b, http.MethodPost, "basket/gift-vouchers", vouchers.Request{ID: uuid.New(), Amount: amount, Quantity: quantity})
}

// BuyVoucher buys one gift voucher by card.
func (b *Buyer) BuyVoucher(amount money.Amount) (code string, order checkout.Started) {
	b.t.Helper()
	order = b.CheckoutAs(b.AddVouchers(amount, 1).OK()).OK()
	b.Settle(order, payments.Paid).OK()
	return b.Vouchers(order)[0].Code, order
}

// Vouchers fetches the gift vouchers that an order has bought.
func (b *Buyer) Vouchers(order checkout.Started) []documents.BoughtVoucher {
	b.t.Helper()
	return Get[documents.BoughtVouchers](b, "orders/"+order.OrderToken+"/gift-vouchers").OK().Items
}

// ApplyVoucher asks to pay with a gift voucher.
func (b *Buyer) ApplyVoucher(code string) Answer[basket.View] {
	return Send[basket.View](b, http.MethodPost, "basket/vouchers", basket.VoucherCode{Code: code})
}

// ApplyCredit asks to pay with account credit.
func (b *Buyer) ApplyCredit() Answer[basket.View] {
	return Send[basket.View](b, http.MethodPut, "basket/credit", nil)
}

// CheckoutAs presses Pay, having been shown a basket with its deductions.
func (b *Buyer) CheckoutAs(shown basket.View) Answer[checkout.Started] {
	return Send[checkout.Started](b, http.MethodPost, "checkout", checkout.Request{
		Name: "Åsa Öberg", Email: "asa@parkett.example", AcceptTerms: true, ExpectedTotal: shown.Total, ExpectedDeducted: shown.Deducted,
	})
}

// GrantCredit gives credit to the customer with an address.
func (v *Venue) GrantCredit(email string, amount money.Amount) {
	v.t.Helper()
	customer := Column[uuid.UUID](v, "SELECT id FROM customers WHERE email = $1", email)[0]
	v.InTx(func(ctx context.Context, tx *db.Tx) error {
		venue, err := settings.Read(ctx, tx)
		if err != nil {
			return err
		}
		return ledger.GrantCredit(ctx, tx, venue, ledger.Grant{ID: uuid.New(), CustomerID: customer, Amount: amount})
	})
}
