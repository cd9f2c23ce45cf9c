package halls

import (
	"cmp"
	"context"
	"encoding/json"

	"parkett/server/catalogue/halls/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/platform/i18n"
)

// mainSite always exists, and goes by the venue's name until it is given one.
const mainSite = "main"

// Site is one of the organisation's buildings.
type Site struct {
	Slug    string    `json:"slug" doc:"It stands in addresses, and never changes."`
	Version int64     `json:"version"`
	Name    string    `json:"name" doc:"In the caller's language."`
	Names   i18n.Text `json:"names"`
	Halls   int       `json:"halls"`
}

// Sites is all sites, the main one first.
type Sites struct {
	Items []Site `json:"items"`
}

// NewSite is a site to add.
type NewSite struct {
	Names i18n.Text `json:"names"`
}

// SiteChange renames a site.
type SiteChange struct {
	Version int64     `json:"version"`
	Names   i18n.Text `json:"names"`
}

func (s *Service) sites(ctx context.Context) (Sites, error) {
	venue, err := s.settings.Current(ctx)
	if err != nil {
		return Sites{}, err
	}
	rows, err := sql.New(s.pool).Sites(ctx)
	sites := Sites{Items: make([]Site, len(rows))}
	for i, row := range rows {
		site := Site{Slug: row.Slug, Version: row.Version, Halls: row.Halls}
		if err := json.Unmarshal(row.Name, &site.Names); err != nil {
			return Sites{}, err
		}
		site.Name = cmp.Or(site.Names.In(i18n.From(ctx)), venue.Name)
		sites.Items[i] = site
	}
	return sites, err
}

func lockSite(ctx context.Context, tx *db.Tx, slug string) (version int64, err error) {
	if version, err = sql.New(tx).LockSite(ctx, slug); db.NoRows(err) {
		return 0, fault.New(fault.NotFound, "site_not_found", "There is no such site.").With(fault.Facts{Field: "site"})
	}
	return version, err
}

func (s *Service) addSite(ctx context.Context, wanted NewSite) (Sites, error) {
	names, err := tidyNames(wanted.Names, false)
	if err != nil {
		return Sites{}, err
	}
	encoded, err := json.Marshal(names)
	if err != nil {
		return Sites{}, err
	}
	err = s.pool.InTx(ctx, func(tx *db.Tx) error {
		return underFreeSlug(names, "site", func(slug string) (bool, error) {
			httpx.Describe(ctx, slug)
			added, err := sql.New(tx).AddSite(ctx, slug, encoded)
			return added > 0, err
		})
	})
	if err != nil {
		return Sites{}, err
	}
	return s.sites(ctx)
}

func (s *Service) editSite(ctx context.Context, slug string, version int64, work func(*sql.Queries) error) (Sites, error) {
	err := s.pool.InTx(ctx, func(tx *db.Tx) error {
		present, err := lockSite(ctx, tx, slug)
		if err != nil {
			return err
		}
		if present != version {
			return fault.Stale("site")
		}
		httpx.Describe(ctx, slug)
		return work(sql.New(tx))
	})
	if err != nil {
		return Sites{}, err
	}
	return s.sites(ctx)
}

func (s *Service) renameSite(ctx context.Context, slug string, wanted SiteChange) (Sites, error) {
	names, err := tidyNames(wanted.Names, slug == mainSite)
	if err != nil {
		return Sites{}, err
	}
	encoded, err := json.Marshal(names)
	if err != nil {
		return Sites{}, err
	}
	return s.editSite(ctx, slug, wanted.Version, func(q *sql.Queries) error { return q.RenameSite(ctx, encoded, slug) })
}

func (s *Service) removeSite(ctx context.Context, slug string, version int64) (Sites, error) {
	return s.editSite(ctx, slug, version, func(q *sql.Queries) error {
		if slug == mainSite {
			return fault.New(fault.Conflict, "main_site", "The main site cannot be deleted.")
		}
		err := q.DeleteSite(ctx, slug)
		if db.Violation(err) {
			return fault.New(fault.Conflict, "site_in_use", "The site has halls. Move or delete them first.")
		}
		return err
	})
}
