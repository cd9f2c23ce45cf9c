package ballots

import (
	"context"
	"net/http"

	"parkett/server/accounts"
	"parkett/server/platform/db"
	"parkett/server/platform/httpx"
)

// Change replaces a ballot's terms.
type Change struct {
	Version int `json:"version"`
	Terms
}

// Go is the word to carry out a draw that has been previewed.
type Go struct {
	Fingerprint string `json:"fingerprint" maxLength:"100"`
}

// asOwner acts for whoever logged in, and then lists their entries. One who has
// switched account is refused, or each member of a household would be one more lot.
func (s *Service) asOwner(ctx context.Context, act func(accounts.Customer) error) (*httpx.JSON[[]Entry], error) {
	customer, err := accounts.OwnerFrom(ctx)
	if err == nil {
		err = act(customer)
	}
	if err != nil {
		return nil, err
	}
	return httpx.Reply(s.entriesOf(ctx, s.Pool, customer.ID))
}

// Routes registers the customers' and the staff's routes.
func (s *Service) Routes(api *httpx.API) {
	httpx.Register(api, httpx.Route{
		ID: "getBallot", Method: http.MethodGet, Path: httpx.Prefix + "/performances/{id}/ballot", Access: httpx.Anyone,
		Summary: "The ballot that a performance is in",
	}, func(ctx context.Context, in *httpx.ByID) (*httpx.JSON[View], error) {
		return httpx.Reply(s.showFor(ctx, db.ParseID(in.ID)))
	})

	route := func(id, method, path, summary string) httpx.Route {
		return httpx.Route{ID: id, Method: method, Path: httpx.Prefix + "/account/ballots" + path, Summary: summary, Access: httpx.Customer}
	}
	httpx.Register(api, route("listBallotEntries", http.MethodGet, "", "The account's entries, with their outcomes"),
		func(ctx context.Context, _ *struct{}) (*httpx.JSON[[]Entry], error) {
			return s.asOwner(ctx, func(accounts.Customer) error { return nil })
		})
	httpx.Register(api, route("enterBallot", http.MethodPut, "/{id}", "Enter a ballot, or change the entry"),
		func(ctx context.Context, in *httpx.ByIDWith[Wish]) (*httpx.JSON[[]Entry], error) {
			return s.asOwner(ctx, func(c accounts.Customer) error { return s.enter(ctx, db.ParseID(in.ID), c, in.Body) })
		})
	httpx.Register(api, route("withdrawFromBallot", http.MethodDelete, "/{id}", "Withdraw the entry. Repeating it changes nothing"),
		func(ctx context.Context, in *httpx.ByID) (*httpx.JSON[[]Entry], error) {
			return s.asOwner(ctx, func(c accounts.Customer) error { return s.withdraw(ctx, db.ParseID(in.ID), c) })
		})
	s.staffRoutes(api)
}

func (s *Service) staffRoutes(api *httpx.API) {
	route := func(id, method, path, summary string) httpx.Route {
		return httpx.StaffRoute(id, method, "/ballots"+path, "catalogue:edit", summary)
	}
	inTx := func(ctx context.Context, work func(*db.Tx) (Ballot, error)) (*httpx.JSON[Ballot], error) {
		var saved Ballot
		err := s.Pool.InTx(ctx, func(tx *db.Tx) (err error) {
			saved, err = work(tx)
			return err
		})
		return httpx.Reply(saved, err)
	}
	httpx.Register(api, route("listBallots", http.MethodGet, "", "The ballots, the newest first"),
		func(ctx context.Context, _ *struct{}) (*httpx.JSON[[]Ballot], error) {
			return httpx.Reply(list(ctx, s.Pool))
		})
	httpx.Register(api, route("getStaffBallot", http.MethodGet, "/{id}", "A ballot, with its counts"),
		func(ctx context.Context, in *httpx.ByID) (*httpx.JSON[Ballot], error) {
			return httpx.Reply(show(ctx, s.Pool, db.ParseID(in.ID)))
		})
	httpx.Register(api, route("addBallot", http.MethodPost, "", "Add a ballot. Its dates are not sold online until it is drawn"),
		func(ctx context.Context, in *httpx.JSON[Terms]) (*httpx.JSON[Ballot], error) {
			return inTx(ctx, func(tx *db.Tx) (Ballot, error) {
				added, err := Add(ctx, tx, in.Body)
				httpx.Describe(ctx, added.Title)
				s.Catalogue.Changed(tx, in.Body.performanceIDs()...)
				return added, err
			})
		})
	httpx.Register(api, route("changeBallot", http.MethodPut, "/{id}", "Change a ballot that has not been drawn"),
		func(ctx context.Context, in *httpx.ByIDWith[Change]) (*httpx.JSON[Ballot], error) {
			return inTx(ctx, func(tx *db.Tx) (Ballot, error) {
				return s.change(ctx, tx, db.ParseID(in.ID), in.Body.Version, in.Body.Terms)
			})
		})
	httpx.Register(api, route("closeBallot", http.MethodPost, "/{id}/closing", "Close a ballot before its time"),
		func(ctx context.Context, in *httpx.ByID) (*httpx.JSON[Ballot], error) {
			return inTx(ctx, func(tx *db.Tx) (Ballot, error) { return closeNow(ctx, tx, db.ParseID(in.ID)) })
		})
	httpx.Register(api, route("deleteBallot", http.MethodDelete, "/{id}", "Call off a ballot that has not been drawn, and tell its entrants"),
		func(ctx context.Context, in *httpx.AtVersion) (*struct{}, error) {
			return nil, s.Pool.InTx(ctx, func(tx *db.Tx) error { return s.callOff(ctx, tx, db.ParseID(in.ID), in.Version) })
		})
	httpx.Register(api, route("previewDraw", http.MethodGet, "/{id}/draw", "What the draw of a closed ballot gives"),
		func(ctx context.Context, in *httpx.ByID) (*httpx.JSON[Preview], error) {
			return httpx.Reply(s.preview(ctx, db.ParseID(in.ID)))
		})
	httpx.Register(api, route("drawBallot", http.MethodPost, "/{id}/draw", "Carry out the draw. Orders and mails follow shortly. Repeating it changes nothing"),
		func(ctx context.Context, in *httpx.ByIDWith[Go]) (*httpx.JSON[Ballot], error) {
			if err := s.draw(ctx, db.ParseID(in.ID), in.Body.Fingerprint); err != nil {
				return nil, err
			}
			return httpx.Reply(show(ctx, s.Pool, db.ParseID(in.ID)))
		})
}
