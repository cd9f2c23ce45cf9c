package promotions

import (
	"context"
	"net/http"
	"reflect"

	"github.com/google/uuid"

	"parkett/server/basket"
	"parkett/server/line"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/settings"
)

// Entry is a code as a visitor typed it.
type Entry struct {
	Code string `json:"code" maxLength:"200" doc:"Letter case, spaces and dashes do not matter."`
}

func (s *Service) enter(ctx context.Context, typed string) (basket.View, error) {
	venue, err := s.Settings.Current(ctx)
	switch {
	case err != nil:
		return basket.View{}, err
	case !venue.PromoCodes:
		return basket.View{}, refusal(fault.Conflict, "promo_codes_off", "This shop takes no promo codes.")
	case keyOf(typed) == "":
		return basket.View{}, refusal(fault.Invalid, "promo_code_required", "Enter a promo code.")
	}
	c, err := s.recognise(ctx, venue, typed, func(code) bool { return true })
	if err != nil {
		return basket.View{}, err
	}
	return s.apply(ctx, venue, c)
}

// apply gives the visitor's basket a code that has been recognised.
func (s *Service) apply(ctx context.Context, venue settings.Venue, c code) (basket.View, error) {
	if err := c.checkActive(venue); err != nil {
		return basket.View{}, err
	}
	buyer, b, err := s.visiting(ctx)
	if err != nil {
		return basket.View{}, err
	}
	if err := c.checkUses(ctx, s.Pool, buyer, b.ID); err != nil {
		return basket.View{}, err
	}
	promo := s.copyOf(c)
	if len(b.Lines()) > 0 && !promo.Unlocks && !promo.Serves(b.Lines()) {
		return basket.View{}, refusal(fault.Conflict, "promo_code_not_applicable", "The promo code cannot be used on this order.")
	}
	return s.Baskets.SetPromo(ctx, httpx.VisitorFrom(ctx), promo, false)
}

// visiting knows a buyer only by the login. An address that a guest merely types must not reveal who has used a code.
func (s *Service) visiting(ctx context.Context) (buyer line.Buyer, b *basket.Basket, err error) {
	customer, err := s.Accounts.Visiting(ctx)
	if err != nil {
		return buyer, nil, err
	}
	if customer != nil {
		buyer = line.Buyer{CustomerID: uuid.NullUUID{UUID: customer.ID, Valid: true}, Email: customer.Email}
	}
	b, err = s.Baskets.Read(ctx, httpx.VisitorFrom(ctx))
	return buyer, b, err
}

// Refresh gives the visitor's basket its code's present terms, and reports whether they had changed. Call it outside a transaction.
func (s *Service) Refresh(ctx context.Context, b *basket.Basket) (changed bool, err error) {
	if b.Promo() == nil {
		return false, nil
	}
	c, err := read(ctx, s.Pool, b.Promo().ID, "")
	if fault.Code(err) == unknownCode {
		// Admit says so, if the order rests on it.
		return false, nil
	}
	if err != nil || reflect.DeepEqual(s.copyOf(c), b.Promo()) {
		return false, err
	}
	_, err = s.Baskets.SetPromo(ctx, httpx.VisitorFrom(ctx), s.copyOf(c), false)
	return true, err
}

type removal struct {
	Release bool `query:"release" doc:"Give up the tickets to the performances where it has unlocked something. Without this, those stop the removal."`
}

// Routes registers the routes for visitors and for staff.
func (s *Service) Routes(api *httpx.API) {
	route := func(id, method, path, summary string) httpx.Route {
		return httpx.Route{ID: id, Method: method, Path: httpx.Prefix + path, Summary: summary, Access: httpx.Visitor}
	}
	httpx.Register(api, route("enterPromoCode", http.MethodPut, "/basket/promo-code", "Give the basket a promo code, in place of any other. It may be empty"),
		func(ctx context.Context, in *struct{ Body Entry }) (*httpx.JSON[basket.View], error) {
			return httpx.Reply(s.enter(ctx, in.Body.Code))
		})
	httpx.Register(api, route("removePromoCode", http.MethodDelete, "/basket/promo-code", "Remove the promo code. Repeating it changes nothing"),
		func(ctx context.Context, in *removal) (*httpx.JSON[basket.View], error) {
			return httpx.Reply(s.Baskets.SetPromo(ctx, httpx.VisitorFrom(ctx), nil, in.Release))
		})
	httpx.Register(api, route("getPrivileges", http.MethodGet, "/basket/privileges", "What the visitor's login, basket and promo code open"),
		func(ctx context.Context, _ *struct{}) (*httpx.JSON[KeyringView], error) {
			keys, err := s.Keyring(ctx)
			return httpx.Reply(keys.view(), err)
		})
	s.staffRoutes(api)
	s.programmeRoutes(api)
	s.programmeStaffRoutes(api)
}
