package food_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/seatmaps"
	"parkett/seatmaps/outline"
	"parkett/server/accounts"
	"parkett/server/basket"
	"parkett/server/checkout"
	"parkett/server/platform/i18n"
	"parkett/server/platform/money"
	"parkett/server/pricing"
	"parkett/server/products/food"
	"parkett/server/settings"
	"parkett/server/shoptest"
)

func TestSupperIsBoughtWithTheTicketsAndTaxedByItsOwnRates(t *testing.T) {
	t.Parallel()
	h := open(t)
	buyer, wish := h.holding(0, 1), h.Supper(2)
	assert.Contains(t, shoptest.Get[checkout.Steps](buyer, "checkout/steps").OK().Steps, checkout.StepView{Name: settings.StepAddOns})
	wish.Items, wish.Note = map[string]int{"fish": 1, "barley": 1, "wine": 3}, "  No nuts <b>at all</b> "
	view := buyer.OrderFood(wish).OK()
	assert.Equal(t, money.Amount(600_00+224_00+112_00+375_00), view.Total)
	h.Unchanged(func() { buyer.OrderFood(wish).OK() })

	order := buyer.Order(h.pay(buyer))
	vat := map[money.Rate]money.Amount{}
	for _, l := range order.Lines[2:] {
		vat[l.VATRate] += l.VAT
		assert.Equal(t, "Supper · Collect at: The bar", l.Detail)
	}
	assert.Equal(t, map[money.Rate]money.Amount{1200: 36_00, 2500: 75_00}, vat)
	ordered := h.evening(buyer, "order="+order.Token).Ordered
	require.Len(t, ordered, 1)
	assert.Len(t, ordered[0].Lines, 5)
	assert.Contains(t, string(ordered[0].Lines[0].Own), `"note":"No nuts`)
}

func TestAChoiceThatBreaksTheMenusRulesIsRefusedByName(t *testing.T) {
	t.Parallel()
	h := open(t)
	buyer := h.holding(0)
	items := func(counts map[string]int) func(*food.Order) { return func(o *food.Order) { o.Items = counts } }
	h.Unchanged(func() {
		for _, c := range []struct {
			status      int
			code, field string
			spoil       func(*food.Order)
		}{
			{422, "covers_required", "covers", func(o *food.Order) { o.Covers = 0 }},
			{422, "too_many_covers", "covers", func(o *food.Order) { o.Covers = 31 }},
			{422, "point_required", "pointId", func(o *food.Order) { o.PointID = "" }},
			{422, "point_unsuited", "pointId", func(o *food.Order) { o.PointID = "999" }},
			{409, "menu_unavailable", "menuId", func(o *food.Order) { o.MenuID = h.Sitting }},
			{422, "text_too_long", "note", func(o *food.Order) { o.Note = strings.Repeat("å", 501) }},
			{404, "order_not_found", "", func(o *food.Order) { o.OrderToken = "nothing" }},
			{422, "select_more", "categories.0", items(map[string]int{"fish": 1, "wine": 2})},
			{422, "select_fewer", "categories.0", items(map[string]int{"fish": 2, "barley": 1})},
			{422, "select_more", "categories.1", items(map[string]int{"fish": 2, "cake": 1})},
			{422, "invalid_request", "items", items(map[string]int{"fish": 3, "barley": -1})},
			{409, "dish_unavailable", "items", items(map[string]int{"fish": 2, "caviar": 1})},
			{422, "too_many_dishes", "items", items(map[string]int{"fish": 2, "wine": 1 << 62})},
		} {
			wish := h.Supper(2)
			c.spoil(&wish)
			assert.Equal(t, c.field, buyer.OrderFood(wish).Refused(c.status, c.code).Field, c.code)
		}
		h.buyer().OrderFood(h.Supper(1)).Refused(409, "food_needs_ticket")
	})
	assert.Equal(t, 12, count(food.Food, buyer.OrderFood(h.Supper(12)).OK()), "a party of more than nine")

	view := buyer.OrderFood(h.Supper(2)).OK()
	view = shoptest.Send[basket.View](buyer, http.MethodPost, "basket/removal", map[string]any{"keys": []string{view.Lines[1].Key}}).OK()
	buyer.Checkout(view.Total).Refused(422, "select_more")
}

func TestOnlyThePointsThatSuitTheBuyersSectionAreOffered(t *testing.T) {
	t.Parallel()
	draft := &seatmaps.Draft{}
	for i, section := range []string{"Stalls", "Balcony", "Box"} {
		draft.Seats = append(draft.Seats, seatmaps.DraftSeat{Section: section, Row: "1", Label: "1", Band: "A", Centre: outline.Point{Y: float64(i * 50)}, Radius: 4})
	}
	plan, _, err := seatmaps.Build(draft)
	require.NoError(t, err)
	points := map[string]string{}
	h := open(t, func(h *house) {
		h.Concert = h.AddEvent(shoptest.Event{Slug: "tiers", Hall: "tiers", Plan: plan}, shoptest.OnSale())[0]
		hall := shoptest.Column[string](h.Venue, "SELECT id::text FROM halls WHERE slug = 'tiers'")[0]
		for _, section := range []string{"Stalls", "Balcony"} {
			points[section] = h.SaveFood(food.Point{Name: i18n.Plain(section), HallID: hall, Sections: []string{section}})
		}
		h.Menu = h.SaveFood(food.Menu{
			Name: i18n.Plain("Drinks"), OnSale: true, PointIDs: []string{h.Point, points["Stalls"], points["Balcony"]},
			Categories: []food.Category{{Name: i18n.Plain("All"), Rule: food.AnyNumber, Items: []food.Item{{ID: "tea", Name: i18n.Plain("Tea"), VATClass: pricing.ClassFood}}}},
		})
	})
	for seat := range plan.Seats {
		buyer := h.holding(seat)
		section := buyer.Basket().Lines[0].Place.Section
		menus := h.evening(buyer, "").Menus
		require.Len(t, menus, 1, "the other hall's menu is not offered")
		var names []string
		for _, point := range menus[0].Points {
			names = append(names, point.Name)
		}
		assert.Equal(t, map[string][]string{"Stalls": {"Stalls"}, "Balcony": {"Balcony"}, "Box": {"Stalls", "Balcony"}}[section], names)
		answer := buyer.OrderFood(food.Order{PerformanceID: h.Concert, MenuID: h.Menu, Covers: 1, PointID: points["Balcony"], Items: map[string]int{"tea": 1}})
		assert.Equal(t, section == "Stalls", answer.Outcome() == "422 point_unsuited", section)
		if section != "Stalls" {
			buyer.OrderFood(food.Order{PerformanceID: h.Concert, MenuID: h.Menu, Covers: 1, PointID: points["Balcony"]}).Refused(422, "nothing_chosen")
		}
	}
}

func TestOrdersCloseAtTheLastTimeAlsoForWhatIsInABasket(t *testing.T) {
	t.Parallel()
	var soon string
	h := open(t, func(h *house) {
		soon = h.AddEvent(shoptest.Event{Slug: "soon"}, shoptest.OnSaleFor(time.Now().Add(55*time.Minute)))[0]
	})
	late, wish := h.buyer(), h.Supper(1)
	late.Hold(soon, 0).OK()
	wish.PerformanceID = soon
	late.OrderFood(wish).Refused(409, "menu_closed")
	assert.False(t, h.evening(late, "").Menus[0].Open)
	assert.NotContains(t, shoptest.Get[checkout.Steps](late, "checkout/steps").OK().Steps, checkout.StepView{Name: settings.StepAddOns})

	slow := h.holding(0)
	total := slow.OrderFood(h.Supper(1)).OK().Total
	h.Exec("UPDATE performances SET starts_at = now() + interval '55 minutes' WHERE id = $1", h.Concert)
	slow.Checkout(total).Refused(409, "menu_closed")
}

func TestWhatIsSwitchedOffIsNotOffered(t *testing.T) {
	t.Parallel()
	h := open(t, func(h *house) {
		h.Set("foodAndDrink", false)
		h.Set("tableBooking", false)
	})
	buyer := h.holding(0)
	evening := h.evening(buyer, "")
	assert.Empty(t, evening.Menus)
	assert.Nil(t, evening.Tables)
	buyer.OrderFood(h.Supper(1)).Refused(409, "menu_unavailable")
	buyer.ReserveTable(h.Table(1)).Refused(409, "sitting_unavailable")
}

func TestFoodLeavesWithTheLastTicketAndATableShrinksWithEach(t *testing.T) {
	t.Parallel()
	h := open(t)
	buyer := h.holding(0, 1, 2)
	buyer.OrderFood(h.Supper(2)).OK()
	buyer.ReserveTable(h.Table(2)).OK()
	for seat, want := range [][2]int{{2, 2}, {2, 1}, {0, 0}} {
		view := buyer.Release(h.Concert, seat).OK()
		assert.Equal(t, want, [2]int{count(food.Food, view), count(food.Reservation, view)}, "without seat %d", seat)
	}
	assert.Zero(t, h.Count("pools WHERE taken > 0"))
}

func TestAGuestAddsFoodByTheOrdersLinkAndACustomerByLoggingIn(t *testing.T) {
	t.Parallel()
	h := open(t)
	tickets := h.buyer().Buy(h.Concert, 0, 1)
	guest, wish := h.buyer(), h.Supper(2)
	guest.OrderFood(wish).Refused(409, "food_needs_ticket")
	wish.OrderToken, wish.Note = tickets.OrderToken, "Coeliac"
	guest.OrderFood(wish).OK()
	wish.OrderToken = ""
	wish.Items["wine"] = 1
	assert.Len(t, guest.OrderFood(wish).OK().Lines, 3, "it can be changed in the basket, without the link")
	h.pay(guest)
	ordered := h.evening(h.buyer(), "order="+tickets.OrderToken).Ordered
	require.Len(t, ordered, 1)
	assert.Len(t, ordered[0].Lines, 3)
	assert.NotContains(t, string(ordered[0].Lines[0].Own), "Coeliac", "the link shows no notes of others' orders")

	customer := h.node.Customer("kund@parkett.example")
	customer.Buy(h.Concert, 5)
	elsewhere := h.buyer()
	elsewhere.LogIn("kund@parkett.example", shoptest.Password).OK()
	assert.Equal(t, 1, h.evening(elsewhere, "all=true").Tickets)
	wish = h.Supper(1)
	wish.Note = "Shellfish"
	elsewhere.OrderFood(wish).OK()
	h.pay(elsewhere)
	assert.Contains(t, string(shoptest.Get[any](elsewhere, "account/export").Body), "Shellfish")
	h.Exec("UPDATE performances SET starts_at = now() - interval '2 days'")
	shoptest.Send[any](elsewhere, http.MethodPost, "account/erasure", accounts.Erasure{CurrentPassword: shoptest.Password}).OK()
	assert.Zero(t, h.Count("order_lines WHERE line::text LIKE '%Shellfish%'"))
}
