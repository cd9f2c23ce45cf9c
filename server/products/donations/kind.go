// Package donations owns the funds and appeals that buyers give to, and the gifts that they have made.
package donations

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"parkett/server/forms"
	"parkett/server/line"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/i18n"
	"parkett/server/platform/money"
	"parkett/server/pricing"
	"parkett/server/products/donations/internal/sql"
	"parkett/server/settings"
)

// Name is the kind of its lines.
const Name = "donation"

const (
	// A key is a prefix, the fund and the appeal, so that a line still says where it goes once its own facts are erased.
	giftPrefix    = Name + ":gift:"
	roundUpPrefix = Name + ":round-up:"

	maxNameLength = 100
)

var (
	giftTitle    = i18n.Text{"sv": "Gåva", "en": "Donation", "de": "Spende", "es": "Donativo", "ht": "Don"}
	roundUpTitle = i18n.Text{"sv": "Avrundning som gåva", "en": "Round-up donation", "de": "Aufrundungsspende", "es": "Redondeo solidario", "ht": "Don pou awondi"}
)

// Dedication is how a donor wants a gift acknowledged.
type Dedication struct {
	RecognitionName string `json:"recognitionName,omitempty" doc:"The name to thank, if it is not the buyer's."`
	Anonymous       bool   `json:"anonymous,omitempty"`
	Tribute         string `json:"tribute,omitempty" enum:"honour,memory" doc:"In honour of someone by default, if there is a tributeName."`
	TributeName     string `json:"tributeName,omitempty"`
}

// Request asks for a gift. It replaces the basket's gift to the same fund and appeal.
type Request struct {
	FundID   string       `json:"fundId,omitempty" doc:"The main fund by default."`
	AppealID string       `json:"appealId,omitempty"`
	Amount   money.Amount `json:"amount"`
	Dedication
}

// Kind implements line.Request.
func (Request) Kind() string { return Name }

// RoundUp asks for the gift to the main fund that makes the total round.
type RoundUp struct{}

// Kind implements line.Request.
func (RoundUp) Kind() string { return Name }

// Kind implements line.Kind.
type Kind struct {
	line.Simple
	Pool     *db.Pool
	Settings *settings.Store
}

// Name implements line.Kind.
func (*Kind) Name() string { return Name }

// cause is where a gift goes. Its appeal may be 0.
type cause struct{ fund, appeal int64 }

func (c cause) key(prefix string) string { return fmt.Sprintf("%s%d:%d", prefix, c.fund, c.appeal) }

func causeOf(l line.Line) cause {
	parts := strings.Split(l.Key, ":")
	return cause{db.ParseID(parts[len(parts)-2]), db.ParseID(parts[len(parts)-1])}
}

// open returns the cause's name, or refuses one that takes no gifts.
func (c cause) open(ctx context.Context, q *sql.Queries, venue settings.Venue) (i18n.Text, error) {
	name, err := q.OpenFund(ctx, c.fund)
	if db.NoRows(err) || !venue.Donations {
		return nil, fault.ConflictField("fundId", "fund_closed", "That fund takes no donations.")
	}
	if err != nil || c.appeal == 0 {
		return name, err
	}
	appeal, err := q.OpenAppeal(ctx, c.appeal, c.fund)
	if db.NoRows(err) {
		return nil, appealClosed()
	}
	both := i18n.Text{}
	for _, lang := range i18n.Languages {
		both[lang] = name.In(lang) + " · " + appeal.In(lang)
	}
	return both, err
}

func appealClosed() error {
	return fault.ConflictField("appealId", "appeal_closed", "That appeal takes no donations.")
}

// Draft implements line.Kind.
func (k *Kind) Draft(ctx context.Context, request line.Request) ([]line.Line, error) {
	venue, err := k.Settings.Current(ctx)
	if err != nil {
		return nil, err
	}
	return Lines(ctx, k.Pool, venue, request)
}

// Lines is Draft, as q sees the funds.
func Lines(ctx context.Context, q db.Querier, venue settings.Venue, request line.Request) (_ []line.Line, err error) {
	l, to := line.Line{Kind: Name, VATClass: pricing.ClassExempt}, cause{fund: db.ParseID(venue.MainFundID)}
	switch r := request.(type) {
	case RoundUp:
		if !venue.RoundUp {
			return nil, fault.New(fault.Conflict, "round_up_off", "The venue does not offer to round up.")
		}
		l.Key, l.Title, l.Derived = to.key(roundUpPrefix), roundUpTitle, &pricing.Derivation{RoundUpTo: venue.RoundUpTo}
	case Request:
		if r, err = r.clean(venue); err != nil {
			return nil, err
		}
		if r.FundID != "" {
			to.fund = db.ParseID(r.FundID)
		}
		if to.appeal = db.ParseID(r.AppealID); to.appeal == 0 && r.AppealID != "" {
			return nil, appealClosed()
		}
		l.Key, l.Title, l.Price = to.key(giftPrefix), giftTitle, r.Amount
		l = l.With(r.Dedication)
	default:
		return nil, fmt.Errorf("donations cannot draft a %T", request)
	}
	if l.Detail, err = to.open(ctx, sql.New(q), venue); err != nil {
		return nil, err
	}
	return []line.Line{l}, nil
}

func (r Request) clean(venue settings.Venue) (_ Request, err error) {
	if r.Amount < venue.MinDonation || r.Amount > venue.MaxDonation {
		return r, outOfRange("amount", venue)
	}
	if r.RecognitionName, err = cleanName("recognitionName", r.RecognitionName); err != nil {
		return r, err
	}
	if r.TributeName, err = cleanName("tributeName", r.TributeName); err != nil {
		return r, err
	}
	if r.Anonymous {
		r.RecognitionName = ""
	}
	switch {
	case r.Tribute != "" && r.TributeName == "":
		return r, fault.InvalidField("tributeName", "tribute_name_required", "A tribute needs a name.")
	case r.Tribute == "" && r.TributeName != "":
		r.Tribute = "honour"
	}
	return r, nil
}

func outOfRange(field string, venue settings.Venue) error {
	least, most := venue.MinDonation, venue.MaxDonation
	return fault.New(fault.Invalid, "donation_out_of_range", "A donation is from %d.%02d to %d.%02d %s.", least/100, least%100, most/100, most%100, venue.Currency).
		With(fault.Facts{Field: field, Min: int(least), Max: int(most)})
}

func cleanName(field, typed string) (string, error) {
	return forms.CleanText(field, strings.Join(strings.Fields(typed), " "), maxNameLength)
}

// Approve implements line.Kind. It is not in Recheck, so a payment that was begun before an appeal closed is still taken.
func (k *Kind) Approve(ctx context.Context, venue settings.Venue, own []line.Line) error {
	for _, l := range own {
		if _, err := causeOf(l).open(ctx, sql.New(k.Pool), venue); err != nil {
			return err
		}
	}
	return nil
}

// Fulfil implements line.Kind.
func (*Kind) Fulfil(ctx context.Context, tx *db.Tx, own []line.Sold) error {
	for _, sold := range own {
		to := causeOf(sold.Line)
		err := sql.New(tx.Later()).Give(ctx, sql.GiveParams{
			OrderID: sold.OrderID, Position: sold.Position, FundID: to.fund, AppealID: to.appeal, RoundUp: sold.Derived != nil,
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// Revoke implements line.Kind.
func (*Kind) Revoke(ctx context.Context, tx *db.Tx, own []line.Sold) error {
	for _, sold := range own {
		if err := sql.New(tx.Later()).Revoke(ctx, sold.OrderID, sold.Position); err != nil {
			return err
		}
	}
	return nil
}

// OfferGiftAid implements line.Offer. A round-up does not count: it is chosen at the review, which the step comes before.
func OfferGiftAid(_ context.Context, shopper line.Shopper) (bool, error) {
	gives := slices.ContainsFunc(shopper.Lines, func(l line.Line) bool { return strings.HasPrefix(l.Key, giftPrefix) })
	return gives && shopper.Venue.GiftAid && shopper.CustomerID.Valid, nil
}
