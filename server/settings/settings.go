// Package settings owns what a venue can choose, and what all processes of one
// installation share.
package settings

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"
	_ "time/tzdata" // a small container has no zone files

	"parkett/server/platform/cache"
	"parkett/server/platform/db"
	"parkett/server/platform/money"
	"parkett/server/settings/internal/sql"
)

// GapRule says when a choice of seats that leaves a single gap is stopped.
type GapRule string

// The gap rules.
const (
	GapsAllowed GapRule = "off"
	// GapsOnContinue leaves it to the shop's pages, which ask before they go on to the basket.
	GapsOnContinue GapRule = "continue"
	// GapsAtCheckout also refuses to start a payment.
	GapsAtCheckout GapRule = "checkout"
)

// Venue is the venue's choices.
type Venue struct {
	Name     string   `json:"name"`
	Phone    string   `json:"phone" doc:"The box office's number; may be empty."`
	Logo     string   `json:"logo" doc:"The address of a picture in this shop; may be empty."`
	Demo     bool     `json:"demo" doc:"The venue and its programme are invented."`
	Currency string   `json:"currency"`
	TimeZone string   `json:"timeZone"`
	Locales  []Locale `json:"locales" doc:"The languages on offer. The first is for visitors who ask for none of them."`

	HoldSeconds      int `json:"holdSeconds" doc:"From the first hold to the basket's deadline."`
	WarningSeconds   int `json:"warningSeconds" doc:"How long before the deadline the shop warns and offers more time."`
	ExtensionSeconds int `json:"extensionSeconds"`
	MaxExtensions    int `json:"maxExtensions"`
	MaxTickets       int `json:"maxTickets" doc:"Single tickets in one order."`
	MaxPackagePlaces int `json:"maxPackagePlaces" doc:"Places in one package or series."`
	LimitedPercent   int `json:"limitedPercent" doc:"Availability is limited below this share of the seats."`

	SingleGaps GapRule `json:"singleGaps" enum:"off,continue,checkout" doc:"When seats that leave a single gap are stopped."`

	DefaultPriceTypeID string       `json:"defaultPriceTypeId"`
	BookingFee         money.Amount `json:"bookingFee"`
	BookingFeePerOrder bool         `json:"bookingFeePerOrder" doc:"Otherwise the fee is per ticket."`

	Accounts
	Checkout
	Payments
	Vouchers
	Documents
	Extras
	Giving
	Accessibility
	OnSale
	Food
	Promotions
	Memberships
	Afterwards

	// Maintenance is stored beside the settings, and has a version of its own.
	Maintenance Maintenance `json:"-"`
	// Zone is TimeZone, loaded.
	Zone *time.Location `json:"-"`
	// VAT is today's rates by class.
	VAT map[string]money.Rate `json:"-"`
}

func defaults() Venue {
	return Venue{
		Name: "Parkett", Currency: "SEK", TimeZone: "Europe/Oslo",
		HoldSeconds: 15 * 60, WarningSeconds: 2 * 60, ExtensionSeconds: 5 * 60, MaxExtensions: 2,
		MaxTickets: 9, MaxPackagePlaces: 9, LimitedPercent: 10, SingleGaps: GapsOnContinue, DefaultPriceTypeID: "60",
		Accounts:  defaultAccounts(),
		Checkout:  defaultCheckout(),
		Payments:  defaultPayments(),
		Documents: defaultDocuments(),
		Extras:    defaultExtras(),
		Giving:    defaultGiving(),
		OnSale:    defaultOnSale(),
		Food:      defaultFood(),

		Promotions:  defaultPromotions(),
		Vouchers:    defaultVouchers(),
		Memberships: defaultMemberships(),
		Afterwards:  defaultAfterwards(),
	}
}

// Store reads the settings.
type Store struct{ current *cache.Cache[struct{}, Venue] }

// NewStore returns a store on pool.
func NewStore(pool *db.Pool) *Store {
	return &Store{cache.New(time.Second, 1, func(ctx context.Context, _ struct{}) (Venue, error) {
		return Read(ctx, pool)
	})}
}

// Current returns the settings as they were at most a second ago. Call it
// before a transaction, not inside one.
func (s *Store) Current(ctx context.Context) (Venue, error) { return s.current.Get(ctx, struct{}{}) }

// Within is Current for use inside a transaction.
func (s *Store) Within(ctx context.Context, tx *db.Tx) (Venue, error) {
	if venue, fresh := s.current.Fresh(struct{}{}); fresh {
		return venue, nil
	}
	return Read(ctx, tx)
}

// Read returns the settings as q sees them.
func Read(ctx context.Context, q db.Querier) (Venue, error) {
	stored, err := sql.New(q).Settings(ctx)
	if err != nil {
		return Venue{}, err
	}
	venue := defaults()
	if err := errors.Join(json.Unmarshal(stored.Settings, &venue), json.Unmarshal(stored.Maintenance, &venue.Maintenance)); err != nil {
		return Venue{}, fmt.Errorf("reading the settings: %w", err)
	}
	if venue.Zone, err = time.LoadLocation(venue.TimeZone); err != nil {
		return Venue{}, mistake("timeZone", "is %.60q, not a zone such as \"Europe/Stockholm\"", venue.TimeZone)
	}
	if venue.Locales, err = completeLocales(venue.Locales); err != nil {
		return Venue{}, err
	}
	if rule := venue.SingleGaps; rule != GapsAllowed && rule != GapsOnContinue && rule != GapsAtCheckout {
		return Venue{}, mistake("singleGaps", "is %q, not %q, %q or %q", rule, GapsAllowed, GapsOnContinue, GapsAtCheckout)
	}
	err = errors.Join(
		venue.Accounts.check(),
		venue.Checkout.check(),
		venue.Payments.check(),
		venue.Documents.check(),
		venue.Extras.check(),
		venue.Giving.check(),
		venue.OnSale.check(),
		venue.Food.check(),
		venue.Memberships.check(),
		venue.Afterwards.check(),
	)
	if err != nil {
		return Venue{}, err
	}
	if err := venue.Vouchers.check(); err != nil {
		return Venue{}, err
	}
	rates, err := sql.New(q).VATRatesToday(ctx, venue.TimeZone)
	if err != nil {
		return Venue{}, err
	}
	venue.VAT = make(map[string]money.Rate, len(rates))
	for _, rate := range rates {
		venue.VAT[rate.Class] = money.Rate(rate.Rate)
	}
	return venue, nil
}

// Change stores the given settings, named as in Venue's JSON, and keeps the others.
func Change(ctx context.Context, tx *db.Tx, changes map[string]any) error {
	encoded, err := json.Marshal(changes)
	if err != nil {
		return err
	}
	decoder := json.NewDecoder(bytes.NewReader(encoded))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(new(Venue)); err != nil {
		return fmt.Errorf("changing the settings: %w", err)
	}
	if err := sql.New(tx).MergeSettings(ctx, encoded); err != nil {
		return err
	}
	// Settings that cannot be read back would stop every request.
	_, err = Read(ctx, tx)
	return err
}
