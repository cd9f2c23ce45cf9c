package boxoffice_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/accounts"
	"parkett/server/boxoffice"
	"parkett/server/shoptest"
)

func (d desk) change(customer boxoffice.Customer, form accounts.CounterForm) shoptest.Answer[boxoffice.Customer] {
	return shoptest.Send[boxoffice.Customer](d.Buyer, http.MethodPut, "staff/customers/"+customer.ID.String(),
		boxoffice.CustomerChange{Version: customer.Version, CounterForm: form})
}

func (d desk) note(customer boxoffice.Customer, text string) shoptest.Answer[boxoffice.Customer] {
	return shoptest.Send[boxoffice.Customer](d.Buyer, http.MethodPost, "staff/customers/"+customer.ID.String()+"/notes", boxoffice.NewNote{Once: once(), Text: text})
}

func (d desk) cardOf(buyer *shoptest.Buyer) boxoffice.Customer {
	return shoptest.Get[boxoffice.Customer](d.Buyer, "staff/customers/"+buyer.Session().Customer.ID.String()).OK()
}

func TestACustomerNeedsOnlyANameAndAnAddressIsOneCustomers(t *testing.T) {
	t.Parallel()
	d := open(t)
	d.node.Customer(booker)
	form := named("Olle", "Påhittad")

	customer := d.addCustomer(form).OK()
	d.addCustomer(form).OK()

	d.addCustomer(named("Olle", " ")).Refused(http.StatusUnprocessableEntity, "field_required")
	form.Email = strings.ToUpper(booker)
	d.addCustomer(form).Refused(http.StatusConflict, "email_taken")
	d.change(customer, form).Refused(http.StatusConflict, "email_taken")
}

func TestAnEditConflictsWithAColleaguesAndWithTheCustomersOwn(t *testing.T) {
	t.Parallel()
	d := open(t)
	buyer := d.node.Customer(booker)
	card := d.cardOf(buyer)

	answers := shoptest.Together(4, func(i int) shoptest.Answer[boxoffice.Customer] {
		form := named("Ingrid", strings.Repeat("a", i+1))
		form.Email = booker
		return d.change(card, form)
	})

	assert.Equal(t, map[string]int{"ok": 1, "409 edit_conflict": 3}, shoptest.Tally(answers))
	card = d.cardOf(buyer)
	assert.Empty(t, card.Addresses)
	shoptest.Send[any](buyer, http.MethodPut, "account/details", accounts.Details{FirstName: "Inga", LastName: "Själv", Phone: "0701740606"}).OK()
	d.change(card, named("Ingrid", "Sen")).Refused(http.StatusConflict, "edit_conflict")
}

func TestANewEmailAddressEndsTheOldOnesWaysIn(t *testing.T) {
	t.Parallel()
	d := open(t)
	buyer := d.node.Customer(booker)
	form := named("Ingrid", "Påhittad")
	form.Email = "ny@parkett.example"

	card := d.change(d.cardOf(buyer), form).OK()

	assert.False(t, card.EmailProven)
	assert.Nil(t, buyer.Session().Customer)
	buyer.LogIn(form.Email, shoptest.Password).Refused(http.StatusUnauthorized, "login_failed")
}

func TestNotesAreInTheCustomersDataAndGoWithTheAccount(t *testing.T) {
	t.Parallel()
	d := open(t)
	buyer := d.node.Customer(booker)
	card := d.cardOf(buyer)
	wrong := d.note(card, "Fel kund").OK().Notes[0]
	d.note(card, " \n ").Refused(http.StatusUnprocessableEntity, "field_required")
	d.note(card, strings.Repeat("å", 2001)).Refused(http.StatusUnprocessableEntity, "text_too_long")
	d.note(card, "Vill sitta vid gången").OK()
	card = shoptest.Send[boxoffice.Customer](d.Buyer, http.MethodDelete, "staff/customers/"+card.ID.String()+"/notes/"+wrong.ID.String(), nil).OK()
	require.Len(t, card.Notes, 1)
	assert.Contains(t, string(shoptest.Get[any](buyer, "account/export").Body), "Vill sitta vid gången")
	require.Len(t, d.search(booker, "").Customers, 1)

	shoptest.Send[any](buyer, http.MethodPost, "account/erasure", accounts.Erasure{CurrentPassword: shoptest.Password}).OK()

	assert.Zero(t, d.venue.Count("customer_notes"))
	assert.Zero(t, d.venue.Count("search_entries WHERE words IS NOT NULL"))
	assert.Empty(t, d.search(booker, "").Customers)
	d.note(card, "För sent").Refused(http.StatusNotFound, "customer_not_found")
}

func TestStaffEraseACustomerWithTheirDependantsButNotTheirOrders(t *testing.T) {
	t.Parallel()
	d := open(t)
	buyer := d.node.Customer(booker)
	shoptest.Send[any](buyer, http.MethodPost, "account/household/members", map[string]string{"firstName": "Elis", "lastName": "Påhittad"}).OK()
	card := d.note(d.cardOf(buyer), "Vill sitta vid gången").OK()
	require.True(t, card.Household[0].Dependent)
	sale := d.sale("reserve", 300_00, 0)
	sale.CustomerID, sale.HoldUntil = card.ID.String(), new(time.Now().Add(time.Hour))
	order := d.payCash(d.sell(sale).OK()).OK()
	path := "staff/customers/" + card.ID.String()

	shoptest.Send[any](d.Buyer, http.MethodDelete, path, nil).OK()

	assert.Nil(t, buyer.Session().Customer)
	assert.Zero(t, d.venue.Count("customers WHERE NOT erased"))
	assert.Zero(t, d.venue.Count("customer_notes"))
	assert.Empty(t, d.search(booker, "").Customers)
	assert.Equal(t, order.Tickets, d.read(order).Tickets)
	shoptest.Send[any](d.Buyer, http.MethodDelete, path, nil).Refused(http.StatusNotFound, "customer_not_found")
}
