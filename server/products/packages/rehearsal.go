package packages

import (
	"context"

	"parkett/server/catalogue"
	"parkett/server/platform/db"
	"parkett/server/platform/i18n"
	"parkett/server/platform/money"
	"parkett/server/products/packages/internal/sql"
)

// AddForRehearsal makes a series of a rehearsal, which comes first, and other copies of its performance. It costs what its tickets do.
func AddForRehearsal(ctx context.Context, tx *db.Tx, dates []*catalogue.Offer) error {
	first := dates[0]
	c := Content{Type: Series, Name: i18n.Plain("TEST"), Description: i18n.Text{}, Published: true}
	for _, date := range dates {
		c.Concerts = append(c.Concerts, []string{db.FormatID(date.ID)})
	}
	for _, price := range first.Prices {
		c.Prices = append(c.Prices, Price{Band: first.Plan.Bands[price.Band], PriceTypeID: db.FormatID(price.TypeID), Amount: price.Amount * money.Amount(len(dates))})
	}
	_, err := insert(ctx, tx, c, nil, &first.ID)
	return err
}

// DeleteOfRehearsal deletes a rehearsal's series, whose orders are gone, and returns its other dates.
func DeleteOfRehearsal(ctx context.Context, tx *db.Tx, rehearsalID int64) ([]int64, error) {
	dates, err := sql.New(tx).RehearsalDates(ctx, rehearsalID)
	if err != nil {
		return nil, err
	}
	return dates, sql.New(tx).DeleteOfRehearsal(ctx, rehearsalID)
}
