package donations

import (
	"context"
	"slices"
	"time"

	"parkett/server/platform/db"
	"parkett/server/platform/i18n"
	"parkett/server/platform/money"
	"parkett/server/products/donations/internal/sql"
	"parkett/server/settings"
)

// FundContent is what staff say about a fund.
type FundContent struct {
	Name        i18n.Text      `json:"name"`
	Description i18n.Text      `json:"description" required:"false"`
	Amounts     []money.Amount `json:"amounts" required:"false" maxItems:"6" doc:"Those that the page suggests."`
	Closed      bool           `json:"closed" required:"false"`
}

// AppealContent is what staff say about an appeal.
type AppealContent struct {
	Name        i18n.Text    `json:"name"`
	Description i18n.Text    `json:"description" required:"false"`
	Goal        money.Amount `json:"goal" required:"false" minimum:"0" maximum:"100000000000" doc:"With 0 there is none, and what has been raised is not shown."`
	EndsAt      *time.Time   `json:"endsAt,omitempty"`
	Closed      bool         `json:"closed" required:"false"`
}

// Fund is a fund as staff see it.
type Fund struct {
	ID      string `json:"id"`
	Version int    `json:"version"`
	Label   string `json:"label" doc:"The name in the caller's language."`
	Main    bool   `json:"main"`
	FundContent
	Appeals []Appeal `json:"appeals"`
}

// Appeal is an appeal as staff see it.
type Appeal struct {
	ID      string       `json:"id"`
	Version int          `json:"version"`
	Label   string       `json:"label"`
	Raised  money.Amount `json:"raised"`
	Ended   bool         `json:"ended"`
	AppealContent
}

// Funds has the main fund first.
type Funds struct {
	Items []Fund `json:"items"`
}

func readFunds(ctx context.Context, q db.Querier, venue settings.Venue) (Funds, error) {
	funds, err := sql.New(q).Funds(ctx)
	if err != nil {
		return Funds{}, err
	}
	appeals, err := sql.New(q).Appeals(ctx)
	all, lang := []Fund{}, i18n.From(ctx)
	for _, f := range funds {
		fund := Fund{
			ID: db.FormatID(f.ID), Version: f.Version, Label: f.Name.In(lang), Main: db.FormatID(f.ID) == venue.MainFundID, Appeals: []Appeal{},
			FundContent: FundContent{Name: f.Name, Description: f.Description, Amounts: []money.Amount{}, Closed: f.Closed},
		}
		for _, amount := range f.Amounts {
			fund.Amounts = append(fund.Amounts, money.Amount(amount))
		}
		for _, row := range appeals {
			if a := row.Appeal; a.FundID == f.ID {
				fund.Appeals = append(fund.Appeals, Appeal{
					ID: db.FormatID(a.ID), Version: a.Version, Label: a.Name.In(lang), Raised: money.Amount(row.Raised), Ended: row.Ended,
					AppealContent: AppealContent{Name: a.Name, Description: a.Description, Goal: money.Amount(a.Goal), EndsAt: a.EndsAt, Closed: a.Closed},
				})
			}
		}
		if fund.Main {
			all = slices.Insert(all, 0, fund)
		} else {
			all = append(all, fund)
		}
	}
	return Funds{all}, err
}

// Cause is something that can be given to: a fund, or one of its appeals.
type Cause struct {
	FundID      string         `json:"fundId"`
	AppealID    string         `json:"appealId,omitempty"`
	Name        string         `json:"name"`
	Description string         `json:"description"`
	Amounts     []money.Amount `json:"amounts" doc:"Suggestions."`
	Goal        money.Amount   `json:"goal,omitempty"`
	Raised      money.Amount   `json:"raised,omitempty" doc:"Only towards a goal."`
	EndsAt      *time.Time     `json:"endsAt,omitempty"`
}

// Causes has each open fund, the main one first, followed by its open appeals.
type Causes struct {
	Items []Cause `json:"items"`
}

func (k *Kind) causes(ctx context.Context, venue settings.Venue) (Causes, error) {
	causes, lang := Causes{Items: []Cause{}}, i18n.From(ctx)
	if !venue.Donations {
		return causes, nil
	}
	funds, err := readFunds(ctx, k.Pool, venue)
	for _, f := range funds.Items {
		if f.Closed {
			continue
		}
		amounts := slices.DeleteFunc(f.Amounts, func(amount money.Amount) bool { return amount < venue.MinDonation || amount > venue.MaxDonation })
		causes.Items = append(causes.Items, Cause{FundID: f.ID, Name: f.Label, Description: f.Description.In(lang), Amounts: amounts})
		for _, a := range f.Appeals {
			if a.Closed || a.Ended {
				continue
			}
			cause := Cause{FundID: f.ID, AppealID: a.ID, Name: a.Label, Description: a.Description.In(lang), Amounts: amounts, EndsAt: a.EndsAt}
			if a.Goal > 0 {
				cause.Goal, cause.Raised = a.Goal, a.Raised
			}
			causes.Items = append(causes.Items, cause)
		}
	}
	return causes, err
}
