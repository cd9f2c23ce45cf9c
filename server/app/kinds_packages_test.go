package app_test

import (
	"parkett/server/line"
	"parkett/server/products/packages"
	"parkett/server/shoptest"
)

func init() {
	samples[packages.Name] = sample{
		request: func(venue *shoptest.Venue) line.Request {
			dates := venue.AddConcerts("cycle", 10, 20)
			id := venue.AddPackage(shoptest.Fixed(packages.Series, 500_00, dates...))
			return packages.Request{PackageID: id, Seats: packages.Seats{PerformanceIDs: dates, Places: []packages.Place{{Seat: 3}, {Seat: 24}}}}
		},
		delivered: "SELECT count(*) FROM package_sales s JOIN tickets t USING (order_id, position) WHERE s.revoked_at IS NULL AND t.revoked_at IS NULL",
	}
}
