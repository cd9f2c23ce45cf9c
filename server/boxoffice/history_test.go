package boxoffice_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"parkett/server/boxoffice"
	"parkett/server/shoptest"
)

func TestTheHistoryCountsOnlyTicketsAsTickets(t *testing.T) {
	t.Parallel()
	d := open(t)
	buyer := d.node.Buyer()
	_, voucher := buyer.BuyVoucher(500_00)
	for id, want := range map[string]int{d.venue.OrderID(voucher): 0, d.venue.OrderID(buyer.Buy(d.venue.Concert, 1, 2)): 2} {
		placed := shoptest.Get[boxoffice.Order](d.Buyer, "staff/orders/"+id).OK().History[0]
		assert.Equal(t, boxoffice.Happening{At: placed.At, Kind: "placed", Count: want}, placed)
	}
}
