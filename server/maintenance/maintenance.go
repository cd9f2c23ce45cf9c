// Package maintenance owns the closing of the shop: what stays open meanwhile,
// who gets past, and how staff plan it.
package maintenance

import (
	"context"
	"net/http"
	"strings"
	"time"

	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/settings"
)

// longestRetry bounds Retry-After, since staff may open the shop early.
const longestRetry = time.Minute

// Service closes and opens the shop.
type Service struct {
	Pool     *db.Pool
	Settings *settings.Store
}

// stayOpen are the routes that anyone needs to get at tickets already bought, and that staff screens share with the shop.
var stayOpen = map[string]bool{
	"getVenue": true, "getOpenAPI": true, "getPlan": true, "getPicture": true, "getPerformance": true, "getAvailability": true,
	"getAccountForms": true, "listCountries": true, "followCustomerSearchLink": true, "enterBypass": true, "leaveBypass": true,
	"getBasket": true, "extendBasket": true,
	"getSession": true, "renewSession": true, "logOut": true,
	"logIn": true, "requestLoginLink": true, "logInByLink": true, "getMailedLink": true, "requestResetLink": true, "resetPassword": true,
	"listOrders": true, "listUpcomingTickets": true, "shareTicket": true, "withdrawShare": true,
	"listInbox": true, "openMail": true, "getAttachment": true,
}

// Closes reports whether a route is refused during maintenance. A new one is, unless it
// is for staff, for a provider, or for the holder of an order's or a payment's link.
func Closes(route httpx.Route) bool {
	switch route.Access {
	case httpx.Staff, httpx.Provider, httpx.LinkHolder:
		return false
	default:
		return !stayOpen[route.ID] && !strings.HasPrefix(route.Path, httpx.Prefix+"/staff/")
	}
}

// Closed refuses a request during maintenance. It reads nothing but the cached settings.
func (s *Service) Closed(ctx context.Context, route httpx.Route) error {
	if !Closes(route) {
		return nil
	}
	venue, err := s.Settings.Current(ctx)
	if err != nil {
		return err
	}
	closure := venue.Maintenance.Closure(ctx, time.Now())
	if closure == nil || closure.Bypassed {
		return nil
	}
	refusal := fault.New(fault.Unavailable, "maintenance", "The shop is closed for maintenance. Try again later.")
	if refusal.RetryAfter = longestRetry; closure.Until != nil {
		refusal.RetryAfter = min(longestRetry, time.Until(*closure.Until))
	}
	return refusal
}

// Bypass is the secret of the link that leads past maintenance.
type Bypass struct {
	Secret string `json:"secret" maxLength:"200"`
}

type cookieAnswer struct {
	Cookie http.Cookie `header:"Set-Cookie" hidden:"true"`
}

func (s *Service) bypassRoutes(api *httpx.API) {
	const path = httpx.Prefix + "/maintenance-bypass"
	httpx.Register(api, httpx.Route{
		ID: "enterBypass", Method: http.MethodPost, Path: path, Access: httpx.Anyone, Summary: "Let this browser shop during maintenance",
	}, func(ctx context.Context, in *httpx.JSON[Bypass]) (*cookieAnswer, error) {
		venue, err := s.Settings.Current(ctx)
		if err != nil {
			return nil, err
		}
		secret := strings.ToUpper(strings.TrimSpace(in.Body.Secret))
		if !venue.Maintenance.Admits(secret) {
			return nil, fault.New(fault.Forbidden, "invalid_bypass", "This link does not lead past maintenance. It may have been replaced.")
		}
		return &cookieAnswer{httpx.BypassCookie(ctx, secret)}, nil
	})
	httpx.Register(api, httpx.Route{
		ID: "leaveBypass", Method: http.MethodDelete, Path: path, Access: httpx.Anyone, Summary: "See the shop as customers do again",
	}, func(ctx context.Context, _ *struct{}) (*cookieAnswer, error) {
		return &cookieAnswer{httpx.BypassCookie(ctx, "")}, nil
	})
}
