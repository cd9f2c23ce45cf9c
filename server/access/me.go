package access

import (
	"context"
	"net/http"

	"parkett/server/platform/db"
	"parkett/server/platform/httpx"
)

// Me is the caller, as they see themselves.
type Me struct {
	ID          string   `json:"id"`
	Name        string   `json:"name"`
	Email       string   `json:"email"`
	Role        Role     `json:"role" enum:"admin,box-office,monitor,door"`
	Permissions []string `json:"permissions" doc:"Each as object:action. An admin has *:*."`
	LacksTOTP   bool     `json:"lacksTotp,omitempty" doc:"Every other permission than self:manage waits until TOTP is set up."`
}

// Routes registers the route by which staff learn who they are.
func (g *Gate) Routes(api *httpx.API) {
	httpx.Register(api, httpx.StaffRoute("getStaffMe", http.MethodGet, "/me", ownAccount, "Who is calling, and what they may do"),
		func(ctx context.Context, _ *struct{}) (*httpx.JSON[Me], error) {
			caller := CallerFrom(ctx)
			me := Me{ID: db.FormatID(caller.ID), Name: caller.Name, Email: caller.Email, Role: caller.Role, LacksTOTP: caller.lacksTOTP}
			rules, err := g.enforcer.GetFilteredPolicy(0, string(caller.Role))
			for _, rule := range rules {
				me.Permissions = append(me.Permissions, rule[1]+":"+rule[2])
			}
			return httpx.Reply(me, err)
		})
}
