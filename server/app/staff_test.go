package app_test

import (
	"context"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/access"
	"parkett/server/app"
	"parkett/server/platform/httpx"
	"parkett/server/shoptest"
)

// whoMay is who has each permission. It is written from what the roles mean,
// and must not be derived from the policy. "demo" is a demo's token.
var whoMay = map[string]string{
	"self:manage": everyRole, "catalogue:read": everyRole,

	"staff:manage": "admin", "log:read": "admin", "settings:edit": "admin", "halls:edit": "admin",
	"catalogue:edit": "admin", "performances:cancel": "admin", "rehearsal:run": "admin demo",

	"customers:read": sellers, "customers:edit": sellers, "holders:write": sellers,
	"orders:read": sellers, "orders:edit": sellers, "orders:sell": sellers, "orders:refund": sellers,
	"seats:block": sellers, "sales:pause": sellers, "queue:steer": sellers,

	"live:read": sellers + " monitor", "queue:read": sellers + " monitor", "reports:read": "admin monitor",

	"door:scan": "admin door", "door:list": "admin door", "extras:list": sellers + " door",

	"gift-aid:claim": "admin",
}

const (
	sellers   = "admin box-office"
	everyRole = "admin box-office monitor door"
)

// atMost is who may reach anything in a section of the API, whatever permission a route there names.
var atMost = map[string]string{
	"members": "admin", "tokens": "admin", "login-rules": "admin", "audit-log": "admin", "settings": "admin", "maintenance": "admin",
	"customers": sellers, "orders": sellers, "box-office": sellers, "door": "admin door",
}

// openStaffRoutes are all that need no login.
var openStaffRoutes = []string{
	"logInStaff", "logOutStaff", "forgetStaffPassword", "inspectStaffLink", "chooseStaffPassword", "getDemoToken", "getDemoLogins",
}

const staffPrefix = httpx.Prefix + "/staff/"

var routeParameter = regexp.MustCompile(`[:*](\w+)`)

func TestEveryStaffRouteAdmitsItsRolesAndNobodyElse(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node(shoptest.WithOptions(func(o *app.ShopOptions) { o.DemoTokens = true }))
	demo := shoptest.Send[access.DemoToken](node.Buyer(), http.MethodPost, "staff/auth/demo-token", nil).OK()
	staff := map[string][]*shoptest.Buyer{"demo": {node.Buyer().WithToken(demo.Token)}}
	for _, role := range access.Roles {
		staff[string(role)] = []*shoptest.Buyer{node.Staff(role), node.LoggedIn(string(role)+"@parkett.example", role)}
	}
	strangers := map[string]*shoptest.Buyer{
		"nobody": node.Buyer(), "a customer": node.Customer("customer@parkett.example"),
		"a guessed token": node.Buyer().WithToken("parkett_GUESS"), "a guessed cookie": node.Buyer().With("Cookie", "parkett_staff=GUESS"),
	}
	described := operations(node)

	var open []string
	for _, route := range node.API.Routes() {
		path := routeParameter.ReplaceAllString(route.Path, "{$1}")
		at := slices.IndexFunc(described, func(op operation) bool { return op.method == route.Method && op.path == path })
		require.GreaterOrEqual(t, at, 0, "%s %s is not described", route.Method, path)
		op := described[at]
		within, isStaff := strings.CutPrefix(path+"/", staffPrefix)
		section, _, _ := strings.Cut(within, "/")
		if !isStaff {
			assert.NotEqual(t, "staff", op.Access, "%s belongs under /staff/", op.ID)
			continue
		}
		if op.Access != "staff" {
			assert.Equal(t, "auth", section, "%s is open", op.ID)
			open = append(open, op.ID)
			continue
		}
		require.Contains(t, whoMay, op.Permission, "the permission of %s needs an entry in whoMay", op.ID)
		admitted := strings.Fields(whoMay[op.Permission])
		if limit, limited := atMost[section]; limited {
			assert.Subset(t, strings.Fields(limit), admitted, "%s has too wide a permission", op.ID)
		}
		if route.Method != http.MethodGet && op.Unaudited == "" {
			assert.NotRegexp(t, ":read$", op.Permission, "%s changes something", op.ID)
		}

		// A broken body and an id that names nothing: those who are refused must not be told of either.
		call := func(caller *shoptest.Buyer) shoptest.Answer[any] {
			return shoptest.Send[any](caller, route.Method, routeParameter.ReplaceAllString(route.Path, "999"), []byte("{"))
		}
		for name, caller := range strangers {
			answer := call(caller)
			assert.Equal(t, "401 staff_login_required", answer.Outcome(), "%s as %s", op.ID, name)
			assert.Equal(t, "Bearer", answer.Header.Get("WWW-Authenticate"))
		}
		for role, callers := range staff {
			for _, caller := range callers {
				if answer := call(caller); slices.Contains(admitted, role) {
					assert.Contains(t, []int{200, 204, 400, 404, 409, 415, 422}, answer.Status, "%s as %s: %s", op.ID, role, answer.Body)
				} else {
					assert.Equal(t, "403 not_permitted", answer.Outcome(), "%s as %s", op.ID, role)
				}
			}
		}
	}
	assert.ElementsMatch(t, openStaffRoutes, open)
}

func TestAStaffRouteStatesItsPermission(t *testing.T) {
	t.Parallel()
	node := shoptest.Empty(t).Node()
	document := node.API.OpenAPI()
	listing := document.Paths[staffPrefix+"rehearsals"].Get
	assert.Equal(t, "rehearsal:run", listing.Extensions["x-permission"])
	assert.Equal(t, []map[string][]string{{"staffToken": {"rehearsal:run"}}, {"staffSession": {"rehearsal:run"}}}, listing.Security)
	assert.Equal(t, "bearer", document.Components.SecuritySchemes["staffToken"].Scheme)

	assert.PanicsWithValue(t, "staff route GET /open declares no permission of the form object:action", func() {
		httpx.Register(node.API, httpx.Route{Method: "GET", Path: "/open", Access: httpx.Staff},
			func(context.Context, *struct{}) (*struct{}, error) { return &struct{}{}, nil })
	})
}
