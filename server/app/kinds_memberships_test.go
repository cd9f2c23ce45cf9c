package app_test

import (
	"parkett/server/line"
	"parkett/server/products/memberships"
	"parkett/server/shoptest"
)

func init() {
	samples[memberships.Name] = sample{
		request: func(venue *shoptest.Venue) line.Request {
			venue.AddLevel(8, shoptest.Friend())
			return memberships.Request{LevelID: "8", Renewal: "direct_debit"}
		},
		delivered: "SELECT count(*) FROM valid_memberships",
	}
}
