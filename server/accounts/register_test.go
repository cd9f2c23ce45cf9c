package accounts_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"parkett/server/accounts"
	"parkett/server/shoptest"
)

type form = accounts.Registration

func TestRegisteringTidiesWhatWasTypedAndLogsIn(t *testing.T) {
	t.Parallel()
	venue := shoptest.Empty(t)
	node := venue.Node()
	b := node.Buyer()
	typed := shoptest.Registration(" Asa@Parkett.Example\u200b ")
	typed.FirstName, typed.Phone, typed.Mobile = "  A\u030asa ", "\u202a+46 (0)70-174 06 05\u202c", "0046701740606"
	typed.Address = accounts.Address{Line1: " Storgatan\u00a0 1", PostalCode: "se-11351", City: "Stockholm", Country: "se"}
	typed.Password = "A\u030askådare1"
	b.Register(typed).OK()

	customer := b.Session().Customer
	assert.Equal(t, []any{asa, false, "Åsa", "+46 70 174 06 05"}, []any{customer.Email, customer.EmailProven, customer.FirstName, customer.Phone})
	assert.Equal(t, 1, venue.Count("customers WHERE phone = '46701740605' AND mobile = '46701740606' AND password_hash LIKE '$argon2id$v=19$m=19456,t=2,p=1$%'"))
	saved := addresses(b)
	assert.Equal(t, accounts.Address{Line1: "Storgatan 1", PostalCode: "113 51", City: "Stockholm", Country: "SE"}, saved[0].Address)
	assert.True(t, saved[0].Primary)
	assert.Contains(t, venue.WaitForMail(asa, 1).Subject, "Bekräfta")
	node.Buyer().LogIn("ASA@parkett.example", "Åskådare1").OK()
}

func TestABadRegistrationNamesItsFieldAndStoresNothing(t *testing.T) {
	t.Parallel()
	venue := shoptest.Empty(t)
	b := venue.Node().Buyer()
	venue.Unchanged(func() {
		for _, c := range []struct {
			field, code string
			spoil       func(*form)
		}{
			{"email", "email_required", func(f *form) { f.Email = " " }},
			{"email", "email_invalid", func(f *form) { f.Email = "asa@parkett" }},
			{"password", "field_required", func(f *form) { f.Password = "" }},
			{"password", "password_weak", func(f *form) { f.Password = "Abcdef1" }},
			{"password", "password_weak", func(f *form) { f.Password = "Ab" + strings.Repeat("1", 19) }},
			{"password", "password_weak", func(f *form) { f.Password = "abcdefg1" }},
			{"password", "password_weak", func(f *form) { f.Password = "ABCDEFG1" }},
			{"password", "password_weak", func(f *form) { f.Password = "Abcdefgh" }},
			{"firstName", "field_required", func(f *form) { f.FirstName = "\u200d " }},
			{"lastName", "field_required", func(f *form) { f.LastName = "" }},
			{"lastName", "field_invalid", func(f *form) { f.LastName = "a\x00b" }},
			{"title", "field_too_long", func(f *form) { f.Title = strings.Repeat("å", 91) }},
			{"phone", "field_required", func(f *form) { f.Phone = "" }},
			{"phone", "phone_letters", func(f *form) { f.Phone = "070-CALL ME" }},
			{"mobile", "phone_invalid", func(f *form) { f.Mobile = "123" }},
			{"birthYear", "birth_year_invalid", func(f *form) { f.BirthYear = 84 }},
			{"birthDay", "birth_day_invalid", func(f *form) { f.BirthYear, f.BirthMonth, f.BirthDay = 1983, 2, 29 }},
			{"birthDay", "birth_day_invalid", func(f *form) { f.BirthYear, f.BirthMonth = 1983, 2 }},
			{"line1", "field_required", func(f *form) { f.Address = accounts.Address{} }},
			{"city", "field_required", func(f *form) { f.Address.City = "" }},
			{"postalCode", "field_required", func(f *form) { f.Address.PostalCode = "" }},
			{"postalCode", "postal_code_invalid", func(f *form) { f.Address.PostalCode = "1135" }},
			{"country", "field_required", func(f *form) { f.Address.Country = "" }},
			{"country", "country_invalid", func(f *form) { f.Address.Country = "Sweden" }},
			{"state", "field_required", func(f *form) { f.Address.Country = "US" }},
			{"permissions", "preference_unknown", func(f *form) { f.Permissions[0].TypeID = "fax" }},
			{"interests", "preference_unknown", func(f *form) { f.Interests = []string{"\x00"} }},
		} {
			typed := shoptest.Registration(asa)
			c.spoil(&typed)
			assert.Equal(t, c.field, b.Register(typed).Refused(422, c.code).Field, c.code)
		}
	})
	for i, atTheLimit := range []string{"Abcdefg1", "Åb" + strings.Repeat("1", 18)} {
		typed := shoptest.Registration(fmt.Sprintf("%d@parkett.example", i))
		typed.Password = atTheLimit
		b.Register(typed).OK()
	}
}

func TestTheVenueChoosesWhatAnAddressNeeds(t *testing.T) {
	t.Parallel()
	venue := shoptest.Empty(t)
	venue.Set("addressRequired", false)
	venue.Set("requiredAddressFields", []string{"line2"})
	b := venue.Node().Buyer()
	typed := shoptest.Registration(asa)
	assert.Equal(t, "line2", b.Register(typed).Refused(422, "address_incomplete").Field)
	typed.Address = accounts.Address{Country: "SE"}
	b.Register(typed).OK()
	assert.Empty(t, addresses(b))
}

func TestANationalNumberIsReadAsFromTheCustomersCountry(t *testing.T) {
	t.Parallel()
	typed := shoptest.Registration(asa)
	typed.Phone, typed.Address = "(202) 555-0142", accounts.Address{Line1: "1 Main St", PostalCode: "20001", City: "Washington", State: "DC", Country: "US"}
	assert.Equal(t, "+1 202-555-0142", shoptest.Empty(t).Node().Buyer().Register(typed).OK().Customer.Phone)
}

func TestOfManyWhoRegisterOneAddressAtOnceOneSucceeds(t *testing.T) {
	t.Parallel()
	race := func(venue *shoptest.Venue) map[string]int {
		node := venue.Node()
		rivals := []*buyer{node.Buyer(), node.Buyer(), node.Buyer(), node.Buyer()}
		return shoptest.Tally(shoptest.Together(4, func(i int) shoptest.Answer[session] {
			return rivals[i].Register(shoptest.Registration(strings.ToUpper(asa[:i]) + asa[i:]))
		}))
	}
	assert.Equal(t, map[string]int{"ok": 1, "409 register_failed": 3}, race(shoptest.Empty(t)))

	control := shoptest.Empty(t)
	control.Exec("DROP INDEX one_customer_an_email")
	assert.Equal(t, map[string]int{"ok": 4}, race(control))
}

func TestTheDefaultsLetAScriptRegisterAFewDozen(t *testing.T) {
	t.Parallel()
	node := shoptest.Empty(t).Node()
	for i := range 48 {
		node.Buyer().Register(shoptest.Registration(fmt.Sprintf("%d@parkett.example", i))).OK()
	}
}
