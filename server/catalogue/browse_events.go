package catalogue

import (
	"context"
	"encoding/json"
	"slices"
	"time"

	"parkett/server/catalogue/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/i18n"
)

// EventView is an event in a list.
type EventView struct {
	ID           string            `json:"id"`
	Slug         string            `json:"slug"`
	Genre        string            `json:"genre"`
	Title        string            `json:"title"`
	Summary      string            `json:"summary"`
	Ensemble     string            `json:"ensemble"`
	Minutes      int               `json:"minutes"`
	PictureURL   string            `json:"pictureUrl"`
	Availability Availability      `json:"availability" enum:"tickets,notOnSale,soldOut,cancelled,passed,priority,select,limited,paused"`
	Performances []PerformanceView `json:"performances" doc:"By date. In a list, only those that match the filter."`
}

// EventDetail is an event on its own page.
type EventDetail struct {
	EventView
	Description string     `json:"description" doc:"Plain text; a blank line parts paragraphs."`
	Programme   []WorkView `json:"programme"`
	Access      string     `json:"access,omitempty" doc:"What is offered to visitors with disabilities, as plain text."`
	Streaming   string     `json:"streaming,omitempty" doc:"Whether and how it can be followed from home, as plain text."`
}

// WorkView is one piece in a programme.
type WorkView struct {
	Composer string `json:"composer"`
	Work     string `json:"work"`
}

// EventQuery filters events.
type EventQuery struct {
	Search string `query:"q" maxLength:"200" doc:"Words in any order, letter case or accents, in any of the event's languages."`
	From   string `query:"from" format:"date" doc:"The first day, in the venue's zone. Without it, only what is still to come."`
	To     string `query:"to" format:"date" doc:"The last day."`
	Genre  string `query:"genre" maxLength:"100"`
	Hall   string `query:"hall" maxLength:"100" doc:"A hall's slug."`
	Page
}

// EventList is a page of events.
type EventList struct {
	Items []EventView `json:"items"`
	Total int         `json:"total" doc:"On all pages; 0 past the last."`
}

// Filters are the genres and halls that have something coming.
type Filters struct {
	Genres []string   `json:"genres"`
	Halls  []HallView `json:"halls"`
}

func (q EventQuery) params(zone *time.Location) (sql.FindEventsParams, error) {
	params := sql.FindEventsParams{
		StartsFrom: time.Now(), StartsBefore: time.Now().AddDate(100, 0, 0),
		Genre: q.Genre, Hall: q.Hall, Patterns: searchPatterns(q.Search), PageSize: q.Limit, Skipped: q.Offset,
	}
	// The format was checked on the way in, so only an absent day fails to parse.
	if from, err := time.ParseInLocation(time.DateOnly, q.From, zone); err == nil {
		params.StartsFrom = from
	}
	if to, err := time.ParseInLocation(time.DateOnly, q.To, zone); err == nil {
		params.StartsBefore = to.AddDate(0, 0, 1)
		if q.From > q.To {
			return params, fault.InvalidField("to", "invalid_dates", "The last day is before the first.")
		}
	}
	return params, nil
}

func searchPatterns(search string) []string {
	patterns := []string{}
	// Words holds only letters and digits, so nothing in it is special to LIKE.
	for _, word := range i18n.Words(search) {
		patterns = append(patterns, "%"+word+"%")
	}
	return patterns
}

func (c *Catalogue) listEvents(ctx context.Context, query EventQuery) (EventList, error) {
	venue, err := c.settings.Current(ctx)
	if err != nil {
		return EventList{}, err
	}
	params, err := query.params(venue.Zone)
	if err != nil {
		return EventList{}, err
	}
	rows, err := sql.New(c.pool).FindEvents(ctx, params)
	if err != nil {
		return EventList{}, err
	}
	var ids []int64
	for _, row := range rows {
		ids = append(ids, row.PerformanceIds...)
	}
	performances, err := ReadPerformances(ctx, c.pool, ids)
	if err != nil {
		return EventList{}, err
	}
	byEvent := map[string][]Performance{}
	for _, p := range performances {
		byEvent[p.EventSlug] = append(byEvent[p.EventSlug], p)
	}
	list := EventList{Items: make([]EventView, len(rows))}
	for i, row := range rows {
		list.Total = row.Total
		if list.Items[i], err = c.eventView(ctx, row.Event, byEvent[row.Event.Slug]); err != nil {
			return EventList{}, err
		}
	}
	return list, nil
}

func (c *Catalogue) showEvent(ctx context.Context, slug string) (EventDetail, error) {
	return c.eventDetail(ctx, slug, false)
}

// PreviewEvent returns an event's page as it will be once the event and all its dates are published.
func (c *Catalogue) PreviewEvent(ctx context.Context, slug string) (EventDetail, error) {
	return c.eventDetail(ctx, slug, true)
}

// EventNotFound is the refusal of a slug or an id that names no event.
func EventNotFound() error {
	return fault.New(fault.NotFound, "event_not_found", "There is no such event.")
}

func (c *Catalogue) eventDetail(ctx context.Context, slug string, withDrafts bool) (EventDetail, error) {
	row, err := sql.New(c.pool).EventBySlug(ctx, slug)
	if db.NoRows(err) || err == nil && !row.Published && !withDrafts {
		return EventDetail{}, EventNotFound()
	}
	if err != nil {
		return EventDetail{}, err
	}
	event := row.Event
	performances, err := performancesOfEvent(ctx, c.pool, event.ID)
	if err != nil {
		return EventDetail{}, err
	}
	performances = slices.DeleteFunc(performances, func(p Performance) bool { return p.Draft && !withDrafts })
	var programme []Work
	if err := json.Unmarshal(event.Programme, &programme); err != nil {
		return EventDetail{}, err
	}
	lang := i18n.From(ctx)
	detail := EventDetail{
		Description: event.Description.In(lang), Programme: make([]WorkView, len(programme)),
		Access: event.Access.In(lang), Streaming: event.Streaming.In(lang),
	}
	for i, work := range programme {
		detail.Programme[i] = WorkView{Composer: work.Composer, Work: work.Work.In(lang)}
	}
	detail.EventView, err = c.eventView(ctx, event, performances)
	return detail, err
}

func (c *Catalogue) eventView(ctx context.Context, event sql.Event, performances []Performance) (EventView, error) {
	views, err := c.views(ctx, performances)
	if err != nil {
		return EventView{}, err
	}
	labels := make([]Availability, len(views))
	for i, view := range views {
		labels[i] = view.Availability
	}
	lang := i18n.From(ctx)
	return EventView{
		ID: db.FormatID(event.ID), Slug: event.Slug, Genre: event.Genre, Minutes: event.Minutes,
		Title: event.Title.In(lang), Summary: event.Summary.In(lang), Ensemble: event.Ensemble.In(lang),
		PictureURL: PictureURL(event.PictureHash), Availability: eventLabel(labels), Performances: views,
	}, nil
}

func (c *Catalogue) listFilters(ctx context.Context) (Filters, error) {
	genres, err := sql.New(c.pool).UpcomingGenres(ctx)
	if err != nil {
		return Filters{}, err
	}
	halls, err := sql.New(c.pool).UpcomingHalls(ctx)
	filters := Filters{Genres: append([]string{}, genres...), Halls: make([]HallView, len(halls))}
	for i, hall := range halls {
		filters.Halls[i] = HallView{Slug: hall.Slug, Name: hall.Name.In(i18n.From(ctx))}
	}
	return filters, err
}
