package catalogue

import (
	"cmp"
	"context"
	"encoding/json"

	"parkett/server/catalogue/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/i18n"
	"parkett/server/settings"
)

// Site is one of the organisation's buildings. A new hall is in the site "main".
type Site struct {
	Slug string `json:"slug"`
	Name string `json:"name"`
}

// SaveSite adds or renames a site.
func SaveSite(ctx context.Context, tx *db.Tx, slug string, name i18n.Text) error {
	encoded, err := json.Marshal(name)
	if err != nil {
		return err
	}
	return sql.New(tx).SaveSite(ctx, slug, encoded)
}

// MoveHall puts a hall in a site.
func MoveHall(ctx context.Context, tx *db.Tx, hall Hall, site string) error {
	return sql.New(tx).MoveHall(ctx, site, hall.ID)
}

// Sites names every site in the caller's language.
func Sites(ctx context.Context, q db.Querier, venue settings.Venue) ([]Site, error) {
	rows, err := sql.New(q).Sites(ctx)
	sites := make([]Site, len(rows))
	for i, row := range rows {
		var name i18n.Text
		if err := json.Unmarshal(row.Name, &name); err != nil {
			return nil, err
		}
		sites[i] = Site{Slug: row.Slug, Name: cmp.Or(name.In(i18n.From(ctx)), venue.Name)}
	}
	return sites, err
}
