package donations

import (
	"cmp"
	"context"
	"slices"

	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/platform/i18n"
	"parkett/server/products/donations/internal/sql"
	"parkett/server/settings"
)

const (
	maxDescriptionLength = 600
	mostFunds            = 50
	mostAppeals          = 100
)

// Desk is one transaction's edit of the funds and appeals. Edits take turns, and no buyer waits for one.
type Desk struct {
	q     *sql.Queries
	venue settings.Venue
	funds []Fund
}

// Edit does some work at a desk, and returns the funds as they then are.
func Edit(ctx context.Context, tx *db.Tx, work func(*Desk) error) (Funds, error) {
	if err := sql.New(tx).LockDesk(ctx); err != nil {
		return Funds{}, err
	}
	venue, err := settings.Read(ctx, tx)
	if err != nil {
		return Funds{}, err
	}
	before, err := readFunds(ctx, tx, venue)
	if err == nil {
		err = work(&Desk{q: sql.New(tx), venue: venue, funds: before.Items})
	}
	if err != nil {
		return Funds{}, err
	}
	return readFunds(ctx, tx, venue)
}

func (d *Desk) fund(id string) (Fund, error) {
	if i := slices.IndexFunc(d.funds, func(f Fund) bool { return f.ID == id }); i >= 0 {
		return d.funds[i], nil
	}
	return Fund{}, fault.New(fault.NotFound, "fund_not_found", "There is no such fund.")
}

func (d *Desk) fundAt(ctx context.Context, id string, version int) (Fund, error) {
	fund, err := d.fund(id)
	if err == nil && fund.Version != version {
		err = fault.Stale("fund")
	}
	httpx.Describe(ctx, fund.Name.In(i18n.Default))
	return fund, err
}

func (d *Desk) checkAppeal(ctx context.Context, id string, version int) error {
	for _, fund := range d.funds {
		if i := slices.IndexFunc(fund.Appeals, func(a Appeal) bool { return a.ID == id }); i >= 0 {
			if fund.Appeals[i].Version != version {
				return fault.Stale("appeal")
			}
			httpx.Describe(ctx, fund.Appeals[i].Name.In(i18n.Default))
			return nil
		}
	}
	return fault.New(fault.NotFound, "appeal_not_found", "There is no such appeal.")
}

func cleanTexts(ctx context.Context, name, description *i18n.Text) error {
	*name, *description = name.Tidied(), description.Tidied()
	if len(*name) == 0 {
		return fault.InvalidField("name", "name_required", "A name is required.")
	}
	httpx.Describe(ctx, name.In(i18n.Default))
	return cmp.Or(name.Within("name", maxNameLength), description.Within("description", maxDescriptionLength))
}

func (d *Desk) cleanFund(ctx context.Context, f FundContent) (sql.AddFundParams, error) {
	row := sql.AddFundParams{Name: f.Name, Description: f.Description, Amounts: []int64{}, Closed: f.Closed}
	for _, amount := range slices.Compact(slices.Sorted(slices.Values(f.Amounts))) {
		if amount < d.venue.MinDonation || amount > d.venue.MaxDonation {
			return row, outOfRange("amounts", d.venue)
		}
		row.Amounts = append(row.Amounts, int64(amount))
	}
	err := cleanTexts(ctx, &row.Name, &row.Description)
	return row, err
}

func cleanAppeal(ctx context.Context, a *AppealContent) error {
	if a.EndsAt != nil && (a.EndsAt.Year() < 2000 || a.EndsAt.Year() > 2999) {
		return fault.InvalidField("endsAt", "invalid_request", "The end must be in a year from 2000 to 2999.")
	}
	return cleanTexts(ctx, &a.Name, &a.Description)
}

func tooMany(most int) error {
	return fault.New(fault.Conflict, "too_many_causes", "There can be at most %d of these.", most).With(fault.Facts{Max: most})
}

// AddFund adds a fund.
func (d *Desk) AddFund(ctx context.Context, f FundContent) error {
	if len(d.funds) >= mostFunds {
		return tooMany(mostFunds)
	}
	row, err := d.cleanFund(ctx, f)
	if err != nil {
		return err
	}
	return d.q.AddFund(ctx, row)
}

// ChangeFund replaces the content of a version of a fund.
func (d *Desk) ChangeFund(ctx context.Context, id string, version int, f FundContent) error {
	before, err := d.fundAt(ctx, id, version)
	if err != nil {
		return err
	}
	if before.Main && f.Closed {
		return mainFund()
	}
	row, err := d.cleanFund(ctx, f)
	if err != nil {
		return err
	}
	return d.q.ChangeFund(ctx, sql.ChangeFundParams{ID: db.ParseID(id), Name: row.Name, Description: row.Description, Amounts: row.Amounts, Closed: row.Closed})
}

func mainFund() error {
	return fault.New(fault.Conflict, "main_fund", "The main fund stays open. Choose another in the settings first.")
}

func (d *Desk) deleteFund(ctx context.Context, id string, version int) error {
	fund, err := d.fundAt(ctx, id, version)
	if err != nil {
		return err
	}
	if fund.Main {
		return mainFund()
	}
	if err := d.checkUnused(ctx, cause{fund: db.ParseID(id)}); err != nil {
		return err
	}
	return d.q.DeleteFund(ctx, db.ParseID(id))
}

func (d *Desk) checkUnused(ctx context.Context, c cause) error {
	used, err := d.q.HasDonations(ctx, c.fund, c.appeal)
	if used {
		return fault.New(fault.Conflict, "has_sales", "It has had donations, so it can be closed but not deleted.")
	}
	return err
}

// AddAppeal adds an appeal to a fund.
func (d *Desk) AddAppeal(ctx context.Context, fundID string, a AppealContent) error {
	fund, err := d.fund(fundID)
	if err = cmp.Or(err, cleanAppeal(ctx, &a)); err != nil {
		return err
	}
	if len(fund.Appeals) >= mostAppeals {
		return tooMany(mostAppeals)
	}
	return d.q.AddAppeal(ctx, sql.AddAppealParams{
		FundID: db.ParseID(fundID), Name: a.Name, Description: a.Description, Goal: int64(a.Goal), EndsAt: a.EndsAt, Closed: a.Closed,
	})
}

func (d *Desk) changeAppeal(ctx context.Context, id string, version int, a AppealContent) error {
	if err := cmp.Or(d.checkAppeal(ctx, id, version), cleanAppeal(ctx, &a)); err != nil {
		return err
	}
	return d.q.ChangeAppeal(ctx, sql.ChangeAppealParams{
		ID: db.ParseID(id), Name: a.Name, Description: a.Description, Goal: int64(a.Goal), EndsAt: a.EndsAt, Closed: a.Closed,
	})
}

func (d *Desk) deleteAppeal(ctx context.Context, id string, version int) error {
	if err := cmp.Or(d.checkAppeal(ctx, id, version), d.checkUnused(ctx, cause{appeal: db.ParseID(id)})); err != nil {
		return err
	}
	return d.q.DeleteAppeal(ctx, db.ParseID(id))
}
