package vouchers_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/access"
	"parkett/server/boxoffice"
	"parkett/server/boxoffice/returns"
	"parkett/server/platform/money"
	"parkett/server/reports"
	"parkett/server/shoptest"
)

func positions(all ...int) returns.Wish { return returns.Wish{Positions: all} }

// table gives a report's rows, with amounts in whole kronor.
func (s shop) table(target string, table int) (rows []string) {
	report := shoptest.Get[reports.Report](s.node.Staff(access.Monitor).With("Accept-Language", "en"), "staff/reports/"+target).OK()
	for _, row := range report.Tables[table].Rows {
		for i, cell := range row {
			if number, ok := cell.(float64); ok && report.Tables[table].Columns[i].Kind == "money" {
				row[i] = number / 100
			}
		}
		rows = append(rows, strings.TrimSpace(fmt.Sprintln(row...)))
	}
	return rows
}

func TestReturnsAndMovesSendValueBackTheWayItCame(t *testing.T) {
	s := open(t)
	first, second, buyer := s.voucher(200_00), s.voucher(300_00), s.node.Customer(kim)
	s.GrantCredit(kim, 100_00)
	s.with(buyer, first, 0, 1, 2)
	buyer.ApplyVoucher(second).OK()
	buyer.ApplyCredit().OK()
	order := pay(buyer)
	id := s.OrderID(order)

	assert.Equal(t, []returns.Payout{{Way: returns.Credit, Amount: 100_00}, {Way: returns.Voucher, Amount: 200_00}},
		s.clerk.PreviewReturn(id, positions(0)).OK().Payouts)
	s.clerk.Return(id, positions(0)).OK()
	moved := s.clerk.Move(id, returns.MoveWish{Positions: []int{1}, PerformanceID: s.Concert, Seats: []int{20}}, "").OK().Returns[1].NewOrderID
	assert.Equal(t, money.Amount(401_00), s.standing(first)[0]+s.standing(second)[0])
	s.clerk.Return(moved, positions(0)).OK()
	s.clerk.Return(id, positions(2)).OK()
	s.AwaitRefunds()

	assert.Equal(t, sums{200_00, 300_00}, sums{s.standing(first)[0], s.standing(second)[0]})
	assert.Contains(t, s.booked(order), "refund card 30000")
	assert.Equal(t, []string{"Card online 3 800 -300 0 500", "Gift vouchers 2 500 -500 0 0", "Account credit 1 100 -100 0 0"}, s.table("payments", 0))
	assert.Contains(t, s.table("payments", 1), "Unexplained 0")
	assert.Equal(t, 3, s.Count("receipts WHERE series = 'credit_note' AND order_id = $1", id))
}

func TestAnUnspentVoucherIsVoidedByItsReturnAndASpentOneIsRefused(t *testing.T) {
	s := open(t)
	giver, spender := s.node.Buyer(), s.node.Buyer()
	s.with(giver, s.voucher(300_00), 9)
	giver.AddVouchers(500_00, 2).OK()
	order := pay(giver)
	id, bought := s.OrderID(order), giver.Vouchers(order)
	spender.CheckoutAs(s.with(spender, bought[0].Code, 0, 1)).OK()
	s.clerk.Return(id, positions(1)).Refused(http.StatusConflict, "voucher_used")
	pay(spender)
	assert.Contains(t, s.clerk.Return(id, positions(1, 2)).Refused(http.StatusConflict, "voucher_used").Detail, bought[0].Code[10:])

	s.with(spender, bought[1].Code, 5)
	made := s.clerk.Return(id, positions(2)).OK().Returns[0]
	s.AwaitRefunds()

	require.Len(t, made.Payouts, 1, "what only money could buy goes back as money")
	assert.Equal(t, returns.Provider, made.Payouts[0].Way)
	assert.Zero(t, spender.Basket().Deducted)
	spender.ApplyVoucher(bought[1].Code).Refused(http.StatusNotFound, "voucher_not_found")
	assert.Equal(t, "void", giver.Vouchers(order)[1].State)
}

func TestALostVoucherIsFoundAndReplacedAndItsOldCodeStopsWorking(t *testing.T) {
	s := open(t)
	giver, finder := s.node.Buyer(), s.node.Buyer()
	code, order := giver.BuyVoucher(500_00)
	s.with(giver, code, 0)
	spentOn := pay(giver)
	shown := s.with(finder, code, 1)
	for _, text := range []string{"", strings.ToLower(code), code[10:], " åsa  öberg ", "ASA@parkett", giver.Order(order).Number, giver.Order(spentOn).Number} {
		assert.Len(t, s.find(text), 1, text)
	}
	assert.Empty(t, s.find("%"))
	replace := func(email string) shoptest.Answer[boxoffice.NewCode] {
		return shoptest.Send[boxoffice.NewCode](s.clerk, http.MethodPost,
			"staff/box-office/vouchers/"+s.find("")[0].ID+"/replacement", boxoffice.Replacement{Email: email, Language: "en"})
	}
	assert.Equal(t, http.StatusUnprocessableEntity, replace("kim").Status)

	fresh := replace(kim).OK().Code

	replace(kim).Refused(http.StatusConflict, "edit_conflict")
	assert.Regexp(t, `(?s)200.*`+fresh, s.WaitForMail(kim, 1).Text)
	finder.CheckoutAs(shown).Refused(http.StatusConflict, "deductions_changed")
	finder.ApplyVoucher(code).Refused(http.StatusNotFound, "voucher_not_found")
	assert.Empty(t, giver.Vouchers(order)[0].Code, "whoever has the old mail does not learn the new code")
	shoptest.Get[any](giver, "orders/"+order.OrderToken+"/gift-vouchers/0").Refused(http.StatusNotFound, "voucher_not_found")
	assert.Equal(t, shown.Deducted, finder.ApplyVoucher(fresh).OK().Deducted)
}

func TestAVoucherIsTakenAtTheCounter(t *testing.T) {
	s := open(t)
	code := s.voucher(200_00)
	sell := func(seat int) shoptest.Answer[boxoffice.Order] {
		return shoptest.Send[boxoffice.Order](s.clerk, http.MethodPost, "staff/orders", boxoffice.Sale{
			Once: boxoffice.Once{ID: uuid.New()}, Tickets: []boxoffice.Pick{{PerformanceID: s.Concert, Seat: seat}}, ExpectedTotal: 300_00,
			Payment: boxoffice.Payment{Method: "cash", Voucher: 200_00, VoucherCode: strings.ToLower(code)},
		})
	}
	sold := sell(0).OK()
	sell(1).Refused(http.StatusConflict, "voucher_too_low")
	assert.Equal(t, []returns.Payout{{Way: returns.Voucher, Amount: 200_00}, {Way: returns.Cash, Amount: 100_00}},
		s.clerk.PreviewReturn(sold.ID.String(), positions(0)).OK().Payouts)
}

func TestTheReportSaysWhatWasOwedOnAnyDay(t *testing.T) {
	s := open(t)
	code, buyer := s.voucher(500_00), s.node.Customer(kim)
	_, unwanted := s.node.Buyer().BuyVoucher(200_00)
	s.Exec("UPDATE vouchers SET created_at = created_at - interval '10 days'")
	s.GrantCredit(kim, 400_00)
	s.with(buyer, code, 0)
	pay(buyer)
	buyer.Hold(s.Concert, 20).OK()
	buyer.ApplyCredit().OK()
	pay(buyer)
	s.clerk.Return(s.OrderID(unwanted), positions(0)).OK()
	s.AwaitRefunds()
	between := func(first, last int) string {
		day := func(offset int) string { return time.Now().AddDate(0, 0, offset).Format(time.DateOnly) }
		return "owed?from=" + day(first) + "&to=" + day(last)
	}

	assert.Equal(t, []string{"Gift vouchers 0 700 0 0 0 700", "Account credit 0 0 0 0 0 0"}, s.table(between(-20, -5), 0))
	assert.Len(t, s.table(between(-20, -5), 1), 2)
	assert.Equal(t, []string{"Gift vouchers 700 0 0 -300 -200 200", "Account credit 0 400 0 -99 0 301"}, s.table(between(-4, 2), 0))
	assert.Regexp(t, code[10:]+" 500 200]$", fmt.Sprint(s.table(between(-4, 2), 1)))
	assert.Equal(t, []string{"Gift vouchers 200 0 0 0 0 200", "Account credit 301 0 0 0 -301 0"}, s.table(between(3, 300), 0))
}
