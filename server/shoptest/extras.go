package shoptest

import (
	"context"
	"net/http"

	"parkett/server/basket"
	"parkett/server/platform/db"
	"parkett/server/platform/i18n"
	"parkett/server/platform/money"
	"parkett/server/pricing"
	"parkett/server/products/merchandise"
	"parkett/server/products/supplements"
)

// AddMugs puts mugs on sale at 125.00 with 25% VAT, and returns the id of their one variant.
func (v *Venue) AddMugs(stock int) (variantID string) {
	v.t.Helper()
	v.InTx(func(ctx context.Context, tx *db.Tx) error {
		_, err := merchandise.Add(ctx, tx, merchandise.Content{
			Name: i18n.Plain("Mug"), VATClass: pricing.ClassStandard, OnSale: true, Upsell: true,
			Variants: []merchandise.Variant{{Name: i18n.Plain("Red"), Price: 125_00, Received: stock}},
		})
		return err
	})
	return Column[string](v, "SELECT max(id)::text FROM merchandise_variants")[0]
}

// AddSupplement puts an item on sale for all events, named as its type, with 25% VAT and no limit.
func (v *Venue) AddSupplement(ofType string, price money.Amount) (itemID string) {
	v.t.Helper()
	v.InTx(func(ctx context.Context, tx *db.Tx) error {
		id, err := supplements.Add(ctx, tx, supplements.Content{
			Type: ofType, Name: i18n.Plain(ofType), Instructions: i18n.Plain("Go to the north door."), Price: price,
			VATClass: pricing.ClassStandard, OnSale: true, Upsell: true,
		})
		itemID = db.FormatID(id)
		return err
	})
	return itemID
}

// SetMerchandise says how many of a variant the basket is to have.
func (b *Buyer) SetMerchandise(variantID string, quantity int) Answer[basket.View] {
	return Send[basket.View](b, http.MethodPut, "basket/merchandise", merchandise.Request{VariantID: variantID, Quantity: quantity})
}

// SetSupplement says how many of an item the basket is to have for a performance.
func (b *Buyer) SetSupplement(itemID, performanceID string, quantity int) Answer[basket.View] {
	return Send[basket.View](b, http.MethodPut, "basket/supplements", supplements.Request{ItemID: itemID, PerformanceID: performanceID, Quantity: quantity})
}
