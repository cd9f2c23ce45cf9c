package programme

import (
	"context"
	"time"

	"parkett/server/catalogue"
	"parkett/server/catalogue/programme/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/i18n"
)

// EventQuery filters the events.
type EventQuery struct {
	Search string `query:"q" maxLength:"200"`
	Show   string `query:"show" enum:"current,drafts,past,all" default:"current" doc:"Current events have a date to come, or no date yet."`
	catalogue.Page
}

// EventRow is an event in a list.
type EventRow struct {
	ID         string     `json:"id"`
	Title      string     `json:"title"`
	Ensemble   string     `json:"ensemble"`
	PictureURL string     `json:"pictureUrl"`
	Publishing Publishing `json:"publishing"`
	Dates      int        `json:"dates"`
	DraftDates int        `json:"draftDates"`
	FirstStart time.Time  `json:"firstStart,omitzero" required:"false"`
	LastStart  time.Time  `json:"lastStart,omitzero" required:"false"`
}

// EventList is a page of events.
type EventList struct {
	Items []EventRow `json:"items"`
	Total int        `json:"total" doc:"On all pages; 0 past the last."`
}

// Date is a performance in a list.
type Date struct {
	ID         string                 `json:"id"`
	Title      string                 `json:"title"`
	StartsAt   time.Time              `json:"startsAt"`
	SaleFrom   time.Time              `json:"saleFrom"`
	Hall       string                 `json:"hall"`
	PriceTable string                 `json:"priceTable" doc:"Empty if it has prices of its own."`
	Publishing Publishing             `json:"publishing"`
	Sale       catalogue.Availability `json:"sale" enum:"tickets,notOnSale,cancelled,passed,priority" doc:"How the sale window stands, published or not."`
	Paused     bool                   `json:"paused"`
	SeatCount  int                    `json:"seatCount"`
	Sold       int                    `json:"sold"`
	Held       int                    `json:"held"`
}

func (d *desk) events(ctx context.Context, query EventQuery) (EventList, error) {
	params := sql.FindEventsParams{Show: query.Show, Patterns: []string{}, PageSize: query.Limit, Skipped: query.Offset}
	// Words holds only letters and digits, so nothing in it is special to LIKE.
	for _, word := range i18n.Words(query.Search) {
		params.Patterns = append(params.Patterns, "%"+word+"%")
	}
	rows, err := d.q.FindEvents(ctx, params)
	list, lang := EventList{Items: make([]EventRow, len(rows))}, i18n.From(ctx)
	for i, row := range rows {
		item := EventRow{
			ID: db.FormatID(row.ID), Title: row.Title.In(lang), Ensemble: row.Ensemble.In(lang), PictureURL: catalogue.PictureURL(row.PictureHash),
			Publishing: d.publishing(row.PublishAt), Dates: row.Dates, DraftDates: row.Drafts,
		}
		if row.Dates > 0 {
			item.FirstStart, item.LastStart = row.FirstStart, row.LastStart
		}
		list.Items[i], list.Total = item, row.Total
	}
	return list, err
}

func (d *desk) dates(ctx context.Context, ids []int64) ([]Date, error) {
	rows, err := d.q.Dates(ctx, ids)
	dates, lang := make([]Date, len(rows)), i18n.From(ctx)
	for i, row := range rows {
		when := catalogue.Schedule{
			StartsAt: row.StartsAt, PriorityFrom: row.PriorityFrom, SaleFrom: row.SaleFrom, SaleUntil: row.SaleUntil, Cancelled: row.Cancelled,
			Programme: row.Programme, Ballot: row.Ballot,
		}
		dates[i] = Date{
			ID: db.FormatID(row.ID), Title: row.Title.In(lang), StartsAt: row.StartsAt, SaleFrom: row.SaleFrom, Hall: row.Hall.In(lang),
			PriceTable: row.PriceTable, Publishing: d.publishing(row.PublishAt), Sale: when.Window(d.now),
			Paused: row.Paused, SeatCount: row.SeatCount, Sold: row.Sold, Held: row.Held,
		}
	}
	return dates, err
}
