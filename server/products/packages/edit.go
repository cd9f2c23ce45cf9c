package packages

import (
	"context"
	"encoding/json"
	"slices"
	"time"

	"parkett/server/catalogue"
	"parkett/server/forms"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/platform/i18n"
	"parkett/server/products/packages/internal/sql"
)

// mostDates bounds a concert's alternatives.
const mostDates = 20

// Content is what staff say about a package.
type Content struct {
	Type        Type      `json:"type" enum:"package,series,flex,super" doc:"It cannot be changed."`
	Name        i18n.Text `json:"name"`
	Description i18n.Text `json:"description"`
	Terms
	Concerts   [][]string `json:"concerts" maxItems:"30" doc:"Each concert's alternative performances. A package has one of each."`
	Published  bool       `json:"published"`
	SaleFrom   *time.Time `json:"saleFrom,omitempty" doc:"Absent for at once. The performances' own openings do not apply."`
	SaleUntil  *time.Time `json:"saleUntil,omitempty" doc:"Absent for as long as its concerts can be had."`
	PreviousID string     `json:"previousId,omitempty" maxLength:"20" doc:"For a new series, that of the season before. It cannot be changed."`
}

// clean also drops the terms that its type has no use for.
func (c *Content) clean(ctx context.Context, tx *db.Tx) (err error) {
	if c.Name, err = (forms.Wording{Most: 80, Required: true}).CleanAll("name", c.Name); err != nil {
		return err
	}
	httpx.Describe(ctx, c.Name.In(i18n.Default))
	if c.Description, err = (forms.Wording{Most: 2000, Paragraphs: true}).CleanAll("description", c.Description); err != nil {
		return err
	}
	if c.SaleFrom != nil && c.SaleUntil != nil && !c.SaleUntil.After(*c.SaleFrom) {
		return fault.InvalidField("saleUntil", "sale_ends_first", "The sale must end after it opens.")
	}
	if c.Subscription = c.Type == Series || c.Type == Flex && c.Subscription; !c.Subscription {
		c.ExchangeHours = 0
	}
	if c.Type == Super {
		c.Concerts, c.Prices = nil, nil
		return c.checkMembers(ctx, tx)
	}
	c.MemberIDs = nil
	performances, err := c.readDates(ctx, tx)
	if err != nil {
		return err
	}
	if c.Type == Flex {
		c.Prices = nil
		return c.checkDiscount(len(c.Concerts))
	}
	c.Least, c.Discount = 0, 0
	return c.checkPrices(performances)
}

func (c *Content) checkDiscount(choices int) error {
	if c.Least < 2 || c.Least > choices {
		return fault.New(fault.Invalid, "invalid_minimum", "The minimum must be from 2 to the %d that there are to choose from.", choices).
			With(fault.Facts{Field: "least", Min: 2, Max: choices})
	}
	if c.Discount == 0 {
		return fault.InvalidField("discount", "discount_required", "Give a discount.")
	}
	return nil
}

func (c *Content) checkMembers(ctx context.Context, tx *db.Tx) error {
	all, err := read(ctx, tx, nil)
	if err != nil {
		return err
	}
	for _, id := range c.MemberIDs {
		if !slices.ContainsFunc(all, func(p Package) bool { return db.FormatID(p.ID) == id && p.Type.fixed() && p.RehearsalID == 0 }) {
			return fault.InvalidField("memberIds", unknown, "There is no package or series %.20q.", id)
		}
	}
	return c.checkDiscount(len(c.MemberIDs))
}

func (c *Content) readDates(ctx context.Context, tx *db.Tx) ([]catalogue.Performance, error) {
	if len(c.Concerts) < 2 {
		return nil, fault.InvalidField("concerts", "too_few_concerts", "A package needs at least two concerts.")
	}
	var ids []int64
	for _, dates := range c.Concerts {
		if len(dates) == 0 || len(dates) > mostDates || c.Type == Set && len(dates) > 1 {
			return nil, fault.InvalidField("concerts", "invalid_dates", "A concert has one date in a package, and otherwise 1 to %d.", mostDates)
		}
		for _, id := range dates {
			if slices.Contains(ids, db.ParseID(id)) {
				return nil, fault.InvalidField("concerts", "date_repeated", "Performance %.20q is named twice.", id)
			}
			ids = append(ids, db.ParseID(id))
		}
	}
	performances, err := catalogue.ReadPerformances(ctx, tx, ids)
	switch {
	case err != nil:
		return nil, err
	case len(performances) != len(ids) || slices.ContainsFunc(performances, func(p catalogue.Performance) bool { return p.Rehearsal }):
		return nil, fault.InvalidField("concerts", "performance_not_found", "One of the performances does not exist.")
	case slices.ContainsFunc(performances, func(p catalogue.Performance) bool { return p.Distanced }):
		return nil, fault.InvalidField("concerts", "distanced_in_package", "A performance with distanced seating cannot be in a package.")
	}
	return performances, nil
}

func (c *Content) checkPrices(performances []catalogue.Performance) error {
	if len(c.Prices) == 0 {
		return fault.InvalidField("prices", "prices_required", "Give at least one price.")
	}
	for i, price := range c.Prices {
		if slices.ContainsFunc(c.Prices[:i], func(other Price) bool { return other.Band == price.Band && other.PriceTypeID == price.PriceTypeID }) {
			return fault.InvalidField("prices", "price_repeated", "Band %.40q has two prices of one type.", price.Band)
		}
		for _, p := range performances {
			if !slices.ContainsFunc(p.Prices, func(single catalogue.Price) bool { return db.FormatID(single.TypeID) == price.PriceTypeID }) {
				title := p.Title.In(i18n.Default)
				return fault.New(fault.Invalid, "price_type_not_sold", "%q is not sold to everyone at price type %.20q.", title, price.PriceTypeID).
					With(fault.Facts{Field: "prices", Performance: title})
			}
		}
	}
	return nil
}

func saveDates(ctx context.Context, tx *db.Tx, id int64, concerts [][]string) error {
	q := sql.New(tx.Later())
	err := q.ClearDates(ctx, id)
	for concert, dates := range concerts {
		for _, date := range dates {
			if err == nil {
				err = q.AddDate(ctx, id, concert, db.ParseID(date))
			}
		}
	}
	return err
}

// Add stores a new package and returns its id.
func Add(ctx context.Context, tx *db.Tx, c Content) (int64, error) {
	if err := c.clean(ctx, tx); err != nil {
		return 0, err
	}
	if c.PreviousID == "" {
		return insert(ctx, tx, c, nil, nil)
	}
	previous, err := ByID(ctx, tx, db.ParseID(c.PreviousID))
	if err != nil {
		return 0, err
	}
	if previous.Type != Series || c.Type != Series || previous.RehearsalID != 0 {
		return 0, fault.InvalidField("previousId", "not_a_series", "Only a series follows another into the next season.")
	}
	id, err := insert(ctx, tx, c, &previous.ID, nil)
	if db.Violation(err) {
		err = fault.New(fault.Conflict, "already_rolled", "The series has a next season already.").With(fault.Facts{Field: "previousId"})
	}
	return id, err
}

func insert(ctx context.Context, tx *db.Tx, c Content, previousID, rehearsalID *int64) (int64, error) {
	terms, err := json.Marshal(c.Terms)
	if err != nil {
		return 0, err
	}
	id, err := sql.New(tx).Add(ctx, sql.AddParams{
		Type: string(c.Type), Name: c.Name, Description: c.Description, Terms: terms, Published: c.Published,
		SaleFrom: c.SaleFrom, SaleUntil: c.SaleUntil, PreviousID: previousID, RehearsalID: rehearsalID,
	})
	if err != nil {
		return 0, err
	}
	return id, saveDates(ctx, tx, id, c.Concerts)
}

// Lock returns a package's type, and keeps others from changing it. A version of 0 is any.
func Lock(ctx context.Context, tx *db.Tx, id int64, version int) (Type, error) {
	row, err := sql.New(tx).Lock(ctx, id)
	switch {
	case db.NoRows(err):
		return "", notFound()
	case err != nil:
		return "", err
	case version != 0 && row.Version != version:
		return "", fault.Stale("package")
	}
	httpx.Describe(ctx, row.Name.In(i18n.Default))
	return Type(row.Type), nil
}

// change leaves what has been sold as it is.
func change(ctx context.Context, tx *db.Tx, id int64, c Change) error {
	was, err := Lock(ctx, tx, id, c.Version)
	if err != nil {
		return err
	}
	if c.Type != was {
		return fault.InvalidField("type", "type_fixed", "A package's type cannot be changed.")
	}
	if err := c.clean(ctx, tx); err != nil {
		return err
	}
	terms, err := json.Marshal(c.Terms)
	if err != nil {
		return err
	}
	err = sql.New(tx).Change(ctx, sql.ChangeParams{
		ID: id, Name: c.Name, Description: c.Description, Terms: terms, Published: c.Published, SaleFrom: c.SaleFrom, SaleUntil: c.SaleUntil,
	})
	if err != nil {
		return err
	}
	return saveDates(ctx, tx, id, c.Concerts)
}

func erase(ctx context.Context, tx *db.Tx, id int64, version int) error {
	if _, err := Lock(ctx, tx, id, version); err != nil {
		return err
	}
	hasSales := fault.New(fault.Conflict, "has_sales", "What has been sold cannot be deleted.")
	switch ordered, err := sql.New(tx).IsOrdered(ctx, bundleKey(db.FormatID(id))); {
	case err != nil:
		return err
	case ordered:
		return hasSales
	}
	err := sql.New(tx).Delete(ctx, id)
	if db.Violation(err) {
		return hasSales
	}
	return err
}

// OpenRenewal lets the subscribers whom a locked series has enrolled buy it before the general sale.
func (k *Kind) OpenRenewal(ctx context.Context, tx *db.Tx, id int64, until time.Time) error {
	tx.AfterCommit(func() { k.shelf.Forget(struct{}{}) })
	return sql.New(tx).SetRenewUntil(ctx, &until, id)
}
