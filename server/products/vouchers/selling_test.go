package vouchers_test

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/app"
	"parkett/server/basket"
	"parkett/server/ledger"
	"parkett/server/platform/money"
	"parkett/server/products/vouchers"
	"parkett/server/shoptest"
)

func TestVouchersAreSoldWithoutVATOrFeesAndMailedAsPDF(t *testing.T) {
	s := open(t, "bookingFee", 10_00)
	buyer := s.node.Buyer().With("Accept-Language", "en")
	wish := vouchers.Request{ID: uuid.New(), Amount: 333_50, Quantity: 2, Greeting: "<b>Grattis</b>\nÅsa"}
	shoptest.Send[basket.View](buyer, http.MethodPost, "basket/gift-vouchers", wish).OK()
	shown := shoptest.Send[basket.View](buyer, http.MethodPost, "basket/gift-vouchers", wish).OK()
	assert.Equal(t, sums{667_00, 0}, sums{shown.Total, shown.VAT[0].VAT})
	order := pay(buyer)

	bought, mail := buyer.Vouchers(order), s.Mails("asa@parkett.example")
	require.Len(t, bought, 2)
	require.Len(t, mail, 2)
	if mail[0].Subject != "Your gift vouchers" {
		mail[0] = mail[1]
	}
	assert.NotEqual(t, bought[0].Code, bought[1].Code)
	for _, v := range bought {
		assert.Regexp(t, `^[0-9A-Z]{4}-[0-9A-Z]{9}$`, v.Code)
		assert.Contains(t, mail[0].Text, v.Code)
		assert.Contains(t, mail[0].Files, "gift-voucher-"+v.Code[10:]+".pdf")
		assert.Equal(t, "%PDF", string(shoptest.Get[any](buyer, fmt.Sprintf("orders/%s/gift-vouchers/%d", order.OrderToken, v.Position)).Body[:4]))
	}

	code := basket.VoucherCode{Code: bought[0].Code}
	s.with(buyer, code.Code, 20)
	pay(buyer)
	shoptest.Send[any](buyer, http.MethodPost, "gift-vouchers/balance", code).Refused(http.StatusUnauthorized, "login_required")
	balance := shoptest.Send[vouchers.Balance](s.node.Customer(kim), http.MethodPost, "gift-vouchers/balance", code).OK()
	assert.Equal(t, sums{224_50, -109_00}, sums{balance.Balance, balance.Changes[0].Amount})
}

func TestABadWishForVouchersIsRefusedByName(t *testing.T) {
	s := open(t)
	buyer := s.node.Buyer()
	buyer.AddVouchers(200_00, 9).OK()
	s.Unchanged(func() {
		for _, amount := range []money.Amount{-1, 0, 49_99, 10_000_01} {
			buyer.AddVouchers(amount, 1).Refused(http.StatusUnprocessableEntity, "voucher_amount")
		}
		buyer.AddVouchers(200_00, 0).Refused(http.StatusUnprocessableEntity, "invalid_request")
		buyer.AddVouchers(200_00, 2).Refused(http.StatusUnprocessableEntity, "voucher_limit")
		buyer.AddVouchers(200_00, 1<<40).Refused(http.StatusUnprocessableEntity, "voucher_limit")
	})
	s.Set("giftVouchers", false)
	s.Node().Buyer().AddVouchers(200_00, 1).Refused(http.StatusConflict, "vouchers_not_sold")
}

func TestWrongCodesAreLimitedForASessionAndForANetwork(t *testing.T) {
	s := open(t)
	code := s.voucher(500_00)
	node := s.Node(shoptest.WithOptions(func(o *app.ShopOptions) { o.TrustedProxies = []string{"127.0.0.1"} }))
	seat := 0
	from := func(address string) *shoptest.Buyer {
		buyer := node.Buyer().With("X-Forwarded-For", address)
		seat++
		buyer.Hold(s.Concert, seat).OK()
		return buyer
	}
	guesser := from("192.0.2.1")
	for _, typed := range []string{"", "ABCD-12345", "ABCD-1234567890", "ÅÄÖÅ-123456", "ABCD-123456\x00"} {
		guesser.ApplyVoucher(typed).Refused(http.StatusUnprocessableEntity, "voucher_code_malformed")
	}
	guesser.ApplyVoucher(code).OK()
	guesses := shoptest.Together(25, func(i int) shoptest.Answer[basket.View] { return guesser.ApplyVoucher(fmt.Sprintf("ABCD-%09d", i)) })
	assert.Equal(t, map[string]int{"404 voucher_not_found": ledger.GuessesASession, "429 voucher_guesses": 15}, shoptest.Tally(guesses))
	guesser.At(s.node.URL).ApplyVoucher(code).Refused(http.StatusTooManyRequests, "voucher_guesses")

	from("192.0.2.1").ApplyVoucher(code).OK()
	s.Exec("UPDATE voucher_guesses SET tries = $1 WHERE tries = 25", ledger.GuessesANetwork)
	from("192.0.2.1").ApplyVoucher(code).Refused(http.StatusTooManyRequests, "voucher_guesses")
	from("192.0.2.2").ApplyVoucher(code).OK()
	s.Exec("UPDATE voucher_guesses SET since = since - interval '15 minutes'")
	guesser.ApplyVoucher(code).OK()
}
