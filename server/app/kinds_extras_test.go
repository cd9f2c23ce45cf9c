package app_test

import (
	"context"

	"parkett/server/line"
	"parkett/server/platform/db"
	"parkett/server/products/merchandise"
	"parkett/server/products/supplements"
	"parkett/server/shoptest"
)

func init() {
	samples[merchandise.Name] = sample{
		request: func(venue *shoptest.Venue) line.Request {
			return merchandise.Request{VariantID: venue.AddMugs(5), Quantity: 2}
		},
		delivered: "SELECT count(*) FROM merchandise_sales WHERE revoked_at IS NULL",
	}
	samples[supplements.Name] = sample{
		request: func(venue *shoptest.Venue) line.Request {
			parking := venue.AddSupplement("parking", 100_00)
			venue.InTx(func(ctx context.Context, tx *db.Tx) error {
				_, err := supplements.OpenStock(ctx, tx, db.ParseID(parking), db.ParseID(venue.Concert))
				return err
			})
			return supplements.Request{ItemID: parking, PerformanceID: venue.Concert, Quantity: 2}
		},
		delivered: "SELECT count(*) FROM supplement_sales WHERE revoked_at IS NULL",
	}
}
