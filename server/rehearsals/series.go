package rehearsals

import (
	"context"

	"parkett/server/catalogue"
	"parkett/server/inventory"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/products/packages"
)

// addSeries gives a rehearsal further dates. They are closed to single tickets, so all that is sold of them is in the rehearsal's own orders.
func addSeries(ctx context.Context, tx *db.Tx, source, first *catalogue.Offer, count int) error {
	if count < 2 {
		return nil
	}
	if source.Distanced {
		return fault.InvalidField("dates", "distanced_in_package", "A performance with distanced seating cannot be in a series.")
	}
	dates := []*catalogue.Offer{first}
	for len(dates) < count {
		date, err := catalogue.CopyForRehearsal(ctx, tx, source)
		if err != nil {
			return err
		}
		if err := inventory.AddSeats(ctx, tx, date); err != nil {
			return err
		}
		if err := catalogue.StopRehearsal(ctx, tx, date.ID); err != nil {
			return err
		}
		dates = append(dates, date)
	}
	return packages.AddForRehearsal(ctx, tx, dates)
}

// deleteSeries needs no locks of its own: whoever takes the other dates' seats takes the first date's before them.
func deleteSeries(ctx context.Context, tx *db.Tx, id int64) error {
	dates, err := packages.DeleteOfRehearsal(ctx, tx, id)
	for _, date := range dates {
		if err == nil {
			err = inTurn(ctx, tx, date, inventory.DeleteRehearsal, catalogue.DeleteRehearsal)
		}
	}
	return err
}
