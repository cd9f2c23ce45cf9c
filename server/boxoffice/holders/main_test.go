package holders_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/google/uuid"

	"parkett/server/access"
	"parkett/server/boxoffice"
	"parkett/server/boxoffice/holders"
	"parkett/server/checkout"
	"parkett/server/payments"
	"parkett/server/platform/money"
	"parkett/server/shoptest"
)

func TestMain(m *testing.M) { shoptest.Main(m) }

// house is an admin at one node of a venue.
type house struct {
	*shoptest.Venue
	node  *shoptest.Node
	admin *shoptest.Buyer
	t     *testing.T
}

func open(t *testing.T) house {
	t.Helper()
	venue := shoptest.New(t)
	venue.Set("bookingFee", 10_00)
	return at(t, venue, venue.Node())
}

func at(t *testing.T, venue *shoptest.Venue, node *shoptest.Node) house {
	return house{Venue: venue, node: node, admin: node.Staff(access.Admin), t: t}
}

func address(n int) string { return fmt.Sprintf("holder%d@parkett.example", n) }

// buy pays for the buyer's basket as holder n, in a language.
func (h house) buy(buyer *shoptest.Buyer, n int, lang string) checkout.Started {
	order := shoptest.Send[checkout.Started](buyer.With("Accept-Language", lang), http.MethodPost, "checkout",
		checkout.Request{Name: "Åsa Öberg", Email: address(n), AcceptTerms: true, ExpectedTotal: buyer.Basket().Total}).OK()
	buyer.Settle(order, payments.Paid).OK()
	return order
}

func (h house) holding(seats ...int) *shoptest.Buyer {
	buyer := h.node.Buyer()
	buyer.Hold(h.Concert, seats...).OK()
	return buyer
}

func (h house) sell(method, email string, seat int) {
	sale := boxoffice.Sale{
		Once: boxoffice.Once{ID: uuid.New()}, Tickets: []boxoffice.Pick{{PerformanceID: h.Concert, Seat: seat}},
		Name: "Ingrid Påhittad", Email: email, Language: "en", ExpectedTotal: 310_00, Payment: boxoffice.Payment{Method: method},
	}
	if method == "reserve" {
		sale.HoldUntil = new(time.Now().Add(time.Hour))
	}
	shoptest.Send[any](h.admin, http.MethodPost, "staff/orders", sale).OK()
}

func (h house) post(what string, body any) shoptest.Answer[holders.Status] {
	return shoptest.Send[holders.Status](h.admin, http.MethodPost, "staff/performances/"+h.Concert+"/"+what, body)
}

func (h house) status() holders.Status {
	return shoptest.Get[holders.Status](h.admin, "staff/performances/"+h.Concert+"/holders").OK()
}

// finished waits for the newest notice and its refunds.
func (h house) finished() (progress holders.Progress) {
	h.t.Helper()
	shoptest.Eventually(h.t, "the notice is finished", func() bool {
		progress = h.status().Notices[0]
		return progress.Finished && progress.UnderWay == 0
	})
	return progress
}

func (h house) refunded() money.Amount {
	return shoptest.Column[money.Amount](h.Venue, "SELECT coalesce(sum(amount), 0)::bigint FROM sandbox_refunds")[0]
}

func (h house) lastMail(to string) shoptest.Mail {
	mails := h.Mails(to)
	return mails[len(mails)-1]
}
