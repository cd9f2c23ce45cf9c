package httpx

import (
	"context"
	"fmt"
	"net/http"
	"regexp"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humagin"
)

// PermissionExtension is the key under which the OpenAPI document gives a Staff route's Permission.
const PermissionExtension = "x-permission"

// UnauditedExtension is the key under which it gives the reason why a change is not in the audit log.
const UnauditedExtension = "x-unaudited"

// StaffCookie holds a staff session, apart from the customer's that the same browser may have.
const StaffCookie = "parkett_staff"

const tokenScheme, sessionScheme = "staffToken", "staffSession"

var wellFormedPermission = regexp.MustCompile(`^[a-z-]+:[a-z-]+$`)

// StaffCredentials are what a request shows to prove that it comes from staff.
type StaffCredentials struct {
	// Token is empty without an Authorization header of the Bearer scheme.
	Token string
	// Session is the value of the StaffCookie.
	Session string
}

type staffGate struct {
	// AuthorizeStaff admits the caller of a Staff route, and returns a context that says who it is.
	AuthorizeStaff func(ctx context.Context, shown StaffCredentials, route Route) (context.Context, error)
	// AuditStaff is given every change that AuthorizeStaff has admitted.
	AuditStaff StaffAudit
	// AuditOnBehalf is given the changes in the shop by a browser that also has a staff cookie. It may be nil.
	AuditOnBehalf StaffAudit
}

// requireStaff describes the route's security in its operation. What it returns
// runs before the body is read, so a stranger learns nothing from its validation.
func (a *API) requireStaff(route Route, operation *huma.Operation) func(huma.Context, func(huma.Context)) {
	if !wellFormedPermission.MatchString(route.Permission) {
		panic(fmt.Sprintf("staff route %s %s declares no permission of the form object:action", route.Method, route.Path))
	}
	a.OpenAPI().Components.SecuritySchemes = map[string]*huma.SecurityScheme{
		tokenScheme:   {Type: "http", Scheme: "bearer", Description: "An API token of a member of staff."},
		sessionScheme: {Type: "apiKey", In: "cookie", Name: StaffCookie, Description: "Set by a staff login."},
	}
	operation.Security = []map[string][]string{{tokenScheme: {route.Permission}}, {sessionScheme: {route.Permission}}}
	operation.Extensions[PermissionExtension] = route.Permission
	if route.Unaudited != "" {
		operation.Extensions[UnauditedExtension] = route.Unaudited
	}

	return func(ctx huma.Context, next func(huma.Context)) {
		shown := StaffCredentials{Token: bearerToken(ctx.Header("Authorization"))}
		shown.Session, _ = humagin.Unwrap(ctx).Cookie(StaffCookie)
		admitted, err := a.AuthorizeStaff(ctx.Context(), shown, route)
		if err == nil {
			if route.audited() {
				admitted = context.WithValue(admitted, loggedPathKey{}, loggedPath(ctx, route))
			}
			next(huma.WithContext(ctx, admitted))
			return
		}
		p := a.problemFor(route, err)
		if p.Status == http.StatusUnauthorized {
			ctx.SetHeader("WWW-Authenticate", "Bearer")
		}
		refuse(humagin.Unwrap(ctx), p)
	}
}

func bearerToken(header string) string {
	if words := strings.Fields(header); len(words) == 2 && strings.EqualFold(words[0], "Bearer") {
		return words[1]
	}
	return ""
}

// StaffRoute describes a Staff route whose path follows /staff.
func StaffRoute(id, method, path, permission, summary string) Route {
	return Route{ID: id, Method: method, Path: Prefix + "/staff" + path, Summary: summary, Access: Staff, Permission: permission}
}
