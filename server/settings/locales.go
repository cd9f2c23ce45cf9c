package settings

import (
	"net/url"
	"slices"
	"strings"
)

// Locale is a language that the shop offers.
type Locale struct {
	Code     string `json:"code" enum:"sv,en,en-US,de,es,ht"`
	ISO      string `json:"iso"`
	Domain   string `json:"domain,omitempty" doc:"An origin that shows this language and no other."`
	CatchAll bool   `json:"catchAll,omitempty" doc:"It also serves the regions of its language that have no locale of their own."`
}

var allLocales = []Locale{
	{Code: "sv", ISO: "sv-SE"},
	{Code: "en", ISO: "en-GB", CatchAll: true},
	{Code: "en-US", ISO: "en-US"},
	{Code: "de", ISO: "de-DE"},
	{Code: "es", ISO: "es-ES"},
	{Code: "ht", ISO: "ht-HT"},
}

// completeLocales fills in what the setting leaves out, or says what is wrong with it.
func completeLocales(given []Locale) ([]Locale, error) {
	if len(given) == 0 {
		return allLocales, nil
	}
	for i := range given {
		locale := &given[i]
		known := slices.IndexFunc(allLocales, func(other Locale) bool { return other.Code == locale.Code })
		if known < 0 {
			return nil, mistake("locales", "has the unknown code %q", locale.Code)
		}
		if slices.ContainsFunc(given[:i], func(other Locale) bool { return other.Code == locale.Code }) {
			return nil, mistake("locales", "has %q twice", locale.Code)
		}
		if locale.ISO == "" {
			locale.ISO = allLocales[known].ISO
		}
		locale.Domain = strings.ToLower(strings.TrimRight(strings.TrimSpace(locale.Domain), "/"))
		if (locale.Domain == "") != (given[0].Domain == "") {
			return nil, mistake("locales", "must give a domain to every language or to none")
		}
		parsed, err := url.Parse(locale.Domain)
		if locale.Domain != "" && (err != nil || locale.Domain != "https://"+parsed.Host && locale.Domain != "http://"+parsed.Host) {
			return nil, mistake("locales", "has the domain %q, which is not of the form https://tickets.example", locale.Domain)
		}
	}
	return given, nil
}
