package accounts

import (
	"context"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/google/uuid"
	"github.com/nyaruka/phonenumbers"
	"golang.org/x/text/unicode/norm"

	"parkett/server/accounts/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/settings"
)

const (
	maxTextLength     = 90
	earliestBirthYear = 1900
)

// Details is what a customer says about themselves.
type Details struct {
	Title      string `json:"title,omitempty"`
	Prefix     string `json:"prefix,omitempty"`
	FirstName  string `json:"firstName" required:"false"`
	MiddleName string `json:"middleName,omitempty"`
	LastName   string `json:"lastName" required:"false"`
	Phone      string `json:"phone,omitempty" doc:"As people type it. Required of a customer with a login."`
	Mobile     string `json:"mobile,omitempty"`
	BirthYear  int    `json:"birthYear,omitempty" doc:"May be given without the month and day."`
	BirthMonth int    `json:"birthMonth,omitempty"`
	BirthDay   int    `json:"birthDay,omitempty"`
}

// textField is one line of a form. Its name is the request's.
type textField struct {
	name     string
	value    *string
	required bool
}

// tidy cleans fields in place, as people type or paste them, or says which is wrong.
func tidy(fields ...textField) error {
	for _, f := range fields {
		text := strings.Join(strings.Fields(norm.NFC.String(visible(*f.value))), " ")
		if blank(text) {
			text = ""
		}
		switch {
		case text == "" && f.required:
			return required(f.name)
		case strings.ContainsFunc(text, unicode.IsControl):
			return fault.InvalidField(f.name, "field_invalid", "%s contains a control character.", f.name)
		case utf8.RuneCountInString(text) > maxTextLength:
			return fault.New(fault.Invalid, "field_too_long", "%s is longer than %d characters.", f.name, maxTextLength).
				With(fault.Facts{Field: f.name, Max: maxTextLength})
		}
		*f.value = text
	}
	return nil
}

func blank(text string) bool {
	return strings.TrimFunc(text, func(r rune) bool { return unicode.IsSpace(r) || zeroWidth(r) }) == ""
}

func required(field string) error {
	return fault.InvalidField(field, "field_required", "%s is required.", field)
}

// clean returns the details as they are stored. Phone numbers without a country
// code are read as from the customer's country, or else the venue's.
func (d Details) clean(venue settings.Venue, hasLogin bool, country string) (Details, error) {
	err := tidy(
		textField{"title", &d.Title, false}, textField{"prefix", &d.Prefix, false},
		textField{"firstName", &d.FirstName, true}, textField{"middleName", &d.MiddleName, false},
		textField{"lastName", &d.LastName, true},
		textField{"phone", &d.Phone, hasLogin}, textField{"mobile", &d.Mobile, hasLogin && venue.MobileRequired})
	if err != nil {
		return d, err
	}
	if d.Phone, err = phoneDigits("phone", d.Phone, country, venue.DefaultCountry); err != nil {
		return d, err
	}
	if d.Mobile, err = phoneDigits("mobile", d.Mobile, country, venue.DefaultCountry); err != nil {
		return d, err
	}
	return d, d.checkBirth(time.Now().In(venue.Zone))
}

func (d Details) checkBirth(now time.Time) error {
	if d.BirthYear == 0 && d.BirthMonth == 0 && d.BirthDay == 0 {
		return nil
	}
	if d.BirthYear < earliestBirthYear || d.BirthYear > now.Year() {
		return fault.InvalidField("birthYear", "birth_year_invalid", "The year of birth needs four digits and cannot be in the future.")
	}
	if d.BirthMonth == 0 && d.BirthDay == 0 {
		return nil
	}
	born := time.Date(d.BirthYear, time.Month(d.BirthMonth), d.BirthDay, 0, 0, 0, 0, now.Location())
	if born.Day() != d.BirthDay || int(born.Month()) != d.BirthMonth || born.After(now) {
		return fault.InvalidField("birthDay", "birth_day_invalid", "The date of birth is not a day that has been.")
	}
	return nil
}

// phoneDigits returns a number as digits with its country code.
func phoneDigits(field, typed string, countries ...string) (string, error) {
	if typed == "" {
		return "", nil
	}
	// The library would read letters as the keys they stand on.
	if strings.ContainsFunc(typed, unicode.IsLetter) {
		return "", fault.InvalidField(field, "phone_letters", "A phone number has digits only.")
	}
	// Ranges are opened faster than the library learns of them, so the right length will do.
	for _, good := range []func(*phonenumbers.PhoneNumber) bool{phonenumbers.IsValidNumber, rightLength} {
		for _, country := range countries {
			if number, err := phonenumbers.Parse(typed, country); err == nil && number.Extension == nil && good(number) {
				return strings.TrimPrefix(phonenumbers.Format(number, phonenumbers.E164), "+"), nil
			}
		}
	}
	return "", fault.InvalidField(field, "phone_invalid", "The phone number may be typed wrong.")
}

func rightLength(number *phonenumbers.PhoneNumber) bool {
	return phonenumbers.IsPossibleNumberWithReason(number) == phonenumbers.IS_POSSIBLE
}

// ShowPhone writes stored digits as they are read out.
func ShowPhone(digits string) string {
	number, err := phonenumbers.Parse("+"+digits, "")
	if err != nil {
		return digits
	}
	return phonenumbers.Format(number, phonenumbers.INTERNATIONAL)
}

func (d Details) store(ctx context.Context, tx *db.Tx, id uuid.UUID) error {
	return sql.New(tx).SetDetails(ctx, sql.SetDetailsParams{
		ID: id, Title: d.Title, Prefix: d.Prefix, FirstName: d.FirstName, MiddleName: d.MiddleName, LastName: d.LastName,
		Phone: d.Phone, Mobile: d.Mobile, BirthYear: d.BirthYear, BirthMonth: d.BirthMonth, BirthDay: d.BirthDay,
	})
}

func (s *Service) updateDetails(ctx context.Context, venue settings.Venue, typed Details) (Session, error) {
	err := s.withCustomer(ctx, CustomerFrom(ctx).ID, func(tx *db.Tx, customer Customer) error {
		saved, err := Addresses(ctx, tx, customer.ID)
		if err != nil {
			return err
		}
		country := venue.DefaultCountry
		if len(saved) > 0 {
			country = saved[0].Country
		}
		details, err := typed.clean(venue, customer.Email != "", country)
		if err != nil {
			return err
		}
		return details.store(ctx, tx, customer.ID)
	})
	if err != nil {
		return Session{}, err
	}
	return s.currentSession(ctx, venue)
}
