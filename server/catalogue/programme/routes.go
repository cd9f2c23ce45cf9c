package programme

import (
	"context"
	"net/http"

	"parkett/server/catalogue"
	"parkett/server/catalogue/programme/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/httpx"
	"parkett/server/platform/i18n"
)

// longestEvent has room for every text at its longest, in every language.
const longestEvent = 1 << 20

type (
	nothing     struct{}
	with[T any] struct{ Body T }
	inLanguage  struct {
		httpx.ByID
		Language string `query:"lang" enum:"sv,en,en-US,de,es,ht" doc:"The caller's if absent."`
	}
	upload struct {
		RawBody []byte `contentType:"application/octet-stream"`
	}
)

func editing(id, method, path, summary string) httpx.Route {
	return httpx.StaffRoute(id, method, path, "catalogue:edit", summary)
}

func taking(most int64, route httpx.Route) httpx.Route {
	route.MaxBody = most
	return route
}

// answer registers a route that does its work in one transaction.
func answer[In, Out any](s *Service, api *httpx.API, route httpx.Route, work func(context.Context, *desk, *In) (Out, error)) {
	httpx.Register(api, route, func(ctx context.Context, in *In) (*httpx.JSON[Out], error) {
		return httpx.Reply(atDesk(ctx, s, func(d *desk) (Out, error) { return work(ctx, d, in) }))
	})
}

// byID registers a route that reads.
func byID[Out any](s *Service, api *httpx.API, route httpx.Route, read func(*desk, context.Context, int64) (Out, error)) {
	answer(s, api, route, func(ctx context.Context, d *desk, in *httpx.ByID) (Out, error) {
		return read(d, ctx, db.ParseID(in.ID))
	})
}

// deleting registers a route that deletes one version of something.
func deleting(s *Service, api *httpx.API, route httpx.Route, remove func(*desk, context.Context, int64, int) error) {
	httpx.Register(api, route, func(ctx context.Context, in *httpx.AtVersion) (*struct{}, error) {
		return atDesk(ctx, s, func(d *desk) (*struct{}, error) { return nil, remove(d, ctx, db.ParseID(in.ID), in.Version) })
	})
}

// Routes registers the routes that edit the catalogue.
func (s *Service) Routes(api *httpx.API) {
	s.eventRoutes(api)
	s.performanceRoutes(api)
	s.previewRoutes(api)
	s.priceTypeRoutes(api)
	s.priceTableRoutes(api)
	s.vatRoutes(api)
}

func (s *Service) eventRoutes(api *httpx.API) {
	eventAfter := func(ctx context.Context, d *desk, id int64, err error) (Event, error) {
		if err != nil {
			return Event{}, err
		}
		return d.event(ctx, id)
	}

	answer(s, api, editing("listStaffEvents", http.MethodGet, "/events", "The events, drafts too"),
		func(ctx context.Context, d *desk, in *EventQuery) (EventList, error) { return d.events(ctx, *in) })
	byID(s, api, editing("getStaffEvent", http.MethodGet, "/events/{id}", "An event in every language, with its dates"), (*desk).event)
	answer(s, api, taking(longestEvent, editing("addEvent", http.MethodPost, "/events", "Add an event, as a draft")),
		func(ctx context.Context, d *desk, in *with[EventTexts]) (Event, error) {
			id, err := d.addEvent(ctx, in.Body)
			return eventAfter(ctx, d, id, err)
		})
	answer(s, api, taking(longestEvent, editing("changeEvent", http.MethodPut, "/events/{id}", "Replace an event's texts and picture")),
		func(ctx context.Context, d *desk, in *httpx.ByIDWith[EventChange]) (Event, error) {
			id := db.ParseID(in.ID)
			return eventAfter(ctx, d, id, d.changeEvent(ctx, id, in.Body))
		})
	answer(s, api, editing("publishEvent", http.MethodPut, "/events/{id}/publishing", "Publish an event now or later, or make it a draft"),
		func(ctx context.Context, d *desk, in *httpx.ByIDWith[PublishingChange]) (Event, error) {
			id := db.ParseID(in.ID)
			return eventAfter(ctx, d, id, d.publishEvent(ctx, id, in.Body))
		})
	answer(s, api, editing("copyEvent", http.MethodPost, "/events/{id}/copies", "Copy an event, as a draft"),
		func(ctx context.Context, d *desk, in *httpx.ByIDWith[EventCopy]) (Event, error) {
			id, err := d.copyEvent(ctx, db.ParseID(in.ID), in.Body)
			return eventAfter(ctx, d, id, err)
		})
	answer(s, api, editing("addPerformances", http.MethodPost, "/events/{id}/performances", "Add one date or a run of them: all or none"),
		func(ctx context.Context, d *desk, in *httpx.ByIDWith[Run]) (Event, error) {
			id := db.ParseID(in.ID)
			return eventAfter(ctx, d, id, d.addRun(ctx, id, in.Body))
		})
	byID(s, api, editing("weighEventDeletion", http.MethodGet, "/events/{id}/deletion", "What deleting an event would affect"), (*desk).eventEffects)
	deleting(s, api, editing("deleteEvent", http.MethodDelete, "/events/{id}", "Delete an event without sales, with its dates"), (*desk).deleteEvent)

	httpx.Register(api, taking(MaxPictureBytes, editing("uploadPicture", http.MethodPost, "/pictures", "Upload a JPEG, PNG or WebP picture for an event")),
		func(ctx context.Context, in *upload) (*httpx.JSON[Picture], error) {
			return httpx.Reply(s.savePicture(ctx, in.RawBody))
		})
}

func (s *Service) performanceRoutes(api *httpx.API) {
	const one = "/performances/{id}"
	byID(s, api, editing("getPerformanceTerms", http.MethodGet, one, "A performance with its terms and prices"), (*desk).performance)
	answer(s, api, editing("changePerformance", http.MethodPut, one, "Replace a performance's start and terms. With another hall, plan or distancing it gets a new id"),
		func(ctx context.Context, d *desk, in *httpx.ByIDWith[PerformanceChange]) (Performance, error) {
			id, err := d.changePerformance(ctx, db.ParseID(in.ID), in.Body)
			if err != nil {
				return Performance{}, err
			}
			return d.performance(ctx, id)
		})
	byID(s, api, editing("weighPerformanceDeletion", http.MethodGet, one+"/deletion", "What deleting a performance, or giving it new seats, would affect"),
		(*desk).performanceEffects)
	deleting(s, api, editing("deletePerformance", http.MethodDelete, one, "Delete a performance without sales"), (*desk).deletePerformance)
}

func (in inLanguage) context(ctx context.Context) context.Context {
	if in.Language == "" {
		return ctx
	}
	return i18n.With(ctx, in.Language)
}

func (s *Service) previewRoutes(api *httpx.API) {
	httpx.Register(api, editing("previewEvent", http.MethodGet, "/events/{id}/preview", "An event as the shop will show it once all of it is published"),
		func(ctx context.Context, in *inLanguage) (*httpx.JSON[catalogue.EventDetail], error) {
			event, err := sql.New(s.Pool).Event(ctx, db.ParseID(in.ID))
			if err != nil {
				return nil, orMissing(err, catalogue.EventNotFound())
			}
			return httpx.Reply(s.Catalogue.PreviewEvent(in.context(ctx), event.Slug))
		})
	httpx.Register(api, httpx.StaffRoute("previewPerformance", http.MethodGet, "/performances/{id}/preview", "catalogue:read", "A performance as the shop shows it, also while it is a draft"),
		func(ctx context.Context, in *inLanguage) (*httpx.JSON[catalogue.PerformanceDetail], error) {
			offer, err := s.Catalogue.OfferOrDraft(ctx, db.ParseID(in.ID))
			if err != nil {
				return nil, err
			}
			return httpx.Reply(s.Catalogue.Detail(in.context(ctx), offer))
		})
}
