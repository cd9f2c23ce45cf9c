package accounts_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/app"
	"parkett/server/shoptest"
)

func TestLoginChangesTheCookieAndKeepsTheBasket(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	node.Customer(asa)
	b := node.Buyer()
	held := b.Hold(venue.Concert, 3)
	old, err := http.ParseSetCookie(held.Header.Get("Set-Cookie"))
	require.NoError(t, err)

	fresh, err := http.ParseSetCookie(b.LogIn(asa, password).Header.Get("Set-Cookie"))
	require.NoError(t, err)
	assert.NotEqual(t, old.Value, fresh.Value)
	assert.True(t, fresh.HttpOnly)
	assert.Equal(t, asa, b.At(venue.Node().URL).Session().Customer.Email)
	assert.Equal(t, held.OK().ID, b.Basket().ID)

	stale := node.Buyer().With("Cookie", old.Name+"="+old.Value)
	assert.Nil(t, stale.Session().Customer)
	assert.NotEqual(t, held.OK().ID, stale.Basket().ID)
	assert.Equal(t, []int{4}, shoptest.SeatsIn(stale.Hold(venue.Concert, 4).OK()))
	assert.Equal(t, []int{3}, shoptest.SeatsIn(b.Basket()))
}

func TestKnownAndUnknownAddressesAreAnsweredAndLockedAlike(t *testing.T) {
	t.Parallel()
	venue := shoptest.Empty(t)
	node := venue.Node()
	node.Customer(asa)
	b := node.Buyer()
	for try := 1; try <= 11; try++ {
		known, unknown := b.LogIn(asa, "wrong"), b.LogIn(bo, "wrong")
		assert.Equal(t, string(known.Body), string(unknown.Body))
		if try < 10 {
			known.Refused(401, "login_failed")
		} else {
			known.Refused(403, "account_locked")
		}
	}
	b.LogIn(asa, password).Refused(403, "account_locked")

	for i, path := range []string{"auth/login-link", "auth/reset-link"} {
		for _, email := range []string{asa, bo} {
			assert.Equal(t, fields{"email": email}, post[fields](b.With("Accept-Language", "en"), path, fields{"email": email}).OK())
		}
		mail := venue.WaitForMail(bo, i+1)
		assert.Contains(t, mail.Text, "we found no customer")
		assert.Contains(t, mail.Links, node.URL+"/register")
	}

	useLoginLink(b, venue.MailedToken(asa, 2)).OK()
	node.Buyer().LogIn(asa, password).Refused(403, "account_locked")
	reset(b, venue.MailedToken(asa, 3)).OK()
	node.Buyer().LogIn(asa, newPassword).OK()
}

func TestARightPasswordStartsTheCountAgain(t *testing.T) {
	t.Parallel()
	b := shoptest.Empty(t).Node().Customer(asa)
	for range 2 {
		for range 9 {
			b.LogIn(asa, "wrong").Refused(401, "login_failed")
		}
		b.LogIn(asa, password).OK()
	}
}

func TestGuessesMadeAtOnceGetNoMoreTries(t *testing.T) {
	t.Parallel()
	race := func(venue *shoptest.Venue) map[string]int {
		wide := shoptest.WithOptions(func(o *app.ShopOptions) { o.HashesAtOnce = 8 })
		nodes := []*buyer{venue.Node(wide).Buyer(), venue.Node(wide).Buyer()}
		return shoptest.Tally(shoptest.Together(16, func(i int) shoptest.Answer[session] { return nodes[i%2].LogIn(asa, "wrong") }))
	}
	assert.Equal(t, map[string]int{"401 login_failed": 9, "403 account_locked": 7}, race(shoptest.Empty(t)))

	// The control loses updates, as a count that is read and then written would.
	control := shoptest.Empty(t)
	control.Exec(`CREATE FUNCTION stale() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN NEW.attempts = 1; RETURN NEW; END';
		CREATE TRIGGER stale BEFORE UPDATE ON password_attempts FOR EACH ROW EXECUTE FUNCTION stale()`)
	assert.Equal(t, map[string]int{"401 login_failed": 16}, race(control))
}

func TestALoginThatAResetOvertakesFails(t *testing.T) {
	t.Parallel()
	venue := shoptest.Empty(t)
	node := venue.Node()
	node.Customer(asa)
	race := func(meanwhile ...string) shoptest.Answer[session] {
		b, release := node.Buyer(), lockCustomers(t, venue)
		wait := shoptest.Begin(1, func(int) shoptest.Answer[session] { return b.LogIn(asa, password) })
		venue.AwaitLockWaiters(1)
		release(meanwhile...)
		return wait()[0]
	}
	race().OK()
	race("UPDATE customers SET password_hash = 'another'").Refused(401, "login_failed")
}

func TestChangingThePasswordEndsOtherLoginsAndLinks(t *testing.T) {
	t.Parallel()
	venue := shoptest.Empty(t)
	node := venue.Node()
	here, there := node.Customer(asa), node.Buyer()
	there.LogIn(asa, password).OK()
	token := mailed(venue, there, "auth/login-link", asa)

	assert.Equal(t, "currentPassword", changePassword(here, "").Refused(422, "field_required").Field)
	changePassword(here, "wrong").Refused(422, "password_wrong")
	for code, change := range map[string]fields{
		"password_weak":     {"password": "short", "confirmPassword": "short"},
		"field_required":    {"password": newPassword},
		"password_mismatch": {"password": newPassword, "confirmPassword": newPassword + "6"},
	} {
		change["currentPassword"] = password
		put[any](here, "account/password", change).Refused(422, code)
	}
	assert.NotNil(t, there.Session().Customer)

	changePassword(here, password).OK()
	assert.NotNil(t, here.Session().Customer)
	assert.Nil(t, there.Session().Customer)
	useLoginLink(there, token).Refused(404, "link_expired")
	there.LogIn(asa, password).Refused(401, "login_failed")
	there.LogIn(asa, newPassword).OK()
	assert.Contains(t, venue.WaitForMail(asa, 3).Subject, "har ändrats")
}

func TestSeatsAreHeldWhileEveryHashIsBusyAndAFullQueueIsRefused(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node(shoptest.WithOptions(func(o *app.ShopOptions) { o.HashesAtOnce = 1 }))
	release, outcomes := make(chan struct{}), make(chan error, 102)
	wait := shoptest.Begin(102, func(int) any {
		outcomes <- node.Accounts.Hasher.Turn(t.Context(), func() error { <-release; return nil })
		return nil
	})
	// One runs and a hundred wait, so the first to end is the one too many.
	require.Error(t, <-outcomes)

	refused := node.Buyer().LogIn(asa, password)
	refused.Refused(503, "logins_busy")
	assert.NotEmpty(t, refused.Header.Get("Retry-After"))
	assert.Zero(t, venue.Count("password_attempts"), "a login that was never tried is not counted")
	node.Buyer().Hold(venue.Concert, 1).OK()

	close(release)
	wait()
	node.Buyer().LogIn(asa, password).Refused(401, "login_failed")
}
