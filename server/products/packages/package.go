// Package packages owns what sells seats at several concerts together: packages, fixed series,
// flex packages and super packages. Each of its lines is a ticket with its share of the price.
package packages

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/i18n"
	"parkett/server/platform/money"
	"parkett/server/products/packages/internal/sql"
)

// Type is how a package is chosen and priced.
type Type string

// The types.
const (
	// Set is all of some concerts at one price.
	Set Type = "package"
	// Series is a Set with the same seats at each concert, which can be renewed.
	Series Type = "series"
	// Flex is a discount on at least some of a list of concerts.
	Flex Type = "flex"
	// Super is a further discount on at least some of a list of sets and series.
	Super Type = "super"
)

func (t Type) fixed() bool { return t == Set || t == Series }

// Price is what one place costs at all of a package's concerts.
type Price struct {
	Band        string       `json:"band" maxLength:"100" doc:"The band's name in the halls' plans."`
	PriceTypeID string       `json:"priceTypeId" maxLength:"20"`
	Amount      money.Amount `json:"amount" minimum:"0" maximum:"100000000"`
}

// Terms are a package's rules. Their JSON is stored.
type Terms struct {
	Subscription  bool       `json:"subscription,omitempty" doc:"It comes with a card. A series always does, and a flex package may."`
	Prices        []Price    `json:"prices,omitempty" maxItems:"400" doc:"Of a package or a series, best band first."`
	Least         int        `json:"least,omitempty" minimum:"0" maximum:"30" doc:"The concerts of a flex package, or the packages of a super package, that the discount takes."`
	Discount      money.Rate `json:"discount,omitempty" minimum:"0" maximum:"10000" doc:"Hundredths of a percent."`
	MemberIDs     []string   `json:"memberIds,omitempty" maxItems:"30" uniqueItems:"true" doc:"The packages and series of a super package."`
	ExchangeHours int        `json:"exchangeHours,omitempty" minimum:"0" maximum:"2000" doc:"A subscriber can exchange a concert until this long before it. 0 is never."`
}

// Package is a package as it is stored.
type Package struct {
	ID                int64
	Type              Type
	Name, Description i18n.Text
	Terms
	// Concerts has the ids of each concert's alternative performances, by date.
	Concerts            [][]int64
	Published           bool
	SaleFrom, SaleUntil *time.Time
	PreviousID          *int64
	RenewUntil          *time.Time
	RehearsalID         int64
	Version             int
}

// fewest is the number of concerts that a buyer must take.
func (p Package) fewest() int {
	if p.Type.fixed() {
		return len(p.Concerts)
	}
	return p.Least
}

// ConcertOf returns the concert that a performance is a date of, or -1.
func (p Package) ConcertOf(performanceID int64) int {
	return slices.IndexFunc(p.Concerts, func(dates []int64) bool { return slices.Contains(dates, performanceID) })
}

func (p Package) early(now time.Time) bool { return p.SaleFrom != nil && now.Before(*p.SaleFrom) }

func (p Package) over(now time.Time) bool { return p.SaleUntil != nil && !now.Before(*p.SaleUntil) }

const unknown = "package_not_found"

func notFound() error { return fault.New(fault.NotFound, unknown, "There is no such package.") }

// read returns the package with an id, or with nil all of them.
func read(ctx context.Context, q db.Querier, id *int64) ([]Package, error) {
	rows, err := sql.New(q).Packages(ctx, id)
	if err != nil {
		return nil, err
	}
	dates, err := sql.New(q).Dates(ctx, id)
	if err != nil {
		return nil, err
	}
	concerts := map[int64][][]int64{}
	for _, date := range dates {
		own := concerts[date.PackageID]
		if date.Concert >= len(own) {
			own = append(own, nil)
		}
		own[len(own)-1] = append(own[len(own)-1], date.PerformanceID)
		concerts[date.PackageID] = own
	}
	all := make([]Package, len(rows))
	for i, row := range rows {
		all[i] = Package{
			ID: row.ID, Type: Type(row.Type), Name: row.Name, Description: row.Description, Concerts: concerts[row.ID], Published: row.Published,
			SaleFrom: row.SaleFrom, SaleUntil: row.SaleUntil, PreviousID: row.PreviousID, RenewUntil: row.RenewUntil, Version: row.Version,
		}
		if row.RehearsalID != nil {
			all[i].RehearsalID = *row.RehearsalID
		}
		if err := json.Unmarshal(row.Terms, &all[i].Terms); err != nil {
			return nil, fmt.Errorf("package %d: %w", row.ID, err)
		}
	}
	return all, nil
}

// ByID returns a package as q sees it, published or not, or the refusal.
func ByID(ctx context.Context, q db.Querier, id int64) (Package, error) {
	found, err := read(ctx, q, &id)
	if err != nil {
		return Package{}, err
	}
	if len(found) == 0 {
		return Package{}, notFound()
	}
	return found[0], nil
}
