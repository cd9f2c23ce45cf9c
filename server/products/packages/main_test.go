package packages_test

import (
	"net/http"
	"testing"

	"parkett/server/access"
	"parkett/server/basket"
	"parkett/server/platform/money"
	"parkett/server/products/packages"
	"parkett/server/shoptest"
)

func TestMain(m *testing.M) { shoptest.Main(m) }

// house has four concerts in the test hall, and a booking fee that packages do not bear.
type house struct {
	*shoptest.Venue
	node  *shoptest.Node
	dates []string
}

func open(t *testing.T) house {
	t.Parallel()
	h := house{Venue: shoptest.Empty(t)}
	h.Set("bookingFee", 10_00)
	h.Set("customerReturns", true)
	for i, slug := range []string{"bach", "brahms", "berwald", "boulanger"} {
		h.dates = append(h.dates, h.AddConcerts(slug, 10+i)...)
	}
	return h
}

// start comes after the packages are added, which a node remembers for a second.
func (h *house) start() *shoptest.Buyer {
	h.node = h.Node()
	return h.node.Buyer()
}

func (h house) admin() *shoptest.Buyer { return h.node.Staff(access.Admin) }

func (h house) flex(least int, discount money.Rate) string {
	c := shoptest.Fixed(packages.Flex, 0, h.dates...)
	c.Least, c.Discount = least, discount
	return h.AddPackage(c)
}

func best(buyer *shoptest.Buyer, id, band string, party int, dates ...string) shoptest.Answer[basket.View] {
	wish := packages.Wish{Tickets: []packages.Quantity{{PriceTypeID: shoptest.Standard, Quantity: party}}}
	for _, date := range dates {
		wish.Dates = append(wish.Dates, packages.DateWish{PerformanceID: date, Band: band})
	}
	return shoptest.Send[basket.View](buyer, http.MethodPut, "basket/packages/"+id+"/best-seats", wish)
}

func remove(buyer *shoptest.Buyer, id, performanceID string) basket.View {
	return shoptest.Send[basket.View](buyer, http.MethodDelete, "basket/packages/"+id+"?performanceId="+performanceID, nil).OK()
}
