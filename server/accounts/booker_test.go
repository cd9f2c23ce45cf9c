package accounts_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"parkett/server/accounts"
	"parkett/server/platform/fault"
)

func TestANameIsTakenAsPeopleTypeIt(t *testing.T) {
	t.Parallel()
	for typed, want := range map[string]string{
		"  Åsa \t Öberg\n":       "Åsa Öberg",
		"A\u030asa\u00a0Öberg":   "Åsa Öberg",
		"\ufeff\u202aÅsa\u202c":  "Åsa",
		"A\u200b\u030asa":        "Åsa",
		"Nguyễn O'Brien-Łęcka":   "Nguyễn O'Brien-Łęcka",
		"李":                      "李",
		"علی\u200cرضا":           "علی\u200cرضا",
		"<b>x</b> =1+1":          "<b>x</b> =1+1",
		strings.Repeat("ö", 200): strings.Repeat("ö", 200),
	} {
		booker, err := accounts.NewBooker(typed, "asa@parkett.example")
		assert.NoError(t, err, "%q", typed)
		assert.Equal(t, want, booker.Name)
	}
}

func TestAnAddressIsTakenAsPeopleTypeIt(t *testing.T) {
	t.Parallel()
	for typed, want := range map[string]string{
		" Asa@Parkett.Example\n":          "asa@parkett.example",
		"mailto:asa@parkett.example":      "asa@parkett.example",
		"Åsa Öberg <asa@parkett.example>": "asa@parkett.example",
		"asa＠parkett.example":             "asa@parkett.example",
		"\u200basa\u200d@parkett.example": "asa@parkett.example",
		"o'brien+kör@räksmörgås.example":  "o'brien+kör@räksmörgås.example",
	} {
		booker, err := accounts.NewBooker("Åsa", typed)
		assert.NoError(t, err, "%q", typed)
		assert.Equal(t, want, booker.Email)
	}
}

func TestAnUnusableNameOrAddressIsRefusedByName(t *testing.T) {
	t.Parallel()
	for typed, code := range map[string]string{
		"": "name_required", "\u200b\t": "name_required", "\u200d": "name_required",
		"A\x00": "name_invalid", strings.Repeat("ö", 201): "name_too_long",
	} {
		_, err := accounts.NewBooker(typed, "asa@parkett.example")
		assert.Equal(t, code, fault.Code(err), "%q", typed)
	}
	_, err := accounts.NewBooker("Åsa", " ")
	assert.Equal(t, "email_required", fault.Code(err))
	for _, typed := range []string{
		"asa", "asa@", "@parkett.example", "asa@parkett", "asa@parkett,example", "asa@@parkett.example", "asa@parkett..example",
		"asa oberg@parkett.example", "a@parkett.example, b@parkett.example", "a@parkett.example\nbcc: b@parkett.example",
		`"a,b"@parkett.example`, `"<a>"@parkett.example`, "a\u0080@parkett.example", strings.Repeat("a", 250) + "@parkett.example",
	} {
		_, err := accounts.NewBooker("Åsa", typed)
		assert.Equal(t, "email_invalid", fault.Code(err), "%q", typed)
	}
}
