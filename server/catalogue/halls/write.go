package halls

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"parkett/seatmaps"
	"parkett/server/catalogue"
	"parkett/server/catalogue/halls/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/platform/i18n"
)

// NewHall is a hall to add.
type NewHall struct {
	Names i18n.Text `json:"names"`
	Site  string    `json:"site" maxLength:"100" pattern:"^[a-z0-9-]+$"`
	Plan  Revision  `json:"plan"`
}

// HallChange renames a hall or moves it.
type HallChange struct {
	Version int64     `json:"version"`
	Names   i18n.Text `json:"names"`
	Site    string    `json:"site" maxLength:"100" pattern:"^[a-z0-9-]+$"`
}

// PlanChange gives a hall a new plan.
type PlanChange struct {
	Version int64    `json:"version"`
	Plan    Revision `json:"plan"`
}

// tidyNames refuses a name that is missing in every language, unless it is optional.
func tidyNames(typed i18n.Text, optional bool) (i18n.Text, error) {
	names := i18n.Text{}
	for language, name := range typed {
		names[language] = seatmaps.CleanText(name)
	}
	if names = names.Tidied(); len(names) == 0 && !optional {
		return nil, fault.InvalidField("names", "names_required", "Give a name in at least one language.")
	}
	return names, names.Within("names", seatmaps.MaxLabelLength)
}

// underFreeSlug tries slugs made of a name until add takes one.
func underFreeSlug(names i18n.Text, fallback string, add func(slug string) (added bool, err error)) error {
	plain := strings.FieldsFunc(strings.Join(i18n.Words(names.In(i18n.Default)), " "), func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') })
	base := cmp.Or(strings.TrimRight(fmt.Sprintf("%.60s", strings.Join(plain, "-")), "-"), fallback)
	for n, slug := 1, base; ; slug = fmt.Sprintf("%s-%d", base, n) {
		if added, err := add(slug); added || err != nil {
			return err
		}
		n++
	}
}

func (s *Service) add(ctx context.Context, wanted NewHall) (Detail, error) {
	names, err := tidyNames(wanted.Names, false)
	if err != nil {
		return Detail{}, err
	}
	revised, err := s.revise(ctx, wanted.Plan)
	if err != nil {
		return Detail{}, err
	}
	var id int64
	err = s.pool.InTx(ctx, func(tx *db.Tx) error {
		if _, err := lockSite(ctx, tx, wanted.Site); err != nil {
			return err
		}
		hash, err := catalogue.SavePlan(ctx, tx, revised.Plan)
		if err != nil {
			return err
		}
		return underFreeSlug(names, "hall", func(slug string) (bool, error) {
			id, err = sql.New(tx).AddHall(ctx, sql.AddHallParams{Slug: slug, Name: names, Site: wanted.Site, PlanHash: hash})
			if db.NoRows(err) {
				return false, nil
			}
			return true, err
		})
	})
	if err != nil {
		return Detail{}, err
	}
	httpx.Describe(ctx, fmt.Sprintf("%s, %d places", names.In(i18n.Default), revised.Plan.PlaceCount()))
	return s.show(ctx, id)
}

// withHall runs work on a locked hall. A version of nil is any.
func (s *Service) withHall(ctx context.Context, id int64, version *int64, work func(*db.Tx, sql.LockHallRow) error) error {
	return s.pool.InTx(ctx, func(tx *db.Tx) error {
		hall, err := sql.New(tx).LockHall(ctx, id)
		switch {
		case db.NoRows(err):
			return hallNotFound()
		case err != nil:
			return err
		case version != nil && *version != hall.Version:
			return fault.Stale("hall")
		}
		httpx.Describe(ctx, hall.Name.In(i18n.Default))
		return work(tx, hall)
	})
}

// edit is withHall for a route that answers with the hall.
func (s *Service) edit(ctx context.Context, id int64, version *int64, work func(*db.Tx, sql.LockHallRow) error) (Detail, error) {
	if err := s.withHall(ctx, id, version, work); err != nil {
		return Detail{}, err
	}
	return s.show(ctx, id)
}

func (s *Service) change(ctx context.Context, id int64, wanted HallChange) (Detail, error) {
	names, err := tidyNames(wanted.Names, false)
	if err != nil {
		return Detail{}, err
	}
	return s.edit(ctx, id, &wanted.Version, func(tx *db.Tx, _ sql.LockHallRow) error {
		if _, err := lockSite(ctx, tx, wanted.Site); err != nil {
			return err
		}
		return sql.New(tx).ChangeHall(ctx, names, wanted.Site, id)
	})
}

// changePlan touches no performance: each has the hash of the plan that it was made with.
func (s *Service) changePlan(ctx context.Context, id int64, wanted PlanChange) (Detail, error) {
	revised, err := s.revise(ctx, wanted.Plan)
	if err != nil {
		return Detail{}, err
	}
	return s.edit(ctx, id, &wanted.Version, func(tx *db.Tx, _ sql.LockHallRow) error {
		hash, err := catalogue.SavePlan(ctx, tx, revised.Plan)
		if err != nil {
			return err
		}
		// A photo is copied, since older plans still have the old name.
		for was, is := range revised.renamed {
			if err := sql.New(tx).CopyPhoto(ctx, is, id, was); err != nil {
				return err
			}
		}
		return sql.New(tx).ChangePlan(ctx, hash, id)
	})
}

func (s *Service) remove(ctx context.Context, id, version int64) error {
	return s.withHall(ctx, id, &version, func(tx *db.Tx, _ sql.LockHallRow) error {
		sold, err := sql.New(tx).HallHasSales(ctx, id)
		if err != nil {
			return err
		}
		if sold {
			return fault.New(fault.Conflict, "has_sales", "Tickets have been sold in this hall, so it must stay.")
		}
		if err := sql.New(tx).DeletePhotos(ctx, id); err != nil {
			return err
		}
		if err = sql.New(tx).DeleteHall(ctx, id); db.Violation(err) {
			return fault.New(fault.Conflict, "hall_in_use", "The hall has performances. Delete them first.")
		}
		return err
	})
}
