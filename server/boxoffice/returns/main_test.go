package returns_test

import (
	"net/http"
	"testing"

	"github.com/google/uuid"

	"parkett/server/access"
	"parkett/server/boxoffice"
	"parkett/server/boxoffice/attention"
	"parkett/server/boxoffice/returns"
	"parkett/server/checkout"
	"parkett/server/documents"
	"parkett/server/platform/money"
	"parkett/server/shoptest"
)

func TestMain(m *testing.M) { shoptest.Main(m) }

const guest, member = "asa@parkett.example", "ingrid@parkett.example"

// desk is a clerk at one node of a venue.
type desk struct {
	*shoptest.Buyer
	*shoptest.Venue
	node *shoptest.Node
}

func open(t *testing.T, bookingFee money.Amount) desk {
	t.Helper()
	venue := shoptest.New(t)
	venue.Set("bookingFee", bookingFee)
	return at(venue, venue.Node())
}

func at(venue *shoptest.Venue, node *shoptest.Node) desk {
	return desk{Buyer: node.Staff(access.BoxOffice), Venue: venue, node: node}
}

func (d desk) visitor() *shoptest.Buyer { return d.node.Buyer().With("Accept-Language", "en") }

// customer returns a logged-in customer and their id.
func (d desk) customer() (*shoptest.Buyer, string) {
	buyer := d.node.Customer(member).With("Accept-Language", "en")
	return buyer, buyer.Session().Customer.ID.String()
}

func (d desk) sell(customerID string, payment boxoffice.Payment, total money.Amount, seats ...int) (orderID string) {
	sale := boxoffice.Sale{Once: boxoffice.Once{ID: uuid.New()}, CustomerID: customerID, ExpectedTotal: total, Payment: payment}
	for _, seat := range seats {
		sale.Tickets = append(sale.Tickets, boxoffice.Pick{PerformanceID: d.Concert, Seat: seat})
	}
	return shoptest.Send[boxoffice.Order](d.Buyer, http.MethodPost, "staff/orders", sale).OK().ID.String()
}

func (d desk) post(orderID, what string, body any) shoptest.Answer[returns.Overview] {
	return shoptest.Send[returns.Overview](d.Buyer, http.MethodPost, "staff/orders/"+orderID+"/"+what, body)
}

func (d desk) give(customerID string, gift returns.Gift) shoptest.Answer[returns.Account] {
	return shoptest.Send[returns.Account](d.Buyer, http.MethodPost, "staff/customers/"+customerID+"/credit", gift)
}

func (d desk) credit(customerID string) returns.Account {
	return shoptest.Get[returns.Account](d.Buyer, "staff/customers/"+customerID+"/credit").OK()
}

func (d desk) matters() []attention.Matter {
	return shoptest.Get[attention.List](d.Buyer, "staff/attention").OK().Items
}

func (d desk) act(m attention.Matter, act attention.Act) shoptest.Answer[attention.List] {
	return shoptest.Send[attention.List](d.Buyer, http.MethodPost, "staff/attention/"+m.ID.String(), act)
}

func (d desk) link(orderID string) checkout.Started {
	return checkout.Started{OrderToken: shoptest.Column[string](d.Venue, "SELECT token FROM orders WHERE id = $1", orderID)[0]}
}

func (d desk) receipts(order checkout.Started) []documents.Receipt {
	return shoptest.Get[documents.Papers](d.Buyer, "orders/"+order.OrderToken+"/documents").OK().Receipts
}

func (d desk) sum(query string) money.Amount {
	return shoptest.Column[money.Amount](d.Venue, "SELECT coalesce(sum(amount), 0)::bigint FROM "+query)[0]
}

func lines(positions ...int) returns.Wish { return returns.Wish{Positions: positions} }

func withFees(positions ...int) returns.Wish { return returns.Wish{Positions: positions, Fees: true} }
