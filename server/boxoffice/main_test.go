package boxoffice_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/google/uuid"

	"parkett/server/access"
	"parkett/server/accounts"
	"parkett/server/boxoffice"
	"parkett/server/line"
	"parkett/server/platform/money"
	"parkett/server/shoptest"
)

func TestMain(m *testing.M) { shoptest.Main(m) }

// desk is a seller at one node of a venue.
type desk struct {
	*shoptest.Buyer
	venue *shoptest.Venue
	node  *shoptest.Node
}

func open(t *testing.T) desk {
	t.Helper()
	return openAt(shoptest.New(t))
}

func openAt(venue *shoptest.Venue) desk {
	node := venue.Node()
	return desk{Buyer: node.Staff(access.BoxOffice), venue: venue, node: node}
}

func once() boxoffice.Once { return boxoffice.Once{ID: uuid.New()} }

func (d desk) picks(seats ...int) []boxoffice.Pick {
	picks := []boxoffice.Pick{}
	for _, seat := range seats {
		picks = append(picks, boxoffice.Pick{PerformanceID: d.venue.Concert, Seat: seat})
	}
	return picks
}

func (d desk) sale(method string, total money.Amount, seats ...int) boxoffice.Sale {
	return boxoffice.Sale{Once: once(), Tickets: d.picks(seats...), ExpectedTotal: total, Payment: boxoffice.Payment{Method: method}, Language: "en"}
}

func (d desk) sell(sale boxoffice.Sale) shoptest.Answer[boxoffice.Order] {
	return shoptest.Send[boxoffice.Order](d.Buyer, http.MethodPost, "staff/orders", sale)
}

func (d desk) hold(id uuid.UUID, seats ...int) shoptest.Answer[line.Bill] {
	return shoptest.Send[line.Bill](d.Buyer, http.MethodPut, "staff/box-office/holds/"+id.String(), boxoffice.Choice{Tickets: d.picks(seats...)})
}

const booker = "ingrid@parkett.example"

// reserve keeps seats at 300.00 each for an hour.
func (d desk) reserve(seats ...int) boxoffice.Order {
	sale := d.sale("reserve", money.Amount(len(seats))*300_00, seats...)
	sale.Name, sale.Email, sale.HoldUntil = "Ingrid Påhittad", booker, new(time.Now().Add(time.Hour))
	return d.sell(sale).OK()
}

func (d desk) act(order boxoffice.Order, what string, body any) shoptest.Answer[boxoffice.Order] {
	return shoptest.Send[boxoffice.Order](d.Buyer, http.MethodPost, "staff/orders/"+order.ID.String()+"/"+what, body)
}

func (d desk) read(order boxoffice.Order) boxoffice.Order {
	return shoptest.Get[boxoffice.Order](d.Buyer, "staff/orders/"+order.ID.String()).OK()
}

func (d desk) addCustomer(form accounts.CounterForm) shoptest.Answer[boxoffice.Customer] {
	return shoptest.Send[boxoffice.Customer](d.Buyer, http.MethodPost, "staff/customers", boxoffice.NewCustomer{Once: once(), CounterForm: form})
}

func named(first, last string) accounts.CounterForm {
	return accounts.CounterForm{Details: accounts.Details{FirstName: first, LastName: last}}
}

func kinds(order boxoffice.Order) (all []string) {
	for _, happening := range order.History {
		all = append(all, happening.Kind)
	}
	return all
}
