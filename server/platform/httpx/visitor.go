package httpx

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"net/http"
	"net/netip"
	"regexp"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humagin"
	"github.com/gin-gonic/gin"
)

const (
	sessionCookie = "parkett_session"
	// CookieLifetime is how long a browser keeps the session cookie.
	CookieLifetime = 30 * 24 * time.Hour
)

// What rand.Text returns, with room for it to grow.
var wellFormedCookie = regexp.MustCompile(`^[A-Z2-7]{26,64}$`)

// CookieHash identifies a visitor. Only the hash is stored, so a copy of the
// database opens nobody's session.
type CookieHash [sha256.Size]byte

type visitorKey struct{}

type visitor struct {
	cookie   CookieHash
	exchange *gin.Context
	exempt   exemptions
}

// VisitorFrom returns the caller of a route with Visitor or Customer access. It panics on any other route.
func VisitorFrom(ctx context.Context) CookieHash { return ctx.Value(visitorKey{}).(visitor).cookie }

// NetworkAddress returns the visitor's IP address, as far back as trusted proxies vouch for it.
func NetworkAddress(ctx context.Context) netip.Addr {
	address, _ := netip.ParseAddr(ctx.Value(visitorKey{}).(visitor).exchange.ClientIP())
	return address.Unmap()
}

// ReplaceCookie gives the visitor a new cookie if store, which is told its hash, succeeds.
func ReplaceCookie(ctx context.Context, store func(CookieHash) error) error {
	value := rand.Text()
	if err := store(sha256.Sum256([]byte(value))); err != nil {
		return err
	}
	w := ctx.Value(visitorKey{}).(visitor).exchange.Writer
	w.Header().Del("Set-Cookie")
	setCookie(ctx, w, value)
	return nil
}

// RenewCookie starts the lifetime of the visitor's cookie anew, for one who now has something to lose with it.
func RenewCookie(ctx context.Context) {
	exchange := ctx.Value(visitorKey{}).(visitor).exchange
	if cookie, err := exchange.Request.Cookie(sessionCookie); err == nil && wellFormedCookie.MatchString(cookie.Value) {
		setCookie(ctx, exchange.Writer, cookie.Value)
	}
}

func (a *API) identifyVisitor(ctx huma.Context, next func(huma.Context)) {
	c := humagin.Unwrap(ctx)
	next(huma.WithValue(ctx, visitorKey{}, visitor{cookie: ensureCookie(c.Writer, c.Request), exchange: c, exempt: a.exempt}))
}

// requireLogin runs before the body is read, so a stranger learns nothing from its validation.
func (a *API) requireLogin(route Route) func(huma.Context, func(huma.Context)) {
	return func(ctx huma.Context, next func(huma.Context)) {
		admitted, err := a.Authenticate(ctx.Context(), route.Method != http.MethodGet)
		if err != nil {
			refuse(ctx.Context().Value(visitorKey{}).(visitor).exchange, a.problemFor(route, err))
			return
		}
		next(huma.WithContext(ctx, admitted))
	}
}

// ensureCookie sets a random session cookie unless the request has one. It writes nothing to the database.
func ensureCookie(w http.ResponseWriter, r *http.Request) CookieHash {
	if cookie, err := r.Cookie(sessionCookie); err == nil && wellFormedCookie.MatchString(cookie.Value) {
		return sha256.Sum256([]byte(cookie.Value))
	}
	value := rand.Text()
	setCookie(r.Context(), w, value)
	return sha256.Sum256([]byte(value))
}

func setCookie(ctx context.Context, w http.ResponseWriter, value string) {
	cookie := Cookie(ctx, sessionCookie, value, CookieLifetime)
	http.SetCookie(w, &cookie)
}
