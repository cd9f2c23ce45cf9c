package accountviews

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"

	"parkett/server/accountviews/internal/sql"
	"parkett/server/catalogue"
	"parkett/server/forms"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/platform/i18n"
)

const (
	mostBytes = 1 << 20
	anyID     = -1
)

var (
	titleRule   = forms.Wording{Most: 60, Required: true}
	summaryRule = forms.Wording{Most: 200}
	bodyRule    = forms.Wording{Most: 10_000, Required: true, Paragraphs: true}
)

// Tab is one tab, as it is stored.
type Tab struct {
	Slug  string    `json:"slug" maxLength:"200" doc:"If empty, it is made from the title."`
	Title i18n.Text `json:"title"`
	Body  i18n.Text `json:"body" doc:"Markdown, of at most 10,000 characters."`
}

// Content is what staff write.
type Content struct {
	Slug    string         `json:"slug" maxLength:"200" doc:"The end of its address. If empty, it is made from the title."`
	Title   i18n.Text      `json:"title"`
	Summary i18n.Text      `json:"summary"`
	Tabs    []Tab          `json:"tabs" minItems:"1" maxItems:"10"`
	OnlyFor catalogue.Lock `json:"onlyFor" maxItems:"50" doc:"Any one of these privileges shows it: login for all customers. With none it is a draft."`
}

// View is a page as staff see it.
type View struct {
	ID      string `json:"id"`
	Version int    `json:"version"`
	Name    string `json:"name" doc:"The title in the caller's language."`
	Content
}

// Change replaces a page's content.
type Change struct {
	Version int `json:"version" minimum:"0" maximum:"2000000000"`
	Content
}

// Sample is Markdown to try out.
type Sample struct {
	Markdown string `json:"markdown"`
}

type deleteRequest struct {
	httpx.ByID
	Version int `query:"version" required:"true" minimum:"0" maximum:"2000000000"`
}

func (t *Tab) clean(field string, earlier []Tab) (err error) {
	if t.Title, err = titleRule.CleanAll(field+".title", t.Title); err != nil {
		return err
	}
	if t.Slug, err = forms.Slug(field+".slug", t.Slug, t.Title); err != nil {
		return err
	}
	if slices.ContainsFunc(earlier, func(other Tab) bool { return other.Slug == t.Slug }) {
		return slugTaken(field + ".slug")
	}
	t.Body, err = bodyRule.CleanAll(field+".body", t.Body)
	return err
}

func (c Content) row() (row sql.AddParams, err error) {
	if row.Title, err = titleRule.CleanAll("title", c.Title); err != nil {
		return row, err
	}
	if row.Summary, err = summaryRule.CleanAll("summary", c.Summary); err != nil {
		return row, err
	}
	if row.Slug, err = forms.Slug("slug", c.Slug, row.Title); err != nil {
		return row, err
	}
	lock, err := c.OnlyFor.Tidy("onlyFor")
	if err != nil {
		return row, err
	}
	// No promo code opens a page.
	row.OnlyFor = slices.DeleteFunc(lock, func(privilege string) bool { return privilege == catalogue.CodeOnly })
	for i := range c.Tabs {
		if err := c.Tabs[i].clean(fmt.Sprint("tabs.", i), c.Tabs[:i]); err != nil {
			return row, err
		}
	}
	row.Tabs, err = json.Marshal(c.Tabs)
	return row, err
}

func slugTaken(field string) error {
	return fault.ConflictField(field, "slug_taken", "That address is taken.")
}

func viewOf(ctx context.Context, row sql.AccountView, err error) (View, error) {
	if db.Violation(err) {
		err = slugTaken("slug")
	}
	if err != nil {
		return View{}, err
	}
	view := View{
		ID: db.FormatID(row.ID), Version: row.Version, Name: row.Title.In(i18n.From(ctx)),
		Content: Content{Slug: row.Slug, Title: row.Title, Summary: row.Summary, OnlyFor: row.OnlyFor},
	}
	err = json.Unmarshal(row.Tabs, &view.Tabs)
	return view, err
}

// Add makes a page.
func Add(ctx context.Context, q db.Querier, content Content) (View, error) {
	params, err := content.row()
	if err != nil {
		return View{}, err
	}
	httpx.Describe(ctx, params.Slug)
	row, err := sql.New(q).Add(ctx, params)
	return viewOf(ctx, row, err)
}

func (s *Service) find(ctx context.Context, id int64) (View, error) {
	rows, err := sql.New(s.Pool).Views(ctx, id)
	if err != nil {
		return View{}, err
	}
	if len(rows) == 0 {
		return View{}, notFound()
	}
	return viewOf(ctx, rows[0], nil)
}

// write runs a change in a transaction. One that finds no row has met another version, or no page.
func (s *Service) write(ctx context.Context, id int64, work func(*db.Tx) (View, error)) (saved View, err error) {
	err = s.Pool.InTx(ctx, func(tx *db.Tx) (err error) {
		saved, err = work(tx)
		return err
	})
	if db.NoRows(err) {
		if _, err = s.find(ctx, id); err == nil {
			err = fault.Stale("page")
		}
	}
	return saved, err
}

func change(ctx context.Context, q db.Querier, id int64, wanted Change) (View, error) {
	p, err := wanted.row()
	if err != nil {
		return View{}, err
	}
	httpx.Describe(ctx, p.Slug)
	row, err := sql.New(q).Change(ctx, sql.ChangeParams{
		ID: id, Version: wanted.Version, Slug: p.Slug, Title: p.Title, Summary: p.Summary, Tabs: p.Tabs, OnlyFor: p.OnlyFor,
	})
	return viewOf(ctx, row, err)
}

func (s *Service) staffRoutes(api *httpx.API) {
	route := func(id, method, path, summary string) httpx.Route {
		r := httpx.StaffRoute(id, method, "/account-views"+path, "catalogue:edit", summary)
		if method == http.MethodPost || method == http.MethodPut {
			r.MaxBody = mostBytes
		}
		return r
	}
	httpx.Register(api, route("listStaffAccountViews", http.MethodGet, "", "The venue's own account pages, in the menu's order"),
		func(ctx context.Context, _ *struct{}) (*httpx.JSON[[]View], error) {
			rows, err := sql.New(s.Pool).Views(ctx, anyID)
			all := make([]View, len(rows))
			for i, row := range rows {
				all[i], err = viewOf(ctx, row, err)
			}
			return httpx.Reply(all, err)
		})
	httpx.Register(api, route("getStaffAccountView", http.MethodGet, "/{id}", "An account page, in every language"),
		func(ctx context.Context, in *httpx.ByID) (*httpx.JSON[View], error) {
			return httpx.Reply(s.find(ctx, db.ParseID(in.ID)))
		})
	httpx.Register(api, route("addAccountView", http.MethodPost, "", "Add an account page"),
		func(ctx context.Context, in *httpx.JSON[Content]) (*httpx.JSON[View], error) {
			return httpx.Reply(s.write(ctx, 0, func(tx *db.Tx) (View, error) { return Add(ctx, tx, in.Body) }))
		})
	httpx.Register(api, route("changeAccountView", http.MethodPut, "/{id}", "Change an account page"),
		func(ctx context.Context, in *httpx.ByIDWith[Change]) (*httpx.JSON[View], error) {
			id := db.ParseID(in.ID)
			return httpx.Reply(s.write(ctx, id, func(tx *db.Tx) (View, error) { return change(ctx, tx, id, in.Body) }))
		})
	httpx.Register(api, route("deleteAccountView", http.MethodDelete, "/{id}", "Delete an account page"),
		func(ctx context.Context, in *deleteRequest) (*struct{}, error) {
			id := db.ParseID(in.ID)
			_, err := s.write(ctx, id, func(tx *db.Tx) (View, error) {
				slug, err := sql.New(tx).Delete(ctx, id, in.Version)
				httpx.Describe(ctx, slug)
				return View{}, err
			})
			return nil, err
		})
	preview := route("previewMarkdown", http.MethodPost, "/preview", "Read Markdown as a page would")
	preview.Unaudited = "it only previews"
	httpx.Register(api, preview, func(_ context.Context, in *httpx.JSON[Sample]) (*httpx.JSON[[]Node], error) {
		typed, err := forms.CleanText("markdown", in.Body.Markdown, bodyRule.Most)
		return httpx.Reply(Parse(typed), err)
	})
}
