package shoptest

import (
	"context"

	"parkett/server/platform/db"
	"parkett/server/platform/i18n"
	"parkett/server/pricing"
	"parkett/server/products/prepaid"
)

// ThreeConcerts is a ticket subscription for 636.00, whose three vouchers pay for any ticket within a year.
func ThreeConcerts() prepaid.Content {
	return prepaid.Content{
		Name: i18n.Text{"sv": "Tre konserter", "en": "Three concerts"}, Description: i18n.Text{}, Price: 636_00, VATClass: pricing.ClassAdmission,
		Vouchers: 3, Months: 12, EventIDs: []string{}, Bands: []string{}, PriceTypeIDs: []string{}, OnSale: true,
	}
}

// AddTicketSubscription adds a plan and returns its id.
func (v *Venue) AddTicketSubscription(plan prepaid.Content) string {
	v.t.Helper()
	var id int64
	v.InTx(func(ctx context.Context, tx *db.Tx) (err error) {
		id, err = prepaid.AddPlan(ctx, tx, plan)
		return err
	})
	return db.FormatID(id)
}
