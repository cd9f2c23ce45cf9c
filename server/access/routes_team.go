package access

import (
	"context"
	"net/http"

	"parkett/server/access/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/httpx"
)

func (s *Service) teamRoutes(api *httpx.API) {
	route := func(id, method, path, summary string) httpx.Route {
		return httpx.StaffRoute(id, method, path, "staff:manage", summary)
	}
	httpx.Register(api, route("listStaff", http.MethodGet, "/members", "The staff, and the rules for their logins"),
		func(ctx context.Context, _ *struct{}) (*httpx.JSON[Team], error) {
			return httpx.Reply(s.team(ctx))
		})
	httpx.Register(api, route("inviteStaff", http.MethodPost, "/members", "Invite a member of staff"),
		func(ctx context.Context, in *httpx.JSON[Invitation]) (*httpx.JSON[Link], error) {
			return httpx.Reply(s.invite(ctx, in.Body))
		})
	httpx.Register(api, route("changeStaff", http.MethodPut, "/members/{id}", "Change a member's name or role"),
		func(ctx context.Context, in *httpx.ByIDWith[MemberChange]) (*struct{}, error) {
			return nil, s.changeMember(ctx, db.ParseID(in.ID), in.Body)
		})
	httpx.Register(api, route("removeStaff", http.MethodDelete, "/members/{id}", "Remove a member of staff"),
		func(ctx context.Context, in *httpx.ByID) (*struct{}, error) {
			return nil, s.removeMember(ctx, db.ParseID(in.ID))
		})
	httpx.Register(api, route("renewStaffLink", http.MethodPost, "/members/{id}/link", "Give a member a new link for choosing a password"),
		func(ctx context.Context, in *httpx.ByID) (*httpx.JSON[Link], error) {
			return httpx.Reply(s.renewLink(ctx, db.ParseID(in.ID)))
		})
	httpx.Register(api, route("resetStaffTOTP", http.MethodDelete, "/members/{id}/totp", "Reset a member's two-step login"),
		func(ctx context.Context, in *httpx.ByID) (*struct{}, error) {
			return nil, s.withMember(ctx, db.ParseID(in.ID), func(tx *db.Tx, member sql.StaffMember) error {
				return ResetTOTP(ctx, tx, memberFrom(member))
			})
		})
	httpx.Register(api, route("setStaffRules", http.MethodPut, "/login-rules", "Change the rules for staff logins"),
		func(ctx context.Context, in *httpx.JSON[Rules]) (*struct{}, error) {
			return nil, s.setRules(ctx, in.Body)
		})

	httpx.Register(api, route("listStaffTokens", http.MethodGet, "/tokens", "The API tokens"),
		func(ctx context.Context, _ *struct{}) (*httpx.JSON[TokenList], error) {
			return httpx.Reply(s.listTokens(ctx))
		})
	httpx.Register(api, route("issueStaffToken", http.MethodPost, "/tokens", "Issue an API token"),
		func(ctx context.Context, in *httpx.JSON[TokenRequest]) (*httpx.JSON[IssuedToken], error) {
			return httpx.Reply(s.issueToken(ctx, in.Body))
		})
	httpx.Register(api, route("revokeStaffToken", http.MethodDelete, "/tokens/{id}", "Revoke an API token"),
		func(ctx context.Context, in *httpx.ByID) (*struct{}, error) {
			return nil, s.Pool.InTx(ctx, func(tx *db.Tx) error { return RevokeToken(ctx, tx, db.ParseID(in.ID)) })
		})

	reading := func(id, path, summary string) httpx.Route {
		return httpx.StaffRoute(id, http.MethodGet, path, "log:read", summary)
	}
	httpx.Register(api, reading("readAuditLog", "/audit-log", "What staff have changed, newest first"),
		func(ctx context.Context, in *LogFilter) (*httpx.JSON[LogPage], error) {
			return httpx.Reply(s.readLog(ctx, *in))
		})
	httpx.Register(api, reading("getAuditLogChoices", "/audit-log/choices", "The members and areas that the audit log can be filtered by"),
		func(ctx context.Context, _ *struct{}) (*httpx.JSON[LogChoices], error) {
			return httpx.Reply(s.logChoices(ctx))
		})
}
