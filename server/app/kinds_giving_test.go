package app_test

import (
	"parkett/server/line"
	"parkett/server/products/donations"
	"parkett/server/products/feecover"
	"parkett/server/shoptest"
)

func init() {
	samples[donations.Name] = sample{
		switchedOnBy: "donations",
		request: func(*shoptest.Venue) line.Request {
			return donations.Request{Amount: 250_00, Dedication: donations.Dedication{TributeName: "Ester"}}
		},
		delivered: "SELECT count(*) FROM gifts",
	}
	samples[feecover.Name] = sample{switchedOnBy: "feeCover", request: func(*shoptest.Venue) line.Request { return feecover.Request{} }}
}
