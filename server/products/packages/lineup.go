package packages

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/google/uuid"

	"parkett/server/catalogue"
	"parkett/server/inventory"
	"parkett/server/line"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/i18n"
	"parkett/server/platform/money"
)

// Lineup is a package with its performances: all that is needed to draft its lines.
type Lineup struct {
	Package
	// Offers follow Concerts.
	Offers [][]*catalogue.Offer
	// weights divide a price among the concerts, as their dearest single tickets do. So a share
	// is the same on every date, and the shares in one band add up to exactly its price.
	weights []money.Amount
	supers  []superTerms
}

// facts are a line's own. They are enough to price it again as the basket changes.
type facts struct {
	PackageID string `json:"packageId"`
	Type      Type   `json:"type"`
	Card      bool   `json:"card,omitempty"`
	Concert   int    `json:"concert"`
	// Place is the seat that the same person has on the other dates in the hall.
	Place  int `json:"place"`
	Fewest int `json:"fewest"`
	// Base is the price before Discount, and before that of one of Supers, which is named in Super.
	Base     money.Amount `json:"base"`
	Discount money.Rate   `json:"discount,omitempty"`
	Supers   []superTerms `json:"supers,omitempty"`
	Super    string       `json:"super,omitempty"`
	// From is the line that this one was exchanged for.
	From *origin `json:"from,omitempty"`
}

type superTerms struct {
	ID       string     `json:"id"`
	Least    int        `json:"least"`
	Discount money.Rate `json:"discount"`
}

type origin struct {
	OrderID  uuid.UUID `json:"orderId"`
	Position int       `json:"position"`
}

func bundleKey(id string) string { return Name + ":" + id }

func lineKey(bundle string, concert int, seat inventory.Seat) string {
	return fmt.Sprintf("%s:%d:%d:%d", bundle, concert, seat.PerformanceID, seat.Index)
}

// where reads the key, which outlasts the line's own facts.
func where(l line.Line) (packageID int64, concert int) {
	parts := strings.Split(l.Key, ":")
	concert, _ = strconv.Atoi(parts[2])
	return db.ParseID(parts[1]), concert
}

// find returns a published package as it was at most a second ago, with all others.
func (k *Kind) find(ctx context.Context, id int64) (Package, []Package, error) {
	all, err := k.shelf.Get(ctx, struct{}{})
	if err != nil {
		return Package{}, nil, err
	}
	if i := slices.IndexFunc(all, func(p Package) bool { return p.ID == id && p.Published }); i >= 0 {
		return all[i], all, nil
	}
	// It may be newer than the shelf.
	p, err := ByID(ctx, k.Pool, id)
	if err == nil && !p.Published {
		err = notFound()
	}
	return p, all, err
}

// Lineup returns a published package. Call it outside a transaction.
func (k *Kind) Lineup(ctx context.Context, id int64) (*Lineup, error) {
	p, all, err := k.find(ctx, id)
	if err != nil {
		return nil, err
	}
	return k.lineUp(ctx, p, all)
}

func (k *Kind) lineUp(ctx context.Context, p Package, all []Package) (*Lineup, error) {
	u, err := NewLineup(p, func(id int64) (*catalogue.Offer, error) { return k.Catalogue.OfferOrDraft(ctx, id) })
	if err != nil {
		return nil, err
	}
	now := time.Now()
	for _, other := range all {
		if other.Published && !other.early(now) && !other.over(now) && slices.Contains(other.MemberIDs, db.FormatID(p.ID)) {
			u.supers = append(u.supers, superTerms{ID: db.FormatID(other.ID), Least: other.Least, Discount: other.Discount})
		}
	}
	return u, nil
}

// NewLineup gives a package its performances, and no super packages.
func NewLineup(p Package, offerOf func(performanceID int64) (*catalogue.Offer, error)) (*Lineup, error) {
	u := &Lineup{Package: p, Offers: make([][]*catalogue.Offer, len(p.Concerts)), weights: make([]money.Amount, len(p.Concerts))}
	for concert, dates := range p.Concerts {
		for _, id := range dates {
			offer, err := offerOf(id)
			if err != nil {
				return nil, err
			}
			u.Offers[concert] = append(u.Offers[concert], offer)
			for _, price := range offer.Prices {
				u.weights[concert] = max(u.weights[concert], price.Amount)
			}
		}
	}
	return u, nil
}

// checkDate refuses a date that no package can be sold for. The date's own opening does not
// matter, since subscriptions are sold before single tickets.
func checkDate(s catalogue.Schedule, now time.Time) error {
	s.PriorityFrom, s.SaleFrom = nil, time.Time{}
	return s.CheckOnSale(now)
}

// Open reports whether a date can be chosen. A rehearsal's other dates are closed to single tickets, and follow its first.
func (u *Lineup) Open(offer *catalogue.Offer) bool { return u.checkOpen(offer) == nil }

func (u *Lineup) checkOpen(offer *catalogue.Offer) error {
	if u.RehearsalID != 0 {
		offer = u.Offers[0][0]
	}
	return checkDate(offer.Schedule, time.Now())
}

// date returns one of the package's performances, and its concert.
func (u *Lineup) date(field, performanceID string) (*catalogue.Offer, int, error) {
	id := db.ParseID(performanceID)
	concert := u.ConcertOf(id)
	if concert < 0 {
		return nil, 0, fault.InvalidField(field, "not_in_package", "Performance %.20q is not in the package.", performanceID)
	}
	return u.Offers[concert][slices.Index(u.Concerts[concert], id)], concert, nil
}

// base is a concert's share of a price, or in a flex package the ticket's own.
func (u *Lineup) base(concert int, band string, priceTypeID int64, alone money.Amount) (money.Amount, bool) {
	if !u.Type.fixed() {
		return alone, true
	}
	for _, price := range u.Prices {
		if price.Band == band && db.ParseID(price.PriceTypeID) == priceTypeID {
			// In whole kronor as far as that goes, since buyers see the shares.
			return money.Spread(price.Amount/100, u.weights)[concert]*100 + money.Spread(price.Amount%100, u.weights)[concert], true
		}
	}
	return 0, false
}

// Sells reports whether the package has a band of a performance at all of some price types.
func (u *Lineup) Sells(offer *catalogue.Offer, band int, priceTypeIDs ...int64) bool {
	return !slices.ContainsFunc(priceTypeIDs, func(id int64) bool {
		_, priced := offer.Price(band, id)
		_, included := u.base(0, offer.Plan.Bands[band], id, 0)
		return !priced || !included
	})
}

// bands lists the names that a buyer can ask for at a performance, best first.
func (u *Lineup) bands(offer *catalogue.Offer) (names []string) {
	if !u.Type.fixed() {
		return offer.Plan.Bands
	}
	for _, price := range u.Prices {
		if !slices.Contains(names, price.Band) {
			names = append(names, price.Band)
		}
	}
	return names
}

// BandAt returns the band that stands for a name at a performance, or -1. In a
// hall that lacks it, that is the nearest in the package's list, and of two the cheaper.
func (u *Lineup) BandAt(offer *catalogue.Offer, name string, priceTypeIDs ...int64) int {
	names := u.bands(offer)
	wanted := slices.Index(names, name)
	if wanted < 0 {
		return -1
	}
	if band := slices.Index(offer.Plan.Bands, name); band >= 0 {
		if !u.Sells(offer, band, priceTypeIDs...) {
			return -1
		}
		return band
	}
	best, bestDistance := -1, len(names)
	for i, other := range names {
		band, distance := slices.Index(offer.Plan.Bands, other), max(i-wanted, wanted-i)
		if band >= 0 && distance <= bestDistance && u.Sells(offer, band, priceTypeIDs...) {
			best, bestDistance = band, distance
		}
	}
	return best
}

// Part turns a ticket to one of the package's dates into a line of it.
func (u *Lineup) Part(ticket line.Line, place int) (line.Line, error) {
	a, id := ticket.Admission, db.FormatID(u.ID)
	concert := u.ConcertOf(a.Seat.PerformanceID)
	base, ok := u.base(concert, a.Band, a.PriceTypeID, ticket.Price)
	if !ok {
		return line.Line{}, fault.New(fault.Invalid, "invalid_price_type", "The package is not sold in band %q at that price type.", a.Band).
			With(fault.Facts{Field: "priceTypeId", Seats: []int{a.Seat.Index}, Band: a.Band})
	}
	bundle := line.Bundle{Key: bundleKey(id), Tie: bundleKey(id), Alone: ticket.Price, RehearsalID: u.RehearsalID}
	own := facts{PackageID: id, Type: u.Type, Card: u.Subscription, Concert: concert, Place: place, Fewest: u.fewest(), Base: base, Supers: u.supers}
	if u.Type == Flex {
		own.Discount = u.Discount
	}
	ticket.Price = base
	return asPart(ticket, u.Name, bundle, concert).With(own), nil
}

// asPart has no booking fee and takes no promo code, so that a package costs its price.
func asPart(ticket line.Line, name i18n.Text, bundle line.Bundle, concert int) line.Line {
	ticket.Kind, ticket.Key, ticket.Detail, ticket.Bundle = Name, lineKey(bundle.Key, concert, ticket.Admission.Seat), name, &bundle
	ticket.Traits.Booked, ticket.Traits.Discountable, ticket.BookingFee = false, false, nil
	return ticket
}

func priceTypeOr(id, fallback string) int64 { return db.ParseID(cmp.Or(id, fallback)) }
