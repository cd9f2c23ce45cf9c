package memberships

import (
	"context"
	"strings"

	"parkett/server/forms"
	"parkett/server/payments"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/platform/i18n"
	"parkett/server/platform/money"
	"parkett/server/products/memberships/internal/sql"
	"parkett/server/settings"
)

// NewLevel is a level's content.
type NewLevel struct {
	Name          i18n.Text    `json:"name"`
	Summary       i18n.Text    `json:"summary" required:"false"`
	Benefits      i18n.Text    `json:"benefits" required:"false" doc:"One on each line."`
	Price         money.Amount `json:"price" minimum:"0" maximum:"100000000" doc:"For one term."`
	VATClass      string       `json:"vatClass" maxLength:"100"`
	Months        int          `json:"months" minimum:"1" maximum:"120" doc:"The length of a term."`
	OnSale        bool         `json:"onSale" doc:"Otherwise it is closed to purchases, but renews as before."`
	LoginRequired bool         `json:"loginRequired" required:"false"`
	Renewable     bool         `json:"renewable" required:"false" doc:"It can renew automatically."`
}

// LevelChange replaces a level. Terms that are paid for stay as they are.
type LevelChange struct {
	Version int `json:"version"`
	NewLevel
}

// Level is a kind of membership, as staff see it.
type Level struct {
	ID      string `json:"id"`
	Version int    `json:"version"`
	NewLevel
	Label   string `json:"label" doc:"The name in the caller's language."`
	Members int    `json:"members" doc:"Given in the list."`
}

// LevelList is every level, the cheapest first.
type LevelList struct {
	Items []Level `json:"items"`
}

func showLevel(ctx context.Context, l sql.MembershipLevel) Level {
	return Level{ID: db.FormatID(l.ID), Version: l.Version, Label: l.Name.In(i18n.From(ctx)), NewLevel: NewLevel{
		Name: l.Name, Summary: l.Summary, Benefits: l.Benefits, Price: l.Price, VATClass: l.VatClass, Months: l.Months,
		OnSale: l.OnSale, LoginRequired: l.LoginRequired, Renewable: l.Renewable,
	}}
}

// benefitsOf drops empty lines, and the marks of a list that was pasted in.
func benefitsOf(level sql.MembershipLevel, lang string) []string {
	benefits := []string{}
	for typed := range strings.Lines(level.Benefits.In(lang)) {
		if benefit := strings.TrimSpace(strings.TrimLeft(typed, "-–*•· \t")); benefit != "" {
			benefits = append(benefits, benefit)
		}
	}
	return benefits
}

func (k *Kind) levels(ctx context.Context) (LevelList, error) {
	rows, err := sql.New(k.Pool).Levels(ctx)
	list := LevelList{Items: make([]Level, len(rows))}
	for i, row := range rows {
		list.Items[i] = showLevel(ctx, row.MembershipLevel)
		list.Items[i].Members = row.Members
	}
	return list, err
}

// AddLevel stores a level under an id of the caller's choice, below 100.
func AddLevel(ctx context.Context, tx *db.Tx, id int64, given NewLevel) error {
	_, err := saveLevel(ctx, tx, id, given)
	return err
}

func (n *NewLevel) clean(venue settings.Venue) (err error) {
	if n.Name, err = (forms.Wording{Most: 60, Required: true}).CleanAll("name", n.Name); err != nil {
		return err
	}
	if n.Summary, err = (forms.Wording{Most: 300}).CleanAll("summary", n.Summary); err != nil {
		return err
	}
	if n.Benefits, err = (forms.Wording{Most: 1500, Paragraphs: true}).CleanAll("benefits", n.Benefits); err != nil {
		return err
	}
	if _, known := venue.VAT[n.VATClass]; !known {
		return fault.InvalidField("vatClass", "vat_class_not_found", "There is no VAT class %q.", n.VATClass)
	}
	if least := payments.SmallestDebit(venue.Currency); n.Renewable && n.Price < least {
		return fault.InvalidField("price", "renewal_too_cheap", "A level that renews automatically must cost at least %d.", least)
	}
	return nil
}

func saveLevel(ctx context.Context, tx *db.Tx, id int64, given NewLevel) (sql.MembershipLevel, error) {
	venue, err := settings.Read(ctx, tx)
	if err == nil {
		err = given.clean(venue)
	}
	if err != nil {
		return sql.MembershipLevel{}, err
	}
	return sql.New(tx).SaveLevel(ctx, sql.SaveLevelParams{
		ID: id, Name: given.Name, Summary: given.Summary, Benefits: given.Benefits, Price: given.Price, VatClass: given.VATClass,
		Months: given.Months, OnSale: given.OnSale, LoginRequired: given.LoginRequired, Renewable: given.Renewable,
	})
}

// storeLevel saves under the id that pick returns.
func (k *Kind) storeLevel(ctx context.Context, given NewLevel, pick func(*db.Tx) (int64, error)) (level Level, err error) {
	err = k.Pool.InTx(ctx, func(tx *db.Tx) error {
		id, err := pick(tx)
		if err != nil {
			return err
		}
		row, err := saveLevel(ctx, tx, id, given)
		httpx.Describe(ctx, row.Name.In(i18n.Default))
		level = showLevel(ctx, row)
		return err
	})
	return level, err
}

func lockLevel(ctx context.Context, tx *db.Tx, id string, version int) (sql.MembershipLevel, error) {
	level, err := sql.New(tx).LockLevel(ctx, db.ParseID(id))
	switch {
	case db.NoRows(err):
		err = fault.New(fault.NotFound, "level_not_found", "There is no such level.")
	case err == nil && level.Version != version:
		err = fault.Stale("level")
	}
	return level, err
}

func (k *Kind) deleteLevel(ctx context.Context, id string, version int) error {
	return k.Pool.InTx(ctx, func(tx *db.Tx) error {
		level, err := lockLevel(ctx, tx, id, version)
		if err != nil {
			return err
		}
		httpx.Describe(ctx, level.Name.In(i18n.Default))
		sold, err := sql.New(tx).LevelSold(ctx, level.ID, keyOf(level.ID))
		if err != nil {
			return err
		}
		if sold {
			return fault.New(fault.Conflict, "has_sales", "The level has been sold. Take it off sale instead.")
		}
		return sql.New(tx).DeleteLevel(ctx, level.ID)
	})
}
