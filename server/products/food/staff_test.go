package food_test

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/access"
	"parkett/server/boxoffice/returns"
	"parkett/server/platform/i18n"
	"parkett/server/products/food"
	"parkett/server/reports"
	"parkett/server/shoptest"
)

func setup(admin *shoptest.Buyer) food.Setup {
	return shoptest.Get[food.Setup](admin, "staff/food").OK()
}

func TestStaffEditTheCardAndBuyersSeeItAtOnce(t *testing.T) {
	t.Parallel()
	h := open(t)
	admin, buyer := h.node.Staff(access.Admin), h.holding(0, 1)
	put := func(sort, id string, entry any) shoptest.Answer[food.Stamp] {
		return shoptest.Send[food.Stamp](admin, http.MethodPut, "staff/food/"+sort+"/"+id, entry)
	}
	remove := func(sort, id string, version int) shoptest.Answer[any] {
		return shoptest.Send[any](admin, http.MethodDelete, fmt.Sprintf("staff/food/%s/%s?version=%d", sort, id, version), nil)
	}
	assert.Equal(t, []string{"Stalls"}, setup(admin).Halls[0].Sections)
	for field, spoil := range map[string]func(*food.Menu){
		"name":                          func(m *food.Menu) { m.Name = i18n.Text{"sv": "  "} },
		"pointIds":                      func(m *food.Menu) { m.PointIDs = []string{h.Sitting} },
		"performanceIds":                func(m *food.Menu) { m.PerformanceIDs = []string{"999"} },
		"lastOrderMinutes":              func(m *food.Menu) { m.LastOrderMinutes = -1 },
		"categories.1.items":            func(m *food.Menu) { m.Categories[1].Items = []food.Item{} },
		"categories.0.items.1.id":       func(m *food.Menu) { m.Categories[0].Items[1].ID = "fish" },
		"categories.0.items.1.price":    func(m *food.Menu) { m.Categories[0].Items[1].Price = -1 },
		"categories.2.items.0.vatClass": func(m *food.Menu) { m.Categories[2].Items[0].VATClass = "none" },
	} {
		menu := setup(admin).Menus[0]
		spoil(&menu)
		answer := put("menus", h.Menu, menu)
		assert.Equal(t, 422, answer.Status, field)
		assert.Contains(t, string(answer.Body), `"field":"`+field+`"`)
	}

	total := buyer.OrderFood(h.Supper(2)).OK().Total
	menu := setup(admin).Menus[0]
	menu.Categories[0].Items[0].SoldOut = true
	assert.Equal(t, 2, put("menus", h.Menu, menu).OK().Version)
	put("menus", h.Menu, menu).Refused(409, "edit_conflict")
	put("points", h.Menu, setup(admin).Points[0]).Refused(404, "point_not_found")
	assert.True(t, h.evening(buyer, "").Menus[0].Categories[0].Items[0].SoldOut)
	buyer.Checkout(total).Refused(409, "dish_unavailable")

	wish := h.Supper(2)
	wish.Items = map[string]int{"barley": 2}
	buyer.OrderFood(wish).OK()
	buyer.ReserveTable(h.Table(2)).OK()
	remove("sittings", h.Sitting, 1).Refused(409, "has_sales")
	h.pay(buyer)
	sitting := setup(admin).Sittings[0]
	sitting.Capacity = 1
	assert.Equal(t, 2, put("sittings", h.Sitting, sitting).Refused(409, "below_taken").Min)
	sitting.Capacity = 2
	put("sittings", h.Sitting, sitting).OK()
	h.holding(5).ReserveTable(h.Table(1)).Refused(409, "sitting_full")
	remove("menus", h.Menu, 2).Refused(409, "has_sales")
	remove("points", h.Point, 1).Refused(409, "point_in_use")

	assert.Contains(t, string(shoptest.Send[any](admin, http.MethodPost, "staff/vat-classes", map[string]any{"name": "Wine", "rate": 2500}).Body), "Wine")
	menu = setup(admin).Menus[0]
	menu.Categories[2].Items[0].VATClass = "Wine"
	put("menus", h.Menu, menu).OK()
	shoptest.Send[any](admin, http.MethodDelete, "staff/vat-classes?name=Wine&version=1", nil).Refused(409, "in_use")

	spare := shoptest.Send[food.Stamp](admin, http.MethodPost, "staff/food/points", food.Point{Name: i18n.Plain("Spare"), HallID: h.Hall, Sections: []string{}}).OK()
	remove("points", spare.ID, 1).OK()
	assert.Len(t, setup(admin).Points, 1)
}

func TestTheListsAndTheReportFollowOrdersAndReturns(t *testing.T) {
	t.Parallel()
	h := open(t)
	first, wish, table := h.holding(0, 1), h.Supper(2), h.Table(2)
	wish.Items["wine"], wish.Note, table.Note = 2, "=1+1 nötter", "Vegan"
	first.OrderFood(wish).OK()
	first.ReserveTable(table).OK()
	order := h.pay(first)
	second := h.holding(2)
	second.OrderFood(h.Supper(1)).OK()
	h.pay(second)
	unpaid := h.holding(3)
	unpaid.Checkout(unpaid.OrderFood(h.Supper(1)).OK().Total).OK()

	clerk, monitor := h.node.Staff(access.BoxOffice).With("Accept-Language", "en"), h.node.Staff(access.Monitor).With("Accept-Language", "en")
	clerk.Return(h.OrderID(order), returns.Wish{Positions: []int{1, 4}}).OK()
	rows := func(as *shoptest.Buyer, path string) (all []string) {
		for _, table := range shoptest.Get[reports.Report](as, "staff/"+path).OK().Tables {
			all = append(all, fmt.Sprint(table.Rows))
		}
		return all
	}
	lists := "performances/" + h.Concert
	assert.Equal(t, []string{
		"[[The bar Åsa Öberg 100001 Supper 2 2 × Fish, 1 × Wine =1+1 nötter] [The bar Åsa Öberg 100002 Supper 1 1 × Fish ]]",
		"[[Supper Fish 3] [Supper Wine 1]]",
		"[[The bar Supper Fish 3] [The bar Supper Wine 1]]",
	}, rows(clerk, lists+"/kitchen-list"))
	assert.Regexp(t, `^\[\[\d\d:\d\d Early Åsa Öberg 100001 2 Vegan / Note: valid tickets left: 1\]\]$`, rows(clerk, lists+"/restaurant-list")[0])
	assert.Equal(t, []string{"[[Supper Fish 3 0 67200 7200] [Supper Wine 2 1 12500 2500]]", "[[Early 2 0 11200 1200]]"},
		rows(monitor, "reports/food?performanceId="+h.Concert)[:2])

	shoptest.Get[any](monitor, "staff/"+lists+"/kitchen-list").Refused(403, "not_permitted")
	assert.Contains(t, string(shoptest.Get[any](clerk, "staff/"+lists+"/kitchen-list/file").Body), "'=1+1 nötter")
	workbook := shoptest.Get[any](clerk, "staff/"+lists+"/restaurant-list/file?format=xlsx")
	require.Equal(t, 200, workbook.Status)
	assert.Equal(t, "PK", string(workbook.Body[:2]))
}
