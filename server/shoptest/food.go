package shoptest

import (
	"context"
	"net/http"

	"github.com/stretchr/testify/require"

	"parkett/server/basket"
	"parkett/server/platform/db"
	"parkett/server/platform/i18n"
	"parkett/server/pricing"
	"parkett/server/products/food"
)

// Kitchen is the ids of a menu, its one collection point, and a sitting.
type Kitchen struct{ Hall, Menu, Point, Sitting, concert string }

// AddKitchen switches tables on and serves the test hall. The menu closes an hour before the start, and has one main course for each
// guest (fish 224.00, barley 112.00), cake 56.00 for each or none, all with 12% VAT, and any wine at 125.00 with 25%.
// The sitting is two hours before the start, and has five places at 56.00.
func (v *Venue) AddKitchen() Kitchen {
	v.t.Helper()
	v.Set("tableBooking", true)
	k := Kitchen{concert: v.Concert, Hall: Column[string](v, "SELECT id::text FROM halls WHERE slug = 'hall'")[0]}
	k.Point = v.SaveFood(food.Point{Name: i18n.Text{"sv": "Baren", "en": "The bar"}, HallID: k.Hall})
	k.Menu = v.SaveFood(food.Menu{
		Name: i18n.Text{"sv": "Supé", "en": "Supper"}, OnSale: true, LastOrderMinutes: 60, PointIDs: []string{k.Point},
		Categories: []food.Category{
			{Name: i18n.Plain("Mains"), Rule: food.OneEach, Items: []food.Item{
				{ID: "fish", Name: i18n.Plain("Fish"), Price: 224_00, VATClass: pricing.ClassFood},
				{ID: "barley", Name: i18n.Plain("Barley"), Price: 112_00, VATClass: pricing.ClassFood},
			}},
			{Name: i18n.Plain("Sweets"), Rule: food.EachOrNone, Items: []food.Item{{ID: "cake", Name: i18n.Plain("Cake"), Price: 56_00, VATClass: pricing.ClassFood}}},
			{Name: i18n.Plain("Drinks"), Rule: food.AnyNumber, Items: []food.Item{{ID: "wine", Name: i18n.Plain("Wine"), Price: 125_00, VATClass: pricing.ClassStandard}}},
		},
	})
	k.Sitting = v.SaveFood(food.Sitting{
		Name: i18n.Plain("Early"), OnSale: true, MinutesBefore: 120, Capacity: 5, Price: 56_00, VATClass: pricing.ClassFood, HallIDs: []string{k.Hall},
	})
	return k
}

// SaveFood stores a menu, a point or a sitting, and returns its id. A node that has read the others sees it within a second.
func (v *Venue) SaveFood(entry food.Entry) (id string) {
	v.t.Helper()
	v.InTx(func(ctx context.Context, tx *db.Tx) error {
		saved, err := food.Save(ctx, tx, entry)
		id = saved.ID
		return err
	})
	require.NotEmpty(v.t, id)
	return id
}

// Supper is fish for each guest at the venue's concert.
func (k Kitchen) Supper(guests int) food.Order {
	return food.Order{PerformanceID: k.concert, MenuID: k.Menu, PointID: k.Point, Covers: guests, Items: map[string]int{"fish": guests}}
}

// Table is a table at the venue's concert.
func (k Kitchen) Table(guests int) food.Table {
	return food.Table{PerformanceID: k.concert, SittingID: k.Sitting, Guests: guests}
}

// OrderFood sets what the basket has from a menu.
func (b *Buyer) OrderFood(wish food.Order) Answer[basket.View] {
	return Send[basket.View](b, http.MethodPut, "basket/food", wish)
}

// ReserveTable sets the basket's table.
func (b *Buyer) ReserveTable(wish food.Table) Answer[basket.View] {
	return Send[basket.View](b, http.MethodPut, "basket/table", wish)
}
