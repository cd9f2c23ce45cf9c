package vouchers_test

import (
	"context"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/realtime/wire"
	"parkett/server/accounts"
	"parkett/server/basket"
	"parkett/server/checkout"
	"parkett/server/orders"
	"parkett/server/payments"
	"parkett/server/platform/money"
	"parkett/server/shoptest"
)

type sums = [2]money.Amount

func TestCreditAVoucherAndACardPayOneOrderWithoutLoweringItsVAT(t *testing.T) {
	s := open(t)
	code, buyer := s.voucher(500_00), s.node.Customer(kim)
	s.GrantCredit(kim, 150_00)
	plain := buyer.Hold(s.Concert, 0, 1, 2).OK()
	buyer.ApplyVoucher(" " + strings.ToLower(strings.Replace(code, "-", " – ", 1)) + "\n").OK()
	buyer.ApplyVoucher(code).OK()
	shown := buyer.ApplyCredit().OK()
	assert.Equal(t, plain.Totals, shown.Totals)
	assert.Equal(t, sums{650_00, 250_00}, sums{shown.Deducted, shown.LeftToPay})

	buyer.Checkout(shown.Total).Refused(http.StatusConflict, "deductions_changed")
	order := buyer.CheckoutAs(shown).OK()
	assert.Equal(t, order, buyer.CheckoutAs(buyer.Basket()).OK(), "pressing Pay again")
	assert.Equal(t, money.Amount(250_00), buyer.Order(order).ToPay)
	assert.Empty(t, s.Breaches())
	buyer.Settle(order, payments.Paid).OK()

	assert.Equal(t, []string{"payment card 25000", "payment credit 15000", "payment voucher 50000"}, s.booked(order))
	assert.Equal(t, money.Amount(900_00), buyer.Order(order).Paid)
	assert.Equal(t, []string{"15000", "50000", "25000"}, shoptest.Column[string](s.Venue,
		"SELECT jsonb_array_elements(content -> 'paid') ->> 'total' FROM receipts WHERE order_id = $1", s.OrderID(order)))
	buyer.Hold(s.Concert, 5).OK()
	buyer.ApplyVoucher(code).Refused(http.StatusConflict, "voucher_spent")
	buyer.ApplyCredit().Refused(http.StatusConflict, "no_credit")
}

func TestAVoucherIsSpentInPartsAndNothingLeftToPayConfirmsAtOnce(t *testing.T) {
	s := open(t)
	code, buyer := s.voucher(500_00), s.node.Buyer()
	assert.Equal(t, money.Amount(200_00), s.with(buyer, code, 0).Deductions[0].Remains)
	first := pay(buyer)
	assert.Equal(t, first.OrderURL, first.PaymentURL)
	assert.Len(t, buyer.Tickets(first), 1)
	assert.Empty(t, buyer.Hold(s.Concert, 1).OK().Deductions, "the next basket starts without it")
	buyer.ApplyVoucher(code).OK()
	assert.Equal(t, []string{"payment card 10000", "payment voucher 20000"}, s.booked(pay(buyer)))
}

func TestALittleLessIsUsedIfTheRestCouldNotBeCharged(t *testing.T) {
	s := open(t)
	code, buyer := s.voucher(299_00), s.node.Buyer()
	s.with(buyer, code, 0)
	assert.Equal(t, []string{"payment card 300", "payment voucher 29700"}, s.booked(pay(buyer)))
	assert.Equal(t, sums{2_00, 0}, s.standing(code))
}

func TestBalancesCannotBuyVouchers(t *testing.T) {
	s := open(t)
	code, buyer := s.voucher(1000_00), s.node.Customer(kim)
	s.GrantCredit(kim, 100_00)
	buyer.AddVouchers(500_00, 1).OK()
	buyer.ApplyVoucher(code).Refused(http.StatusConflict, "money_only")
	buyer.ApplyCredit().Refused(http.StatusConflict, "money_only")
	s.with(buyer, code, 0)
	buyer.ApplyCredit().OK()
	assert.Equal(t, []string{"payment card 50000", "payment credit 10000", "payment voucher 20000"}, s.booked(pay(buyer)))
}

func TestTwoBasketsEachSpendTheSameVoucher(t *testing.T) {
	for name, seats := range map[string][2][]int{"with a card": {{0, 1, 2}, {3, 4, 5}}, "alone": {{0}, {1}}} {
		t.Run(name, func(t *testing.T) {
			s := open(t)
			code := s.voucher(500_00)
			buyers := []*shoptest.Buyer{s.node.Buyer(), s.Node().Buyer()}
			shown := []basket.View{s.with(buyers[0], code, seats[0]...), s.with(buyers[1], code, seats[1]...)}
			gate, err := s.Pool.Begin(t.Context())
			require.NoError(t, err)
			defer func() { _ = gate.Rollback(context.Background()) }()
			_, err = gate.Exec(t.Context(), "SELECT FROM vouchers FOR UPDATE")
			require.NoError(t, err)

			wait := shoptest.Begin(2, func(i int) shoptest.Answer[checkout.Started] { return buyers[i].CheckoutAs(shown[i]) })
			s.AwaitLockWaiters(2)
			require.NoError(t, gate.Rollback(t.Context()))
			answers := wait()

			require.Equal(t, map[string]int{"ok": 1, "409 voucher_too_low": 1}, shoptest.Tally(answers))
			for _, buyer := range buyers {
				if len(buyer.Basket().Lines) > 0 {
					pay(buyer)
				}
			}
			assert.Len(t, s.Seats(s.Concert, wire.Sold), 2*len(seats[0]))
			assert.Equal(t, []int{500_00}, shoptest.Column[int](s.Venue, "SELECT sum(amount) FROM ledger_entries WHERE method = 'voucher'"))
		})
	}
}

func TestAVoucherComesBackOnceWhenThePaymentIsCancelledAndTheBasketExpires(t *testing.T) {
	s := open(t)
	code, buyer, other := s.voucher(500_00), s.node.Buyer(), s.node.Buyer()
	shown := s.with(buyer, code, 0, 1, 2)
	require.Equal(t, money.Amount(400_00), shown.LeftToPay)
	order := buyer.CheckoutAs(shown).OK()
	assert.Equal(t, sums{500_00, 500_00}, s.standing(code))
	other.Hold(s.Concert, 5, 6, 7).OK()
	other.ApplyVoucher(code).Refused(http.StatusConflict, "voucher_in_use")

	buyer.Settle(order, payments.Cancelled).OK()
	assert.Equal(t, sums{500_00, 0}, s.standing(code))
	assert.Equal(t, money.Amount(400_00), buyer.Basket().LeftToPay)
	s.SetTimeLeft(buyer, 0)
	require.NoError(t, s.node.CloseOverdue())
	s.node.Sweep()

	assert.Equal(t, sums{500_00, 0}, s.standing(code))
	assert.Empty(t, s.booked(order))
	assert.Equal(t, money.Amount(500_00), other.ApplyVoucher(code).OK().Deducted)
}

func TestRemovingAVoucherClosesThePageThatCountedOnIt(t *testing.T) {
	s := open(t)
	code, buyer := s.voucher(500_00), s.node.Buyer()
	shown := s.with(buyer, code, 0, 1)
	old := buyer.CheckoutAs(shown).OK()
	buyer.Release(s.Concert, 0).Refused(http.StatusConflict, "voucher_lock")
	assert.True(t, buyer.Basket().Paying)

	shoptest.Send[basket.View](buyer, http.MethodDelete, "basket/vouchers/"+shown.Deductions[0].VoucherID.String(), nil).OK()
	buyer.Settle(old, payments.Paid)
	assert.Empty(t, s.booked(old))
	buyer.CheckoutAs(shown).Refused(http.StatusConflict, "deductions_changed")
	buyer.Release(s.Concert, 0).OK()

	buyer.ApplyVoucher(code).OK()
	buyer.Release(s.Concert, 1).Refused(http.StatusConflict, "voucher_lock")
	assert.Empty(t, buyer.EmptyBasket().OK().Deductions)
}

// abandoned is an order of 900.00, with 500.00 by voucher and 100.00 in credit, whose seats have been freed while its page can still be paid.
func abandoned(t *testing.T) (s shop, code string, buyer *shoptest.Buyer, order checkout.Started) {
	s = open(t, "giveUpSeconds", 0)
	code, buyer = s.voucher(500_00), s.node.Customer(kim)
	s.GrantCredit(kim, 100_00)
	s.with(buyer, code, 0, 1, 2)
	order = buyer.CheckoutAs(buyer.ApplyCredit().OK()).OK()
	s.SetTimeLeft(buyer, 0)
	s.Provider.Unreachable.Store(true)
	require.NoError(t, s.node.CloseOverdue())
	s.node.Sweep()
	s.Provider.Unreachable.Store(false)
	require.Equal(t, sums{500_00, 0}, s.standing(code))
	return s, code, buyer, order
}

func TestALatePaymentRetakesTheBalancesWithTheSeats(t *testing.T) {
	s, _, buyer, order := abandoned(t)
	buyer.Settle(order, payments.Paid).OK()
	assert.Len(t, buyer.Tickets(order), 3)
	assert.Equal(t, []string{"payment card 30000", "payment credit 10000", "payment voucher 50000"}, s.booked(order))
}

func TestALatePaymentWhoseVoucherIsGoneIsRefundedAndTakesNothing(t *testing.T) {
	s, code, buyer, order := abandoned(t)
	other := s.node.Buyer()
	s.with(other, code, 20)
	pay(other)

	buyer.Settle(order, payments.Paid).OK()
	s.AwaitRefunds()

	assert.Equal(t, orders.Unfulfilled, buyer.Order(order).Status)
	assert.Equal(t, []string{"payment card 30000", "refund card 30000"}, s.booked(order))
	assert.Equal(t, []int{20}, s.Seats(s.Concert, wire.Sold))
	assert.Equal(t, money.Amount(100_00), shoptest.Get[basket.Credit](buyer, "basket/credit").OK().Available)
}

func TestCreditThatExpiresFirstIsSpentFirstEvenIfItExpiresOnTheProvidersPage(t *testing.T) {
	s := open(t)
	buyer := s.node.Customer(kim)
	s.Exec(`INSERT INTO credit_lots (id, customer_id, amount, expires_at) SELECT gen_random_uuid(), id, amount, now() + make_interval(days => days)
		FROM customers, (VALUES (25000, 9), (20000, 2), (70000, -1)) lots (amount, days)`)
	buyer.Hold(s.Concert, 0).OK()
	buyer.AddVouchers(200_00, 1).OK()
	order := buyer.CheckoutAs(buyer.ApplyCredit().OK()).OK()
	second := s.node.Buyer()
	second.LogIn(kim, shoptest.Password).OK()
	assert.Equal(t, money.Amount(150_00), shoptest.Get[basket.Credit](second, "basket/credit").OK().Available)
	s.Exec(`ALTER TABLE credit_lots DISABLE TRIGGER append_only; UPDATE credit_lots SET expires_at = now() WHERE amount = 20000`)

	buyer.Settle(order, payments.Paid).OK()

	assert.Equal(t, []string{"20000 of 20000", "10000 of 25000"}, shoptest.Column[string](s.Venue,
		"SELECT s.amount || ' of ' || l.amount FROM credit_spends s JOIN credit_lots l ON l.id = s.lot_id ORDER BY l.expires_at"))
}

func TestCreditCountsOnlyWhileItsOwnerHasTheAccountOpen(t *testing.T) {
	s := open(t)
	buyer := s.node.Customer(kim)
	s.GrantCredit(kim, 100_00)
	shoptest.Send[any](buyer, http.MethodPost, "account/household/members", map[string]string{"firstName": "Lo", "lastName": "Öberg"}).OK()
	buyer.Hold(s.Concert, 0).OK()
	shown := buyer.ApplyCredit().OK()
	member := shoptest.Column[string](s.Venue, "SELECT id::text FROM customers WHERE first_name = 'Lo'")[0]
	shoptest.Send[accounts.Session](buyer, http.MethodPost, "session/switch", map[string]string{"customerId": member}).OK()

	assert.Empty(t, buyer.Basket().Deductions)
	assert.NotEqual(t, "ok", buyer.CheckoutAs(shown).Outcome())
	buyer.ApplyCredit().Refused(http.StatusForbidden, "switched_account")
	s.node.Buyer().ApplyCredit().Refused(http.StatusUnauthorized, "login_required")
}
