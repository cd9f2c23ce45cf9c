package accounts_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"parkett/server/accounts"
	"parkett/server/shoptest"
)

func TestMain(m *testing.M) { shoptest.Main(m) }

const (
	asa, bo, cia = "asa@parkett.example", "bo@parkett.example", "cia@parkett.example"
	password     = shoptest.Password
	newPassword  = "Oboe-98765"
)

type (
	buyer   = shoptest.Buyer
	session = accounts.Session
	fields  = map[string]any
)

func post[T any](b *buyer, path string, body any) shoptest.Answer[T] {
	return shoptest.Send[T](b, http.MethodPost, path, body)
}

func put[T any](b *buyer, path string, body any) shoptest.Answer[T] {
	return shoptest.Send[T](b, http.MethodPut, path, body)
}

func remove[T any](b *buyer, path string) shoptest.Answer[T] {
	return shoptest.Send[T](b, http.MethodDelete, path, nil)
}

// mailed makes a request that mails a link to an address, and returns its token.
func mailed(venue *shoptest.Venue, b *buyer, path, email string) string {
	before := len(venue.Mails(email))
	post[any](b, path, fields{"email": email}).OK()
	return venue.MailedToken(email, before+1)
}

func useLoginLink(b *buyer, token string) shoptest.Answer[session] {
	return post[session](b, "auth/link-login", fields{"token": token})
}

func reset(b *buyer, token string) shoptest.Answer[session] {
	return post[session](b, "auth/reset", fields{"token": token, "password": newPassword, "confirmPassword": newPassword})
}

func changePassword(b *buyer, current string) shoptest.Answer[session] {
	return put[session](b, "account/password", fields{"currentPassword": current, "password": newPassword, "confirmPassword": newPassword})
}

func idleFor(venue *shoptest.Venue, d time.Duration) {
	venue.Exec("UPDATE sessions SET active_at = now() - $1::interval", d)
}

// lockCustomers holds every customer's row until release, so that requests pile up behind it.
func lockCustomers(t *testing.T, venue *shoptest.Venue) (release func(andRun ...string)) {
	t.Helper()
	tx, err := venue.Pool.Begin(t.Context())
	require.NoError(t, err)
	_, err = tx.Exec(t.Context(), "SELECT FROM customers FOR NO KEY UPDATE")
	require.NoError(t, err)
	return func(andRun ...string) {
		for _, statement := range andRun {
			_, err := tx.Exec(t.Context(), statement)
			require.NoError(t, err)
		}
		require.NoError(t, tx.Commit(t.Context()))
	}
}
