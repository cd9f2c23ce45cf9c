package programme

import (
	"context"
	"slices"
	"strings"

	"parkett/server/catalogue"
	"parkett/server/catalogue/programme/internal/sql"
	"parkett/server/forms"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/platform/i18n"
)

const priceTypeNotFound = "price_type_not_found"

// NewPriceType is a price type's content.
type NewPriceType struct {
	Name       i18n.Text      `json:"name"`
	Modes      []string       `json:"modes" enum:"general,boxOffice" minItems:"1" uniqueItems:"true" doc:"The modes of sale that offer it."`
	NeedsProof bool           `json:"needsProof,omitempty" doc:"The door asks to see proof of the right to it."`
	OnlyFor    catalogue.Lock `json:"onlyFor,omitempty" maxItems:"100" doc:"Who may buy it online, besides those with a promo code for it: login, member, member:ID or access. With code alone, nobody else. Anyone if absent."`
}

// PriceTypeChange replaces a price type.
type PriceTypeChange struct {
	Version int `json:"version"`
	NewPriceType
}

// PriceType is a kind of ticket, such as standard or senior.
type PriceType struct {
	ID      string `json:"id"`
	Version int    `json:"version"`
	NewPriceType
	Label   string `json:"label" doc:"The name in the caller's language."`
	Default bool   `json:"default"`
}

// PriceTypeUse is what keeps a price type from being deleted.
type PriceTypeUse struct {
	Tables       int `json:"tables"`
	Performances int `json:"performances"`
	Ordered      int `json:"ordered" doc:"Tickets in orders."`
	Baskets      int `json:"baskets"`
}

func (d *desk) priceType(ctx context.Context, row sql.PriceType) PriceType {
	id := db.FormatID(row.ID)
	return PriceType{
		ID: id, Version: row.Version, Label: row.Name.In(i18n.From(ctx)), Default: id == d.venue.DefaultPriceTypeID,
		NewPriceType: NewPriceType{Name: row.Name, Modes: row.Modes, NeedsProof: row.NeedsProof, OnlyFor: row.OnlyFor},
	}
}

func (d *desk) priceTypes(ctx context.Context) ([]PriceType, error) {
	rows, err := d.q.PriceTypes(ctx)
	types := make([]PriceType, len(rows))
	for i, row := range rows {
		types[i] = d.priceType(ctx, row)
	}
	return types, err
}

func (d *desk) priceTypeIDs(ctx context.Context) (map[string]bool, error) {
	types, err := d.priceTypes(ctx)
	ids := map[string]bool{}
	for _, t := range types {
		ids[t.ID] = true
	}
	return ids, err
}

// cleanName refuses a name that buyers could not tell from another price type's.
func (d *desk) cleanName(ctx context.Context, id int64, typed i18n.Text) (i18n.Text, error) {
	name, err := forms.Wording{Most: 60, Required: true}.CleanAll("name", typed)
	if err != nil {
		return nil, err
	}
	httpx.Describe(ctx, name.In(i18n.Default))
	others, err := d.q.PriceTypes(ctx)
	for _, other := range others {
		for lang, wording := range name {
			if other.ID != id && strings.EqualFold(other.Name.In(lang), wording) {
				return nil, nameTaken(wording)
			}
		}
	}
	return name, err
}

func (d *desk) addPriceType(ctx context.Context, given NewPriceType) (PriceType, error) {
	name, err := d.cleanName(ctx, 0, given.Name)
	if err != nil {
		return PriceType{}, err
	}
	lock, err := given.OnlyFor.Tidy("onlyFor")
	if err != nil {
		return PriceType{}, err
	}
	row, err := d.q.AddPriceType(ctx, sql.AddPriceTypeParams{Name: name, Modes: given.Modes, NeedsProof: given.NeedsProof, OnlyFor: lock})
	return d.priceType(ctx, row), err
}

func (d *desk) lockPriceType(ctx context.Context, id int64, version int) (PriceType, error) {
	row, err := d.q.LockPriceType(ctx, id)
	if err == nil && row.Version != version {
		err = fault.Stale("price type")
	}
	return d.priceType(ctx, row), orMissing(err, fault.New(fault.NotFound, priceTypeNotFound, "There is no such price type."))
}

func (d *desk) changePriceType(ctx context.Context, id int64, change PriceTypeChange) (PriceType, error) {
	before, err := d.lockPriceType(ctx, id, change.Version)
	if err != nil {
		return PriceType{}, err
	}
	everywhere := slices.Contains(change.Modes, string(catalogue.General)) && slices.Contains(change.Modes, string(catalogue.BoxOffice))
	if before.Default && !everywhere {
		return PriceType{}, fault.ConflictField("modes", "default_price_type", "The default price type must be on sale everywhere.")
	}
	lock, err := change.OnlyFor.Tidy("onlyFor")
	if err != nil {
		return PriceType{}, err
	}
	if before.Default && len(lock) > 0 {
		return PriceType{}, fault.ConflictField("onlyFor", "default_price_type", "The default price type must be open to all.")
	}
	name, err := d.cleanName(ctx, id, change.Name)
	if err != nil {
		return PriceType{}, err
	}
	ids, err := d.q.UpcomingWithPriceType(ctx, id)
	if err != nil {
		return PriceType{}, err
	}
	d.Catalogue.Changed(d.tx, ids...)
	row, err := d.q.ChangePriceType(ctx, sql.ChangePriceTypeParams{ID: id, Name: name, Modes: change.Modes, NeedsProof: change.NeedsProof, OnlyFor: lock})
	return d.priceType(ctx, row), err
}

func (d *desk) priceTypeUse(ctx context.Context, id int64) (PriceTypeUse, error) {
	row, err := d.q.PriceTypeUse(ctx, id)
	return PriceTypeUse(row), err
}

func (d *desk) deletePriceType(ctx context.Context, id int64, version int) error {
	before, err := d.lockPriceType(ctx, id, version)
	if err != nil {
		return err
	}
	httpx.Describe(ctx, before.Name.In(i18n.Default))
	use, err := d.priceTypeUse(ctx, id)
	switch {
	case err != nil:
		return err
	case before.Default:
		return fault.ConflictField("", "default_price_type", "The default price type cannot be deleted.")
	case use.Ordered+use.Baskets > 0:
		return fault.ConflictField("", hasSales, "It is on %d ordered tickets and in %d baskets.", use.Ordered, use.Baskets)
	case use.Tables+use.Performances > 0:
		return fault.ConflictField("", "in_use", "It is in %d price tables and %d performances.", use.Tables, use.Performances)
	}
	return d.q.DeletePriceType(ctx, id)
}

// AskForProof has the door ask for proof of the right to a price type.
func AskForProof(ctx context.Context, tx *db.Tx, priceTypeID int64) error {
	return sql.New(tx).MarkNeedsProof(ctx, priceTypeID)
}
