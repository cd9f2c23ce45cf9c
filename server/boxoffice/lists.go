package boxoffice

import (
	"context"
	"time"

	"github.com/google/uuid"

	"parkett/server/boxoffice/internal/sql"
	"parkett/server/orders"
	"parkett/server/platform/i18n"
	"parkett/server/platform/money"
)

const (
	mostOpen   = 100
	mostLatest = 8
)

// OrderSummary is an order in a list.
type OrderSummary struct {
	ID        uuid.UUID     `json:"id"`
	Number    string        `json:"number"`
	Status    orders.Status `json:"status" enum:"pending,reserved,confirmed,declined,cancelled,expired,unfulfilled"`
	Name      string        `json:"name"`
	Email     string        `json:"email"`
	Total     money.Amount  `json:"total"`
	CreatedAt time.Time     `json:"createdAt"`
	HoldUntil *time.Time    `json:"holdUntil,omitempty"`
	Delivery  string        `json:"delivery"`
	Collected bool          `json:"collected"`
	Returned  bool          `json:"returned"`
	Tickets   int           `json:"tickets" doc:"Without those that are returned or moved."`
	// The first performance stands for them all.
	Performances int        `json:"performances"`
	Title        string     `json:"title"`
	StartsAt     *time.Time `json:"startsAt,omitempty"`
}

// Worklist is the orders that the box office has not finished with.
type Worklist struct {
	Latest       []OrderSummary `json:"latest" doc:"The caller's own last sales."`
	Reserved     []OrderSummary `json:"reserved" doc:"The 100 that end first."`
	MoreReserved bool           `json:"moreReserved"`
	Invoices     []OrderSummary `json:"invoices" doc:"The oldest 100 that are unpaid."`
	MoreInvoices bool           `json:"moreInvoices"`
}

// summaries keeps the order of the ids.
func (s *Service) summaries(ctx context.Context, ids []uuid.UUID) ([]OrderSummary, error) {
	rows, err := sql.New(s.Pool).OrderSummaries(ctx, ids)
	all := make([]OrderSummary, len(rows))
	for i, row := range rows {
		all[i] = OrderSummary{
			ID: row.ID, Number: row.Number, Status: orders.Status(row.Status), Name: row.Name, Email: row.Email, Total: row.Total,
			CreatedAt: row.CreatedAt, HoldUntil: row.HoldUntil, Delivery: row.Delivery, Collected: row.Collected, Returned: row.Returned,
			Tickets: row.Tickets, Performances: row.Performances, Title: row.Title.In(i18n.From(ctx)), StartsAt: row.StartsAt,
		}
	}
	return all, err
}

func (s *Service) worklist(ctx context.Context) (list Worklist, err error) {
	q := sql.New(s.Pool)
	summarize := func(ids []uuid.UUID, err error) ([]OrderSummary, bool, error) {
		if err != nil {
			return nil, false, err
		}
		ids, more := cut(ids, mostOpen)
		all, err := s.summaries(ctx, ids)
		return all, more, err
	}
	if list.Latest, _, err = summarize(q.LatestSales(ctx, sellerOf(ctx), mostLatest)); err != nil {
		return list, err
	}
	if list.Reserved, list.MoreReserved, err = summarize(q.ReservedOrders(ctx, mostOpen+1)); err != nil {
		return list, err
	}
	list.Invoices, list.MoreInvoices, err = summarize(q.UnpaidInvoices(ctx, mostOpen+1))
	return list, err
}
