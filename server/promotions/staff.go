package promotions

import (
	"context"
	"net/http"
	"strings"

	"parkett/server/catalogue"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/promotions/internal/sql"
)

// Code is a promo code as staff see it.
type Code struct {
	ID      string `json:"id"`
	Version int    `json:"version"`
	Terms
	Uses  int   `json:"uses" doc:"Orders that are paid, reserved or being paid, and not wholly returned."`
	State State `json:"state" enum:"active,paused,coming,ended,usedUp"`
}

// Change replaces a code's terms.
type Change struct {
	Version int `json:"version"`
	Terms
}

// List is a page of codes, the newest first.
type List struct {
	Items []Code `json:"items"`
	Total int    `json:"total" doc:"On all pages; 0 past the last."`
}

type listQuery struct {
	Search      string `query:"q" maxLength:"200" doc:"A part of the code or of the note."`
	ProgrammeID int64  `query:"programmeId" minimum:"0" doc:"Only the codes of this programme."`
	catalogue.Page
}

const anyID = -1

func list(ctx context.Context, q db.Querier, params sql.ListParams) (List, error) {
	rows, err := sql.New(q).List(ctx, params)
	found := List{Items: make([]Code, len(rows))}
	for i, row := range rows {
		c := code{PromoCode: row.PromoCode, now: row.Now}
		state := c.state()
		if state == Active && c.MostUses > 0 && row.Uses >= c.MostUses {
			state = UsedUp
		}
		found.Items[i], found.Total = Code{ID: db.FormatID(c.ID), Version: c.Version, Terms: termsOf(c.PromoCode), Uses: row.Uses, State: state}, row.Total
	}
	return found, err
}

func show(ctx context.Context, q db.Querier, id int64) (Code, error) {
	found, err := list(ctx, q, sql.ListParams{ID: id, PageSize: 1})
	if err != nil {
		return Code{}, err
	}
	if len(found.Items) == 0 {
		return Code{}, notFound()
	}
	return found.Items[0], nil
}

func notFound() error {
	return fault.New(fault.NotFound, "promo_code_not_found", "There is no such promo code.")
}

// Add makes a promo code.
func Add(ctx context.Context, tx *db.Tx, terms Terms) (Code, error) {
	row, err := terms.row(ctx, tx, sql.PromoCode{})
	if err != nil {
		return Code{}, err
	}
	httpx.Describe(ctx, row.Code)
	id, err := sql.New(tx).Add(ctx, row)
	if err != nil {
		return Code{}, orTaken(err)
	}
	return show(ctx, tx, id)
}

func orTaken(err error) error {
	if db.Violation(err) {
		return refusal(fault.Conflict, "promo_code_taken", "Another code has the same letters and digits.")
	}
	return err
}

func lockVersion(ctx context.Context, tx *db.Tx, id int64, version int) (code, error) {
	c, err := lock(ctx, tx, id)
	switch {
	case fault.Code(err) == unknownCode:
		return c, notFound()
	case err == nil && c.Version != version:
		return c, fault.Stale("promo code")
	}
	httpx.Describe(ctx, c.Code)
	return c, err
}

func change(ctx context.Context, tx *db.Tx, id int64, wanted Change) (Code, error) {
	before, err := lockVersion(ctx, tx, id, wanted.Version)
	if err != nil {
		return Code{}, err
	}
	row, err := wanted.row(ctx, tx, before.PromoCode)
	if err != nil {
		return Code{}, err
	}
	err = sql.New(tx).Change(ctx, sql.ChangeParams{
		ID: id, Code: row.Code, Key: row.Key, Note: row.Note, Amount: row.Amount, Percent: row.Percent, Priority: row.Priority,
		UnlockedTypeIds: row.UnlockedTypeIds, EventIds: row.EventIds, PerformanceIds: row.PerformanceIds, PriceTypeIds: row.PriceTypeIds,
		TicketsOnly: row.TicketsOnly, ValidFrom: row.ValidFrom, ValidUntil: row.ValidUntil,
		MostUses: row.MostUses, MostPerCustomer: row.MostPerCustomer, Paused: row.Paused,
	})
	if err != nil {
		return Code{}, orTaken(err)
	}
	after, err := show(ctx, tx, id)
	if err == nil && after.MostUses > 0 && after.Uses > after.MostUses {
		err = fault.New(fault.Conflict, "promo_code_limit_passed", "The code has already been used %d times.", after.Uses).
			With(fault.Facts{Field: "mostUses", Min: after.Uses})
	}
	return after, err
}

func remove(ctx context.Context, tx *db.Tx, id int64, version int) error {
	if _, err := lockVersion(ctx, tx, id, version); err != nil {
		return err
	}
	ordered, err := sql.New(tx).IsOrdered(ctx, id)
	if err != nil {
		return err
	}
	if ordered {
		return fault.New(fault.Conflict, "has_sales", "The code is on orders. Pause it instead.")
	}
	return sql.New(tx).Delete(ctx, id)
}

func (s *Service) staffRoutes(api *httpx.API) {
	route := func(id, method, path, summary string) httpx.Route {
		return httpx.StaffRoute(id, method, "/promo-codes"+path, "catalogue:edit", summary)
	}
	inTx := func(ctx context.Context, work func(*db.Tx) (Code, error)) (*httpx.JSON[Code], error) {
		var saved Code
		err := s.Pool.InTx(ctx, func(tx *db.Tx) (err error) {
			saved, err = work(tx)
			return err
		})
		return httpx.Reply(saved, err)
	}
	httpx.Register(api, route("listPromoCodes", http.MethodGet, "", "The promo codes, with their uses"),
		func(ctx context.Context, in *listQuery) (*httpx.JSON[List], error) {
			return httpx.Reply(list(ctx, s.Pool, sql.ListParams{
				ID: anyID, ProgrammeID: in.ProgrammeID, Words: strings.TrimSpace(in.Search), Key: keyOf(in.Search), PageSize: in.Limit, Skipped: in.Offset,
			}))
		})
	httpx.Register(api, route("getPromoCode", http.MethodGet, "/{id}", "A promo code"),
		func(ctx context.Context, in *httpx.ByID) (*httpx.JSON[Code], error) {
			return httpx.Reply(show(ctx, s.Pool, db.ParseID(in.ID)))
		})
	httpx.Register(api, route("addPromoCode", http.MethodPost, "", "Add a promo code"),
		func(ctx context.Context, in *struct{ Body Terms }) (*httpx.JSON[Code], error) {
			return inTx(ctx, func(tx *db.Tx) (Code, error) { return Add(ctx, tx, in.Body) })
		})
	httpx.Register(api, route("changePromoCode", http.MethodPut, "/{id}", "Change a promo code. Orders keep what they got"),
		func(ctx context.Context, in *httpx.ByIDWith[Change]) (*httpx.JSON[Code], error) {
			return inTx(ctx, func(tx *db.Tx) (Code, error) { return change(ctx, tx, db.ParseID(in.ID), in.Body) })
		})
	httpx.Register(api, route("deletePromoCode", http.MethodDelete, "/{id}", "Delete a promo code that is on no order"),
		func(ctx context.Context, in *httpx.AtVersion) (*struct{}, error) {
			return nil, s.Pool.InTx(ctx, func(tx *db.Tx) error { return remove(ctx, tx, db.ParseID(in.ID), in.Version) })
		})
}
