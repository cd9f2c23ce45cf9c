package boxoffice_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/boxoffice"
	"parkett/server/shoptest"
)

func TestAReissuedTicketHasANewNumberAndStaysUsed(t *testing.T) {
	t.Parallel()
	d := open(t)
	before := d.sell(d.sale("cash", 600_00, 0, 1)).OK()
	old := before.Tickets[0].Number
	d.venue.Exec(`INSERT INTO admissions (number, order_id, position, performance_id, seat, door, member_id)
		SELECT number, order_id, position, performance_id, seat, 'East', 1 FROM tickets WHERE number = $1`, old)
	request := boxoffice.Reissue{Once: once(), Numbers: []string{old[:4] + " " + old[4:]}}

	after := d.act(before, "reissue", request).OK()

	assert.NotEqual(t, old, after.Tickets[0].Number)
	assert.Equal(t, []string{old}, after.Tickets[0].Void)
	assert.Equal(t, "East", after.Tickets[0].Door)
	assert.Equal(t, before.Tickets[1], after.Tickets[1])
	assert.Equal(t, after.Tickets, d.act(before, "reissue", request).OK().Tickets)
	assert.True(t, d.search(old, "").VoidTicket)
	request.Once = once()
	d.act(before, "reissue", request).Refused(http.StatusConflict, "ticket_not_valid")
}

func TestTicketsAreResentAlsoToACorrectedAddress(t *testing.T) {
	t.Parallel()
	d := open(t)
	order := d.sell(d.sale("cash", 300_00, 0)).OK()
	d.act(order, "mail", boxoffice.Resending{Once: once()}).Refused(http.StatusUnprocessableEntity, "email_required")
	request := boxoffice.Resending{Once: once(), Email: "Ingrid@parkett.example"}

	d.act(order, "mail", request).OK()
	d.act(order, "mail", request).OK()
	order = d.act(order, "mail", boxoffice.Resending{Once: once()}).OK()

	assert.Len(t, d.venue.Mails(booker), 2)
	assert.Equal(t, []string{"sold", "readdressed", "resent"}, kinds(order))
	assert.Equal(t, 1, d.venue.Count("receipts"))
}

func TestTicketsAreCollectedAtOneWindow(t *testing.T) {
	t.Parallel()
	d := open(t)
	order := d.sell(d.sale("cash", 300_00, 0)).OK()

	answers := shoptest.Together(4, func(int) shoptest.Answer[boxoffice.Order] {
		return d.act(order, "collection", boxoffice.Mark{Once: once(), Done: true})
	})

	assert.Equal(t, map[string]int{"ok": 1, "409 already_collected": 3}, shoptest.Tally(answers))
	assert.NotNil(t, d.read(order).CollectedAt)
	assert.Nil(t, d.act(order, "collection", boxoffice.Mark{Once: once()}).OK().CollectedAt)
}

func TestAnInvoiceIsListedUntilItIsMarkedAsPaid(t *testing.T) {
	t.Parallel()
	d := open(t)
	sale := d.sale("invoice", 300_00, 0)
	sale.Name, sale.Payment.Reference = "Påhittade Skolan", "F-17"
	order, reserved := d.sell(sale).OK(), d.reserve(1)
	worklist := func() boxoffice.Worklist {
		return shoptest.Get[boxoffice.Worklist](d.Buyer, "staff/box-office/worklist").OK()
	}
	list := worklist()
	require.Len(t, list.Invoices, 1)
	assert.Equal(t, order.ID, list.Invoices[0].ID)
	require.Len(t, list.Reserved, 1)
	assert.Len(t, list.Latest, 2)

	order = d.act(order, "invoice", boxoffice.Mark{Once: once(), Done: true}).OK()

	assert.Equal(t, &boxoffice.Invoice{Amount: 300_00, Paid: true}, order.Invoice)
	assert.Empty(t, worklist().Invoices)
	d.act(reserved, "invoice", boxoffice.Mark{Once: once(), Done: true}).Refused(http.StatusConflict, "no_invoice")
}
