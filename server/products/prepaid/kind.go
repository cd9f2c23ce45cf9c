// Package prepaid owns ticket subscriptions: vouchers that are bought together, and each redeemed later for a ticket.
package prepaid

import (
	"cmp"
	"context"
	"embed"
	"fmt"
	"strings"
	"time"

	"github.com/google/uuid"

	"parkett/server/inventory"
	"parkett/server/line"
	"parkett/server/orders"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/i18n"
	"parkett/server/products/prepaid/internal/sql"
	"parkett/server/settings"
)

// Name is the kind of its lines.
const Name = "ticketSubscription"

//go:embed texts
var textFiles embed.FS

var texts = i18n.MustLoad(textFiles)

func inEveryLanguage(id string, data map[string]any) i18n.Text {
	text := i18n.Text{}
	for _, lang := range i18n.Languages {
		text[lang] = texts.Get(lang, id, data)
	}
	return text
}

// Kind sells ticket subscriptions.
type Kind struct {
	line.Simple
	Pool     *db.Pool
	Settings *settings.Store
}

// Request says how many subscriptions of one plan the basket is to have.
type Request struct {
	PlanID   string `json:"planId" maxLength:"20"`
	Quantity int    `json:"quantity" minimum:"0" doc:"In all, so repeating it changes nothing. 0 takes them out."`
}

// Kind implements line.Request.
func (Request) Kind() string { return Name }

func keyPrefix(planID string) string { return Name + ":" + planID + ":" }

func planOf(l line.Line) int64 { return db.ParseID(strings.Split(l.Key, ":")[1]) }

// terms are a line's own facts: what the buyer was promised.
type terms struct {
	Vouchers int       `json:"vouchers"`
	Months   int       `json:"months"`
	EndsAt   time.Time `json:"endsAt,omitzero"`
}

func termsOf(plan sql.TicketSubscriptionPlan) terms {
	t := terms{Vouchers: plan.Vouchers, Months: plan.Months}
	if plan.EndsAt != nil {
		t.EndsAt = plan.EndsAt.UTC()
	}
	return t
}

// expiry is the last second of the day that lies the months ahead, or the end if that comes first. A month that lacks the day ends on its last.
func (t terms) expiry(bought time.Time, zone *time.Location) time.Time {
	year, month, day := bought.In(zone).Date()
	month += time.Month(t.Months)
	last := time.Date(year, month+1, 0, 0, 0, 0, 0, time.UTC).Day()
	expiry := time.Date(year, month, min(day, last), 23, 59, 59, 0, zone)
	if !t.EndsAt.IsZero() && t.EndsAt.Before(expiry) {
		return t.EndsAt
	}
	return expiry
}

// Name implements line.Kind.
func (*Kind) Name() string { return Name }

func notOnSale() error {
	return fault.New(fault.NotFound, "ticket_subscription_not_on_sale", "That ticket subscription is not on sale.")
}

func ended(plan sql.TicketSubscriptionPlan, now time.Time) bool {
	return plan.EndsAt != nil && !now.Before(*plan.EndsAt)
}

// Draft implements line.Kind. A voucher can pay for tickets of one VAT class only, so its VAT is due when it is sold.
func (k *Kind) Draft(ctx context.Context, request line.Request) ([]line.Line, error) {
	wanted, ok := request.(Request)
	if !ok {
		return nil, fmt.Errorf("a ticket subscription cannot be drafted from a %T", request)
	}
	venue, err := k.Settings.Current(ctx)
	if err != nil || wanted.Quantity == 0 {
		return nil, err
	}
	row, err := sql.New(k.Pool).Plan(ctx, db.ParseID(wanted.PlanID))
	plan := row.TicketSubscriptionPlan
	switch {
	case err != nil && !db.NoRows(err):
		return nil, err
	case !plan.OnSale || !venue.TicketSubscriptions || ended(plan, row.Now):
		return nil, notOnSale()
	}
	return line.Line{
		Key: keyPrefix(wanted.PlanID), Kind: Name, Title: plan.Name, Detail: inEveryLanguage("line", map[string]any{"Count": plan.Vouchers}),
		Price: plan.Price, VATClass: plan.VatClass, Traits: line.Traits{Discountable: true, Lasting: true}, Requires: []line.Privilege{line.LoggedIn},
	}.With(termsOf(plan)).Numbered(wanted.Quantity, venue.MaxOfAnItem)
}

// Recheck implements line.Kind. What is being paid for stays on sale, for as long as it would be of any use.
func (k *Kind) Recheck(ctx context.Context, tx *db.Tx, buyer line.Buyer, own []line.Line) error {
	venue, err := k.Settings.Within(ctx, tx)
	if err != nil {
		return err
	}
	for _, l := range own {
		row, err := sql.New(tx).SharePlan(ctx, planOf(l))
		switch plan := row.TicketSubscriptionPlan; {
		case db.NoRows(err):
			return notOnSale()
		case err != nil:
			return err
		case ended(plan, row.Now), buyer.OrderID == uuid.Nil && (!plan.OnSale || !venue.TicketSubscriptions):
			return notOnSale()
		}
	}
	return nil
}

// Fulfil implements line.Kind. The subscription goes to the order's booker.
func (k *Kind) Fulfil(ctx context.Context, tx *db.Tx, own []line.Sold) error {
	venue, err := k.Settings.Within(ctx, tx)
	if err != nil {
		return err
	}
	order, err := orders.ByID(ctx, tx, own[0].OrderID)
	for i := 0; i < len(own) && err == nil; i++ {
		err = issue(ctx, tx, venue, cmp.Or(order.BookerID, order.CustomerID), own[i])
	}
	return err
}

func issue(ctx context.Context, tx *db.Tx, venue settings.Venue, holder uuid.NullUUID, sold line.Sold) error {
	row, err := sql.New(tx).Plan(ctx, planOf(sold.Line))
	if err != nil {
		return err
	}
	promised := cmp.Or(line.Own[terms](sold.Line), termsOf(row.TicketSubscriptionPlan))
	poolID, err := inventory.CreatePool(ctx, tx, promised.Vouchers)
	if err != nil {
		return err
	}
	return sql.New(tx.Later()).Issue(ctx, sql.IssueParams{
		PlanID: planOf(sold.Line), OrderID: sold.OrderID, Position: sold.Position, CustomerID: holder, PoolID: poolID,
		Vouchers: promised.Vouchers, VatClass: sold.VATClass, ExpiresAt: promised.expiry(row.Now, venue.Zone),
	})
}

// Revoke implements line.Kind. It refuses a subscription of which a ticket has a voucher.
func (*Kind) Revoke(ctx context.Context, tx *db.Tx, own []line.Sold) error {
	positions := make([]int, len(own))
	for i, sold := range own {
		positions[i] = sold.Position
	}
	pools, err := sql.New(tx).Revoke(ctx, own[0].OrderID, positions)
	for i := 0; i < len(pools) && err == nil; i++ {
		err = inventory.ResizePool(ctx, tx, pools[i], 0)
	}
	if fault.Code(err) != "" {
		return fault.ConflictField("positions", "ticket_subscription_used", "A voucher of the subscription is on a ticket or in a basket. Return those tickets first.")
	}
	return err
}
