package httpx

import (
	"context"
	"net/http"
	"net/netip"
	"slices"
	"strings"

	"parkett/server/platform/ratelimit"
)

// exemptions are the address ranges that the limits on hoarding leave alone.
type exemptions []netip.Prefix

// Loopback returns this machine's own ranges.
func Loopback() []netip.Prefix {
	return []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8"), netip.MustParsePrefix("::1/128")}
}

// Exempt frees these ranges from the limits on hoarding. Call it while wiring.
func (a *API) Exempt(ranges []netip.Prefix) { a.exempt = ranges }

// Network returns the key under which the caller of a Visitor route is counted:
// an IPv4 address or an IPv6 /64. In an exempt range, and for work that no visitor asked for, limited is false.
func Network(ctx context.Context) (key string, limited bool) {
	caller, ok := ctx.Value(visitorKey{}).(visitor)
	if !ok {
		return "", false
	}
	address := NetworkAddress(ctx)
	return ratelimit.Network(address), !Within(caller.exempt, address)
}

// ClientAddress is NetworkAddress for a request that does not pass through the router.
func ClientAddress(r *http.Request, proxies []netip.Prefix) netip.Addr {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr)
	address := peer.Addr().Unmap()
	for _, hop := range slices.Backward(strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")) {
		earlier, err := netip.ParseAddr(strings.TrimSpace(hop))
		if err != nil || !Within(proxies, address) {
			break
		}
		address = earlier.Unmap()
	}
	return address
}

// Within reports whether any of the ranges has the address.
func Within(ranges []netip.Prefix, address netip.Addr) bool {
	return slices.ContainsFunc(ranges, func(r netip.Prefix) bool { return r.Contains(address) })
}
