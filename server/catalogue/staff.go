package catalogue

import (
	"context"
	"net/http"
	"time"

	"parkett/server/catalogue/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/httpx"
	"parkett/server/platform/i18n"
)

// StaffPerformance is a performance in a list that staff choose from.
type StaffPerformance struct {
	ID        string    `json:"id"`
	EventID   string    `json:"eventId"`
	Title     string    `json:"title"`
	Hall      string    `json:"hall"`
	StartsAt  time.Time `json:"startsAt"`
	SeatCount int       `json:"seatCount"`
	Cancelled bool      `json:"cancelled"`
	Draft     bool      `json:"draft" doc:"It or its event is not published, so it cannot be sold."`
}

// StaffPerformances are listed nearest in time first.
type StaffPerformances struct {
	Items []StaffPerformance `json:"items"`
}

type staffPerformanceQuery struct {
	Search string `query:"q" maxLength:"200" doc:"Words from the event's texts."`
	Past   bool   `query:"past" doc:"Those that began over 12 hours ago, in place of the others."`
	ID     string `query:"id" doc:"Only this one, whenever it is."`
	Drafts bool   `query:"drafts" doc:"Also those that are not published."`
	Limit  int    `query:"limit" default:"200" minimum:"1" maximum:"1000"`
}

// StaffRoutes registers the list that every role chooses a performance from.
func (c *Catalogue) StaffRoutes(api *httpx.API) {
	httpx.Register(api, httpx.StaffRoute("listStaffPerformances", http.MethodGet, "/performances", "catalogue:read", "Performances to choose from, without rehearsals"),
		func(ctx context.Context, in *staffPerformanceQuery) (*httpx.JSON[StaffPerformances], error) {
			rows, err := sql.New(c.pool).PerformancesForStaff(ctx, sql.PerformancesForStaffParams{
				Patterns: searchPatterns(in.Search), ID: db.ParseID(in.ID), Past: in.Past, Drafts: in.Drafts, PageSize: in.Limit,
			})
			lang := i18n.From(ctx)
			items := make([]StaffPerformance, len(rows))
			for i, row := range rows {
				items[i] = StaffPerformance{
					ID: db.FormatID(row.ID), EventID: db.FormatID(row.EventID), Title: row.Title.In(lang), Hall: row.Hall.In(lang),
					StartsAt: row.StartsAt, SeatCount: row.SeatCount, Cancelled: row.Cancelled, Draft: !row.Published,
				}
			}
			return httpx.Reply(StaffPerformances{Items: items}, err)
		})
}
