package accounts

import (
	"net/mail"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/net/idna"
	"golang.org/x/text/unicode/norm"

	"parkett/server/platform/fault"
)

const (
	maxNameLength  = 200
	maxEmailLength = 254
)

// Booker is the person an order is for.
type Booker struct {
	Name  string `json:"name"`
	Email string `json:"email"`
}

// NewBooker tidies a name and an email address as people type or paste them, or
// says which is wrong.
func NewBooker(name, email string) (Booker, error) {
	name, err := cleanName(name)
	if err != nil {
		return Booker{}, err
	}
	email, err = cleanEmail(email)
	return Booker{Name: name, Email: email}, err
}

func cleanName(name string) (string, error) {
	name = strings.Join(strings.Fields(norm.NFC.String(visible(name))), " ")
	switch {
	case strings.TrimFunc(name, func(r rune) bool { return r == ' ' || zeroWidth(r) }) == "":
		return "", fault.InvalidField("name", "name_required", "A name is required.")
	case strings.ContainsFunc(name, unicode.IsControl):
		return "", fault.InvalidField("name", "name_invalid", "The name contains a control character.")
	case utf8.RuneCountInString(name) > maxNameLength:
		return "", fault.New(fault.Invalid, "name_too_long", "The name is longer than %d characters.", maxNameLength).
			With(fault.Facts{Field: "name", Max: maxNameLength})
	}
	return name, nil
}

func cleanEmail(typed string) (string, error) {
	typed = strings.Join(strings.FieldsFunc(typed, zeroWidth), "")
	typed = strings.TrimPrefix(strings.ToLower(strings.TrimSpace(norm.NFKC.String(typed))), "mailto:")
	if typed == "" {
		return "", fault.InvalidField("email", "email_required", "An email address is required.")
	}
	mistyped := fault.InvalidField("email", "email_invalid", "The email address may be typed wrong.")
	// Also takes "Name <address>", as mail programs copy it.
	parsed, err := mail.ParseAddress(typed)
	if err != nil || len(parsed.Address) > maxEmailLength || strings.Count(parsed.Address, "@") != 1 {
		return "", mistyped
	}
	local, domain, _ := strings.Cut(parsed.Address, "@")
	if _, err := idna.Lookup.ToASCII(domain); err != nil || !strings.Contains(domain, ".") || strings.ContainsFunc(local, unprintable) {
		return "", mistyped
	}
	// The address is stored without quotes, so it must not need any.
	if again, err := mail.ParseAddress(parsed.Address); err != nil || again.Address != parsed.Address {
		return "", mistyped
	}
	return parsed.Address, nil
}

// visible drops the zero-width and direction marks that come along when text is
// pasted. Joiners stay: Persian and Indic names are spelled with them.
func visible(text string) string {
	return strings.Map(func(r rune) rune {
		if zeroWidth(r) && !unicode.Is(unicode.Join_Control, r) {
			return -1
		}
		return r
	}, text)
}

func zeroWidth(r rune) bool { return unicode.Is(unicode.Cf, r) }

func unprintable(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }
