package httpx

import (
	"context"
	"net/http"
	"strings"
	"time"
)

// Cookie returns a cookie that scripts cannot read. With an empty value it makes the browser forget the one it has.
func Cookie(ctx context.Context, name, value string, lifetime time.Duration) http.Cookie {
	cookie := http.Cookie{
		Name: name, Value: value, Path: "/", Domain: apiHostFrom(ctx).cookieDomain(), MaxAge: int(lifetime.Seconds()),
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: strings.HasPrefix(Origin(ctx), "https:"),
	}
	if value == "" {
		cookie.MaxAge = -1
	}
	return cookie
}
