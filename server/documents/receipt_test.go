package documents_test

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/accounts"
	"parkett/server/app"
	"parkett/server/checkout"
	"parkett/server/documents"
	"parkett/server/payments"
	"parkett/server/platform/db"
	"parkett/server/platform/money"
	"parkett/server/pricing"
	"parkett/server/shoptest"
)

const booker = "asa@parkett.example"

func papers(buyer *shoptest.Buyer, order checkout.Started) documents.Papers {
	return shoptest.Get[documents.Papers](buyer, "orders/"+order.OrderToken+"/documents").OK()
}

func idOf(venue *shoptest.Venue, order checkout.Started) uuid.UUID {
	return shoptest.Column[uuid.UUID](venue, "SELECT id FROM orders WHERE token = $1", order.OrderToken)[0]
}

func TestTheReceiptHasTheVATThatTheBasketShowed(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	buyer := venue.Node().Buyer().With("Accept-Language", "en")
	shown := buyer.Hold(venue.Concert, 20, 21, 22, 23, 24).OK()
	order := buyer.Buy(venue.Concert, 20, 21, 22, 23, 24)

	receipt := papers(buyer, order).Receipts[0]

	assert.Equal(t, []pricing.Charge{{Total: 495_00, VATRate: 600, VAT: 28_02}}, receipt.VAT)
	assert.Equal(t, shown.VAT, receipt.VAT)
	assert.Subset(t, printed(t, buyer, "orders/"+order.OrderToken+"/receipts/R-1"),
		[]string{"Receipt R-1", "Concert", "5", "6%", "SEK 495.00", "SEK 466.98", "SEK 28.02", "Åsa Öberg"})
	shoptest.Get[any](buyer, "orders/"+order.OrderToken+"/receipts/R-2").Refused(404, "receipt_not_found")
}

func TestOneToNineTicketsAt25AreExactlyThatOnTheReceipt(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	concerts := venue.AddEvent(shoptest.Event{Slug: "children"}, shoptest.OnSale(), shoptest.OnSale(), shoptest.OnSale())
	for n := 1; n <= 9; n++ {
		seats := make([]int, n)
		for i := range seats {
			seats[i] = (n-1)/3*10 + i
		}
		buyer := node.Buyer()
		order := buyer.Checkout(buyer.HoldAs(shoptest.Child, concerts[n%3], seats...).OK().Total).OK()
		buyer.Settle(order, payments.Paid).OK()
		receipt := papers(buyer, order).Receipts[0]
		assert.Equal(t, money.Amount(n*25_00), receipt.Total)
		assert.Equal(t, fmt.Sprint("R-", n), receipt.Number)
	}
}

// paperwork lets a test act inside the transaction that confirms an order.
type paperwork struct {
	checkout.Paperwork
	confirm func(context.Context, *db.Tx, uuid.UUID) error
}

func (p paperwork) Confirmed(ctx context.Context, tx *db.Tx, id uuid.UUID) error {
	return p.confirm(ctx, tx, id)
}

func TestReceiptNumbersHaveNoGapThoughOrdersRaceAndFail(t *testing.T) {
	t.Parallel()
	const buyers = 16
	// Every order's first confirmation is rolled back after it has taken a number.
	race := func(t *testing.T, control bool) []int {
		venue := shoptest.New(t)
		nodes := []*shoptest.Node{venue.Node(), venue.Node()}
		venue.Broken = control
		venue.Exec("CREATE SEQUENCE control")
		var failed sync.Map
		for _, node := range nodes {
			issue := node.Checkout.Paperwork.Confirmed
			if control {
				issue = func(ctx context.Context, tx *db.Tx, id uuid.UUID) error {
					_, err := tx.Exec(ctx, "INSERT INTO receipts (series, number, order_id, content) VALUES ('receipt', nextval('control'), $1, '{}')", id)
					return err
				}
			}
			node.Checkout.Paperwork = paperwork{confirm: func(ctx context.Context, tx *db.Tx, id uuid.UUID) error {
				err := issue(ctx, tx, id)
				if _, again := failed.LoadOrStore(id, true); !again {
					return errors.New("the node fails before it commits")
				}
				return err
			}}
		}
		started := make([]checkout.Started, buyers)
		for i := range started {
			started[i] = nodes[i%2].Buyer().StartPaying(venue.Concert, i)
		}
		payer := nodes[0].Buyer()
		shoptest.Together(buyers, func(i int) string { return payer.Settle(started[i], payments.Paid).Outcome() })
		shoptest.Eventually(t, "all orders are confirmed", func() bool {
			shoptest.Together(buyers, func(i int) string { return payer.At(nodes[i%2].URL).Verify(started[i]).Outcome() })
			return venue.Count("orders WHERE status = 'confirmed'") == buyers
		})
		if !control {
			assert.Equal(t, buyers, venue.Count("mails"), "one mail an order")
		}
		return shoptest.Column[int](venue, "SELECT number FROM receipts ORDER BY number")
	}
	gapless := make([]int, buyers)
	for i := range gapless {
		gapless[i] = i + 1
	}
	assert.Equal(t, gapless, race(t, false))
	assert.NotEqual(t, gapless, race(t, true), "the control, numbered by a sequence")
}

func TestAReceiptStaysAsItWasIssued(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	venue.Set("sellerName", "Påhittade Konserter AB")
	venue.Set("sellerAddress", []string{"Scengränd 2"})
	venue.Set("sellerVatNumber", "SE000000000001")
	customer := venue.Node().Customer(booker)
	order := customer.Buy(venue.Concert, 0)
	path := "orders/" + order.OrderToken + "/receipts/R-1"
	before := printed(t, customer, path)
	require.Subset(t, before, []string{"Kvitto R-1", "Påhittade Konserter AB", "Scengränd 2", "Momsreg.nr SE000000000001", "Åsa Öberg"})

	venue.Exec("UPDATE performances SET starts_at = now() - interval '1 day'")
	shoptest.Send[any](customer, http.MethodPost, "account/erasure", accounts.Erasure{CurrentPassword: shoptest.Password}).OK()
	venue.Exec("UPDATE orders SET name = '', email = ''")
	venue.Exec("UPDATE vat_rates SET rate = 2500")
	for name, value := range map[string]string{"sellerName": "Other AB", "name": "Other", "timeZone": "America/New_York"} {
		venue.Set(name, value)
	}

	assert.Equal(t, before, printed(t, venue.Node().Buyer().With("Accept-Language", "de"), path))
	_, err := venue.Pool.Exec(t.Context(), "DELETE FROM receipts")
	assert.ErrorContains(t, err, "append-only")
}

func TestEachRefundHasACreditNoteAndTogetherTheyCancelTheReceipt(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	venue.Set("bookingFee", 10_00)
	venue.Exec("UPDATE vat_rates SET rate = 2500 WHERE class = 'fee'")
	node := venue.Node()
	buyer := node.Buyer().With("Accept-Language", "en")
	order := buyer.Buy(venue.Concert, 20, 21, 22, 23, 24)

	venue.InTx(func(ctx context.Context, tx *db.Tx) (err error) {
		for range 5 {
			err = errors.Join(err, node.Checkout.Gateway.Refund(ctx, tx, idOf(venue, order), 109_00, "returned"))
		}
		return err
	})

	last := venue.WaitForMail(booker, 6)
	assert.Equal(t, "We have refunded SEK 109.00", last.Subject)
	require.Len(t, last.Files, 1)
	assert.Regexp(t, `^credit-note-C-\d\.pdf$`, last.Files[0])
	vat := map[money.Rate]money.Amount{}
	for i, note := range papers(buyer, order).Receipts[1:] {
		assert.Equal(t, []any{fmt.Sprint("C-", i+1), "R-1", money.Amount(-109_00)}, []any{note.Number, note.Corrects, note.Total})
		for _, charge := range note.VAT {
			vat[charge.VATRate] += charge.VAT
		}
	}
	// Five separate notes of 99.00 would each have 5.60, and give back only 28.00.
	assert.Equal(t, map[money.Rate]money.Amount{600: -28_02, 2500: -10_00}, vat)
	assert.Subset(t, printed(t, buyer, "orders/"+order.OrderToken+"/receipts/c-1"),
		[]string{"Credit note C-1", "Refund on receipt R-1", "−SEK 109.00", "−SEK 2.00"})
}

func TestALatePaymentThatIsRefundedGetsOneMailAndNoReceipt(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	venue.Set("giveUpSeconds", 0)
	node := venue.Node()
	late := node.Buyer().With("Accept-Language", "en")
	order := late.StartPaying(venue.Concert, 1)
	venue.SetTimeLeft(late, 0)
	venue.Provider.Unreachable.Store(true)
	require.NoError(t, node.CloseOverdue())
	node.Sweep()
	venue.Provider.Unreachable.Store(false)
	node.Buyer().Hold(venue.Concert, 1).OK()

	late.Settle(order, payments.Paid).OK()

	shoptest.Eventually(t, "the refund is booked", func() bool { return late.Order(order).Refunded > 0 })
	mails := venue.Mails(booker)
	require.Len(t, mails, 1)
	assert.Contains(t, mails[0].Text, "We are refunding all SEK\u00a0300.00")
	assert.Empty(t, mails[0].Files)
	assert.Zero(t, venue.Count("receipts"))
	shoptest.Get[any](late, "orders/"+order.OrderToken+"/tickets.pdf").Refused(404, "ticket_not_found")
}

// refusing is a provider that turns every refund down.
type refusing struct{ payments.Provider }

func (refusing) Refund(context.Context, uuid.UUID, string, money.Amount) (payments.RefundReport, error) {
	return payments.RefundReport{State: payments.RefundFailed, Failure: "the card is closed"}, nil
}

func TestAFailedRefundIsMailedAndGetsItsCreditNoteWhenItIsRepaid(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node(shoptest.WithOptions(func(o *app.ShopOptions) {
		o.Intercept = func(provider payments.Provider) payments.Provider { return refusing{provider} }
	}))
	buyer := node.Buyer().With("Accept-Language", "es")
	order := buyer.Buy(venue.Concert, 1)

	venue.InTx(func(ctx context.Context, tx *db.Tx) error {
		return node.Checkout.Gateway.Refund(ctx, tx, idOf(venue, order), 300_00, "returned")
	})

	assert.Equal(t, "Tu reembolso de 300,00 SEK no se pudo realizar", venue.WaitForMail(booker, 2).Subject)
	assert.Len(t, papers(buyer, order).Receipts, 1)
	require.NoError(t, node.Checkout.Gateway.NoteRepaid(t.Context(), shoptest.Column[uuid.UUID](venue, "SELECT id FROM refunds")[0]))
	assert.Equal(t, []string{"credit-note-C-1.pdf"}, venue.WaitForMail(booker, 3).Files)
}
