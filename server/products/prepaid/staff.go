package prepaid

import (
	"context"
	"net/http"
	"time"

	"github.com/google/uuid"

	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/platform/i18n"
	"parkett/server/products/prepaid/internal/sql"
)

// Change replaces a plan.
type Change struct {
	Version int `json:"version"`
	Content
}

// Plan is a plan as staff see it.
type Plan struct {
	ID string `json:"id"`
	Change
	Label string `json:"label" doc:"The name in the caller's language."`
	Ended bool   `json:"ended"`
	Sold  int    `json:"sold" doc:"Less those that were returned."`
}

// Overview is all that staff edit here.
type Overview struct {
	Items []Plan `json:"items"`
	Choices
}

func overview(ctx context.Context, q db.Querier) (all Overview, err error) {
	if all.Choices, err = readChoices(ctx, q); err != nil {
		return all, err
	}
	rows, err := sql.New(q).Plans(ctx)
	all.Items = mapped(rows, func(row sql.PlansRow) Plan {
		plan := row.TicketSubscriptionPlan
		return Plan{
			ID: db.FormatID(plan.ID), Change: Change{Version: plan.Version, Content: contentOf(plan)},
			Label: plan.Name.In(i18n.From(ctx)), Ended: row.Ended, Sold: row.Sold,
		}
	})
	return all, err
}

// planRoutes all answer with the overview.
func (k *Kind) planRoutes(api *httpx.API) {
	const all, one, permission = "/ticket-subscriptions", "/ticket-subscriptions/{id}", "catalogue:edit"
	after := func(ctx context.Context, work func(*db.Tx) error) (*httpx.JSON[Overview], error) {
		if err := k.Pool.InTx(ctx, work); err != nil {
			return nil, err
		}
		return httpx.Reply(overview(ctx, k.Pool))
	}
	httpx.Register(api, httpx.StaffRoute("listTicketSubscriptionPlans", http.MethodGet, all, permission, "All ticket subscriptions, and what their pricing structures can name"),
		func(ctx context.Context, _ *struct{}) (*httpx.JSON[Overview], error) {
			return httpx.Reply(overview(ctx, k.Pool))
		})
	httpx.Register(api, httpx.StaffRoute("addTicketSubscriptionPlan", http.MethodPost, all, permission, "Add a ticket subscription"),
		func(ctx context.Context, in *httpx.JSON[Content]) (*httpx.JSON[Overview], error) {
			return after(ctx, func(tx *db.Tx) error {
				_, err := AddPlan(ctx, tx, in.Body)
				return err
			})
		})
	httpx.Register(api, httpx.StaffRoute("changeTicketSubscriptionPlan", http.MethodPut, one, permission, "Change a ticket subscription"),
		func(ctx context.Context, in *httpx.ByIDWith[Change]) (*httpx.JSON[Overview], error) {
			return after(ctx, func(tx *db.Tx) error { return changePlan(ctx, tx, db.ParseID(in.ID), in.Body) })
		})
	httpx.Register(api, httpx.StaffRoute("deleteTicketSubscriptionPlan", http.MethodDelete, one, permission, "Delete a ticket subscription that has never been ordered"),
		func(ctx context.Context, in *httpx.AtVersion) (*httpx.JSON[Overview], error) {
			return after(ctx, func(tx *db.Tx) error { return deletePlan(ctx, tx, db.ParseID(in.ID), in.Version) })
		})
}

// Extension gives a subscription that is sold more time.
type Extension struct {
	ExpiresAt time.Time `json:"expiresAt"`
}

type extension struct {
	httpx.ByID
	SubscriptionID string `path:"subscriptionId"`
	Body           Extension
}

// customerIn returns an id that nobody has if the path's is malformed.
func customerIn(path httpx.ByID) uuid.UUID {
	id, _ := uuid.Parse(path.ID)
	return id
}

func extend(ctx context.Context, tx *db.Tx, in *extension) error {
	httpx.Describe(ctx, "until "+in.Body.ExpiresAt.UTC().Format(time.RFC3339))
	if latest := time.Now().AddDate(0, mostMonths, 1); in.Body.ExpiresAt.After(latest) {
		return fault.New(fault.Invalid, "expiry_too_late", "A subscription is valid for at most %d months from today.", mostMonths).
			With(fault.Facts{Field: "expiresAt", Max: mostMonths})
	}
	extended, err := sql.New(tx).Extend(ctx, in.Body.ExpiresAt, db.ParseID(in.SubscriptionID), customerIn(in.ByID))
	if err == nil && extended == 0 {
		err = fault.ConflictField("expiresAt", "not_extended", "The customer has no such subscription that expires before that time.")
	}
	return err
}

func (k *Kind) holderRoutes(api *httpx.API) {
	const path = "/customers/{id}/ticket-subscriptions"
	httpx.Register(api, httpx.StaffRoute("listCustomerTicketSubscriptions", http.MethodGet, path, "customers:read", "A customer's ticket subscriptions"),
		func(ctx context.Context, in *httpx.ByID) (*httpx.JSON[List], error) {
			return httpx.Reply(listOf(ctx, k.Pool, customerIn(*in)))
		})
	httpx.Register(api, httpx.StaffRoute("extendTicketSubscription", http.MethodPut, path+"/{subscriptionId}/expiry", "customers:edit", "Extend a customer's ticket subscription"),
		func(ctx context.Context, in *extension) (*httpx.JSON[List], error) {
			if err := k.Pool.InTx(ctx, func(tx *db.Tx) error { return extend(ctx, tx, in) }); err != nil {
				return nil, err
			}
			return httpx.Reply(listOf(ctx, k.Pool, customerIn(in.ByID)))
		})
}
