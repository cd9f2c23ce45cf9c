package attention

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"parkett/server/access"
	"parkett/server/accounts"
	"parkett/server/boxoffice/attention/internal/sql"
	"parkett/server/boxoffice/returns"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
)

// Act is what to do about a matter.
type Act struct {
	Action Action      `json:"action" enum:"retry,settle,dismiss"`
	Way    returns.Way `json:"way,omitempty" enum:"cash,terminal,manual,credit" doc:"How it was settled. Manual is by the venue's own means, such as a bank transfer."`
	Email  string      `json:"email,omitempty" maxLength:"1000" doc:"Another address for a mail that is retried."`
}

// act needs no id from the client: what is settled or sent leaves the list, and so a repeat finds nothing.
func (s *Service) act(ctx context.Context, id string, act Act) error {
	all, err := list(ctx, s.Pool)
	i := slices.IndexFunc(all.Items, func(m Matter) bool { return m.ID.String() == id })
	if err != nil || i < 0 {
		return cmp.Or[error](err, fault.New(fault.NotFound, "matter_not_found", "It is not on the list. Someone may have dealt with it already."))
	}
	m, sellerID := all.Items[i], access.CallerFrom(ctx).ID
	httpx.Describe(ctx, strings.TrimSpace(fmt.Sprintf("Order %s, %s: %s %s", cmp.Or(m.OrderNumber, m.OrderID.String()), m.Kind, act.Action, act.Way)))
	switch {
	case !slices.Contains(m.Actions, act.Action):
		return fault.InvalidField("action", "invalid_request", "The actions here are %v.", m.Actions)
	case act.Action == Dismiss:
		return sql.New(s.Pool).Dismiss(ctx, m.ID, m.seenAs())
	case act.Action == Retry:
		return s.retry(ctx, m, act.Email)
	case act.Way == "":
		return fault.InvalidField("way", "invalid_request", "Say which way it was settled.")
	case m.Kind == Owed:
		return s.Returns.PayDebt(ctx, m.ID, act.Way, sellerID)
	}
	return s.Returns.Repay(ctx, m.ID, act.Way, sellerID)
}

func (s *Service) retry(ctx context.Context, m Matter, email string) error {
	switch m.Kind {
	case Abandoned:
		return s.Checkout.CloseAttempt(ctx, m.ID)
	case Dispute:
		return s.Checkout.Gateway.ReconcileDispute(ctx, m.ID)
	case UndeliveredMail:
		to, err := accounts.NewBooker("-", cmp.Or(email, m.Email))
		if err != nil {
			return err
		}
		return s.Pool.InTx(ctx, func(tx *db.Tx) error { return s.Outbox.Resend(ctx, tx, m.ID, to.Email) })
	}
	return s.Checkout.Gateway.RetryRefund(ctx, m.ID)
}

// Routes registers the staff routes for the list.
func (s *Service) Routes(api *httpx.API) {
	httpx.Register(api, httpx.StaffRoute("listAttention", http.MethodGet, "/attention", "orders:refund", "Payments, refunds and mails that need attention"),
		func(ctx context.Context, _ *struct{}) (*httpx.JSON[List], error) {
			return httpx.Reply(list(ctx, s.Pool))
		})
	httpx.Register(api, httpx.StaffRoute("actOnMatter", http.MethodPost, "/attention/{id}", "orders:refund", "Retry, settle or dismiss a matter; answers with the list"),
		func(ctx context.Context, in *httpx.ByIDWith[Act]) (*httpx.JSON[List], error) {
			if err := s.act(ctx, in.ID, in.Body); err != nil {
				return nil, err
			}
			return httpx.Reply(list(ctx, s.Pool))
		})
}
