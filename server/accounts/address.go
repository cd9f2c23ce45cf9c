package accounts

import (
	"context"
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/google/uuid"
	"github.com/nyaruka/phonenumbers"

	"parkett/server/accounts/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/settings"
)

const maxAddresses = 20

var (
	swedishPostalCode  = regexp.MustCompile(`^(?:SE?)?([1-9][0-9]{2})([0-9]{2})$`)
	countriesWithState = []string{"AU", "BR", "CA", "IN", "MX", "US"}
)

// Address is where post can be sent.
type Address struct {
	Line1      string `json:"line1" required:"false"`
	Line2      string `json:"line2" required:"false"`
	Line3      string `json:"line3" required:"false"`
	City       string `json:"city" required:"false"`
	County     string `json:"county" required:"false"`
	State      string `json:"state" required:"false"`
	PostalCode string `json:"postalCode" required:"false"`
	Country    string `json:"country" required:"false" doc:"An ISO 3166 code, such as SE."`
}

// SavedAddress is an address in an account. Each role belongs to at most one, and one is always primary.
type SavedAddress struct {
	ID string `json:"id"`
	Address
	Primary  bool `json:"primary"`
	Billing  bool `json:"billing"`
	Delivery bool `json:"delivery"`
}

// AddressChange is an address and the roles that it takes over from the others.
type AddressChange struct {
	Address
	Primary  bool `json:"primary,omitempty"`
	Billing  bool `json:"billing,omitempty"`
	Delivery bool `json:"delivery,omitempty"`
}

// AddressList is a customer's addresses, the primary first.
type AddressList struct {
	Items []SavedAddress `json:"items"`
}

// Country is one that an address can be in. The caller names it in its own language.
type Country struct {
	Code          string `json:"code"`
	StateRequired bool   `json:"stateRequired"`
}

// CountryList is every country, by code.
type CountryList struct {
	Items []Country `json:"items"`
}

func countries() (list CountryList) {
	for _, code := range slices.Sorted(maps.Keys(phonenumbers.GetSupportedRegions())) {
		list.Items = append(list.Items, Country{Code: code, StateRequired: slices.Contains(countriesWithState, code)})
	}
	return list
}

// CleanAddress tidies an address as people type it, or says which field is wrong.
func CleanAddress(venue settings.Venue, a Address) (Address, error) {
	a.Country, a.PostalCode = normalCountry(a.Country), strings.ToUpper(a.PostalCode)
	asked := func(field string) bool { return slices.Contains(venue.RequiredAddressFields, field) }
	err := tidy(
		textField{"line1", &a.Line1, true}, textField{"line2", &a.Line2, asked("line2")}, textField{"line3", &a.Line3, asked("line3")},
		textField{"postalCode", &a.PostalCode, true}, textField{"city", &a.City, true}, textField{"county", &a.County, asked("county")},
		textField{"state", &a.State, asked("state") || slices.Contains(countriesWithState, a.Country)},
		textField{"country", &a.Country, true})
	if err != nil {
		return Address{}, err
	}
	if !phonenumbers.GetSupportedRegions()[a.Country] {
		return Address{}, fault.InvalidField("country", "country_invalid", "The country is not a code such as SE.")
	}
	if a.Country == "SE" {
		parts := swedishPostalCode.FindStringSubmatch(strings.NewReplacer(" ", "", "-", "").Replace(a.PostalCode))
		if parts == nil {
			return Address{}, fault.InvalidField("postalCode", "postal_code_invalid", "A Swedish postal code has five digits.")
		}
		a.PostalCode = parts[1] + " " + parts[2]
	}
	return a, nil
}

func normalCountry(typed string) string { return strings.ToUpper(strings.TrimSpace(typed)) }

// begun ignores the country, which a form has chosen from the start.
func (a Address) begun() bool {
	return !blank(a.Line1 + a.Line2 + a.Line3 + a.City + a.County + a.State + a.PostalCode)
}

// Addresses returns a customer's addresses, the primary first.
func Addresses(ctx context.Context, q db.Querier, customerID uuid.UUID) ([]SavedAddress, error) {
	rows, err := sql.New(q).Addresses(ctx, customerID)
	saved := make([]SavedAddress, len(rows))
	for i, row := range rows {
		saved[i] = SavedAddress{ID: db.FormatID(row.ID), Primary: row.IsPrimary, Billing: row.IsBilling, Delivery: row.IsDelivery}
		if err := json.Unmarshal(row.Address, &saved[i].Address); err != nil {
			return nil, err
		}
	}
	return saved, err
}

// storeAddress writes a clean address of a locked customer: a new one if id is 0.
func storeAddress(ctx context.Context, tx *db.Tx, customerID uuid.UUID, id int64, change AddressChange) error {
	encoded, err := json.Marshal(change.Address)
	if err != nil {
		return err
	}
	q := sql.New(tx)
	err = q.TakeAddressRoles(ctx, sql.TakeAddressRolesParams{
		CustomerID: customerID, IsPrimary: change.Primary, IsBilling: change.Billing, IsDelivery: change.Delivery,
	})
	if err != nil {
		return err
	}
	if id == 0 {
		return q.AddAddress(ctx, sql.AddAddressParams{
			CustomerID: customerID, Address: encoded, IsPrimary: change.Primary, IsBilling: change.Billing, IsDelivery: change.Delivery,
		})
	}
	return q.SetAddress(ctx, sql.SetAddressParams{
		ID: id, Address: encoded, IsPrimary: change.Primary, IsBilling: change.Billing, IsDelivery: change.Delivery,
	})
}

// editAddresses runs edit on the caller's addresses, and returns what they become.
func (s *Service) editAddresses(ctx context.Context, edit func(*db.Tx, []SavedAddress) error) (list AddressList, err error) {
	err = s.withCustomer(ctx, CustomerFrom(ctx).ID, func(tx *db.Tx, customer Customer) error {
		saved, err := Addresses(ctx, tx, customer.ID)
		if err != nil {
			return err
		}
		if err := edit(tx, saved); err != nil {
			return err
		}
		list.Items, err = Addresses(ctx, tx, customer.ID)
		return err
	})
	return list, err
}

func (s *Service) addAddress(ctx context.Context, venue settings.Venue, change AddressChange) (_ AddressList, err error) {
	if change.Address, err = CleanAddress(venue, change.Address); err != nil {
		return AddressList{}, err
	}
	return s.editAddresses(ctx, func(tx *db.Tx, saved []SavedAddress) error {
		if len(saved) >= maxAddresses {
			return fault.New(fault.Conflict, "address_limit", "An account has at most %d addresses.", maxAddresses).
				With(fault.Facts{Max: maxAddresses})
		}
		change.Primary = change.Primary || len(saved) == 0
		return storeAddress(ctx, tx, CustomerFrom(ctx).ID, 0, change)
	})
}

func (s *Service) changeAddress(ctx context.Context, venue settings.Venue, id string, change AddressChange) (AddressList, error) {
	return s.editAddresses(ctx, func(tx *db.Tx, saved []SavedAddress) error {
		old, err := findAddress(saved, id)
		if err != nil {
			return err
		}
		if change.Address, err = CleanAddress(venue, change.Address); err != nil {
			return err
		}
		// It stays primary until another takes over.
		change.Primary = change.Primary || old.Primary
		return storeAddress(ctx, tx, CustomerFrom(ctx).ID, db.ParseID(id), change)
	})
}

func (s *Service) deleteAddress(ctx context.Context, _ settings.Venue, id string) (AddressList, error) {
	return s.editAddresses(ctx, func(tx *db.Tx, saved []SavedAddress) error {
		old, err := findAddress(saved, id)
		if err != nil {
			return err
		}
		if old.Primary {
			return fault.New(fault.Conflict, "primary_address", "The primary address cannot be deleted.")
		}
		return sql.New(tx).DeleteAddress(ctx, db.ParseID(id))
	})
}

func findAddress(saved []SavedAddress, id string) (SavedAddress, error) {
	if i := slices.IndexFunc(saved, func(a SavedAddress) bool { return a.ID == id }); i >= 0 {
		return saved[i], nil
	}
	return SavedAddress{}, fault.New(fault.NotFound, "address_not_found", "The account has no such address.")
}
