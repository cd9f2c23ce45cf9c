// Package halls owns the staff's work on sites, halls and their plans.
package halls

import (
	"cmp"
	"context"
	"encoding/json"
	"time"

	"parkett/seatmaps"
	"parkett/server/catalogue/halls/internal/sql"
	"parkett/server/platform/cache"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/platform/i18n"
	"parkett/server/settings"
)

const (
	allHalls = -1
	// plansAtOnce is how many plans a node reads or revises at a time. A large one takes a core for seconds.
	plansAtOnce = 2
)

// Service answers the staff's routes.
type Service struct {
	pool      *db.Pool
	settings  *settings.Store
	summaries *cache.Cache[string, Summary]
	benches   chan struct{}
}

// New returns a service on pool.
func New(pool *db.Pool, store *settings.Store) *Service {
	s := &Service{pool: pool, settings: store, benches: make(chan struct{}, plansAtOnce)}
	// A plan is named by its hash, so its summary never grows old.
	s.summaries = cache.New(365*24*time.Hour, 1000, func(ctx context.Context, hash string) (Summary, error) {
		plan, err := readPlan(ctx, pool, hash)
		if err != nil {
			return Summary{}, err
		}
		return summarise(plan), nil
	})
	return s
}

// Hall is a room with its present plan.
type Hall struct {
	ID       string    `json:"id"`
	Version  int64     `json:"version"`
	Slug     string    `json:"slug"`
	Name     string    `json:"name" doc:"In the caller's language."`
	Names    i18n.Text `json:"names"`
	Site     string    `json:"site" doc:"Its slug."`
	SiteName string    `json:"siteName"`
	PlanHash string    `json:"planHash"`
	PlanURL  string    `json:"planUrl"`
	Summary
	Performances int `json:"performances" doc:"All that it has had or will have, with rehearsals."`
	Upcoming     int `json:"upcoming" doc:"Performances to come. They keep their plan when the hall gets a new one."`
	OnOlderPlans int `json:"onOlderPlans" doc:"Those of upcoming that have another plan than the present."`
}

// Summary is what a plan holds.
type Summary struct {
	SeatCount int       `json:"seatCount" doc:"With the places of areas."`
	Bands     []string  `json:"bands" doc:"Best first."`
	Sections  []Section `json:"sections"`
}

// Section is a part of a hall.
type Section struct {
	seatmaps.Section
	Places int `json:"places"`
}

// Detail is a hall with its photos.
type Detail struct {
	Hall
	Photos map[string]string `json:"photos" doc:"Addresses by the name of a section."`
}

// List is all halls, by site.
type List struct {
	Items []Hall `json:"items"`
}

func summarise(plan *seatmaps.Plan) Summary {
	summary := Summary{SeatCount: plan.PlaceCount(), Bands: plan.Bands, Sections: make([]Section, len(plan.Sections))}
	for i, section := range plan.Sections {
		summary.Sections[i].Section = section
	}
	for _, row := range plan.Rows {
		summary.Sections[row.Section].Places += len(row.Seats)
	}
	for _, area := range plan.Areas {
		summary.Sections[area.Section].Places += area.Capacity
	}
	return summary
}

func (s *Service) list(ctx context.Context, id int64) (List, error) {
	venue, err := s.settings.Current(ctx)
	if err != nil {
		return List{}, err
	}
	rows, err := sql.New(s.pool).Halls(ctx, id)
	if err != nil {
		return List{}, err
	}
	language, list := i18n.From(ctx), List{Items: make([]Hall, len(rows))}
	for i, row := range rows {
		summary, err := s.summaries.Get(ctx, row.PlanHash)
		if err != nil {
			return List{}, err
		}
		var site i18n.Text
		if err := json.Unmarshal(row.SiteName, &site); err != nil {
			return List{}, err
		}
		list.Items[i] = Hall{
			ID: db.FormatID(row.ID), Version: row.Version, Slug: row.Slug, Name: row.Name.In(language), Names: row.Name,
			Site: row.Site, SiteName: cmp.Or(site.In(language), venue.Name),
			PlanHash: row.PlanHash, PlanURL: httpx.Prefix + "/plans/" + row.PlanHash, Summary: summary,
			Performances: row.Performances, Upcoming: row.Upcoming, OnOlderPlans: row.OnOlderPlans,
		}
	}
	return list, nil
}

func (s *Service) show(ctx context.Context, id int64) (Detail, error) {
	list, err := s.list(ctx, id)
	if err != nil {
		return Detail{}, err
	}
	if len(list.Items) == 0 {
		return Detail{}, hallNotFound()
	}
	photos, err := sql.New(s.pool).Photos(ctx, id)
	detail := Detail{Hall: list.Items[0], Photos: map[string]string{}}
	for _, photo := range photos {
		detail.Photos[photo.Section] = httpx.Prefix + "/pictures/" + photo.PictureHash
	}
	return detail, err
}

func hallNotFound() error {
	return fault.New(fault.NotFound, "hall_not_found", "There is no such hall.")
}
