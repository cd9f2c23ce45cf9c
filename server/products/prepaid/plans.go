package prepaid

import (
	"context"
	"slices"
	"time"

	"parkett/server/forms"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/platform/i18n"
	"parkett/server/platform/money"
	"parkett/server/products/prepaid/internal/sql"
)

// Content is what staff say about a plan. A change of its name or its three lists also holds for those that are sold.
type Content struct {
	Name         i18n.Text    `json:"name"`
	Description  i18n.Text    `json:"description"`
	Price        money.Amount `json:"price" minimum:"0" maximum:"10000000"`
	VATClass     string       `json:"vatClass" maxLength:"100" doc:"A voucher pays only for tickets of this class."`
	Vouchers     int          `json:"vouchers"`
	Months       int          `json:"months" doc:"How long it is valid after its purchase."`
	EndsAt       *time.Time   `json:"endsAt,omitempty" doc:"None is sold or valid after this."`
	EventIDs     []string     `json:"eventIds" maxItems:"500" uniqueItems:"true" doc:"Empty for all."`
	Bands        []string     `json:"bands" maxItems:"100" uniqueItems:"true" doc:"By name. Empty for all."`
	PriceTypeIDs []string     `json:"priceTypeIds" maxItems:"100" uniqueItems:"true" doc:"Empty for all."`
	OnSale       bool         `json:"onSale"`
}

const mostVouchers, mostMonths = 100, 60

// Choice is something that a pricing structure can name.
type Choice struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// Choices are all of those.
type Choices struct {
	Events     []Choice `json:"events"`
	Bands      []Choice `json:"bands"`
	PriceTypes []Choice `json:"priceTypes"`
}

func readChoices(ctx context.Context, q db.Querier) (Choices, error) {
	all, lang := Choices{Events: []Choice{}, Bands: []Choice{}, PriceTypes: []Choice{}}, i18n.From(ctx)
	events, err := sql.New(q).EventChoices(ctx)
	if err != nil {
		return all, err
	}
	for _, event := range events {
		all.Events = append(all.Events, Choice{ID: db.FormatID(event.ID), Name: event.Title.In(lang)})
	}
	bands, err := sql.New(q).BandChoices(ctx)
	if err != nil {
		return all, err
	}
	for _, band := range bands {
		all.Bands = append(all.Bands, Choice{ID: band, Name: band})
	}
	priceTypes, err := sql.New(q).PriceTypes(ctx)
	for _, priceType := range priceTypes {
		all.PriceTypes = append(all.PriceTypes, Choice{ID: db.FormatID(priceType.ID), Name: priceType.Name.In(lang)})
	}
	return all, err
}

func mapped[From, To any](all []From, convert func(From) To) []To {
	converted := make([]To, len(all))
	for i, each := range all {
		converted[i] = convert(each)
	}
	return converted
}

func contentOf(plan sql.TicketSubscriptionPlan) Content {
	return Content{
		Name: plan.Name, Description: plan.Description, Price: plan.Price, VATClass: plan.VatClass, Vouchers: plan.Vouchers, Months: plan.Months,
		EndsAt: plan.EndsAt, EventIDs: mapped(plan.EventIds, db.FormatID), Bands: plan.Bands, PriceTypeIDs: mapped(plan.PriceTypeIds, db.FormatID), OnSale: plan.OnSale,
	}
}

func checkCount(field string, count, most int) error {
	if count >= 1 && count <= most {
		return nil
	}
	return fault.New(fault.Invalid, "count_out_of_range", "%s is from 1 to %d.", field, most).With(fault.Facts{Field: field, Min: 1, Max: most})
}

// checkChosen lets a plan keep what has since been deleted, since a list that became empty would admit everything.
func checkChosen(field string, chosen, before []string, choices []Choice) error {
	for _, id := range chosen {
		if !slices.Contains(before, id) && !slices.ContainsFunc(choices, func(c Choice) bool { return c.ID == id }) {
			return fault.InvalidField(field, "unknown_choice", "%s has %.40q, which does not exist or is past.", field, id)
		}
	}
	return nil
}

func (c Content) clean(ctx context.Context, tx *db.Tx, before Content) (p sql.AddPlanParams, err error) {
	p = sql.AddPlanParams{
		Price: c.Price, VatClass: c.VATClass, Vouchers: c.Vouchers, Months: c.Months, EndsAt: c.EndsAt, OnSale: c.OnSale,
		EventIds: mapped(c.EventIDs, db.ParseID), Bands: append([]string{}, c.Bands...), PriceTypeIds: mapped(c.PriceTypeIDs, db.ParseID),
	}
	if p.Name, err = (forms.Wording{Most: 80, Required: true}).CleanAll("name", c.Name); err != nil {
		return p, err
	}
	httpx.Describe(ctx, p.Name.In(i18n.Default))
	if p.Description, err = (forms.Wording{Most: 300}).CleanAll("description", c.Description); err != nil {
		return p, err
	}
	choices, err := readChoices(ctx, tx)
	if err != nil {
		return p, err
	}
	for _, err := range []error{
		checkCount("vouchers", c.Vouchers, mostVouchers), checkCount("months", c.Months, mostMonths),
		checkChosen("eventIds", c.EventIDs, before.EventIDs, choices.Events), checkChosen("bands", c.Bands, before.Bands, choices.Bands),
		checkChosen("priceTypeIds", c.PriceTypeIDs, before.PriceTypeIDs, choices.PriceTypes),
	} {
		if err != nil {
			return p, err
		}
	}
	known, err := sql.New(tx).HasVATClass(ctx, c.VATClass)
	if err == nil && !known {
		err = fault.InvalidField("vatClass", "vat_class_not_found", "There is no VAT class %q.", c.VATClass)
	}
	return p, err
}

// AddPlan stores a new plan and returns its id.
func AddPlan(ctx context.Context, tx *db.Tx, c Content) (int64, error) {
	p, err := c.clean(ctx, tx, Content{})
	if err != nil {
		return 0, err
	}
	return sql.New(tx).AddPlan(ctx, p)
}

func lockPlan(ctx context.Context, tx *db.Tx, id int64, version int) (sql.TicketSubscriptionPlan, error) {
	plan, err := sql.New(tx).LockPlan(ctx, id)
	switch {
	case db.NoRows(err):
		err = fault.New(fault.NotFound, "ticket_subscription_not_found", "There is no such ticket subscription.")
	case err == nil && plan.Version != version:
		err = fault.Stale("ticket subscription")
	}
	httpx.Describe(ctx, plan.Name.In(i18n.Default))
	return plan, err
}

func changePlan(ctx context.Context, tx *db.Tx, id int64, c Change) error {
	before, err := lockPlan(ctx, tx, id, c.Version)
	if err != nil {
		return err
	}
	p, err := c.clean(ctx, tx, contentOf(before))
	if err != nil {
		return err
	}
	return sql.New(tx).ChangePlan(ctx, sql.ChangePlanParams{
		ID: id, Name: p.Name, Description: p.Description, Price: p.Price, VatClass: p.VatClass, Vouchers: p.Vouchers, Months: p.Months,
		EndsAt: p.EndsAt, EventIds: p.EventIds, Bands: p.Bands, PriceTypeIds: p.PriceTypeIds, OnSale: p.OnSale,
	})
}

func deletePlan(ctx context.Context, tx *db.Tx, id int64, version int) error {
	if _, err := lockPlan(ctx, tx, id, version); err != nil {
		return err
	}
	switch ordered, err := sql.New(tx).Ordered(ctx, Name, keyPrefix(db.FormatID(id))); {
	case err != nil:
		return err
	case ordered:
		return fault.New(fault.Conflict, "has_sales", "What has been ordered cannot be deleted.")
	}
	return sql.New(tx).DeletePlan(ctx, id)
}
