package access

import (
	"context"
	"net/http"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"parkett/server/platform/httpx"
)

const (
	demoVisitor   Role = "demo-visitor"
	demoTokenLife      = time.Hour
)

// DemoToken lets anyone rehearse against a demo.
type DemoToken struct {
	Token     string    `json:"token" doc:"Good for rehearsals alone."`
	ExpiresAt time.Time `json:"expiresAt"`
}

// OpenToDemoVisitors registers the route that gives anyone a DemoToken. The
// tokens are signed with key and not stored, and no other gate accepts them.
func (g *Gate) OpenToDemoVisitors(api *httpx.API, key []byte) {
	g.demoKey = key
	httpx.Register(api, httpx.Route{
		ID: "getDemoToken", Method: http.MethodPost, Path: httpx.Prefix + "/staff/auth/demo-token", Access: httpx.Anyone,
		Summary: "A short-lived token for rehearsals. Only the demo has this route",
	}, func(context.Context, *struct{}) (*httpx.JSON[DemoToken], error) {
		expiry := jwt.NewNumericDate(time.Now().Add(demoTokenLife))
		token, err := jwt.NewWithClaims(jwt.SigningMethodHS256, jwt.RegisteredClaims{ExpiresAt: expiry}).SignedString(key)
		return httpx.Reply(DemoToken{Token: token, ExpiresAt: expiry.Time}, err)
	})
}

func (g *Gate) isDemoToken(token string) bool {
	if g.demoKey == nil {
		return false
	}
	_, err := jwt.Parse(token, func(*jwt.Token) (any, error) { return g.demoKey, nil },
		jwt.WithValidMethods([]string{jwt.SigningMethodHS256.Name}), jwt.WithExpirationRequired())
	return err == nil
}

// DemoLogin is an invented member's login.
type DemoLogin struct {
	Email    string `json:"email"`
	Password string `json:"password"`
	Role     Role   `json:"role" enum:"admin,box-office,monitor,door"`
}

// DemoLogins is what the demo prints when it starts.
type DemoLogins struct {
	Items []DemoLogin `json:"items"`
}

// ShowDemoLogins registers the route from which the login page offers them.
func ShowDemoLogins(api *httpx.API, logins []DemoLogin) {
	httpx.Register(api, httpx.Route{
		ID: "getDemoLogins", Method: http.MethodGet, Path: httpx.Prefix + "/staff/auth/demo-logins", Access: httpx.Anyone,
		Summary: "The logins of the invented staff. Only the demo has this route",
	}, func(context.Context, *struct{}) (*httpx.JSON[DemoLogins], error) {
		return httpx.Reply(DemoLogins{Items: logins}, nil)
	})
}
