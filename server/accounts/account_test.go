package accounts_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/realtime/wire"
	"parkett/server/accounts"
	"parkett/server/shoptest"
)

func addresses(b *buyer) []accounts.SavedAddress {
	return shoptest.Get[accounts.AddressList](b, "account/addresses").OK().Items
}

func street(line1 string) accounts.AddressChange {
	return accounts.AddressChange{Address: accounts.Address{Line1: line1, PostalCode: "0150", City: "Oslo", Country: "NO"}}
}

func TestEveryDetailIsKept(t *testing.T) {
	t.Parallel()
	b := shoptest.Empty(t).Node().Customer(asa)
	details := fields{
		"title": "Dr", "prefix": "af", "firstName": "Łucja", "middleName": "<b>x</b>", "lastName": "Nguyễn",
		"phone": "+46 8 465 004 01", "mobile": "+46 70 174 06 07", "birthYear": 1984.0, "birthMonth": 2.0, "birthDay": 29.0,
	}
	put[any](b, "account/details", details).OK()
	assert.Subset(t, shoptest.Get[struct{ Customer fields }](b, "session").OK().Customer, details)
}

func TestEachAddressRoleHasOneHolderAndThePrimaryStays(t *testing.T) {
	t.Parallel()
	node := shoptest.Empty(t).Node()
	b, other := node.Customer(asa), node.Customer(bo)
	roles := func() (all []string) {
		for _, a := range addresses(b) {
			all = append(all, fmt.Sprint(a.Line1, " ", a.Primary, a.Billing, a.Delivery))
		}
		return all
	}
	both, delivery := street("Both"), street("Delivery")
	both.Billing, both.Delivery, delivery.Delivery = true, true, true
	post[any](b, "account/addresses", both).OK()
	post[any](b, "account/addresses", delivery).OK()
	assert.Equal(t, []string{"Storgatan 1 true false false", "Both false true false", "Delivery false false true"}, roles())

	first, last := "account/addresses/"+addresses(b)[0].ID, "account/addresses/"+addresses(b)[2].ID
	put[any](b, first, street("Moved")).OK()
	remove[any](b, first).Refused(409, "primary_address")
	put[any](other, last, street("Theirs")).Refused(404, "address_not_found")
	remove[any](other, last).Refused(404, "address_not_found")
	delivery.Primary = true
	put[any](b, last, delivery).OK()
	remove[any](b, first).OK()
	assert.Equal(t, []string{"Delivery true false true", "Both false true false"}, roles())

	added := shoptest.Together(20, func(int) shoptest.Answer[any] { return post[any](b, "account/addresses", delivery) })
	assert.Equal(t, map[string]int{"ok": 18, "409 address_limit": 2}, shoptest.Tally(added))
}

func TestTheCountryListSaysWhereAStateIsNeeded(t *testing.T) {
	t.Parallel()
	list := shoptest.Get[accounts.CountryList](shoptest.Empty(t).Node().Buyer(), "countries").OK().Items
	assert.Subset(t, list, []accounts.Country{{Code: "SE"}, {Code: "HT"}, {Code: "US", StateRequired: true}})
}

func TestEachChangeOfConsentIsRecordedWithItsWording(t *testing.T) {
	t.Parallel()
	venue := shoptest.Empty(t)
	b := venue.Node().Buyer().With("Accept-Language", "en")
	typed := shoptest.Registration(asa)
	typed.Permissions = typed.Permissions[:1]
	id := b.Register(typed).OK().Customer.ID
	answer := func(body fields) accounts.Preferences {
		return put[accounts.Preferences](b, "account/preferences", body).OK()
	}
	yes := []accounts.Permission{{TypeID: "email", Answer: true}}

	answer(fields{"permissions": yes, "interests": []string{"jazz"}, "source": "checkout"})
	assert.Equal(t, []string{"jazz"}, answer(fields{"permissions": yes}).Interests, "what is left out stays")
	now := answer(fields{"interests": []string{}})
	assert.Equal(t, yes, now.Permissions)
	assert.Empty(t, now.Interests)
	var history []string
	for _, c := range now.History {
		history = append(history, fmt.Sprintf("%s %t %s", c.Source, c.Answer, c.Wording))
	}
	shown := shoptest.Get[accounts.Forms](b, "account-forms").OK().ContactTypes[0].Wording
	assert.Equal(t, "Parkett may send me news and offers by email.", shown)
	assert.Equal(t, []string{"account false jazz", "checkout true jazz", "checkout true " + shown, "register false " + shown}, history)
	assert.Equal(t, 4, venue.Count("consents WHERE customer_id = $1 AND given_by = $1", id))
}

func TestTheExportHasEverythingButThePassword(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	b := venue.Node().Customer(asa)
	order := b.Buy(venue.Concert, 1)
	post[any](b, members, fields{"firstName": "Elis", "lastName": "Öberg"}).OK()
	export := shoptest.Get[fields](b, "account/export")
	export.OK()
	for _, kept := range []string{asa, "+46 70 174 06 05", "Storgatan 1", "med sms", "Elis", order.OrderToken} {
		assert.Contains(t, string(export.Body), kept)
	}
	assert.NotContains(t, string(export.Body), "argon2")
}

func TestErasureLeavesOnlyTheOrder(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	b, elsewhere, partner := node.Customer(asa), node.Buyer(), node.Customer(bo)
	elsewhere.LogIn(asa, password).OK()
	join(venue, b, partner, bo)
	switchTo(partner, b.Session().Customer.ID).OK()
	order := b.Buy(venue.Concert, 1)
	post[any](b, members, fields{"firstName": "Elis", "lastName": "Öberg"}).OK()
	b.Hold(venue.Concert, 2).OK()

	post[any](b, "account/erasure", fields{"currentPassword": "wrong"}).Refused(422, "password_wrong")
	post[any](b, "account/erasure", fields{"currentPassword": password}).OK()
	assert.Nil(t, b.Session().Customer)
	assert.Nil(t, elsewhere.Session().Customer)
	assert.Equal(t, bo, partner.Session().Customer.Email)
	assert.Empty(t, venue.Seats(venue.Concert, wire.Held))
	assert.Equal(t, 2, venue.Count("customers WHERE erased AND concat(email, password_hash, first_name, last_name, phone) = ''"))
	for _, table := range []string{"addresses", "consents", "household_ties", "mailed_links"} {
		assert.Zero(t, venue.Count(table+" JOIN customers c ON c.id = customer_id WHERE c.erased"), table)
	}
	require.Len(t, b.Tickets(order), 1)
	b.LogIn(asa, password).Refused(401, "login_failed")
	b.Register(shoptest.Registration(asa)).OK()
}
