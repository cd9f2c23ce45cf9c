package giftaid

import (
	"context"
	"net/http"

	"github.com/google/uuid"

	"parkett/server/accounts"
	"parkett/server/mail"
	"parkett/server/platform/db"
	"parkett/server/platform/httpx"
	"parkett/server/products/donations/giftaid/internal/sql"
	"parkett/server/settings"
)

// Declarations is all that a customer has declared, the newest first.
type Declarations struct {
	Items []Declaration `json:"items"`
}

type scheduleFile struct {
	httpx.ByID
	Format string `query:"format" enum:"csv,xlsx" default:"csv"`
}

// donorRoute acts for whoever has logged in: nobody declares their taxes for another in the household.
func donorRoute[In any](api *httpx.API, s *Service, id, method, summary string, act func(context.Context, settings.Venue, uuid.UUID, *In) error) {
	route := httpx.Route{ID: id, Method: method, Path: httpx.Prefix + "/account/gift-aid", Access: httpx.Customer, Summary: summary}
	httpx.Register(api, route, func(ctx context.Context, in *In) (*httpx.JSON[Status], error) {
		venue, err := s.Settings.Current(ctx)
		if err != nil {
			return nil, err
		}
		donor, err := accounts.OwnerFrom(ctx)
		if err == nil {
			err = act(ctx, venue, donor.ID, in)
		}
		if err != nil {
			return nil, err
		}
		standing, err := Standing(ctx, s.Pool, donor.ID)
		return httpx.Reply(Status{Declaration: standing, Wording: wording(ctx, venue)}, err)
	})
}

// claimRoute answers with the overview as it is after the act.
func claimRoute[In any](api *httpx.API, s *Service, route httpx.Route, act func(context.Context, settings.Venue, *In) error) {
	httpx.Register(api, route, func(ctx context.Context, in *In) (*httpx.JSON[Overview], error) {
		venue, err := s.Settings.Current(ctx)
		if err == nil {
			err = act(ctx, venue, in)
		}
		if err != nil {
			return nil, err
		}
		return httpx.Reply(s.overview(ctx, venue))
	})
}

// Routes registers the donors' and the staff's routes.
func (s *Service) Routes(api *httpx.API) {
	donorRoute(api, s, "getGiftAid", http.MethodGet, "The Gift Aid declaration, and the wording for a new one",
		func(context.Context, settings.Venue, uuid.UUID, *struct{}) error { return nil })
	donorRoute(api, s, "declareGiftAid", http.MethodPut, "Make a Gift Aid declaration, in place of any that stands",
		func(ctx context.Context, venue settings.Venue, donor uuid.UUID, in *httpx.JSON[Form]) error {
			return s.declare(ctx, venue, donor, in.Body)
		})
	donorRoute(api, s, "withdrawGiftAid", http.MethodDelete, "Withdraw the declaration, for donations from now on",
		func(ctx context.Context, _ settings.Venue, donor uuid.UUID, _ *struct{}) error {
			return sql.New(s.Pool).Withdraw(ctx, donor)
		})

	claimRoute(api, s, httpx.StaffRoute("getGiftAidClaims", http.MethodGet, "/gift-aid", "gift-aid:claim", "What can be claimed, and the claims"),
		func(context.Context, settings.Venue, *struct{}) error { return nil })
	claimRoute(api, s, httpx.StaffRoute("makeGiftAidClaim", http.MethodPost, "/gift-aid/claims", "gift-aid:claim", "Put up to 1,000 unclaimed donations in a claim"),
		func(ctx context.Context, venue settings.Venue, in *httpx.JSON[NewClaim]) error {
			return s.claim(ctx, venue, in.Body.ID)
		})
	claimRoute(api, s, httpx.StaffRoute("deleteGiftAidClaim", http.MethodDelete, "/gift-aid/claims/{id}", "gift-aid:claim", "Delete a claim that was never sent"),
		func(ctx context.Context, _ settings.Venue, in *httpx.ByID) error {
			return s.deleteClaim(ctx, db.ParseUUID(in.ID))
		})
	httpx.Register(api, httpx.StaffRoute("exportGiftAidClaim", http.MethodGet, "/gift-aid/claims/{id}/file", "gift-aid:claim", "A claim, in the columns of HMRC's schedule"),
		func(ctx context.Context, in *scheduleFile) (*mail.Download, error) {
			venue, err := s.Settings.Current(ctx)
			if err != nil {
				return nil, err
			}
			return s.schedule(ctx, venue.Zone, db.ParseUUID(in.ID), in.Format)
		})
	httpx.Register(api, httpx.StaffRoute("listGiftAidDeclarations", http.MethodGet, "/customers/{id}/gift-aid", "customers:read", "A customer's Gift Aid declarations"),
		func(ctx context.Context, in *httpx.ByID) (*httpx.JSON[Declarations], error) {
			items, err := declarationsOf(ctx, s.Pool, db.ParseUUID(in.ID))
			return httpx.Reply(Declarations{items}, err)
		})
}
