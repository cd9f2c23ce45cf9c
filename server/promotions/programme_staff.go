package promotions

import (
	"context"
	"net/http"
	"slices"

	"parkett/server/forms"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/platform/i18n"
	"parkett/server/promotions/internal/sql"
)

// ProgrammeTerms are what staff say of a programme.
type ProgrammeTerms struct {
	Slug           string    `json:"slug" maxLength:"200" doc:"The end of its address. If empty, it is made from the title."`
	Title          i18n.Text `json:"title"`
	Description    i18n.Text `json:"description"`
	Exclusive      bool      `json:"exclusive" doc:"Online, only its codes buy its dates."`
	PerformanceIDs []string  `json:"performanceIds" maxItems:"500"`
}

// Programme is a programme as staff see it.
type Programme struct {
	ID      string `json:"id"`
	Version int    `json:"version"`
	Name    string `json:"name" doc:"The title in the caller's language."`
	ProgrammeTerms
	Codes  int `json:"codes"`
	Orders int `json:"orders" doc:"The uses of its codes."`
}

// ProgrammeChange replaces a programme's terms.
type ProgrammeChange struct {
	Version int `json:"version"`
	ProgrammeTerms
}

func programmeOf(ctx context.Context, row sql.ProgrammesRow) Programme {
	g := row.Programme
	return Programme{
		ID: db.FormatID(g.ID), Version: g.Version, Name: g.Title.In(i18n.From(ctx)), Codes: row.Codes, Orders: row.Orders,
		ProgrammeTerms: ProgrammeTerms{Slug: g.Slug, Title: g.Title, Description: g.Description, Exclusive: g.Exclusive, PerformanceIDs: db.FormatIDs(row.Dates)},
	}
}

func findProgramme(ctx context.Context, q db.Querier, id int64) (Programme, error) {
	row, err := readProgramme(ctx, q, id, "")
	return programmeOf(ctx, row), err
}

func (t ProgrammeTerms) clean(ctx context.Context, q db.Querier) (_ ProgrammeTerms, err error) {
	if t.Title, err = (forms.Wording{Most: 120, Required: true}).CleanAll("title", t.Title); err != nil {
		return t, err
	}
	if t.Description, err = (forms.Wording{Most: 4000, Paragraphs: true}).CleanAll("description", t.Description); err != nil {
		return t, err
	}
	if t.Slug, err = forms.Slug("slug", t.Slug, t.Title); err != nil {
		return t, err
	}
	dates := db.ParseIDs(t.PerformanceIDs)
	known, err := sql.New(q).Known(ctx, []int64{}, dates)
	if err == nil && len(known.Performances) < len(dates) {
		err = fault.InvalidField("performanceIds", "performance_not_found", "One of the performances does not exist.")
	}
	return t, err
}

// saveProgramme adds a programme if id is 0.
func saveProgramme(ctx context.Context, tx *db.Tx, id int64, terms ProgrammeTerms) (Programme, error) {
	t, err := terms.clean(ctx, tx)
	if err != nil {
		return Programme{}, err
	}
	httpx.Describe(ctx, t.Slug)
	q := sql.New(tx)
	if id == 0 {
		id, err = q.AddProgramme(ctx, sql.AddProgrammeParams{Slug: t.Slug, Title: t.Title, Description: t.Description, Exclusive: t.Exclusive})
	} else {
		err = q.ChangeProgramme(ctx, sql.ChangeProgrammeParams{ID: id, Slug: t.Slug, Title: t.Title, Description: t.Description, Exclusive: t.Exclusive})
	}
	if db.Violation(err) {
		err = fault.ConflictField("slug", "slug_taken", "Another programme has the address %q.", t.Slug)
	}
	if err == nil {
		err = q.SetProgrammeDates(ctx, id, db.ParseIDs(t.PerformanceIDs))
	}
	if err != nil {
		return Programme{}, err
	}
	return findProgramme(ctx, tx, id)
}

// AddProgramme makes a programme, which has no codes yet.
func AddProgramme(ctx context.Context, tx *db.Tx, terms ProgrammeTerms) (Programme, error) {
	return saveProgramme(ctx, tx, 0, terms)
}

// editProgramme runs edit on a locked programme, and tells the catalogue of the dates that it had and has.
func (s *Service) editProgramme(ctx context.Context, id int64, version int, edit func(*db.Tx) (Programme, error)) (after Programme, err error) {
	err = s.Pool.InTx(ctx, func(tx *db.Tx) error {
		if err := sql.New(tx).LockProgramme(ctx, id); err != nil {
			return err
		}
		before, err := findProgramme(ctx, tx, id)
		if err != nil {
			return err
		}
		if before.Version != version {
			return fault.Stale("programme")
		}
		httpx.Describe(ctx, before.Slug)
		after, err = edit(tx)
		s.Catalogue.Changed(tx, db.ParseIDs(slices.Concat(before.PerformanceIDs, after.PerformanceIDs))...)
		return err
	})
	return after, err
}

func (s *Service) programmeStaffRoutes(api *httpx.API) {
	route := func(id, method, path, summary string) httpx.Route {
		return httpx.StaffRoute(id, method, "/programmes"+path, "catalogue:edit", summary)
	}
	httpx.Register(api, route("listProgrammes", http.MethodGet, "", "The programmes, the newest first"),
		func(ctx context.Context, _ *struct{}) (*httpx.JSON[[]Programme], error) {
			rows, err := sql.New(s.Pool).Programmes(ctx, "", anyID)
			all := make([]Programme, len(rows))
			for i, row := range rows {
				all[i] = programmeOf(ctx, row)
			}
			return httpx.Reply(all, err)
		})
	httpx.Register(api, route("getStaffProgramme", http.MethodGet, "/{id}", "A programme, in every language"),
		func(ctx context.Context, in *httpx.ByID) (*httpx.JSON[Programme], error) {
			return httpx.Reply(findProgramme(ctx, s.Pool, db.ParseID(in.ID)))
		})
	httpx.Register(api, route("addProgramme", http.MethodPost, "", "Add a programme. Its codes are promo codes that name it"),
		func(ctx context.Context, in *httpx.JSON[ProgrammeTerms]) (*httpx.JSON[Programme], error) {
			var added Programme
			err := s.Pool.InTx(ctx, func(tx *db.Tx) (err error) {
				added, err = AddProgramme(ctx, tx, in.Body)
				s.Catalogue.Changed(tx, db.ParseIDs(added.PerformanceIDs)...)
				return err
			})
			return httpx.Reply(added, err)
		})
	httpx.Register(api, route("changeProgramme", http.MethodPut, "/{id}", "Change a programme"),
		func(ctx context.Context, in *httpx.ByIDWith[ProgrammeChange]) (*httpx.JSON[Programme], error) {
			id := db.ParseID(in.ID)
			return httpx.Reply(s.editProgramme(ctx, id, in.Body.Version, func(tx *db.Tx) (Programme, error) {
				return saveProgramme(ctx, tx, id, in.Body.ProgrammeTerms)
			}))
		})
	httpx.Register(api, route("deleteProgramme", http.MethodDelete, "/{id}", "Delete a programme and its codes, if none of them is on an order"),
		func(ctx context.Context, in *httpx.AtVersion) (*struct{}, error) {
			id := db.ParseID(in.ID)
			_, err := s.editProgramme(ctx, id, in.Version, func(tx *db.Tx) (Programme, error) {
				return Programme{}, sql.New(tx).DeleteProgramme(ctx, id)
			})
			if db.Violation(err) {
				err = fault.New(fault.Conflict, "has_sales", "Its codes are on orders. Pause them instead.")
			}
			return nil, err
		})
}
