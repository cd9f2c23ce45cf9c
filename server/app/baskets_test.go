package app_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/access"
	"parkett/server/basket"
	"parkett/server/boxoffice/holders"
	"parkett/server/boxoffice/returns"
	"parkett/server/checkout"
	"parkett/server/payments"
	"parkett/server/platform/db"
	"parkett/server/platform/i18n"
	"parkett/server/platform/money"
	"parkett/server/promotions"
	"parkett/server/shoptest"
)

// emporium is a venue that sells one of every kind.
type emporium struct {
	*shoptest.Venue
	node          *shoptest.Node
	kitchen       shoptest.Kitchen
	mugs, parking string
}

func openEmporium(t *testing.T, prepare ...func(*shoptest.Venue)) emporium {
	venue := shoptest.New(t)
	for _, setting := range []string{"donations", "roundUp", "feeCover", "giftVouchers", "refundProtection"} {
		venue.Set(setting, true)
	}
	venue.AddLevel(8, shoptest.Friend())
	venue.InTx(func(ctx context.Context, tx *db.Tx) error {
		_, err := promotions.Add(ctx, tx, promotions.Terms{Code: "SEVEN", Percent: 7})
		if err == nil {
			_, err = promotions.Add(ctx, tx, promotions.Terms{Code: "ODD", Amount: 333_33})
		}
		return err
	})
	e := emporium{Venue: venue, kitchen: venue.AddKitchen(), mugs: venue.AddMugs(100), parking: venue.AddSupplement("parking", 99_00)}
	for _, each := range prepare {
		each(venue)
	}
	e.node = venue.Node()
	return e
}

func put(buyer *shoptest.Buyer, path string, body any) {
	shoptest.Send[basket.View](buyer, http.MethodPut, "basket/"+path, body).OK()
}

func protect(buyer *shoptest.Buyer, seat int) {
	for _, l := range buyer.Basket().Lines {
		if l.Seat != nil && *l.Seat == seat {
			put(buyer, "protection", map[string]any{"tickets": []string{l.Key}})
		}
	}
}

// wishes returns some of all that can be added to a basket which has these seats.
func (e emporium) wishes(random *rand.Rand, buyer *shoptest.Buyer, seats []int) []func() {
	mugs, cars, guests := 1+random.IntN(3), 1+random.IntN(len(seats)), 1+random.IntN(len(seats))
	gift, voucher := money.Amount(10_00+random.IntN(500_00)), money.Amount(100+random.IntN(900))*100
	code := []string{"SEVEN", "ODD"}[random.IntN(2)]
	return slices.DeleteFunc([]func(){
		func() { buyer.SetMerchandise(e.mugs, mugs).OK() },
		func() { buyer.SetSupplement(e.parking, e.Concert, cars).OK() },
		func() { buyer.OrderFood(e.kitchen.Supper(guests)).OK() },
		func() { buyer.ReserveTable(e.kitchen.Table(1)).OK() },
		func() { buyer.AddMembership("8").OK() },
		func() { buyer.AddVouchers(voucher, 1).OK() },
		func() { buyer.EnterCode(code).OK() },
		func() { protect(buyer, seats[0]) },
		func() { put(buyer, "fee-cover", nil) },
		func() { put(buyer, "round-up", nil) },
		func() {
			shoptest.Send[basket.View](buyer, http.MethodPost, "basket/donations", map[string]any{"amount": gift}).OK()
		},
	}, func(func()) bool { return random.IntN(3) == 0 })
}

func (e emporium) sum(query string, args ...any) money.Amount {
	return shoptest.Column[money.Amount](e.Venue, "SELECT coalesce(sum(amount), 0)::bigint FROM "+query, args...)[0]
}

func pay(buyer *shoptest.Buyer) checkout.Started {
	order := buyer.CheckoutAs(buyer.Basket()).OK()
	if order.PaymentURL != order.OrderURL {
		buyer.Settle(order, payments.Paid).OK()
	}
	return order
}

func TestARandomBasketAddsUpInAnyOrderAndComesBackToTheLastOre(t *testing.T) {
	t.Parallel()
	e := openEmporium(t)
	clerk := e.node.Staff(access.BoxOffice)
	for seed := range uint64(8) {
		random := rand.New(rand.NewPCG(seed, 7))
		email := fmt.Sprintf("buyer-%d@parkett.example", seed)
		buyer, seats := e.node.Customer(email), []int{0, 1, 2}[:1+random.IntN(3)]
		wishes := e.wishes(random, buyer, seats)
		fill := func() basket.View {
			buyer.EmptyBasket().OK()
			buyer.Hold(e.Concert, seats...).OK()
			for _, i := range random.Perm(len(wishes)) {
				wishes[i]()
			}
			return buyer.Basket()
		}
		first, again := fill(), fill()
		require.Equal(t, first.Totals, again.Totals, "seed %d: the order of adding", seed)
		var parts money.Amount
		for _, l := range again.Lines {
			require.True(t, 0 <= l.VAT && l.VAT <= l.Total && l.Total <= l.Price, "seed %d: %+v", seed, l)
			parts += l.Total
		}
		for _, fee := range again.Fees {
			parts += fee.Total
		}
		require.Equal(t, again.Total, parts, "seed %d", seed)

		code, _ := e.node.Buyer().BuyVoucher(money.Amount(100+random.IntN(900)) * 100)
		e.GrantCredit(email, money.Amount(1+random.IntN(400_00)))
		buyer.ApplyVoucher(code).OK()
		shown := buyer.ApplyCredit().OK()
		require.True(t, shown.LeftToPay >= 0 && shown.Deducted+shown.LeftToPay == again.Total, "seed %d", seed)
		id := e.OrderID(pay(buyer))

		paidBy := func(kind string) []string {
			return shoptest.Column[string](e.Venue,
				"SELECT method || ' ' || sum(amount) FROM ledger_entries WHERE order_id = $1 AND kind = $2 GROUP BY method ORDER BY 1", id, kind)
		}
		require.Equal(t, again.Total, e.sum("ledger_entries WHERE order_id = $1 AND kind = 'payment'", id), "seed %d", seed)
		for left := shoptest.Get[returns.Overview](clerk, "staff/orders/"+id+"/returns").OK().Tickets; len(left) > 0; {
			wish := returns.Wish{Fees: true}
			for _, i := range random.Perm(len(left))[:1+random.IntN(len(left))] {
				wish.Positions = append(wish.Positions, left[i].Position)
			}
			left = clerk.Return(id, wish).OK().Tickets
			require.LessOrEqual(t, e.sum("returns WHERE order_id = $1", id), again.Total, "seed %d", seed)
		}
		e.AwaitRefunds()
		require.Equal(t, paidBy("payment"), paidBy("refund"), "seed %d: each way gets back what it paid", seed)
		require.Empty(t, e.Breaches(), "seed %d", seed)
	}
	assert.Zero(t, e.Count("pools WHERE taken > 0"))
}

func TestACancellationRefundsWhatWasBoughtForThePerformanceAndNothingElse(t *testing.T) {
	t.Parallel()
	e := openEmporium(t)
	buyer, browser := e.node.Customer("evening@parkett.example"), e.node.Buyer()
	buyer.Hold(e.Concert, 0, 1).OK()
	protect(buyer, 0)
	buyer.OrderFood(e.kitchen.Supper(2)).OK()
	put(buyer, "fee-cover", nil)
	evening := pay(buyer)
	buyer.ReserveTable(e.kitchen.Table(2)).OK()
	buyer.SetSupplement(e.parking, e.Concert, 1).OK()
	buyer.SetMerchandise(e.mugs, 1).OK()
	later := pay(buyer)
	buyer.SetSupplement(e.parking, e.Concert, 1).OK()
	browser.SetMerchandise(e.mugs, 1).OK()

	admin, path := e.node.Staff(access.Admin), "staff/performances/"+e.Concert
	shoptest.Send[holders.Status](admin, http.MethodPost, path+"/cancellation", holders.Cancellation{ID: uuid.New(), Fees: true, Body: i18n.Plain("Snow.")}).OK()
	shoptest.Eventually(t, "all are refunded", func() bool {
		progress := shoptest.Get[holders.Status](admin, path+"/holders").OK().Notices[0]
		return progress.Finished && progress.UnderWay == 0
	})

	assert.Equal(t, buyer.Order(evening).Total, buyer.Order(evening).Refunded)
	assert.EqualValues(t, 2*56_00+99_00, buyer.Order(later).Refunded, "the mug is kept")
	assert.Empty(t, buyer.Basket().Lines)
	assert.Len(t, browser.Basket().Lines, 1)
}
