package access_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/pquerna/otp/totp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/access"
	"parkett/server/app"
	"parkett/server/shoptest"
)

const (
	codeWrong    = "422 totp_code_wrong"
	codeRequired = "422 totp_code_required"
)

// phone is an authenticator app.
type phone struct {
	t      *testing.T
	secret string
	// first is the code that confirmed it.
	first    string
	recovery []string
}

// code is what the app shows some half-minutes from now.
func (p phone) code(steps int) string {
	code, err := totp.GenerateCode(p.secret, time.Now().Add(time.Duration(steps)*30*time.Second))
	require.NoError(p.t, err)
	return code
}

func offer(t *testing.T, member *shoptest.Buyer, code string) phone {
	made := shoptest.Send[access.TOTPOffer](member, http.MethodPost, "staff/me/totp", access.Proof{CurrentPassword: password, Code: code}).OK()
	assert.Contains(t, made.URI, "secret="+made.Secret)
	return phone{t: t, secret: made.Secret}
}

func (p phone) confirm(member *shoptest.Buyer) phone {
	p.first = p.code(0)
	p.recovery = shoptest.Send[access.RecoveryCodes](member, http.MethodPost, "staff/me/totp/confirmation", body{"code": p.first}).OK().Codes
	return p
}

func TestACodeIsAskedForAndWorksOnce(t *testing.T) {
	t.Parallel()
	node := shoptest.Empty(t).Node()
	member, other := node.LoggedIn(kim, access.Door), node.Buyer()
	post(member, "me/totp", body{"currentPassword": "not this one"}).Refused(422, "staff_password_wrong")
	post(member, "me/totp/confirmation", body{"code": "123456"}).Refused(409, "totp_not_offered")
	app := offer(t, member, "")
	post(member, "me/totp/confirmation", body{"code": app.code(-3)}).Refused(422, "totp_code_wrong")
	assert.Equal(t, "ok", logIn(other, kim, password, ""), "an unconfirmed app counts for nothing")
	app = app.confirm(member)
	assert.Equal(t, []string{"ok", refused}, []string{me(member), me(other)})

	assert.Equal(t, loginFailed, logIn(other, kim, "not this one", app.code(1)))
	assert.Equal(t, codeRequired, logIn(other, kim, password, " "))
	assert.Equal(t, codeWrong, logIn(other, kim, password, app.first))
	assert.Equal(t, codeWrong, logIn(other, kim, password, app.code(4)))
	assert.Equal(t, refused, me(other))
	next := app.code(1)
	assert.ElementsMatch(t, []string{"ok", codeWrong, codeWrong},
		shoptest.Together(3, func(int) string { return logIn(other, kim, password, next[:3]+" "+next[3:]) }))

	require.Len(t, app.recovery, 10)
	typed := " " + strings.ToLower(app.recovery[3])
	assert.Equal(t, []string{"ok", codeWrong}, []string{logIn(other, kim, password, typed), logIn(other, kim, password, typed)})
	assert.Equal(t, access.Security{TOTP: true, RecoveryCodesLeft: 9}, shoptest.Get[access.Security](member, "staff/me/security").OK())

	offer(t, member, app.recovery[0]).confirm(member)
	assert.Equal(t, codeWrong, logIn(other, kim, password, app.recovery[1]), "a new app ends the old recovery codes")
}

func TestNeitherTheMailboxNorGuessingGetsPastTheCode(t *testing.T) {
	t.Parallel()
	venue := shoptest.Empty(t)
	node := venue.Node()
	member, stranger, admin := node.LoggedIn(kim, access.Door), node.Buyer(), node.LoggedIn(lo, access.Admin)
	app := offer(t, member, "").confirm(member)
	post(stranger, "auth/forgotten", body{"email": kim}).OK()
	link := venue.MailedToken(kim, 1)

	assert.Equal(t, codeRequired, choose(stranger, link, "a stranger's own", ""))
	for range 9 {
		assert.Equal(t, codeWrong, logIn(stranger, kim, password, "GUESS"))
	}
	assert.Equal(t, locked, choose(stranger, link, "a stranger's own", "GUESS"))
	assert.Equal(t, locked, logIn(stranger, kim, password, app.recovery[0]))

	remove(admin, "members/"+colleague(t, admin, kim).ID+"/totp").OK()
	assert.Equal(t, refused, me(member))
	assert.Equal(t, "ok", logIn(member, kim, password, ""))
}

func TestWhereTOTPIsRequiredASessionWithoutItCanOnlySetItUp(t *testing.T) {
	t.Parallel()
	node := shoptest.Empty(t).Node()
	member, script := node.LoggedIn(kim, access.Admin), node.Staff(access.Admin)
	put(script, "login-rules", access.Rules{RequireTOTP: true}).OK()

	assert.Equal(t, []string{"403 totp_required", "ok", "ok"}, []string{try(member), me(member), try(script)})
	put(member, "login-rules", access.Rules{}).Refused(403, "totp_required")
	app := offer(t, member, "").confirm(member)
	assert.Equal(t, "ok", try(member))

	proof := access.Proof{CurrentPassword: password, Code: app.recovery[0]}
	post(member, "me/totp/removal", proof).Refused(409, "totp_must_stay")
	put(member, "login-rules", access.Rules{}).OK()
	post(member, "me/totp/removal", access.Proof{CurrentPassword: password}).Refused(422, "totp_code_required")
	post(member, "me/totp/removal", proof).OK()
	assert.Equal(t, "ok", logIn(node.Buyer(), kim, password, ""))
}

func TestAnAppsKeyIsSealedAndALostEncryptionKeyLeavesTheRecoveryCodes(t *testing.T) {
	t.Parallel()
	venue := shoptest.Empty(t)
	sealedWith := func(secret string) *shoptest.Node {
		seal, err := access.NewSeal(secret)
		require.NoError(t, err)
		return venue.Node(shoptest.WithLoops, shoptest.WithOptions(func(options *app.ShopOptions) { options.Seal = seal }))
	}
	stored := func(p phone) int {
		return venue.Count("staff_members WHERE strpos(totp_secret || totp_pending, $1) > 0", p.secret)
	}
	member := venue.Node().LoggedIn(kim, access.Door)
	early := offer(t, member, "").confirm(member)
	require.Equal(t, 1, stored(early))

	node := sealedWith("one")
	shoptest.Eventually(t, "the earlier key is sealed", func() bool { return stored(early) == 0 })
	member = member.At(node.URL)
	later := offer(t, member, early.code(1))
	assert.Zero(t, stored(later))
	later = later.confirm(member)
	assert.Zero(t, stored(later))

	stranger := sealedWith("another").Buyer()
	assert.Equal(t, "409 totp_key_unreadable", logIn(stranger, kim, password, later.code(1)))
	assert.Equal(t, "ok", logIn(stranger, kim, password, later.recovery[0]))
	assert.Equal(t, "ok", logIn(node.Buyer(), kim, password, later.code(1)))
}
