package accounts

import (
	"cmp"
	"context"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"parkett/server/platform/fault"
)

const maxSuggestions = 6

// Where the house number stands before the street.
var numberFirst = []string{"AU", "CA", "FR", "GB", "HT", "IE", "NZ", "US"}

// Lookup suggests addresses from a Photon-compatible service. The shop asks it,
// so the service never learns who is typing.
type Lookup struct{ URL url.URL }

// Suggestions is addresses that match what was typed, best first.
type Suggestions struct {
	Items []Address `json:"items"`
}

type lookupQuery struct {
	Text    string `query:"q" required:"true" minLength:"3" maxLength:"200"`
	Country string `query:"country" doc:"Leaves out addresses in other countries."`
}

func (s *Service) suggestAddresses(ctx context.Context, query *lookupQuery) (Suggestions, error) {
	if s.Lookup == nil {
		return Suggestions{}, fault.New(fault.NotFound, "lookup_off", "The venue has no address lookup.")
	}
	if err := s.limitNetwork(ctx, "lookup"); err != nil {
		return Suggestions{}, err
	}
	items, err := s.Lookup.search(ctx, query.Text, normalCountry(query.Country))
	if err != nil {
		return Suggestions{}, fault.New(fault.Unavailable, "lookup_unavailable", "Addresses cannot be looked up just now.").Because(err)
	}
	return Suggestions{Items: items}, nil
}

func (l *Lookup) search(ctx context.Context, text, country string) ([]Address, error) {
	target, parameters := l.URL, l.URL.Query()
	parameters.Set("q", text)
	// More than are shown, since other countries and places without a street are dropped.
	parameters.Set("limit", "30")
	target.RawQuery = parameters.Encode()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, target.String(), nil)
	if err != nil {
		return nil, err
	}
	var answer struct {
		Features []struct {
			Properties struct {
				Type, Name, Street, HouseNumber, Postcode, City, State, CountryCode string
			}
		}
	}
	err = askOutside(request, &answer)
	found := []Address{}
	for _, feature := range answer.Features {
		p := feature.Properties
		if p.Type == "street" {
			p.Street = cmp.Or(p.Street, p.Name)
		}
		a := Address{Line1: p.Street + " " + p.HouseNumber, PostalCode: p.Postcode, City: p.City, Country: normalCountry(p.CountryCode)}
		if slices.Contains(numberFirst, a.Country) {
			a.Line1 = p.HouseNumber + " " + p.Street
		}
		if slices.Contains(countriesWithState, a.Country) {
			a.State = p.State
		}
		a.Line1 = strings.TrimSpace(a.Line1)
		if p.Street != "" && (country == "" || a.Country == country) && !slices.Contains(found, a) {
			found = append(found, a)
		}
	}
	return found[:min(len(found), maxSuggestions)], err
}
