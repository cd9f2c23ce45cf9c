package food_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"parkett/server/basket"
	"parkett/server/checkout"
	"parkett/server/orders"
	"parkett/server/payments"
	"parkett/server/products/food"
	"parkett/server/shoptest"
)

func TestMain(m *testing.M) { shoptest.Main(m) }

type house struct {
	*shoptest.Venue
	shoptest.Kitchen
	t    *testing.T
	node *shoptest.Node
}

// open prepares the venue before the node reads anything.
func open(t *testing.T, prepare ...func(*house)) *house {
	h := &house{Venue: shoptest.New(t), t: t}
	h.Kitchen = h.AddKitchen()
	for _, step := range prepare {
		step(h)
	}
	h.node = h.Node()
	return h
}

func (h *house) buyer() *shoptest.Buyer { return h.node.Buyer().With("Accept-Language", "en") }

func (h *house) holding(seats ...int) *shoptest.Buyer {
	buyer := h.buyer()
	buyer.Hold(h.Concert, seats...).OK()
	return buyer
}

func (h *house) pay(buyer *shoptest.Buyer) checkout.Started {
	h.t.Helper()
	order := buyer.Checkout(buyer.Basket().Total).OK()
	buyer.Settle(order, payments.Paid).OK()
	require.Equal(h.t, orders.Confirmed, buyer.Order(order).Status)
	return order
}

func (h *house) evening(buyer *shoptest.Buyer, query string) food.Evening {
	h.t.Helper()
	all := shoptest.Get[food.Evenings](buyer, "food-and-drink?"+query).OK().Items
	require.Len(h.t, all, 1)
	return all[0]
}

func count(kind string, view basket.View) (n int) {
	for _, l := range view.Lines {
		if l.Kind == kind {
			n++
		}
	}
	return n
}
