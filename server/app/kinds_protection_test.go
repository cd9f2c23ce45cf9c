package app_test

import (
	"parkett/server/inventory"
	"parkett/server/line"
	"parkett/server/platform/db"
	"parkett/server/platform/i18n"
	"parkett/server/products/protection"
	"parkett/server/shoptest"
)

func init() {
	samples["protection"] = sample{
		request: func(venue *shoptest.Venue) line.Request {
			venue.Set("refundProtection", true)
			admission := &line.Admission{Seat: inventory.Seat{PerformanceID: db.ParseID(venue.Concert)}, Section: i18n.Plain("Stalls"), Row: "A", Label: "1"}
			return protection.Request{Tickets: []line.Line{{Key: "ticket:1:0", Title: i18n.Plain("Concert"), Price: 300_00, Admission: admission}}}
		},
		delivered: "SELECT count(*) FROM protections WHERE revoked_at IS NULL",
	}
}
