package httpx

import (
	"context"
	"net/http"
	"strings"
)

// StaffSession returns the StaffCookie that a visitor's browser also has, or "".
func StaffSession(ctx context.Context) string {
	secret, _ := ctx.Value(visitorKey{}).(visitor).exchange.Cookie(StaffCookie)
	return secret
}

// auditedOnBehalf reports whether a route of the shop belongs in the audit log when staff call it for a customer.
// Filling a basket and the steps of the checkout do not, since the order is logged.
func (r Route) auditedOnBehalf() bool {
	if r.Method == http.MethodGet || r.Access != Visitor && r.Access != Customer {
		return false
	}
	path := strings.TrimPrefix(r.Path, Prefix)
	switch section, _, _ := strings.Cut(strings.TrimPrefix(path, "/"), "/"); section {
	case "basket", "checkout", "session":
		return path == "/basket/pay-later" || path == "/checkout" || path == "/session"
	case "auth", "staff", "queues":
		return false
	}
	return true
}

// withAuditOnBehalf costs a buyer nothing, since a login by staff holds only beside their own cookie. The log gets no parameters, which may be secrets.
func withAuditOnBehalf[In, Out any](api *API, route Route, handle func(context.Context, *In) (*Out, error)) func(context.Context, *In) (*Out, error) {
	return func(ctx context.Context, in *In) (out *Out, err error) {
		if api.AuditOnBehalf == nil || StaffSession(ctx) == "" {
			return handle(ctx, in)
		}
		err = api.AuditOnBehalf(ctx, route, strings.TrimPrefix(route.Path, Prefix), func(ctx context.Context) (err error) {
			out, err = handle(ctx, in)
			return err
		})
		return out, err
	}
}
