package documents

import (
	"time"

	"parkett/server/documents/wallet"
	"parkett/server/platform/fault"
	"parkett/server/settings"
)

// Wallets says which passes can be had.
type Wallets struct {
	Apple  bool `json:"apple"`
	Google bool `json:"google"`
}

func (s *Service) wallets(venue settings.Venue) Wallets {
	return Wallets{
		Apple:  venue.DigitalWallet && s.Apple != nil && time.Now().Before(s.Apple.Expires()),
		Google: venue.DigitalWallet && s.Google != nil,
	}
}

// pass words the ticket with a number, for a wallet that may not be on offer.
func (h holding) pass(offered bool, number, origin string) (wallet.Pass, error) {
	if !offered {
		return wallet.Pass{}, fault.New(fault.NotFound, "wallet_not_offered", "The venue offers no passes for this wallet.")
	}
	found := h.only(number).tickets
	if len(found) == 0 {
		return wallet.Pass{}, noSuchTicket()
	}
	t := found[0]
	field := func(label, value string) wallet.Field { return wallet.Field{Label: h.say(label), Value: value} }
	start := t.Place.StartsAt.In(h.venue.Zone)
	return wallet.Pass{
		Place: t.key, Performance: t.PerformanceID, Number: t.Number, Language: h.lang, Issuer: h.venue.Name, Origin: origin,
		StartsAt: start, EndsAt: t.EndsAt.In(h.venue.Zone),
		Event: field("event", t.Title), When: field("when", dotted(h.Date(start), h.Time(start))), Hall: field("hall", t.Place.Hall),
		Section: field("section", t.Place.Section), Row: field("row", t.Place.Row), Seat: field("seat", h.seat(t.Place)),
		PriceType: field("priceType", t.Place.PriceType),
	}, nil
}
