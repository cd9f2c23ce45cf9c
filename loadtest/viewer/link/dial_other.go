//go:build !linux

package link

import (
	"context"
	"net/http"
)

// Dial is the cheapest Dialer that the system and the address allow.
func Dial(ctx context.Context, address string) (Link, error) {
	return Through(http.DefaultClient)(ctx, address)
}
