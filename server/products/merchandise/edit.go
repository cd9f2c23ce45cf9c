package merchandise

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"parkett/server/forms"
	"parkett/server/inventory"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/platform/i18n"
	"parkett/server/platform/money"
	"parkett/server/products/merchandise/internal/sql"
)

// Content is what staff say about an item.
type Content struct {
	Name        i18n.Text `json:"name"`
	Description i18n.Text `json:"description"`
	PictureHash string    `json:"pictureHash,omitempty" pattern:"^[0-9a-f]{0,32}$" doc:"From an upload."`
	VATClass    string    `json:"vatClass" maxLength:"100"`
	OnSale      bool      `json:"onSale"`
	Upsell      bool      `json:"upsell" doc:"The checkout offers it."`
	Variants    []Variant `json:"variants" minItems:"1" maxItems:"40" doc:"In the order shown. One that is left out is deleted."`
}

// Variant is a size or a colour, with a stock of its own.
type Variant struct {
	ID       string       `json:"id,omitempty" doc:"Absent for a new one."`
	Name     i18n.Text    `json:"name" doc:"May be empty for an item's only variant."`
	Price    money.Amount `json:"price" minimum:"0" maximum:"10000000"`
	Received int          `json:"received" minimum:"0" maximum:"1000000" doc:"The stock including all that is sold, so that a sale during an edit is not lost."`
}

func variantField(i int, name string) string { return fmt.Sprintf("variants.%d.%s", i, name) }

func (c *Content) clean(ctx context.Context, tx *db.Tx) (err error) {
	if c.Name, err = (forms.Wording{Most: 80, Required: true}).CleanAll("name", c.Name); err != nil {
		return err
	}
	httpx.Describe(ctx, c.Name.In(i18n.Default))
	if c.Description, err = (forms.Wording{Most: 1000, Paragraphs: true}).CleanAll("description", c.Description); err != nil {
		return err
	}
	for i := range c.Variants {
		v, field := &c.Variants[i], variantField(i, "name")
		if v.Name, err = (forms.Wording{Most: 40, Required: len(c.Variants) > 1}).CleanAll(field, v.Name); err != nil {
			return err
		}
		if slices.ContainsFunc(c.Variants[:i], v.repeats) {
			return fault.InvalidField(field, "variant_repeated", "Two variants have the same name or id.")
		}
	}
	switch known, err := sql.New(tx).Known(ctx, c.VATClass, c.PictureHash); {
	case err != nil:
		return err
	case !known.VatClass:
		return fault.InvalidField("vatClass", "vat_class_not_found", "There is no VAT class %q.", c.VATClass)
	case !known.Picture:
		return fault.InvalidField("pictureHash", "picture_not_found", "There is no such picture.")
	}
	return nil
}

func (v Variant) repeats(other Variant) bool {
	return v.ID != "" && v.ID == other.ID ||
		slices.ContainsFunc(i18n.Languages, func(lang string) bool { return strings.EqualFold(v.Name.In(lang), other.Name.In(lang)) })
}

// Add stores a new item and returns its id.
func Add(ctx context.Context, tx *db.Tx, c Content) (int64, error) {
	if err := c.clean(ctx, tx); err != nil {
		return 0, err
	}
	id, err := sql.New(tx).AddItem(ctx, sql.AddItemParams{
		Name: c.Name, Description: c.Description, PictureHash: c.PictureHash, VatClass: c.VATClass, OnSale: c.OnSale, Upsell: c.Upsell,
	})
	if err != nil {
		return 0, err
	}
	return id, setVariants(ctx, tx, id, c.Variants)
}

func lock(ctx context.Context, tx *db.Tx, id int64, version int) error {
	row, err := sql.New(tx).LockItem(ctx, id)
	switch {
	case db.NoRows(err):
		return notFound()
	case err != nil:
		return err
	case row.Version != version:
		return fault.Stale("item")
	}
	httpx.Describe(ctx, row.Name.In(i18n.Default))
	return nil
}

func change(ctx context.Context, tx *db.Tx, id int64, c Change) error {
	if err := lock(ctx, tx, id, c.Version); err != nil {
		return err
	}
	if err := c.clean(ctx, tx); err != nil {
		return err
	}
	err := sql.New(tx).ChangeItem(ctx, sql.ChangeItemParams{
		ID: id, Name: c.Name, Description: c.Description, PictureHash: c.PictureHash, VatClass: c.VATClass, OnSale: c.OnSale, Upsell: c.Upsell,
	})
	if err != nil {
		return err
	}
	return setVariants(ctx, tx, id, c.Variants)
}

func remove(ctx context.Context, tx *db.Tx, id int64, version int) error {
	if err := lock(ctx, tx, id, version); err != nil {
		return err
	}
	if err := setVariants(ctx, tx, id, nil); err != nil {
		return err
	}
	return sql.New(tx).DeleteItem(ctx, id)
}

func setVariants(ctx context.Context, tx *db.Tx, itemID int64, wanted []Variant) error {
	stored, err := sql.New(tx).VariantsOf(ctx, itemID)
	if err != nil {
		return err
	}
	for _, old := range stored {
		switch i := slices.IndexFunc(wanted, func(v Variant) bool { return db.ParseID(v.ID) == old.ID }); {
		case i >= 0:
			err = changeVariant(ctx, tx, old, i, wanted[i])
		case old.HasSales:
			err = fault.New(fault.Conflict, "has_sales", "What has been sold cannot be deleted.")
		default:
			// The variant goes with its pool.
			err = inventory.DeletePool(ctx, tx, old.PoolID)
		}
		if err != nil {
			return err
		}
	}
	for i, v := range wanted {
		if v.ID == "" {
			err = addVariant(ctx, tx, itemID, i, v)
		} else if !slices.ContainsFunc(stored, func(old sql.VariantsOfRow) bool { return old.ID == db.ParseID(v.ID) }) {
			err = fault.InvalidField(variantField(i, "id"), "variant_not_found", "The item has no variant %.20q.", v.ID)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func addVariant(ctx context.Context, tx *db.Tx, itemID int64, position int, v Variant) error {
	poolID, err := inventory.CreatePool(ctx, tx, v.Received)
	if err != nil {
		return err
	}
	return sql.New(tx).AddVariant(ctx, sql.AddVariantParams{ItemID: itemID, Position: position, Name: v.Name, Price: v.Price, PoolID: poolID})
}

func changeVariant(ctx context.Context, tx *db.Tx, old sql.VariantsOfRow, position int, v Variant) error {
	err := inventory.ResizePool(ctx, tx, old.PoolID, v.Received)
	if refusal, ok := errors.AsType[*fault.Error](err); ok {
		refusal.Facts.Field = variantField(position, "received")
	}
	if err != nil {
		return err
	}
	return sql.New(tx).ChangeVariant(ctx, sql.ChangeVariantParams{ID: old.ID, Position: position, Name: v.Name, Price: v.Price})
}
