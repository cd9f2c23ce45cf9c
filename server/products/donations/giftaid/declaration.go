// Package giftaid owns donors' Gift Aid declarations, and the claims that a UK charity makes on them.
package giftaid

import (
	"context"
	"embed"
	"encoding/json"
	"regexp"
	"strings"
	"time"

	"github.com/google/uuid"

	"parkett/server/accounts"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/i18n"
	"parkett/server/products/donations/giftaid/internal/sql"
	"parkett/server/settings"
)

const (
	// pastYears is how far back HMRC lets a declaration and a claim reach.
	pastYears = 4
	// keptYears covers the six that records are kept after the end of the year that they are of.
	keptYears = 7
	mostADay  = 20
)

//go:embed texts
var files embed.FS

// Texts is the declaration's wording.
var Texts = i18n.MustLoad(files)

// Service is the use cases of Gift Aid.
type Service struct {
	Pool     *db.Pool
	Settings *settings.Store
}

// Wording is what a donor agrees to.
type Wording struct {
	Taxpayer string `json:"taxpayer"`
	Past     string `json:"past" doc:"Added for a declaration that also covers the past four years."`
}

// Declaration is a donor's word, as it was given.
type Declaration struct {
	Name        string           `json:"name"`
	Address     accounts.Address `json:"address"`
	Charity     string           `json:"charity"`
	Wording     string           `json:"wording"`
	CoversPast  bool             `json:"coversPast"`
	MadeAt      time.Time        `json:"madeAt"`
	WithdrawnAt *time.Time       `json:"withdrawnAt,omitempty" doc:"Donations from then on are not covered."`
}

// Status is how a customer stands.
type Status struct {
	Declaration *Declaration `json:"declaration,omitempty" doc:"Absent unless one stands."`
	Wording     Wording      `json:"wording" doc:"For a new declaration, in the caller's language."`
}

// Form is a new declaration, in the name on the account.
type Form struct {
	Taxpayer bool             `json:"taxpayer" required:"false" doc:"The donor agrees to the wording."`
	Past     bool             `json:"past,omitempty"`
	Address  accounts.Address `json:"address" doc:"The donor's home."`
}

func wording(ctx context.Context, venue settings.Venue) Wording {
	lang, data := i18n.From(ctx), map[string]any{"Charity": venue.GiftAidCharity, "Pence": venue.GiftAidPence}
	return Wording{Taxpayer: Texts.Get(lang, "taxpayer", data), Past: Texts.Get(lang, "past", data)}
}

func fromRow(row sql.GiftAidDeclaration) (Declaration, error) {
	d := Declaration{
		Name: row.FirstName + " " + row.LastName, Charity: row.Charity, Wording: row.Wording,
		CoversPast: row.CoversFrom.Before(row.MadeAt), MadeAt: row.MadeAt, WithdrawnAt: row.WithdrawnAt,
	}
	return d, json.Unmarshal(row.Address, &d.Address)
}

// Standing returns the customer's declaration that has not been withdrawn, or nil.
func Standing(ctx context.Context, q db.Querier, customerID uuid.UUID) (*Declaration, error) {
	row, err := sql.New(q).Standing(ctx, customerID)
	if db.NoRows(err) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	d, err := fromRow(row)
	return &d, err
}

// declarationsOf has the newest first.
func declarationsOf(ctx context.Context, q db.Querier, customerID uuid.UUID) ([]Declaration, error) {
	rows, err := sql.New(q).DeclarationsOf(ctx, customerID)
	all := make([]Declaration, len(rows))
	for i := 0; i < len(rows) && err == nil; i++ {
		all[i], err = fromRow(rows[i])
	}
	return all, err
}

var britishPostcode = regexp.MustCompile(`^([A-Z]{1,2}[0-9][A-Z0-9]?|GIR)([0-9][A-Z]{2})$`)

func cleanAddress(venue settings.Venue, typed accounts.Address) (accounts.Address, error) {
	address, err := accounts.CleanAddress(venue, typed)
	if err != nil || address.Country != "GB" {
		return address, err
	}
	parts := britishPostcode.FindStringSubmatch(strings.ToUpper(strings.Join(i18n.Words(address.PostalCode), "")))
	if parts == nil {
		return address, fault.InvalidField("postalCode", "postcode_invalid", "That is not a UK postcode, such as S19 2BD.")
	}
	address.PostalCode = parts[1] + " " + parts[2]
	return address, nil
}

// declare replaces a declaration that stands, so that a new address can be given.
func (s *Service) declare(ctx context.Context, venue settings.Venue, customerID uuid.UUID, form Form) error {
	if !venue.GiftAid {
		return giftAidOff()
	}
	if !form.Taxpayer {
		return fault.InvalidField("taxpayer", "taxpayer_required", "Gift Aid requires a UK taxpayer declaration.")
	}
	address, err := cleanAddress(venue, form.Address)
	if err != nil {
		return err
	}
	words := wording(ctx, venue)
	params := sql.DeclareParams{CustomerID: customerID, Charity: venue.GiftAidCharity, Wording: words.Taxpayer}
	if form.Past {
		params.Wording, params.PastYears = words.Taxpayer+" "+words.Past, pastYears
	}
	if params.Address, err = json.Marshal(address); err != nil {
		return err
	}
	return s.Pool.InTx(ctx, func(tx *db.Tx) error {
		donor, err := accounts.Lock(ctx, tx, customerID)
		if err != nil {
			return err
		}
		params.Title, params.FirstName, params.LastName = donor.Title, donor.FirstName, strings.TrimSpace(donor.Prefix+" "+donor.LastName)
		old, err := Standing(ctx, tx, customerID)
		if err != nil || old != nil && old.Name == params.FirstName+" "+params.LastName && old.Address == address && old.Wording == params.Wording {
			return err
		}
		q := sql.New(tx)
		switch today, err := q.CountToday(ctx, customerID); {
		case err != nil:
			return err
		case today >= mostADay:
			return fault.New(fault.Conflict, "declaration_limit", "An account can make at most %d declarations a day.", mostADay).With(fault.Facts{Max: mostADay})
		}
		if err := q.Withdraw(ctx, customerID); err != nil {
			return err
		}
		return q.Declare(ctx, params)
	})
}

func giftAidOff() error {
	return fault.New(fault.Conflict, "gift_aid_off", "The venue does not claim Gift Aid.")
}

// Records is Gift Aid's part in a customer's data. A declaration that a claim rests on outlives its account, as HMRC requires.
func Records() accounts.Records {
	disown := func(ctx context.Context, tx *db.Tx, c accounts.Customer) error {
		if err := sql.New(tx).Disown(ctx, c.ID); err != nil {
			return err
		}
		return Forget(ctx, tx)
	}
	return accounts.Records{
		Export: func(ctx context.Context, q db.Querier, c accounts.Customer) (any, error) {
			return declarationsOf(ctx, q, c.ID)
		},
		Erase: disown, Reclaimed: disown,
	}
}

// Forget deletes the declarations of erased accounts that need no longer be kept.
func Forget(ctx context.Context, q db.Querier) error { return sql.New(q).Forget(ctx, keptYears) }
