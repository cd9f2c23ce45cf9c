package access

import (
	"bytes"
	"context"
	"log/slog"
	"net/http"

	"github.com/google/uuid"

	"parkett/server/accounts"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
)

// actForCustomers is the permission to use the shop as a customer.
const actForCustomers = "orders:sell"

// LetActForCustomers registers the route by which staff open a customer's account in the shop, and has what they do there logged.
func (g *Gate) LetActForCustomers(api *httpx.API, customers *accounts.Service, log *slog.Logger) {
	customers.FindAgent, api.AuditOnBehalf = g.findAgent, g.auditedOnBehalf(customers, log)
	route := httpx.StaffRoute("startOnBehalf", http.MethodPost, "/customers/{id}/shop-session", actForCustomers, "Start booking for a customer in the shop")
	route.AlsoVisitor = true
	httpx.Register(api, route, func(ctx context.Context, in *httpx.ByID) (*httpx.JSON[accounts.Session], error) {
		staffSession := CallerFrom(ctx).session
		if staffSession == nil {
			return nil, fault.New(fault.Conflict, "staff_session_required", "Booking for a customer needs a staff login in a browser, and not an API token.")
		}
		// A malformed id gives one that nobody has.
		id, _ := uuid.Parse(in.ID)
		httpx.Describe(ctx, "customer "+id.String())
		return httpx.Reply(customers.OpenOnBehalf(ctx, id, staffSession))
	})
}

// findAgent implements accounts.FindAgent.
func (g *Gate) findAgent(ctx context.Context, q db.Querier, staffSession []byte) (*accounts.Agent, error) {
	secret := httpx.StaffSession(ctx)
	if !bytes.Equal(hashOf(secret), staffSession) {
		return nil, nil
	}
	caller, err := callerBySession(ctx, q, secret)
	if fault.Code(err) != "" {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	if allowed, err := g.allows(caller.Role, actForCustomers); !allowed || caller.lacksTOTP {
		return nil, err
	}
	return &accounts.Agent{MemberID: caller.ID, Name: caller.Name}, nil
}

func (g *Gate) auditedOnBehalf(customers *accounts.Service, log *slog.Logger) httpx.StaffAudit {
	return func(ctx context.Context, route httpx.Route, path string, change func(context.Context) error) error {
		session, err := customers.VisitingSession(ctx)
		if err != nil {
			return err
		}
		if session.OnBehalf == nil {
			return change(ctx)
		}
		action, summary := "actOnBehalf", "For a customer: "+route.Summary
		switch route.ID {
		case "logOut":
			action, summary = "endOnBehalf", "Stop booking for a customer"
		case "checkOut":
			action, summary = "orderOnBehalf", "Place an order for a customer"
		}
		entry := newEntry(viaSession, "orders", action, summary, route.Method+" "+path)
		entry.MemberID = session.OnBehalf.MemberID
		return recorded(ctx, g.pool, log, entry, func(ctx context.Context) error {
			httpx.Describe(ctx, "customer "+session.Customer.ID.String())
			return change(ctx)
		})
	}
}
