package boxoffice

import (
	"context"
	"net/http"
	"net/url"

	"github.com/google/uuid"

	"parkett/server/platform/httpx"
)

type byNote struct {
	httpx.ByID
	NoteID string `path:"noteId"`
}

type smartLink struct {
	Text string `query:"q" maxLength:"300" doc:"What to search for."`
	Next string `query:"next" maxLength:"2000" doc:"The path in the shop to open for the customer who is chosen."`
}

// target leaves it to the page to judge Next.
func (l smartLink) target() string {
	query := url.Values{}
	for name, value := range map[string]string{"q": l.Text, "next": l.Next} {
		if value != "" {
			query.Set(name, value)
		}
	}
	return (&url.URL{Path: "/staff/on-behalf", RawQuery: query.Encode()}).String()
}

type byDay struct {
	Day string `query:"day" maxLength:"20" doc:"As 2027-03-27, in the venue's zone. Today if absent."`
}

// on registers a route whose path names one thing.
func on[Out any](api *httpx.API, route httpx.Route, handle func(context.Context, uuid.UUID) (Out, error)) {
	httpx.Register(api, route, func(ctx context.Context, in *httpx.ByID) (*httpx.JSON[Out], error) {
		return httpx.Reply(handle(ctx, idOf(in.ID)))
	})
}

// onWith is on for a route that takes a body.
func onWith[In, Out any](api *httpx.API, route httpx.Route, handle func(context.Context, uuid.UUID, In) (Out, error)) {
	httpx.Register(api, route, func(ctx context.Context, in *httpx.ByIDWith[In]) (*httpx.JSON[Out], error) {
		return httpx.Reply(handle(ctx, idOf(in.ID), in.Body))
	})
}

// Routes registers the box office's routes.
func (s *Service) Routes(api *httpx.API) {
	s.deskRoutes(api)
	s.customerRoutes(api)
	s.saleRoutes(api)
	s.orderRoutes(api)
	s.dispatchRoutes(api)
}

func (s *Service) deskRoutes(api *httpx.API) {
	httpx.Register(api, httpx.Route{
		ID: "followCustomerSearchLink", Method: http.MethodGet, Path: "/smart/customer/search", Access: httpx.Anyone,
		Summary: "Leads to the search for a customer to book for, which asks for a staff login",
	}, func(_ context.Context, in *smartLink) (*httpx.Redirect, error) {
		return httpx.SeeOther(in.target()), nil
	})
	httpx.Register(api, httpx.StaffRoute("searchBoxOffice", http.MethodGet, "/box-office/search", "customers:read", "Find customers and orders"),
		func(ctx context.Context, in *SearchRequest) (*httpx.JSON[Found], error) {
			return httpx.Reply(s.search(ctx, *in))
		})
	httpx.Register(api, httpx.StaffRoute("getWorklist", http.MethodGet, "/box-office/worklist", "orders:read", "Reserved orders, unpaid invoices and the caller's last sales"),
		func(ctx context.Context, _ *struct{}) (*httpx.JSON[Worklist], error) {
			return httpx.Reply(s.worklist(ctx))
		})
	httpx.Register(api, httpx.StaffRoute("getTakings", http.MethodGet, "/box-office/takings", "orders:sell", "A day's totals for each seller, by method"),
		func(ctx context.Context, in *byDay) (*httpx.JSON[Takings], error) {
			return httpx.Reply(s.takings(ctx, in.Day))
		})
}

func (s *Service) customerRoutes(api *httpx.API) {
	httpx.Register(api, httpx.StaffRoute("addStaffCustomer", http.MethodPost, "/customers", "customers:edit", "Make a customer"),
		func(ctx context.Context, in *httpx.JSON[NewCustomer]) (*httpx.JSON[Customer], error) {
			return httpx.Reply(s.addCustomer(ctx, in.Body))
		})
	on(api, httpx.StaffRoute("getStaffCustomer", http.MethodGet, "/customers/{id}", "customers:read", "A customer, with notes and orders"), s.customer)
	onWith(api, httpx.StaffRoute("changeStaffCustomer", http.MethodPut, "/customers/{id}", "customers:edit", "Change a customer's details"), s.changeCustomer)
	httpx.Register(api, httpx.StaffRoute("eraseStaffCustomer", http.MethodDelete, "/customers/{id}", "customers:edit", "Erase a customer; orders and receipts stay"),
		func(ctx context.Context, in *httpx.ByID) (*struct{}, error) {
			return nil, s.eraseCustomer(ctx, idOf(in.ID))
		})
	onWith(api, httpx.StaffRoute("addCustomerNote", http.MethodPost, "/customers/{id}/notes", "customers:edit", "Write a note about a customer"), s.addNote)
	httpx.Register(api, httpx.StaffRoute("removeCustomerNote", http.MethodDelete, "/customers/{id}/notes/{noteId}", "customers:edit", "Delete a note about a customer"),
		func(ctx context.Context, in *byNote) (*httpx.JSON[Customer], error) {
			return httpx.Reply(s.removeNote(ctx, idOf(in.ID), idOf(in.NoteID)))
		})
}

func (s *Service) saleRoutes(api *httpx.API) {
	const sell = "orders:sell"
	httpx.Register(api, httpx.StaffRoute("getCounterOffer", http.MethodGet, "/performances/{id}/counter-offer", sell, "The box office's prices and allocations"),
		func(ctx context.Context, in *httpx.ByID) (*httpx.JSON[Offer], error) {
			return httpx.Reply(s.describeOffer(ctx, in.ID))
		})
	httpx.Register(api, httpx.StaffRoute("suggestSeats", http.MethodGet, "/performances/{id}/best-seats", sell, "The best seats for a party"),
		func(ctx context.Context, in *Wish) (*httpx.JSON[Suggestion], error) {
			return httpx.Reply(s.suggest(ctx, *in))
		})
	hold := httpx.StaffRoute("holdAtCounter", http.MethodPut, "/box-office/holds/{id}", sell, "Hold and price the seats of a sale")
	hold.Unaudited = "it is sent at each click, and the sale is logged"
	onWith(api, hold, s.hold)
	httpx.Register(api, httpx.StaffRoute("sellAtCounter", http.MethodPost, "/orders", sell, "Sell or reserve tickets"),
		func(ctx context.Context, in *httpx.JSON[Sale]) (*httpx.JSON[Order], error) {
			return httpx.Reply(s.sell(ctx, in.Body))
		})
	onWith(api, httpx.StaffRoute("settleReservation", http.MethodPost, "/orders/{id}/payment", sell, "Take payment for a reserved order"), s.settle)
}

func (s *Service) orderRoutes(api *httpx.API) {
	edit := func(id, path, summary string) httpx.Route {
		return httpx.StaffRoute(id, http.MethodPost, "/orders/{id}/"+path, "orders:edit", summary)
	}
	on(api, httpx.StaffRoute("getStaffOrder", http.MethodGet, "/orders/{id}", "orders:read", "An order, with its tickets, money and history"), s.order)
	onWith(api, edit("resendOrder", "mail", "Mail an order's tickets or payment link again"), s.resend)
	onWith(api, edit("reissueTickets", "reissue", "Give tickets new numbers, and stop the old ones"), s.reissue)
	onWith(api, edit("markCollected", "collection", "Say whether an order's tickets have been collected"), s.markCollected)
	onWith(api, edit("markInvoicePaid", "invoice", "Say whether an order's invoice has been paid"), s.markInvoice)
	onWith(api, edit("extendReservation", "extension", "Change how long a reserved order keeps its seats"), s.extend)
	onWith(api, edit("lockReservation", "lock", "Say whether only the box office can act on a reserved order"), s.markLocked)
	on(api, edit("cancelReservation", "release", "Cancel a reserved order and free its seats"), s.cancel)
}
