package access

import (
	"context"
	"net/http"

	"parkett/server/access/internal/sql"
	"parkett/server/platform/httpx"
)

// Routes registers the routes for logging in, a member's own account, the team and the audit log.
func (s *Service) Routes(api *httpx.API) {
	s.openRoutes(api)
	s.ownRoutes(api)
	s.teamRoutes(api)
}

// openRoutes are Visitor routes, which can be limited by network address.
func (s *Service) openRoutes(api *httpx.API) {
	route := func(id, path, summary string) httpx.Route {
		return httpx.Route{ID: id, Method: http.MethodPost, Path: httpx.Prefix + "/staff/auth" + path, Summary: summary, Access: httpx.Visitor}
	}
	httpx.Register(api, route("logInStaff", "/login", "Start a staff session"),
		func(ctx context.Context, in *httpx.JSON[Credentials]) (*withCookie, error) {
			return s.logIn(ctx, in.Body)
		})
	httpx.Register(api, route("logOutStaff", "/logout", "End this staff session"),
		func(ctx context.Context, in *struct {
			Session string `cookie:"parkett_staff"`
		},
		) (*withCookie, error) {
			return &withCookie{httpx.Cookie(ctx, httpx.StaffCookie, "", 0)}, sql.New(s.Pool).EndSession(ctx, hashOf(in.Session))
		})
	httpx.Register(api, route("forgetStaffPassword", "/forgotten", "Mail a link for a new password, if the address is a member's"),
		func(ctx context.Context, in *httpx.JSON[Forgotten]) (*struct{}, error) {
			return nil, s.mailReset(ctx, in.Body)
		})
	httpx.Register(api, route("inspectStaffLink", "/link", "Whom a link for choosing a password is for. It is not used up"),
		func(ctx context.Context, in *httpx.JSON[LinkSecret]) (*httpx.JSON[Invitee], error) {
			return httpx.Reply(s.inspectLink(ctx, in.Body))
		})
	httpx.Register(api, route("chooseStaffPassword", "/password", "Choose a password by a link, and log in"),
		func(ctx context.Context, in *httpx.JSON[PasswordChoice]) (*withCookie, error) {
			return s.choosePassword(ctx, in.Body)
		})
}

func (s *Service) ownRoutes(api *httpx.API) {
	route := func(id, method, path, summary string) httpx.Route {
		return httpx.StaffRoute(id, method, "/me"+path, ownAccount, summary)
	}
	httpx.Register(api, route("getOwnSecurity", http.MethodGet, "/security", "How the caller's login is guarded"),
		func(ctx context.Context, _ *struct{}) (*httpx.JSON[Security], error) {
			return httpx.Reply(s.security(ctx))
		})
	httpx.Register(api, route("changeOwnPassword", http.MethodPut, "/password", "Change one's own password"),
		func(ctx context.Context, in *httpx.JSON[PasswordChange]) (*struct{}, error) {
			return nil, s.changePassword(ctx, in.Body)
		})
	httpx.Register(api, route("offerTOTP", http.MethodPost, "/totp", "Start setting up an authenticator app"),
		func(ctx context.Context, in *httpx.JSON[Proof]) (*httpx.JSON[TOTPOffer], error) {
			return httpx.Reply(s.offerTOTP(ctx, in.Body))
		})
	httpx.Register(api, route("confirmTOTP", http.MethodPost, "/totp/confirmation", "Turn two-step login on"),
		func(ctx context.Context, in *httpx.JSON[TOTPCode]) (*httpx.JSON[RecoveryCodes], error) {
			return httpx.Reply(s.confirmTOTP(ctx, in.Body))
		})
	httpx.Register(api, route("stopTOTP", http.MethodPost, "/totp/removal", "Turn two-step login off"),
		func(ctx context.Context, in *httpx.JSON[Proof]) (*struct{}, error) {
			return nil, s.stopTOTP(ctx, in.Body)
		})
}
