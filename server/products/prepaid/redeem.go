package prepaid

import (
	"context"
	"slices"
	"time"

	"parkett/server/accounts"
	"parkett/server/basket"
	"parkett/server/inventory"
	"parkett/server/line"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/platform/i18n"
	"parkett/server/products/prepaid/internal/sql"
)

// ticketKind is the one kind of line that a voucher pays for.
const ticketKind = "ticket"

var mark = inEveryLanguage("mark", nil)

// wallet is the active subscriptions that a visitor may spend, and what it takes to judge their basket's tickets.
type wallet struct {
	held   []sql.OfCustomerRow
	basket *basket.Basket
	// eventOf is by performance.
	eventOf map[int64]int64
}

// spender returns whose vouchers the visitor may spend, or nil. Like credit, they are not a household's, unless their holder has no login.
func spender(session accounts.Session) *accounts.Customer {
	if session.SwitchedFrom != nil && session.Customer.Email != "" {
		return nil
	}
	return session.Customer
}

func (r redeemer) wallet(ctx context.Context) (w wallet, err error) {
	session, err := r.customers.VisitingSession(ctx)
	if err != nil || spender(session) == nil {
		return w, err
	}
	rows, err := sql.New(r.pool).OfCustomer(ctx, session.Customer.ID)
	if w.held = slices.DeleteFunc(rows, func(row sql.OfCustomerRow) bool { return statusOf(row) != active }); len(w.held) == 0 {
		return w, err
	}
	if w.basket, err = r.baskets.Read(ctx, httpx.VisitorFrom(ctx)); err != nil {
		return w, err
	}
	ids, _ := inventory.Columns(line.Seats(w.basket.Lines()))
	performances, err := sql.New(r.pool).EventsOf(ctx, ids)
	w.eventOf = map[int64]int64{}
	for _, p := range performances {
		w.eventOf[p.ID] = p.EventID
	}
	return w, err
}

func within[T comparable](limit []T, value T) bool {
	return len(limit) == 0 || slices.Contains(limit, value)
}

// pays reports whether a subscription's voucher can pay for a line. A reserved order keeps the claims of what it has lent, so those cannot.
func (w wallet) pays(row sql.OfCustomerRow, l line.Line) bool {
	if l = l.Unpaid(); l.Kind != ticketKind || l.Price == 0 || l.Traits.Rehearsal || slices.Contains(w.basket.Loan().Keys, l.Key) {
		return false
	}
	held, plan, a := row.TicketSubscription, row.TicketSubscriptionPlan, l.Admission
	return l.VATClass == held.VatClass && !a.StartsAt.After(held.ExpiresAt) &&
		within(plan.EventIds, w.eventOf[l.PerformanceID()]) && within(plan.Bands, a.Band) && within(plan.PriceTypeIds, a.PriceTypeID)
}

// Redeemable is a subscription as a basket sees it.
type Redeemable struct {
	ID        string    `json:"id"`
	Name      string    `json:"name"`
	ExpiresAt time.Time `json:"expiresAt"`
	Available int       `json:"available" doc:"Besides those that are in this basket or another."`
	Tickets   []string  `json:"tickets" doc:"The keys of the basket's lines that it can pay for."`
}

// RedeemableList has those with a voucher that is available or in this basket, and first the one that expires soonest.
type RedeemableList struct {
	Items []Redeemable `json:"items"`
}

// redeemer puts vouchers on a basket's tickets.
type redeemer struct {
	pool      *db.Pool
	baskets   *basket.Service
	customers *accounts.Service
}

func (r redeemer) list(ctx context.Context) (RedeemableList, error) {
	w, err := r.wallet(ctx)
	if err != nil {
		return RedeemableList{}, err
	}
	list := RedeemableList{Items: []Redeemable{}}
	for _, row := range w.held {
		inUse := func(l line.Line) bool { return l.Prepaid != nil && l.Prepaid.ID == row.TicketSubscription.ID }
		if row.Unclaimed == 0 && !slices.ContainsFunc(w.basket.Lines(), inUse) {
			continue
		}
		item := Redeemable{
			ID: db.FormatID(row.TicketSubscription.ID), Name: row.TicketSubscriptionPlan.Name.In(i18n.From(ctx)),
			ExpiresAt: row.TicketSubscription.ExpiresAt, Available: row.Unclaimed, Tickets: []string{},
		}
		for _, l := range w.basket.Lines() {
			if w.pays(row, l) {
				item.Tickets = append(item.Tickets, l.Key)
			}
		}
		list.Items = append(list.Items, item)
	}
	return list, nil
}

// Redemption says what is to pay for a ticket.
type Redemption struct {
	Ticket         string `json:"ticket" maxLength:"200" doc:"The key of its line."`
	SubscriptionID string `json:"subscriptionId,omitempty" maxLength:"20" doc:"Absent to take the voucher off, and pay the ticket's price."`
}

func notFound() error {
	return fault.New(fault.NotFound, "ticket_subscription_not_found", "The account has no such ticket subscription, or it is no longer valid.").
		With(fault.Facts{Field: "subscriptionId"})
}

// redeem leaves the counting to the pool, which the basket locks when it takes the line's claims.
func (r redeemer) redeem(ctx context.Context, wanted Redemption) (basket.View, error) {
	var repay func(line.Line) (line.Line, error)
	if wanted.SubscriptionID != "" {
		w, err := r.wallet(ctx)
		if err != nil {
			return basket.View{}, err
		}
		i := slices.IndexFunc(w.held, func(row sql.OfCustomerRow) bool {
			return db.FormatID(row.TicketSubscription.ID) == wanted.SubscriptionID
		})
		if i < 0 {
			return basket.View{}, notFound()
		}
		repay = func(l line.Line) (line.Line, error) {
			if !w.pays(w.held[i], l) {
				return l, fault.ConflictField("ticket", "ticket_not_eligible", "The subscription's vouchers do not pay for that ticket.")
			}
			held := w.held[i].TicketSubscription
			return l.PaidWith(line.Prepaid{ID: held.ID, PoolID: held.PoolID, Mark: mark}), nil
		}
	}
	view, err := r.baskets.Change(ctx, httpx.VisitorFrom(ctx), func(lines []line.Line) (_ []line.Line, err error) {
		i := slices.IndexFunc(lines, func(l line.Line) bool { return l.Key == wanted.Ticket })
		if i < 0 {
			return nil, fault.New(fault.NotFound, "line_not_found", "That is not in the basket.").With(fault.Facts{Field: "ticket"})
		}
		if repay == nil {
			lines[i] = lines[i].Unpaid()
			return lines, nil
		}
		lines[i], err = repay(lines[i])
		return lines, err
	})
	if fault.Code(err) == inventory.OutOfStock {
		err = fault.ConflictField("subscriptionId", "no_vouchers_left", "All the subscription's vouchers are used or in a basket.")
	}
	return view, err
}
