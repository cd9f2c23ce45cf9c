package httpx

import (
	"context"
	"net/http"
	"time"
)

const (
	bypassCookie   = "parkett_bypass"
	bypassLifetime = 12 * time.Hour
)

type bypassKey struct{}

// Bypass returns the secret that the caller shows to get past maintenance, or "".
func Bypass(ctx context.Context) string {
	shown, _ := ctx.Value(bypassKey{}).(string)
	return shown
}

// BypassCookie makes a browser show a secret from now on, or with "" forget it.
func BypassCookie(ctx context.Context, secret string) http.Cookie {
	return Cookie(ctx, bypassCookie, secret, bypassLifetime)
}
