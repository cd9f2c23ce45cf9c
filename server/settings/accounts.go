package settings

import (
	"errors"
	"slices"

	"golang.org/x/text/language"
)

// Accounts is the settings for logins and what customers are asked.
type Accounts struct {
	IdleSeconds        int `json:"idleSeconds" doc:"A login ends after this long without activity."`
	IdleWarningSeconds int `json:"idleWarningSeconds"`
	LinkSeconds        int `json:"linkSeconds" doc:"How long a mailed link for login or reset works."`
	MaxWrongPasswords  int `json:"maxWrongPasswords" doc:"This many in a row lock the account."`
	PasswordMin        int `json:"passwordMin"`
	PasswordMax        int `json:"passwordMax"`
	StaffSessionHours  int `json:"staffSessionHours" doc:"Counted from the login. Nothing renews it."`

	DefaultCountry        string   `json:"defaultCountry" doc:"An ISO 3166 code."`
	AddressRequired       bool     `json:"addressRequired" doc:"On registering."`
	MobileRequired        bool     `json:"mobileRequired" doc:"Besides the phone number."`
	RequiredAddressFields []string `json:"requiredAddressFields" doc:"Any of line2, line3, county and state."`
	ContactTypes          []string `json:"contactTypes" doc:"Any of email, sms, post and phone."`
	Interests             []string `json:"interests" doc:"The genres that a customer can tick."`
}

func defaultAccounts() Accounts {
	return Accounts{
		IdleSeconds: 1200, IdleWarningSeconds: 120, LinkSeconds: 600, MaxWrongPasswords: 10, PasswordMin: 8, PasswordMax: 20,
		StaffSessionHours: 12, DefaultCountry: "SE", AddressRequired: true, RequiredAddressFields: []string{},
		ContactTypes: []string{"email", "sms", "post"},
		Interests:    []string{"orchestral", "chamber", "choral", "piano", "opera", "jazz", "folk", "family"},
	}
}

func (a Accounts) check() error {
	if min(a.IdleWarningSeconds, a.LinkSeconds, a.MaxWrongPasswords, a.PasswordMin, a.StaffSessionHours) < 1 {
		return errors.New("the settings idleWarningSeconds, linkSeconds, maxWrongPasswords, passwordMin and staffSessionHours must be at least 1")
	}
	if a.IdleSeconds <= a.IdleWarningSeconds {
		return mistake("idleSeconds", "must be more than idleWarningSeconds")
	}
	if a.PasswordMax < a.PasswordMin {
		return mistake("passwordMax", "is less than passwordMin")
	}
	if region, err := language.ParseRegion(a.DefaultCountry); err != nil || !region.IsCountry() || region.String() != a.DefaultCountry {
		return mistake("defaultCountry", "is %q, not a country code such as \"SE\"", a.DefaultCountry)
	}
	return errors.Join(
		onlyAmong("requiredAddressFields", a.RequiredAddressFields, "line2", "line3", "county", "state"),
		onlyAmong("contactTypes", a.ContactTypes, "email", "sms", "post", "phone"))
}

func onlyAmong(setting string, values []string, allowed ...string) error {
	for _, value := range values {
		if !slices.Contains(allowed, value) {
			return mistake(setting, "has %q, which is not one of %q", value, allowed)
		}
	}
	return nil
}
