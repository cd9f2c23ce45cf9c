package shoptest

import (
	"context"
	"net/http"
	"sync"

	"parkett/server/access"
	"parkett/server/accounts"
	"parkett/server/platform/db"
)

// StaffPassword is that of every member made by LoggedIn.
const StaffPassword = "cellos in the foyer"

var staffPasswordHash = sync.OnceValue(func() string { return accounts.HashPassword(StaffPassword) })

// LoggedIn returns a browser in which a new member of staff has logged in with their password.
func (n *Node) LoggedIn(email string, role access.Role) *Buyer {
	n.t.Helper()
	n.venue.InTx(func(ctx context.Context, tx *db.Tx) error {
		return access.Enrol(ctx, tx, email, "Invented colleague", role, staffPasswordHash())
	})
	browser := n.Buyer()
	Send[any](browser, http.MethodPost, "staff/auth/login", access.Credentials{Email: email, Password: StaffPassword}).OK()
	return browser
}
