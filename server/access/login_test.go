package access_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/access"
	"parkett/server/app"
	"parkett/server/shoptest"
)

const (
	loginFailed = "401 staff_login_failed"
	locked      = "403 staff_locked"
)

func TestASessionLastsTwelveHoursOnAnyNodeOrUntilLogout(t *testing.T) {
	t.Parallel()
	venue := shoptest.Empty(t)
	node := venue.Node()
	first, second := node.LoggedIn(kim, access.Door), node.Buyer()
	answer := post(second, "auth/login", body{"email": " Kim@Parkett.example ", "password": password})
	answer.OK()
	var cookie *http.Cookie
	for _, line := range answer.Header.Values("Set-Cookie") {
		if set, err := http.ParseSetCookie(line); err == nil && set.Name == "parkett_staff" {
			cookie = set
		}
	}
	require.NotNil(t, cookie)
	assert.True(t, cookie.HttpOnly)
	assert.Equal(t, 12*3600, cookie.MaxAge)
	assert.Zero(t, venue.Count("staff_sessions s WHERE strpos(s::text, $1) > 0", cookie.Value), "only a hash is stored")
	assert.Equal(t, "ok", me(second.At(venue.Node().URL)))
	assert.Nil(t, second.Session().Customer, "it is no customer's login")

	post(second, "auth/logout", nil).OK()
	assert.Equal(t, refused, me(node.Buyer().With("Cookie", "parkett_staff="+cookie.Value)), "a copy of the cookie is dead too")

	venue.Exec("UPDATE staff_sessions SET expires_at = expires_at - interval '11 hours 55 minutes'")
	assert.Equal(t, "ok", me(first))
	venue.Exec("UPDATE staff_sessions SET expires_at = expires_at - interval '5 minutes'")
	assert.Equal(t, refused, me(first))
}

func TestAVenueCanShortenTheStaffsSessions(t *testing.T) {
	t.Parallel()
	venue := shoptest.Empty(t)
	venue.Set("staffSessionHours", 1)
	clerk := venue.Node().LoggedIn(kim, access.Door)
	assert.Equal(t, "ok", me(clerk))
	venue.Exec("UPDATE staff_sessions SET expires_at = expires_at - interval '1 hour'")
	assert.Equal(t, refused, me(clerk))
}

func TestAnotherSiteCannotUseASession(t *testing.T) {
	t.Parallel()
	admin := shoptest.Empty(t).Node().LoggedIn(kim, access.Admin)
	put(admin.With("Sec-Fetch-Site", "cross-site"), "login-rules", access.Rules{RequireTOTP: true}).Refused(403, "cross_origin")
}

func TestKnownAndUnknownAddressesFailAndLockAlike(t *testing.T) {
	t.Parallel()
	venue := shoptest.Empty(t)
	node := venue.Node()
	node.LoggedIn(kim, access.Admin)
	guesser := node.Buyer()
	for _, email := range []string{kim, "nobody@parkett.example"} {
		answers := shoptest.Together(14, func(int) (answer shoptest.Answer[any]) {
			// On a slow machine the last in line for a hash are turned away untried, and ask again.
			for range 10 {
				answer = post(guesser, "auth/login", body{"email": email, "password": "a wrong password"})
				if answer.Outcome() != "503 logins_busy" {
					break
				}
			}
			return answer
		})
		assert.Equal(t, map[string]int{loginFailed: 9, locked: 5}, shoptest.Tally(answers), email)
	}
	assert.Equal(t, locked, logIn(guesser, kim, password, ""))

	rest := func() { venue.Exec("UPDATE staff_attempts SET last_at = last_at - interval '16 minutes'") }
	rest()
	assert.Equal(t, []string{locked, locked}, []string{logIn(guesser, kim, "wrong again", ""), logIn(guesser, kim, password, "")}, "a rest earns one try")
	rest()
	assert.Equal(t, "ok", logIn(guesser, kim, password, ""))
	assert.Equal(t, loginFailed, logIn(guesser, kim, "wrong again", ""), "the count starts anew")
}

func TestOneNetworkAddressHasALimit(t *testing.T) {
	t.Parallel()
	guesser := shoptest.Empty(t).Node(shoptest.WithOptions(func(o *app.ShopOptions) { o.TriesPerMinute = 1 })).Buyer()
	assert.Equal(t, []string{loginFailed, "429 rate_limited"}, []string{logIn(guesser, kim, "a", ""), logIn(guesser, lo, "a", "")})
}

func TestAMemberWithoutAPasswordAndACustomerCannotLogIn(t *testing.T) {
	t.Parallel()
	venue := shoptest.Empty(t)
	node := venue.Node()
	addAdmin(venue, kim, 0)
	assert.Equal(t, "422 staff_password_required", logIn(node.Buyer(), kim, "", ""))
	assert.Equal(t, loginFailed, logIn(node.Buyer(), kim, password, ""))
	assert.Equal(t, loginFailed, logIn(node.Customer(lo), lo, shoptest.Password, ""))
	assert.Equal(t, "404 not_found", shoptest.Get[any](node.Buyer(), "staff/auth/demo-logins").Outcome())
}

func TestAChangeOfPasswordEndsTheOtherSessions(t *testing.T) {
	t.Parallel()
	venue := shoptest.Empty(t)
	node := venue.Node()
	here, there := node.LoggedIn(kim, access.Monitor), node.Buyer()
	require.Equal(t, "ok", logIn(there, kim, password, ""))
	const composed, decomposed = "räksmörgås på kaféet", "ra\u0308ksmo\u0308rga\u030as pa\u030a kafe\u0301et"

	put(here, "me/password", body{"currentPassword": "not this one", "password": composed}).Refused(422, "staff_password_wrong")
	for _, unfit := range []string{"elva tecken", strings.Repeat("a", 201)} {
		put(here, "me/password", body{"currentPassword": password, "password": unfit}).Refused(422, "staff_password_length")
	}
	put(here, "me/password", body{"currentPassword": password, "password": composed}).OK()

	assert.Equal(t, []string{"ok", refused}, []string{me(here), me(there)})
	assert.Equal(t, []string{loginFailed, "ok"}, []string{logIn(there, kim, password, ""), logIn(there, kim, decomposed, "")})
	assert.Len(t, venue.Mails(kim), 1)
}

func TestAForgottenPasswordIsReplacedByAMailedLinkThatWorksOnce(t *testing.T) {
	t.Parallel()
	venue := shoptest.Empty(t)
	node := venue.Node()
	old, caller := node.LoggedIn(kim, access.BoxOffice), node.Buyer()
	venue.Exec("INSERT INTO staff_attempts (email, factor, attempts) VALUES ($1, 'password', 10)", kim)
	for _, email := range []string{kim, lo, kim} {
		assert.Equal(t, http.StatusNoContent, post(caller, "auth/forgotten", body{"email": email}).Status)
	}
	assert.Empty(t, venue.Mails(lo))
	token, other := venue.MailedToken(kim, 1), venue.MailedToken(kim, 2)

	assert.Equal(t, kim, shoptest.Send[access.Invitee](caller, http.MethodPost, "staff/auth/link", body{"token": token}).OK().Email)
	assert.Equal(t, "422 staff_password_length", choose(caller, token, "short", ""))
	assert.ElementsMatch(t, []string{"ok", "404 staff_link_expired", "404 staff_link_expired"},
		shoptest.Together(3, func(int) string { return choose(caller, token, "a brand new one", "") }))
	assert.Equal(t, []string{"ok", refused}, []string{me(caller), me(old)})
	assert.Equal(t, "404 staff_link_expired", choose(caller, other, "yet another one", ""))
	assert.Equal(t, "ok", logIn(old, kim, "a brand new one", ""), "the lock is lifted")

	post(caller, "auth/forgotten", body{"email": kim}).OK()
	venue.Exec("UPDATE staff_links SET expires_at = expires_at - interval '30 minutes'")
	assert.Equal(t, "404 staff_link_expired", choose(caller, venue.MailedToken(kim, 4), "yet another one", ""))
}

func TestNoLinkIsMailedUnderAnAddressThatTheCallerChose(t *testing.T) {
	t.Parallel()
	venue := shoptest.Empty(t)
	node := venue.Node(shoptest.WithOptions(func(o *app.ShopOptions) { o.Inbox = false }))
	admin := node.LoggedIn(kim, access.Admin)
	post(node.Buyer(), "auth/forgotten", body{"email": kim}).Refused(409, "staff_links_unavailable")

	link := invite(admin, lo, "door")
	assert.False(t, link.Mailed)
	assert.Empty(t, append(venue.Mails(kim), venue.Mails(lo)...))
	assert.Equal(t, "ok", choose(node.Buyer(), tokenIn(t, link.URL), password, ""))
}
