package documents

import (
	"cmp"
	"context"
	"net/http"
	"slices"
	"strings"

	"parkett/server/accounts"
	"parkett/server/documents/wallet"
	"parkett/server/mail"
	"parkett/server/orders"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/settings"
)

type numberedRequest struct {
	orders.ByLink
	Number string `path:"number"`
}

type layoutRequest struct {
	orders.ByLink
	Layout settings.TicketLayout `query:"layout" enum:"single,compact" doc:"One ticket a page, or four. The venue's choice if left out."`
	Only   []string              `query:"only" maxItems:"200" doc:"The numbers of the tickets to print. All if left out."`
	Inline bool                  `query:"inline" doc:"Shown by the browser, ready to print, and not saved."`
}

// ShareRequest names one of the caller's tickets.
type ShareRequest struct {
	Number string `json:"number" maxLength:"100"`
}

func get(id, path, summary string) httpx.Route {
	return httpx.Route{ID: id, Method: http.MethodGet, Path: httpx.Prefix + path, Access: httpx.LinkHolder, Summary: summary}
}

// Routes registers the routes for documents and sharing.
func (s *Service) Routes(api *httpx.API) {
	httpx.Register(api, get("getPapers", "/orders/{token}/documents", "An order's tickets, receipt and credit notes"),
		func(ctx context.Context, in *orders.ByLink) (*httpx.JSON[Papers], error) {
			h, err := s.openOrder(ctx, in.Token)
			if err != nil {
				return nil, err
			}
			return httpx.Reply(s.papersOf(ctx, h, false))
		})
	httpx.Register(api, get("getReceipt", "/orders/{token}/receipts/{number}", "A receipt or credit note as PDF"), s.downloadReceipt)
	httpx.Register(api, httpx.Route{
		ID: "listUpcomingTickets", Method: http.MethodGet, Path: httpx.Prefix + "/upcoming-tickets", Access: httpx.Visitor,
		Summary: "The customer's tickets that are still to be used; for a guest, those bought in this session",
	}, func(ctx context.Context, _ *struct{}) (*httpx.JSON[Upcoming], error) {
		return httpx.Reply(s.upcoming(ctx))
	})
	s.fileRoutes(api, "Order", "/orders/{token}", s.openOrder)
	s.fileRoutes(api, "Shared", "/shared-tickets/{token}", s.openShare)
	s.shareRoutes(api)
}

func (s *Service) downloadReceipt(ctx context.Context, in *numberedRequest) (*mail.Download, error) {
	order, err := orders.ByToken(ctx, s.Pool, in.Token)
	if err != nil {
		return nil, err
	}
	receipts, err := receiptsOf(ctx, s.Pool, order.ID)
	if err != nil {
		return nil, err
	}
	i := slices.IndexFunc(receipts, func(r Receipt) bool { return r.Number == plainCode(in.Number) })
	if i < 0 {
		return nil, fault.New(fault.NotFound, "receipt_not_found", "The order has no receipt or credit note with this number.")
	}
	return receipts[i].file().Download(ctx)
}

// fileRoutes registers the files that both an order's link and a shared link give.
func (s *Service) fileRoutes(api *httpx.API, name, base string, opener func(context.Context, string) (holding, error)) {
	open := func(ctx context.Context, token string) (holding, error) {
		h, err := opener(ctx, token)
		if err == nil && len(h.tickets) == 0 {
			err = noSuchTicket()
		}
		return h, err
	}
	httpx.Register(api, get("get"+name+"PDF", base+"/tickets.pdf", "The tickets as PDF"),
		func(ctx context.Context, in *layoutRequest) (*mail.Download, error) {
			h, err := open(ctx, in.Token)
			if err != nil {
				return nil, err
			}
			if len(in.Only) > 0 {
				if h = h.only(in.Only...); len(h.tickets) == 0 {
					return nil, noSuchTicket()
				}
			}
			download, err := h.ticketsFile(cmp.Or(in.Layout, h.venue.TicketLayout)).Download(ctx)
			if err == nil && in.Inline {
				download.Disposition = strings.Replace(download.Disposition, "attachment", "inline", 1)
			}
			return download, err
		})
	httpx.Register(api, get("get"+name+"Calendar", base+"/calendar.ics", "The performances as a calendar file"),
		func(ctx context.Context, in *orders.ByLink) (*mail.Download, error) {
			h, err := open(ctx, in.Token)
			if err != nil {
				return nil, err
			}
			return h.calendarFile().Download(ctx)
		})
	httpx.Register(api, get("get"+name+"ApplePass", base+"/apple-passes/{number}", "A ticket as a pass for Apple Wallet"),
		func(ctx context.Context, in *numberedRequest) (*mail.Download, error) {
			h, err := open(ctx, in.Token)
			if err != nil {
				return nil, err
			}
			pass, err := h.pass(s.wallets(h.venue).Apple, plainCode(in.Number), httpx.Origin(ctx))
			if err != nil {
				return nil, err
			}
			return file("ticket.pkpass", wallet.AppleContentType, func() ([]byte, error) { return s.Apple.File(pass) }).Download(ctx)
		})
	httpx.Register(api, get("get"+name+"GooglePass", base+"/google-passes/{number}", "Leads to Google Wallet with a ticket to save"),
		func(ctx context.Context, in *numberedRequest) (*httpx.Redirect, error) {
			h, err := open(ctx, in.Token)
			if err != nil {
				return nil, err
			}
			pass, err := h.pass(s.wallets(h.venue).Google, plainCode(in.Number), httpx.Origin(ctx))
			if err != nil {
				return nil, err
			}
			link, err := s.Google.Link(pass)
			return &httpx.Redirect{Status: http.StatusSeeOther, Location: link}, err
		})
}

func (s *Service) shareRoutes(api *httpx.API) {
	httpx.Register(api, httpx.Route{
		ID: "shareTicket", Method: http.MethodPost, Path: httpx.Prefix + "/shared-tickets", Access: httpx.Customer,
		Summary: "Make a link to one of the customer's tickets",
	}, func(ctx context.Context, in *httpx.JSON[ShareRequest]) (*httpx.JSON[Share], error) {
		return httpx.Reply(s.share(ctx, accounts.CustomerFrom(ctx), in.Body.Number))
	})
	httpx.Register(api, httpx.Route{
		ID: "withdrawShare", Method: http.MethodDelete, Path: httpx.Prefix + "/shared-tickets/{token}", Access: httpx.Customer,
		Summary: "Withdraw a link and give its ticket a new number; answers with the upcoming tickets",
	}, func(ctx context.Context, in *orders.ByLink) (*httpx.JSON[Upcoming], error) {
		if err := s.withdraw(ctx, accounts.CustomerFrom(ctx), in.Token); err != nil {
			return nil, err
		}
		return httpx.Reply(s.upcoming(ctx))
	})
	httpx.Register(api, get("getSharedTicket", "/shared-tickets/{token}", "The one ticket that a link shares"),
		func(ctx context.Context, in *orders.ByLink) (*httpx.JSON[Tickets], error) {
			h, err := s.openShare(ctx, in.Token)
			return httpx.Reply(s.ticketsOf(h), err)
		})
}
