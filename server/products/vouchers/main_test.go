package vouchers_test

import (
	"net/http"
	"testing"

	"parkett/server/access"
	"parkett/server/basket"
	"parkett/server/boxoffice"
	"parkett/server/checkout"
	"parkett/server/payments"
	"parkett/server/platform/money"
	"parkett/server/shoptest"
)

func TestMain(m *testing.M) { shoptest.Main(m) }

const kim = "kim@parkett.example"

// shop is a venue with one node and a clerk.
type shop struct {
	*shoptest.Venue
	node  *shoptest.Node
	clerk *shoptest.Buyer
}

// open takes settings as names and values in turn.
func open(t *testing.T, settings ...any) shop {
	t.Helper()
	t.Parallel()
	venue := shoptest.New(t)
	for i := 0; i < len(settings); i += 2 {
		venue.Set(settings[i].(string), settings[i+1])
	}
	node := venue.Node()
	return shop{Venue: venue, node: node, clerk: node.Staff(access.BoxOffice).With("Accept-Language", "en")}
}

func (s shop) voucher(amount money.Amount) string {
	code, _ := s.node.Buyer().BuyVoucher(amount)
	return code
}

func (s shop) find(text string) []boxoffice.Voucher {
	return shoptest.Send[boxoffice.FoundVouchers](s.clerk, http.MethodPost, "staff/box-office/vouchers/search", boxoffice.VoucherSearch{Text: text}).OK().Items
}

// standing is a voucher's balance, and how much of it is set aside.
func (s shop) standing(code string) [2]money.Amount {
	v := s.find(code)[0]
	return [2]money.Amount{v.Balance, v.Held}
}

// with holds seats and applies a voucher.
func (s shop) with(buyer *shoptest.Buyer, code string, seats ...int) basket.View {
	buyer.Hold(s.Concert, seats...).OK()
	return buyer.ApplyVoucher(code).OK()
}

// pay completes a basket as it is shown.
func pay(buyer *shoptest.Buyer) checkout.Started {
	shown := buyer.Basket()
	order := buyer.CheckoutAs(shown).OK()
	if shown.LeftToPay > 0 {
		buyer.Settle(order, payments.Paid).OK()
	}
	return order
}

// booked is an order's entries in the ledger.
func (s shop) booked(order checkout.Started) []string {
	return shoptest.Column[string](s.Venue, `SELECT concat_ws(' ', kind, method, amount) FROM ledger_entries
		WHERE order_id = $1 AND method <> 'exchange' ORDER BY 1`, s.OrderID(order))
}
