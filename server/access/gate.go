package access

import (
	"context"
	_ "embed" // for the model and the policy
	"strings"

	"github.com/casbin/casbin/v2"
	"github.com/casbin/casbin/v2/model"
	stringadapter "github.com/casbin/casbin/v2/persist/string-adapter"

	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
)

var (
	//go:embed model.conf
	casbinModel string
	//go:embed policy.csv
	casbinPolicy string
)

// ownAccount is the permission for what concerns only the caller's own login.
const ownAccount = "self:manage"

// Caller is who a staff request comes from.
type Caller struct {
	// Member has nothing but a role for a visitor of the demo.
	Member
	// TokenID names the API token that was shown, and is zero in a session.
	TokenID int64

	// session is the hash of the cookie.
	session []byte
	// lacksTOTP says that the venue requires TOTP, and this session's member has none.
	lacksTOTP bool
	gate      *Gate
}

type callerKey struct{}

// CallerFrom returns the caller of a route with Staff access. It panics on any other route.
func CallerFrom(ctx context.Context) Caller { return ctx.Value(callerKey{}).(Caller) }

// Gate stands before every staff route. It caches nothing, so an ended session or token stops at once on all nodes.
type Gate struct {
	pool     *db.Pool
	enforcer *casbin.SyncedEnforcer
	// demoKey is nil outside the demo.
	demoKey []byte
}

// NewGate returns a gate with the built-in policy.
func NewGate(pool *db.Pool) (*Gate, error) {
	rules, err := model.NewModelFromString(casbinModel)
	if err != nil {
		return nil, err
	}
	enforcer, err := casbin.NewSyncedEnforcer(rules, stringadapter.NewAdapter(casbinPolicy))
	return &Gate{pool: pool, enforcer: enforcer}, err
}

// Authorize finds out who is calling, and then whether their role has the route's permission.
func (g *Gate) Authorize(ctx context.Context, shown httpx.StaffCredentials, route httpx.Route) (context.Context, error) {
	caller, err := g.identify(ctx, shown)
	if err != nil {
		return nil, err
	}
	caller.gate = g
	allowed, err := g.allows(caller.Role, route.Permission)
	if err == nil && !allowed {
		err = fault.New(fault.Forbidden, "not_permitted", "The role %s does not have the permission %s.", caller.Role, route.Permission)
	}
	if err == nil && caller.lacksTOTP && route.Permission != ownAccount {
		err = fault.New(fault.Forbidden, "totp_required", "The venue requires two-step login. Set it up first.")
	}
	return context.WithValue(ctx, callerKey{}, caller), err
}

// May reports whether the caller of a Staff route has one more permission, for a part of the answer.
func May(ctx context.Context, permission string) bool {
	caller := CallerFrom(ctx)
	allowed, err := caller.gate.allows(caller.Role, permission)
	return allowed && err == nil
}

func (g *Gate) allows(role Role, permission string) (bool, error) {
	object, action, _ := strings.Cut(permission, ":")
	return g.enforcer.Enforce(string(role), object, action)
}

func (g *Gate) identify(ctx context.Context, shown httpx.StaffCredentials) (Caller, error) {
	switch {
	case strings.HasPrefix(shown.Token, tokenPrefix):
		return callerByToken(ctx, g.pool, shown.Token)
	case g.isDemoToken(shown.Token):
		return Caller{Member: Member{Role: demoVisitor}}, nil
	case shown.Token == "" && shown.Session != "":
		return callerBySession(ctx, g.pool, shown.Session)
	}
	return Caller{}, loginRequired()
}

func loginRequired() error {
	return fault.New(fault.Unauthenticated, "staff_login_required",
		"This needs a staff login, or an API token that is neither expired nor revoked, sent as \"Authorization: Bearer TOKEN\".")
}
