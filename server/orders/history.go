package orders

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"parkett/server/catalogue"
	"parkett/server/orders/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/settings"
)

// Group is a part of a customer's list of orders. Each order is in one.
type Group string

// The groups.
const (
	Subscription Group = "subscription"
	Upcoming     Group = "upcoming"
	OnHold       Group = "reserved"
	Past         Group = "past"
	Returned     Group = "returned"
)

// HistoryRequest names a page of a customer's orders.
type HistoryRequest struct {
	Group  Group  `query:"group" enum:"subscription,upcoming,reserved,past,returned" default:"upcoming"`
	Site   string `query:"site" doc:"Only orders for a performance at this site."`
	Offset int    `query:"offset" minimum:"0"`
}

// History is one page of one group.
type History struct {
	Items    []View           `json:"items" doc:"What lies ahead with the nearest first, and the rest with the latest first."`
	Counts   map[Group]int    `json:"counts" doc:"Orders in each group, at the site if one was named."`
	PageSize int              `json:"pageSize"`
	Sites    []catalogue.Site `json:"sites" doc:"Those where the customer has orders, and the one that was named."`
}

func groupOf(row sql.ShelvedRow) Group {
	switch {
	case row.Returned:
		return Returned
	case row.Reserved:
		return OnHold
	case !row.Upcoming:
		return Past
	case row.Subscription:
		return Subscription
	}
	return Upcoming
}

func history(ctx context.Context, q db.Querier, venue settings.Venue, customerID uuid.UUID, request HistoryRequest) (History, error) {
	sites, err := catalogue.Sites(ctx, q, venue)
	if err != nil {
		return History{}, err
	}
	if request.Site != "" && !slices.ContainsFunc(sites, func(site catalogue.Site) bool { return site.Slug == request.Site }) {
		return History{}, fault.New(fault.NotFound, "site_not_found", "There is no such site.")
	}
	rows, err := sql.New(q).Shelved(ctx, customerID)
	if err != nil {
		return History{}, err
	}
	page := History{PageSize: venue.OrdersPerPage, Counts: map[Group]int{Subscription: 0, Upcoming: 0, OnHold: 0, Past: 0, Returned: 0}}
	visited := map[string]bool{request.Site: true}
	var ids []uuid.UUID
	for _, row := range rows {
		for _, site := range row.Sites {
			visited[site] = true
		}
		if request.Site != "" && !slices.Contains(row.Sites, request.Site) {
			continue
		}
		if page.Counts[groupOf(row)]++; groupOf(row) == request.Group {
			ids = append(ids, row.ID)
		}
	}
	page.Sites = slices.DeleteFunc(sites, func(site catalogue.Site) bool { return !visited[site.Slug] })
	if request.Group == Past || request.Group == Returned {
		slices.Reverse(ids)
	}
	ids = ids[min(request.Offset, len(ids)):]
	shown := make([]Order, min(page.PageSize, len(ids)))
	for i := range shown {
		if shown[i], err = ByID(ctx, q, ids[i]); err != nil {
			return History{}, err
		}
	}
	page.Items, err = showAll(ctx, q, shown)
	return page, err
}
