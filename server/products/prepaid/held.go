package prepaid

import (
	"context"
	"encoding/json"
	"time"

	"github.com/google/uuid"

	"parkett/server/accounts"
	"parkett/server/line"
	"parkett/server/platform/db"
	"parkett/server/platform/i18n"
	"parkett/server/platform/money"
	"parkett/server/products/prepaid/internal/sql"
)

// Subscription is one that a customer holds.
type Subscription struct {
	ID          string       `json:"id"`
	Name        string       `json:"name"`
	Structure   Structure    `json:"structure"`
	Price       money.Amount `json:"price" doc:"What was paid for it."`
	OrderID     string       `json:"orderId"`
	OrderNumber string       `json:"orderNumber"`
	IssuedAt    time.Time    `json:"issuedAt"`
	ExpiresAt   time.Time    `json:"expiresAt" doc:"A voucher pays for a performance that starts by then."`
	Status      string       `json:"status" enum:"active,expired,refunded"`
	Vouchers    Vouchers     `json:"vouchers"`
	Uses        []Use        `json:"uses" doc:"The tickets that its vouchers have paid for, by date."`
}

// Vouchers counts a subscription's. While it is active, the last three add up to the first.
type Vouchers struct {
	General   int `json:"general" doc:"All that it was issued with. None is tied to one performance."`
	Available int `json:"available"`
	InBaskets int `json:"inBaskets"`
	Used      int `json:"used"`
}

// Use is a ticket that a voucher has paid for.
type Use struct {
	Title string     `json:"title"`
	Place line.Place `json:"place"`
}

// List is a customer's subscriptions, with the active ones first.
type List struct {
	Items []Subscription `json:"items"`
}

const active = "active"

func statusOf(row sql.OfCustomerRow) string {
	switch {
	case row.TicketSubscription.RevokedAt != nil:
		return "refunded"
	case row.Expired:
		return "expired"
	}
	return active
}

func listOf(ctx context.Context, q db.Querier, customerID uuid.UUID) (List, error) {
	rows, err := sql.New(q).OfCustomer(ctx, customerID)
	if err != nil || len(rows) == 0 {
		return List{Items: []Subscription{}}, err
	}
	plans, pools := make([]sql.TicketSubscriptionPlan, len(rows)), make([]int64, len(rows))
	for i, row := range rows {
		plans[i], pools[i] = row.TicketSubscriptionPlan, row.TicketSubscription.PoolID
	}
	worded, err := structures(ctx, q, plans)
	if err != nil {
		return List{}, err
	}
	uses, err := usesOf(ctx, q, pools)
	list := List{Items: make([]Subscription, len(rows))}
	for i, row := range rows {
		held := row.TicketSubscription
		s := Subscription{
			ID: db.FormatID(held.ID), Name: plans[i].Name.In(i18n.From(ctx)), Structure: worded[i], Price: row.Price,
			OrderID: held.OrderID.String(), OrderNumber: db.FormatID(*row.OrderNumber), IssuedAt: held.IssuedAt, ExpiresAt: held.ExpiresAt,
			Status: statusOf(row), Uses: append([]Use{}, uses[held.PoolID]...),
		}
		if s.Vouchers = (Vouchers{General: held.Vouchers, Used: len(s.Uses)}); s.Status == active {
			s.Vouchers.Available, s.Vouchers.InBaskets = row.Unclaimed, max(0, held.Vouchers-row.Unclaimed-len(s.Uses))
		}
		list.Items[i] = s
	}
	return list, err
}

func usesOf(ctx context.Context, q db.Querier, pools []int64) (map[int64][]Use, error) {
	rows, err := sql.New(q).Uses(ctx, pools)
	byPool, lang := map[int64][]Use{}, i18n.From(ctx)
	for _, row := range rows {
		var ticket line.Line
		if err := json.Unmarshal(row.Line, &ticket); err != nil {
			return nil, err
		}
		ticket.Admission.StartsAt = row.StartsAt
		byPool[row.PoolID] = append(byPool[row.PoolID], Use{Title: ticket.Title.In(lang), Place: ticket.Admission.In(lang)})
	}
	return byPool, err
}

// Privileges implements line.Source. It is how the checkout knows that a voucher is the buyer's, and still valid.
func Privileges(ctx context.Context, q db.Querier, customerID uuid.UUID) ([]line.Privilege, error) {
	ids, err := sql.New(q).Valid(ctx, customerID)
	all := make([]line.Privilege, len(ids))
	for i, id := range ids {
		all[i] = line.Holder(id)
	}
	return all, err
}

// Records is the subscriptions' part in a customer's data. Unused vouchers lapse with an erased account.
func Records() accounts.Records {
	return accounts.Records{
		Export: func(ctx context.Context, q db.Querier, c accounts.Customer) (any, error) {
			list, err := listOf(ctx, q, c.ID)
			return list.Items, err
		},
		Erase: func(ctx context.Context, tx *db.Tx, c accounts.Customer) error { return sql.New(tx).Disown(ctx, c.ID) },
	}
}
