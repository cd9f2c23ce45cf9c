package documents

import (
	"context"
	"slices"
	"time"

	"github.com/google/uuid"

	"parkett/server/documents/internal/sql"
	"parkett/server/orders"
	"parkett/server/platform/httpx"
	"parkett/server/platform/i18n"
	"parkett/server/settings"
)

const (
	upcomingOrders = 100
	// A ticket is upcoming until this long after its performance should have ended.
	upcomingGrace = 2 * time.Hour
)

// Tickets is what one link opens.
type Tickets struct {
	Items   []Ticket `json:"items" doc:"By date, then by seat."`
	Wallets Wallets  `json:"wallets"`
}

// Papers is all the documents of an order.
type Papers struct {
	Tickets
	OrderToken  string            `json:"orderToken"`
	OrderNumber string            `json:"orderNumber" doc:"Empty until the order is confirmed."`
	Delivery    settings.Delivery `json:"delivery" enum:"eTicket,printAtHome,collect,post"`
	Receipts    []Receipt         `json:"receipts"`
	Shareable   bool              `json:"shareable" doc:"The caller owns the order, is logged in, and may share its tickets."`
}

// Upcoming is the orders that have tickets still to be used, with only those tickets, soonest first.
type Upcoming struct {
	Orders []Papers `json:"orders"`
}

func (s *Service) ticketsOf(h holding) Tickets {
	return Tickets{Items: h.tickets, Wallets: s.wallets(h.venue)}
}

// papersOf tells the tokens of shared links only to the order's owner.
func (s *Service) papersOf(ctx context.Context, h holding, owner bool) (Papers, error) {
	shares, err := sql.New(s.Pool).OpenShares(ctx, h.order.ID)
	if err != nil {
		return Papers{}, err
	}
	for _, share := range shares {
		if i := slices.IndexFunc(h.tickets, func(t Ticket) bool { return t.Number == share.Number }); i >= 0 {
			if h.tickets[i].Shared = true; owner {
				h.tickets[i].Share = share.Token
			}
		}
	}
	papers := Papers{
		Tickets: s.ticketsOf(h), OrderToken: h.order.Token, OrderNumber: h.orderNumber(), Shareable: owner && h.venue.TicketSharing,
	}
	papers.Delivery, _ = deliveryOf(*h.order)
	papers.Receipts, err = receiptsOf(ctx, s.Pool, h.order.ID)
	return papers, err
}

// upcoming lists the visitor's own orders, and those made as a guest in this session.
func (s *Service) upcoming(ctx context.Context) (Upcoming, error) {
	customer, err := s.Accounts.Visiting(ctx)
	if err != nil {
		return Upcoming{}, err
	}
	b, err := s.Baskets.Read(ctx, httpx.VisitorFrom(ctx))
	if err != nil {
		return Upcoming{}, err
	}
	queries := sql.New(s.Pool)
	var customerID uuid.NullUUID
	if customer != nil {
		customerID = uuid.NullUUID{UUID: customer.ID, Valid: true}
	}
	since := time.Now().Add(-upcomingGrace)
	ids, err := queries.UpcomingOrders(ctx, sql.UpcomingOrdersParams{CustomerID: customerID, BasketID: b.ID, Since: since, Most: upcomingOrders})
	if err != nil {
		return Upcoming{}, err
	}
	list := Upcoming{Orders: []Papers{}}
	for _, id := range ids {
		order, err := orders.ByID(ctx, s.Pool, id)
		if err != nil {
			return Upcoming{}, err
		}
		h, err := s.holdingOf(ctx, order, i18n.From(ctx))
		if err != nil {
			return Upcoming{}, err
		}
		h.tickets = slices.DeleteFunc(h.tickets, func(t Ticket) bool { return t.EndsAt.Before(since) })
		papers, err := s.papersOf(ctx, h, customer != nil && orders.Owns(order, customer.ID))
		if err != nil {
			return Upcoming{}, err
		}
		if len(papers.Items) > 0 {
			list.Orders = append(list.Orders, papers)
		}
	}
	return list, nil
}
