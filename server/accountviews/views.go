// Package accountviews owns the pages that staff write for customers' accounts.
package accountviews

import (
	"context"
	"encoding/json"
	"net/http"
	"strings"

	"github.com/google/uuid"

	"parkett/server/accounts"
	"parkett/server/accountviews/internal/sql"
	"parkett/server/line"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/platform/i18n"
)

// Service shows the pages, and lets staff write them.
type Service struct {
	Pool *db.Pool
	// Privileges points to the shop's sources, to which more may be added while wiring.
	Privileges *line.Sources
}

// Heading is a page in the account's menu.
type Heading struct {
	Slug    string `json:"slug"`
	Title   string `json:"title"`
	Summary string `json:"summary"`
}

// Page is a page in one language.
type Page struct {
	Heading
	Tabs []TabView `json:"tabs" doc:"At least one."`
}

// TabView is a tab in one language.
type TabView struct {
	Slug  string `json:"slug"`
	Title string `json:"title"`
	Body  []Node `json:"body"`
}

func notFound() error {
	return fault.New(fault.NotFound, "account_view_not_found", "There is no such page.")
}

func (s *Service) privileges(ctx context.Context) ([]string, error) {
	had, err := s.Privileges.Of(ctx, s.Pool, uuid.NullUUID{UUID: accounts.CustomerFrom(ctx).ID, Valid: true})
	names := make([]string, len(had))
	for i, privilege := range had {
		names[i] = string(privilege)
	}
	return names, err
}

func (s *Service) menu(ctx context.Context) ([]Heading, error) {
	had, err := s.privileges(ctx)
	if err != nil {
		return nil, err
	}
	rows, err := sql.New(s.Pool).Visible(ctx, had)
	headings, lang := make([]Heading, len(rows)), i18n.From(ctx)
	for i, row := range rows {
		headings[i] = Heading{Slug: row.Slug, Title: row.Title.In(lang), Summary: row.Summary.In(lang)}
	}
	return headings, err
}

// page answers alike for a page that does not exist and one that is for others.
func (s *Service) page(ctx context.Context, slug string) (Page, error) {
	had, err := s.privileges(ctx)
	if err != nil {
		return Page{}, err
	}
	row, err := sql.New(s.Pool).VisibleBySlug(ctx, strings.ToLower(slug), had)
	if db.NoRows(err) {
		err = notFound()
	}
	if err != nil {
		return Page{}, err
	}
	var tabs []Tab
	err = json.Unmarshal(row.Tabs, &tabs)
	lang := i18n.From(ctx)
	page := Page{Heading: Heading{Slug: row.Slug, Title: row.Title.In(lang), Summary: row.Summary.In(lang)}}
	for _, tab := range tabs {
		page.Tabs = append(page.Tabs, TabView{Slug: tab.Slug, Title: tab.Title.In(lang), Body: Parse(tab.Body.In(lang))})
	}
	return page, err
}

type bySlug struct {
	Slug string `path:"slug"`
}

// Routes registers the customers' and the staff's routes.
func (s *Service) Routes(api *httpx.API) {
	route := func(id, path, summary string) httpx.Route {
		return httpx.Route{ID: id, Method: http.MethodGet, Path: httpx.Prefix + "/account/views" + path, Summary: summary, Access: httpx.Customer}
	}
	httpx.Register(api, route("listAccountViews", "", "The venue's own pages for this account"),
		func(ctx context.Context, _ *struct{}) (*httpx.JSON[[]Heading], error) {
			return httpx.Reply(s.menu(ctx))
		})
	httpx.Register(api, route("getAccountView", "/{slug}", "One of the venue's own pages, with its tabs"),
		func(ctx context.Context, in *bySlug) (*httpx.JSON[Page], error) {
			return httpx.Reply(s.page(ctx, in.Slug))
		})
	s.staffRoutes(api)
}
