package boxoffice_test

import (
	"net/url"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/accounts"
	"parkett/server/boxoffice"
	"parkett/server/shoptest"
)

func (d desk) search(text, performanceID string) boxoffice.Found {
	return shoptest.Get[boxoffice.Found](d.Buyer, "staff/box-office/search?"+url.Values{"q": {text}, "performanceId": {performanceID}}.Encode()).OK()
}

func numbers(found boxoffice.Found) (all []string) {
	for _, order := range found.Orders {
		all = append(all, order.Number)
	}
	return all
}

func TestACustomerIsFoundAsPeopleType(t *testing.T) {
	t.Parallel()
	d := open(t)
	form := named("Åsa-Lena", "O'Dvořák")
	form.Email, form.Mobile = "asa84@parkett.example", "070-174 06 55"
	form.Address = accounts.Address{Line1: "Påhittade gränd 12B", PostalCode: "75320", City: "Uppsala", Country: "SE"}
	customer := d.addCustomer(form).OK()
	d.addCustomer(named("Åke", "Annan")).OK()

	for _, typed := range []string{
		"åsa-lena o'dvořák", "ASA LENA", "odvorak", "dvor, å", "A\u030asa", " Asa84@Parkett.example ", "mailto:asa84@parkett.example",
		"0701740655", "070-174 06 55", "+46 (0)70 174 06 55", "0046701740655", "70 174 06 55", "070-174", "åsa 070 174 06 55",
		"pahittade grand 12 b", "753 20", "75320 uppsala", "SE-753 20",
	} {
		found := d.search(typed, "").Customers
		if assert.Len(t, found, 1, typed) {
			assert.Equal(t, customer.ID, found[0].ID, typed)
		}
	}
	for _, typed := range []string{"", "a", "åsa annan", "' | !:*", `\`, "%", "0701740656", "😀"} {
		assert.Empty(t, d.search(typed, "").Customers, typed)
	}
	form.LastName = "Omgift"
	d.change(customer, form).OK()
	assert.Empty(t, d.search("dvorak", "").Customers)
	assert.Len(t, d.search("omgift", "").Customers, 1)
}

func TestAnOrderIsFoundByItsNumbersItsBookerAndItsSeats(t *testing.T) {
	t.Parallel()
	d := open(t)
	order := d.payCash(d.reserve(11, 12)).OK()
	online := d.node.Buyer().Order(d.node.Buyer().Buy(d.venue.Concert, 1))
	d.node.Buyer().Buy(d.node.Rehearse(d.venue.Concert).ID, 0)
	ticket := order.Tickets[0].Number

	for _, typed := range []string{
		order.Number, "#" + order.Number, "Order nr. " + order.Number, "100 001", "r-1", "påhittad ingrid", booker,
		ticket, ticket[:4] + " " + ticket[4:12] + "-" + ticket[12:] + "\n",
	} {
		assert.Equal(t, []string{order.Number}, numbers(d.search(typed, "")), typed)
	}
	assert.Equal(t, []string{online.Number}, numbers(d.search(online.Email, "")))
	for _, typed := range []string{"B2", "b 3", "rad B, plats 2", "stalls B 2", "park b2", "ingr"} {
		assert.Equal(t, []string{order.Number}, numbers(d.search(typed, d.venue.Concert)), typed)
	}
	assert.Empty(t, d.search("B 4", d.venue.Concert).Orders)
	assert.Equal(t, []string{online.Number, order.Number}, numbers(d.search("", d.venue.Concert)))
}

func TestAnOrderThatCommitsAfterAHigherNumberIsStillFound(t *testing.T) {
	t.Parallel()
	d := open(t)
	d.venue.Exec("SELECT setval('order_numbers', 100010)")
	d.reserve(0)
	require.Len(t, d.search("ingrid", "").Orders, 1)
	d.venue.Exec("SELECT setval('order_numbers', 100001)")
	d.reserve(1)

	assert.Len(t, d.search("ingrid", "").Orders, 2)

	d.venue.Exec("UPDATE orders SET created_at = created_at - interval '2 minutes'")
	d.search("ingrid", "")
	assert.Equal(t, []int{100011}, shoptest.Column[int](d.venue, "SELECT order_number FROM search_progress"))
}

func TestACheckoutWritesNothingForTheSearch(t *testing.T) {
	t.Parallel()
	d := open(t)
	d.node.Buyer().Buy(d.venue.Concert, 0)
	assert.Zero(t, d.venue.Count("search_entries"))
}
