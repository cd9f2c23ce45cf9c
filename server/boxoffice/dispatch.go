package boxoffice

import (
	"context"
	"net/http"
	"slices"
	"strings"

	"github.com/google/uuid"

	"parkett/server/line"
	"parkett/server/orders"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/platform/i18n"
)

const (
	shownParcels = 200
	doneParcels  = "done"
)

type dispatchFilter struct {
	Show string `query:"show" enum:"post,collect,done" default:"post"`
	Text string `query:"q" maxLength:"100" doc:"Parts of a name or an order's number."`
}

// Dispatch is the parcels that match.
type Dispatch struct {
	Items   []orders.Parcel `json:"items" doc:"At most 200."`
	Total   int             `json:"total"`
	Overdue int             `json:"overdue"`
}

// Handover marks an order's tickets, its goods or both.
type Handover struct {
	Mark
	Tickets bool `json:"tickets,omitempty"`
	Goods   bool `json:"goods,omitempty"`
}

func (s *Service) dispatch(ctx context.Context, filter dispatchFilter) (Dispatch, error) {
	venue, err := s.Settings.Current(ctx)
	if err != nil {
		return Dispatch{}, err
	}
	parcels, err := orders.Parcels(ctx, s.Pool, filter.Show == doneParcels, venue, i18n.From(ctx))
	list, words := Dispatch{Items: []orders.Parcel{}}, i18n.Words(filter.Text)
	for _, parcel := range parcels {
		known := strings.Join(i18n.Words(parcel.Name+" "+parcel.Number), " ")
		if filter.Show != doneParcels && string(parcel.Way) != filter.Show ||
			slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(known, word) }) {
			continue
		}
		if list.Total++; list.Total <= shownParcels {
			list.Items = append(list.Items, parcel)
		}
		if parcel.Overdue {
			list.Overdue++
		}
	}
	return list, err
}

// check keeps a parcel from being handed out twice, or after it has been returned.
func (h Handover) check(order orders.Order, lines []line.Line) error {
	has := func(trait func(line.Traits) bool) bool {
		return slices.ContainsFunc(lines, func(l line.Line) bool { return l.Gone == "" && trait(l.Traits) })
	}
	switch {
	case !h.Tickets && !h.Goods:
		return fault.InvalidField("goods", "invalid_request", "Say whether it is the tickets, the goods or both.")
	case order.Status != orders.Confirmed:
		return notConfirmed(order)
	case h.Tickets && !has(func(t line.Traits) bool { return t.Delivered }), h.Goods && !has(func(t line.Traits) bool { return t.Shipped }):
		return fault.New(fault.Conflict, "nothing_to_dispatch", "The order has no such thing to hand over.")
	case h.Tickets && h.Done == (order.CollectedAt != nil), h.Goods && h.Done == (order.ShippedAt != nil):
		return fault.New(fault.Conflict, "already_dispatched", "It has already been marked so.")
	}
	return nil
}

func (s *Service) handOver(ctx context.Context, id uuid.UUID, h Handover) (Order, error) {
	return s.act(ctx, id, h.Once, nil, func(tx *db.Tx, order orders.Order) (event orders.Event, err error) {
		lines, _, err := orders.Lines(ctx, tx, id)
		if err != nil {
			return event, err
		}
		if err := h.check(order, lines); err != nil {
			return event, err
		}
		tickets, goods := orders.EventUncollected, orders.EventUnshipped
		if h.Done {
			tickets, goods = orders.EventCollected, orders.EventShipped
		}
		if h.Tickets {
			if err := orders.SetCollected(ctx, tx, id, h.Done); err != nil || !h.Goods {
				return orders.Event{Kind: tickets}, err
			}
			if err := orders.Note(ctx, tx, orders.Event{OrderID: id, Kind: tickets, SellerID: sellerOf(ctx)}); err != nil {
				return event, err
			}
		}
		return orders.Event{Kind: goods}, orders.SetShipped(ctx, tx, id, h.Done)
	})
}

func (s *Service) dispatchRoutes(api *httpx.API) {
	httpx.Register(api, httpx.StaffRoute("listDispatch", http.MethodGet, "/dispatch", "orders:read", "Tickets and goods to post or hand over"),
		func(ctx context.Context, in *dispatchFilter) (*httpx.JSON[Dispatch], error) {
			return httpx.Reply(s.dispatch(ctx, *in))
		})
	onWith(api, httpx.StaffRoute("markDispatched", http.MethodPost, "/orders/{id}/dispatch", "orders:edit", "Mark tickets and goods as sent or collected, or undo that"), s.handOver)
}
