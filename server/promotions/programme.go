package promotions

import (
	"context"
	"net/http"
	"slices"
	"strings"

	"parkett/server/basket"
	"parkett/server/catalogue"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/platform/i18n"
	"parkett/server/promotions/internal/sql"
)

// ProgrammeView is a programme as it is for one visitor.
type ProgrammeView struct {
	Title        string                      `json:"title"`
	Description  string                      `json:"description"`
	Open         bool                        `json:"open" doc:"The basket has one of its codes."`
	Performances []catalogue.PerformanceView `json:"performances" doc:"The coming ones that the code is for. Empty unless it is open."`
}

// BySlug is the input of a route about one programme.
type BySlug struct {
	Slug string `path:"slug"`
}

type programmeEntry struct {
	BySlug
	Body Entry
}

func programmeNotFound() error {
	return fault.New(fault.NotFound, "programme_not_found", "There is no such programme.")
}

// readProgramme finds a programme by its id or its slug.
func readProgramme(ctx context.Context, q db.Querier, id int64, slug string) (sql.ProgrammesRow, error) {
	rows, err := sql.New(q).Programmes(ctx, strings.ToLower(slug), id)
	if err != nil {
		return sql.ProgrammesRow{}, err
	}
	if len(rows) == 0 {
		return sql.ProgrammesRow{}, programmeNotFound()
	}
	return rows[0], nil
}

func (c code) opens(programmeID int64) bool {
	return c.ProgrammeID != nil && *c.ProgrammeID == programmeID
}

func (s *Service) comingDates(ctx context.Context, c code) ([]catalogue.PerformanceView, error) {
	views, err := s.Catalogue.Views(ctx, c.dates)
	return slices.DeleteFunc(views, func(p catalogue.PerformanceView) bool {
		return p.Availability == catalogue.Passed || p.Availability == catalogue.Cancelled
	}), err
}

func (s *Service) showProgramme(ctx context.Context, slug string) (ProgrammeView, error) {
	row, err := readProgramme(ctx, s.Pool, 0, slug)
	if err != nil {
		return ProgrammeView{}, err
	}
	lang := i18n.From(ctx)
	view := ProgrammeView{Title: row.Programme.Title.In(lang), Description: row.Programme.Description.In(lang), Performances: []catalogue.PerformanceView{}}
	keys, err := s.Keyring(ctx)
	if view.Open = keys.code != nil && keys.code.opens(row.Programme.ID); err == nil && view.Open {
		view.Performances, err = s.comingDates(ctx, *keys.code)
	}
	return view, err
}

// enterProgramme counts any other code as a wrong one, so the page tells nothing of those.
func (s *Service) enterProgramme(ctx context.Context, slug, typed string) (basket.View, error) {
	venue, err := s.Settings.Current(ctx)
	if err != nil {
		return basket.View{}, err
	}
	row, err := readProgramme(ctx, s.Pool, 0, slug)
	if err != nil {
		return basket.View{}, err
	}
	if keyOf(typed) == "" {
		return basket.View{}, refusal(fault.Invalid, "programme_code_required", "Enter the code.")
	}
	c, err := s.recognise(ctx, venue, typed, func(c code) bool { return c.opens(row.Programme.ID) })
	if fault.Code(err) == unknownCode {
		err = refusal(fault.Invalid, "programme_code_invalid", "The code does not open this programme.")
	}
	if err != nil {
		return basket.View{}, err
	}
	dates, err := s.comingDates(ctx, c)
	if err != nil {
		return basket.View{}, err
	}
	if len(dates) == 0 {
		return basket.View{}, refusal(fault.Conflict, "programme_no_dates", "There are no performances for this code.")
	}
	return s.apply(ctx, venue, c)
}

func (s *Service) programmeRoutes(api *httpx.API) {
	route := func(id, method, path, summary string) httpx.Route {
		return httpx.Route{ID: id, Method: method, Path: httpx.Prefix + "/programmes/{slug}" + path, Summary: summary, Access: httpx.Visitor}
	}
	httpx.Register(api, route("getProgramme", http.MethodGet, "", "A programme, with its performances if the basket has one of its codes"),
		func(ctx context.Context, in *BySlug) (*httpx.JSON[ProgrammeView], error) {
			return httpx.Reply(s.showProgramme(ctx, in.Slug))
		})
	httpx.Register(api, route("enterProgrammeCode", http.MethodPut, "/code", "Open a programme. Its code becomes the basket's promo code"),
		func(ctx context.Context, in *programmeEntry) (*httpx.JSON[basket.View], error) {
			return httpx.Reply(s.enterProgramme(ctx, in.Slug, in.Body.Code))
		})
}
