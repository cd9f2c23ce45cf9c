package basket

import (
	"context"
	"net/http"
	"slices"
	"time"

	"parkett/realtime/wire"
	"parkett/server/line"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/platform/i18n"
	"parkett/server/platform/money"
	"parkett/server/settings"
)

// View is a basket as its owner sees it.
type View struct {
	ID      string `json:"id" doc:"Changes only with the session."`
	Version int64  `json:"version" doc:"Grows with every change; 0 for a basket that the server has never stored."`
	line.Bill
	Deducted       money.Amount `json:"deducted" doc:"The deductions together."`
	LeftToPay      money.Amount `json:"leftToPay" doc:"What the provider will charge."`
	Promo          *PromoView   `json:"promo,omitempty" doc:"It stays while the basket is empty."`
	HeldUntil      *time.Time   `json:"heldUntil" doc:"Null while the basket is empty."`
	ServerTime     time.Time    `json:"serverTime" doc:"Count down from this, not from the device's clock."`
	ExtensionsLeft int          `json:"extensionsLeft"`
	Paying         bool         `json:"paying" doc:"A payment is under way. A change to the basket ends it."`
	Ended          string       `json:"ended,omitempty" enum:"expired,ordered" doc:"Why the basket is empty, if its owner did not empty it."`
	SocketToken    string       `json:"socketToken" doc:"Opens this basket's events on the socket."`
	Reservation    string       `json:"reservation,omitempty" doc:"The number of the reserved order that lines came from."`
}

func (s *Service) view(ctx context.Context, venue settings.Venue, b *Basket) (View, error) {
	quote, err := line.Price(venue, b.Lines(), b.Progress().Choices())
	if err != nil {
		return View{}, err
	}
	view := View{
		ID: b.ID.String(), Version: b.version, Bill: line.NewBill(b.Lines(), quote, venue.Currency, i18n.From(ctx)),
		HeldUntil: b.heldUntil, ServerTime: b.now, ExtensionsLeft: max(0, venue.MaxExtensions-b.extensions),
		Paying: b.Attempt.Valid, Ended: b.ended, Promo: b.promo.view(b.Lines()),
		Reservation: b.loan.Number,
	}
	if b.expired() {
		view.HeldUntil, view.Ended, view.Reservation = nil, endedExpired, ""
	}
	if err := s.deduct(ctx, venue, b, quote, &view); err != nil {
		return View{}, err
	}
	view.SocketToken, err = wire.SignToken(s.SocketKey, view.ID, time.Now())
	return view, err
}

func (s *Service) show(ctx context.Context, visitor httpx.CookieHash) (View, error) {
	venue, err := s.Settings.Current(ctx)
	if err != nil {
		return View{}, err
	}
	b, err := s.Read(ctx, visitor)
	if err != nil {
		return View{}, err
	}
	return s.view(ctx, venue, b)
}

func (s *Service) empty(ctx context.Context, visitor httpx.CookieHash) (View, error) {
	everything := func([]line.Line) ([]line.Line, error) { return nil, nil }
	return s.change(context.WithValue(ctx, emptying{}, true), visitor, nil, func(Pick) Edit { return everything })
}

// Removal names lines to take out.
type Removal struct {
	Keys []string `json:"keys" maxItems:"300"`
}

// edit leaves lines with seats to their kinds' routes, which know what must go together.
func (r Removal) edit(lines []line.Line) ([]line.Line, error) {
	if slices.ContainsFunc(lines, func(l line.Line) bool { return len(l.Claims.Seats) > 0 && slices.Contains(r.Keys, l.Key) }) {
		return nil, fault.InvalidField("keys", "invalid_request", "A seat is released by its own route.")
	}
	return Remove(r.Keys...)(lines)
}

// Routes registers the routes for the basket as a whole. Each kind registers those for its lines.
func (s *Service) Routes(api *httpx.API) {
	register := func(id, method, path, summary string, act func(context.Context, httpx.CookieHash) (View, error)) {
		httpx.Register(api, httpx.Route{ID: id, Method: method, Path: httpx.Prefix + path, Summary: summary, Access: httpx.Visitor},
			func(ctx context.Context, _ *struct{}) (*httpx.JSON[View], error) {
				return httpx.Reply(act(ctx, httpx.VisitorFrom(ctx)))
			})
	}
	s.purseRoutes(api)
	register("getBasket", http.MethodGet, "/basket", "The basket", s.show)
	register("emptyBasket", http.MethodDelete, "/basket", "Release everything", s.empty)
	register("extendBasket", http.MethodPost, "/basket/extension", "Take more time, once the warning is due", s.extend)
	httpx.Register(api, httpx.Route{
		ID: "removeLines", Method: http.MethodPost, Path: httpx.Prefix + "/basket/removal", Access: httpx.Visitor,
		Summary: "Take out lines that have no seat. Repeating it changes nothing",
	}, func(ctx context.Context, in *struct{ Body Removal }) (*httpx.JSON[View], error) {
		return httpx.Reply(s.Change(ctx, httpx.VisitorFrom(ctx), in.Body.edit))
	})
}
