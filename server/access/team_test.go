package access_test

import (
	"context"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/access"
	"parkett/server/platform/db"
	"parkett/server/shoptest"
)

func invite(admin *shoptest.Buyer, email, role string) access.Link {
	return shoptest.Send[access.Link](admin, http.MethodPost, "staff/members", access.Invitation{Email: email, Name: "Invented Lo", Role: role}).OK()
}

func issue(admin *shoptest.Buyer, memberID string) access.IssuedToken {
	return shoptest.Send[access.IssuedToken](admin, http.MethodPost, "staff/tokens", access.TokenRequest{MemberID: memberID, Name: "scanner", Days: 2}).OK()
}

func setRole(admin *shoptest.Buyer, member access.Colleague, role string) string {
	return put(admin, "members/"+member.ID, access.MemberChange{Name: member.Name, Role: role, Version: member.Version}).Outcome()
}

func TestAnInviteeChoosesAPasswordAndHasTheirPresentRole(t *testing.T) {
	t.Parallel()
	venue := shoptest.Empty(t)
	node := venue.Node()
	admin, invitee := node.LoggedIn(kim, access.Admin), node.Buyer()
	first := tokenIn(t, invite(admin.With("Accept-Language", "sv"), "Lo@parkett.example ", "Box office").URL)
	assert.Equal(t, first, venue.MailedToken(lo, 1))
	assert.Contains(t, venue.Mails(lo)[0].Subject, "inbjuden")
	post(admin, "members", access.Invitation{Email: lo, Name: "Lo", Role: "door"}).Refused(409, "staff_exists")

	listed := colleague(t, admin, lo)
	assert.True(t, listed.HasLink && !listed.HasPassword)
	post(admin, "members/"+listed.ID+"/link", nil).OK()
	assert.Equal(t, "404 staff_link_expired", choose(invitee, first, password, ""))
	require.Equal(t, "ok", choose(invitee, venue.MailedToken(lo, 2), password, ""))

	assert.Equal(t, "403 not_permitted", try(invitee))
	assert.Equal(t, []string{"ok", "409 edit_conflict"}, []string{setRole(admin, listed, "admin"), setRole(admin, listed, "door")})
	assert.Equal(t, "ok", try(invitee))
}

func TestAnAdminWhoGoesKeepsNoWayIn(t *testing.T) {
	t.Parallel()
	for _, how := range []string{"removed", "demoted"} {
		venue := shoptest.Empty(t)
		node := venue.Node()
		staying, going := node.LoggedIn(kim, access.Admin), node.LoggedIn(lo, access.Admin).At(venue.Node().URL)
		own := node.Buyer().WithToken(issue(going, colleague(t, going, lo).ID).Secret)
		borrowed := node.Buyer().WithToken(issue(going, colleague(t, going, kim).ID).Secret)
		link := tokenIn(t, invite(going, "friend@parkett.example", "admin").URL)
		listed := colleague(t, staying, lo)
		assert.Equal(t, []int{1, 1, 1, 1}, []int{listed.Sessions, listed.Tokens, listed.IssuedTokens, listed.IssuedLinks})
		assert.Equal(t, []string{"ok", "ok", "ok"}, []string{try(going), try(own), try(borrowed)})

		ended := "403 not_permitted"
		if how == "removed" {
			ended = refused
			remove(staying, "members/"+listed.ID).OK()
			assert.Equal(t, loginFailed, logIn(node.Buyer(), lo, password, ""))
		} else {
			require.Equal(t, "ok", setRole(staying, listed, "door"))
		}
		assert.Equal(t, []string{ended, ended, refused}, []string{try(going), try(own), try(borrowed)}, how)
		assert.Equal(t, "404 staff_link_expired", choose(node.Buyer(), link, password, ""), how)
	}
}

func TestATokenIsListedWithoutItsSecretUntilItIsRevoked(t *testing.T) {
	t.Parallel()
	venue := shoptest.Empty(t)
	node := venue.Node()
	admin := node.LoggedIn(kim, access.Admin)
	token := issue(admin, colleague(t, admin, kim).ID)
	list := shoptest.Get[access.TokenList](admin, "staff/tokens")
	require.Len(t, list.OK().Items, 1)
	assert.NotContains(t, string(list.Body), token.Secret)
	assert.Equal(t, 1, venue.Count("staff_tokens WHERE expires_at = created_at + interval '48 hours'"))

	remove(admin, "tokens/"+token.ID).OK()
	assert.Equal(t, refused, try(node.Buyer().WithToken(token.Secret)))
	assert.Empty(t, shoptest.Get[access.TokenList](admin, "staff/tokens").OK().Items)
}

func TestTheLastAdminWhoCanLogInStays(t *testing.T) {
	t.Parallel()
	admin := shoptest.Empty(t).Node().LoggedIn(kim, access.Admin)
	invite(admin, lo, "admin")
	self := colleague(t, admin, kim)
	assert.Equal(t, "409 last_admin", setRole(admin, self, "monitor"))
	remove(admin, "members/"+self.ID).Refused(409, "last_admin")
	assert.Equal(t, "ok", setRole(admin, self, "admin"))
}

// adminsAfterRemovingEachOther holds both removals back until both are under way.
func adminsAfterRemovingEachOther(t *testing.T, venue *shoptest.Venue) int {
	node := venue.Node()
	admins := []*shoptest.Buyer{node.LoggedIn(kim, access.Admin), node.LoggedIn(lo, access.Admin)}
	others := []string{colleague(t, admins[0], lo).ID, colleague(t, admins[0], kim).ID}
	var wait func() []string
	venue.InTx(func(ctx context.Context, tx *db.Tx) error {
		_, err := tx.Exec(ctx, "SELECT FROM staff_members FOR NO KEY UPDATE")
		wait = shoptest.Begin(2, func(i int) string { return remove(admins[i], "members/"+others[i]).Outcome() })
		venue.AwaitLockWaiters(2)
		return err
	})
	wait()
	return venue.Count("staff_members WHERE removed_at IS NULL")
}

func TestTwoAdminsCannotEachRemoveTheOther(t *testing.T) {
	t.Parallel()
	assert.Equal(t, 1, adminsAfterRemovingEachOther(t, shoptest.Empty(t)))
}

func TestControlWithNoRowToLockTheyCan(t *testing.T) {
	t.Parallel()
	venue := shoptest.Empty(t)
	venue.Exec("DELETE FROM staff_rules")
	assert.Zero(t, adminsAfterRemovingEachOther(t, venue))
}
