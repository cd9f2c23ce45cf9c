package accessscheme

import (
	"context"
	"net/http"

	"parkett/server/accessscheme/internal/sql"
	"parkett/server/accounts"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/settings"
)

// Typed is a code as a customer gives it.
type Typed struct {
	Code string `json:"code" maxLength:"200"`
}

// subject is the open account. Needs tell of health, so a household shares them only for a member who has no login.
func subject(ctx context.Context) (accounts.Customer, error) {
	if customer := accounts.CustomerFrom(ctx); customer.Email == "" {
		return customer, nil
	}
	return accounts.OwnerFrom(ctx)
}

func customerRoute[In any](api *httpx.API, s *Scheme, route httpx.Route, act func(context.Context, settings.Venue, accounts.Customer, *In) (Standing, error)) {
	route.Path, route.Access = httpx.Prefix+"/account/access"+route.Path, httpx.Customer
	httpx.Register(api, route, func(ctx context.Context, in *In) (*httpx.JSON[Standing], error) {
		venue, err := s.Settings.Current(ctx)
		if err != nil {
			return nil, err
		}
		if !venue.AccessScheme {
			return nil, fault.New(fault.Conflict, "access_scheme_off", "The venue has no access scheme.")
		}
		customer, err := subject(ctx)
		if err != nil {
			return nil, err
		}
		return httpx.Reply(act(ctx, venue, customer, in))
	})
}

// Routes registers the customers' and the staff's routes.
func (s *Scheme) Routes(api *httpx.API) {
	customerRoute(api, s, httpx.Route{ID: "getAccess", Method: http.MethodGet, Summary: "The account's registration in the access scheme, and its access needs"},
		func(ctx context.Context, _ settings.Venue, c accounts.Customer, _ *struct{}) (Standing, error) {
			return standingOf(ctx, s.Pool, c)
		})
	customerRoute(api, s, httpx.Route{ID: "registerAccessCode", Method: http.MethodPut, Path: "/registration", Summary: "Register with a code in the account's name"},
		func(ctx context.Context, _ settings.Venue, c accounts.Customer, in *httpx.JSON[Typed]) (Standing, error) {
			return s.register(ctx, c.ID, in.Body.Code)
		})
	customerRoute(api, s, httpx.Route{ID: "removeAccessCode", Method: http.MethodDelete, Path: "/registration", Summary: "Remove the registration. The code can be used again"},
		func(ctx context.Context, _ settings.Venue, c accounts.Customer, _ *struct{}) (Standing, error) {
			return s.change(ctx, c.ID, func(q *sql.Queries, _ accounts.Customer) error { return q.Unregister(ctx, c.ID) })
		})
	customerRoute(api, s, httpx.Route{ID: "setAccessNeeds", Method: http.MethodPut, Path: "/needs", Summary: "Tell the box office of access needs"},
		func(ctx context.Context, venue settings.Venue, c accounts.Customer, in *httpx.JSON[Needs]) (Standing, error) {
			return s.setNeeds(ctx, venue, c.ID, in.Body)
		})
	s.staffRoutes(api)
}

func (s *Scheme) staffRoutes(api *httpx.API) {
	httpx.Register(api, httpx.StaffRoute("listAccessCodes", http.MethodGet, "/access-codes", "customers:read", "The access scheme's counts, and its newest codes"),
		func(ctx context.Context, in *struct {
			Query string `query:"q" maxLength:"200" doc:"Parts of a name, or a whole code."`
		},
		) (*httpx.JSON[Overview], error) {
			return httpx.Reply(s.overview(ctx, in.Query))
		})
	httpx.Register(api, httpx.StaffRoute("issueAccessCode", http.MethodPost, "/access-codes", "customers:edit", "Issue a registration code in a name"),
		func(ctx context.Context, in *httpx.JSON[NewCode]) (*httpx.JSON[Code], error) {
			return httpx.Reply(s.issue(ctx, in.Body))
		})
	httpx.Register(api, httpx.StaffRoute("setAccessCodeExpiry", http.MethodPut, "/access-codes/{id}/expiry", "customers:edit", "Change how long a code lasts"),
		func(ctx context.Context, in *httpx.ByIDWith[Expiry]) (*httpx.JSON[Code], error) {
			return httpx.Reply(s.setExpiry(ctx, db.ParseUUID(in.ID), in.Body))
		})
	httpx.Register(api, httpx.StaffRoute("revokeAccessCode", http.MethodDelete, "/access-codes/{id}", "customers:edit", "Delete a code, and with it its registration"),
		func(ctx context.Context, in *httpx.ByID) (*struct{}, error) {
			return nil, s.revoke(ctx, db.ParseUUID(in.ID))
		})
	httpx.Register(api, httpx.StaffRoute("getCustomerAccess", http.MethodGet, "/customers/{id}/access", "customers:read", "A customer's registration and access needs"),
		func(ctx context.Context, in *httpx.ByID) (*httpx.JSON[Standing], error) {
			customer, err := accounts.ByID(ctx, s.Pool, db.ParseUUID(in.ID))
			if err != nil {
				return nil, accounts.ForStaff(err)
			}
			return httpx.Reply(standingOf(ctx, s.Pool, customer))
		})
}
