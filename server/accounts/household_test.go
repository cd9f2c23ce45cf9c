package accounts_test

import (
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/accounts"
	"parkett/server/shoptest"
)

const members, invitations, acceptance = "account/household/members", "account/household/invitations", "account/household/acceptance"

type household = accounts.HouseholdView

func join(venue *shoptest.Venue, inviter, invitee *buyer, email string) {
	post[household](invitee, acceptance, fields{"token": mailed(venue, inviter, invitations, email)}).OK()
}

func switchTo(b *buyer, id uuid.UUID) shoptest.Answer[session] {
	return post[session](b, "session/switch", fields{"customerId": id})
}

func TestAMemberWithoutALoginIsActedForAndMailedThroughWhoAddedThem(t *testing.T) {
	t.Parallel()
	venue := shoptest.Empty(t)
	node := venue.Node()
	b, stranger := node.Customer(asa), node.Customer(bo)
	me := b.Session().Customer.ID
	child := post[household](b, members, fields{"firstName": "Elis", "lastName": "Öberg"}).OK().Members[0]
	others, err := accounts.Household(t.Context(), venue.Pool, me)
	require.NoError(t, err)
	assert.Equal(t, accounts.Booker{Name: "Elis Öberg", Email: asa}, others[0].Booker())
	switchTo(stranger, child.ID).Refused(404, "member_not_found")
	remove[any](stranger, members+"/"+child.ID.String()).Refused(404, "member_not_found")

	assert.Equal(t, me, switchTo(b, child.ID).OK().SwitchedFrom.ID)
	assert.Empty(t, addresses(b))
	put[any](b, "account/details", fields{"firstName": "Elias", "lastName": "Öberg"}).OK()
	assert.Contains(t, string(shoptest.Get[any](b, "account/export").Body), "Elias")
	assert.Equal(t, "Åsa", switchTo(b, me).OK().Customer.FirstName)

	assert.Empty(t, remove[household](b, members+"/"+child.ID.String()).OK().Members)
	assert.Zero(t, venue.Count("customers WHERE first_name = 'Elias'"))
	for range 12 {
		post[any](b, members, fields{"firstName": "A", "lastName": "B"}).OK()
	}
	post[any](b, members, fields{"firstName": "A", "lastName": "B"}).Refused(409, "household_limit")
}

func TestAnotherAccountJoinsOnlyByItsOwnConsent(t *testing.T) {
	t.Parallel()
	venue := shoptest.Empty(t)
	node := venue.Node()
	inviter, invitee, third := node.Customer(asa), node.Customer(bo), node.Customer(cia)
	id := invitee.Session().Customer.ID
	post[any](inviter, invitations, fields{"email": asa}).Refused(422, "invite_self")
	token := mailed(venue, inviter, invitations, bo)
	assert.Equal(t, "Åsa Öberg ("+asa+")", shoptest.Get[accounts.Link](invitee, "auth/links/"+token).OK().Inviter)
	switchTo(inviter, id).Refused(404, "member_not_found")
	post[any](inviter, acceptance, fields{"token": token}).Refused(403, "link_for_another")
	post[any](third, acceptance, fields{"token": token}).Refused(403, "link_for_another")
	useLoginLink(invitee, token).Refused(404, "link_expired")

	pending := invitations + "/" + shoptest.Get[household](inviter, "account/household").OK().Invitations[0].ID
	remove[any](third, pending).Refused(404, "link_expired")
	remove[any](inviter, pending).OK()
	post[any](invitee, acceptance, fields{"token": token}).Refused(404, "link_expired")

	join(venue, inviter, invitee, bo)
	join(venue, invitee, third, cia)
	assert.Equal(t, bo, switchTo(inviter, id).OK().Customer.Email)
	switchTo(inviter, third.Session().Customer.ID).Refused(404, "member_not_found")
}

func TestSwitchingGivesNoPowerOverTheOthersLoginAndEndsWithTheTie(t *testing.T) {
	t.Parallel()
	venue := shoptest.Empty(t)
	node := venue.Node()
	b, partner := node.Customer(asa), node.Customer(bo)
	me := b.Session().Customer.ID
	join(venue, b, partner, bo)
	switchTo(b, partner.Session().Customer.ID).OK()

	changePassword(b, password).Refused(403, "switched_account")
	shoptest.Get[any](b, "account/export").Refused(403, "switched_account")
	for path, body := range map[string]fields{
		"account/email": {"email": cia, "currentPassword": password}, "account/erasure": {"currentPassword": password},
		invitations: {"email": cia}, members: {"firstName": "A", "lastName": "B"},
	} {
		post[any](b, path, body).Refused(403, "switched_account")
	}
	given := put[accounts.Preferences](b, "account/preferences", fields{"interests": []string{"jazz"}}).OK()
	assert.True(t, given.History[0].ByMember)

	remove[any](partner, members+"/"+me.String()).OK()
	assert.Equal(t, asa, b.Session().Customer.Email)
}

func TestTwoWhoAcceptEachOtherAtOnceAreJoinedOnce(t *testing.T) {
	t.Parallel()
	venue := shoptest.Empty(t)
	node := venue.Node()
	pair := []*buyer{node.Customer(asa), node.Customer(bo)}
	tokens := []string{mailed(venue, pair[1], invitations, asa), mailed(venue, pair[0], invitations, bo)}
	release := lockCustomers(t, venue)
	wait := shoptest.Begin(2, func(i int) shoptest.Answer[any] { return post[any](pair[i], acceptance, fields{"token": tokens[i]}) })
	venue.AwaitLockWaiters(2)
	release()
	assert.Equal(t, map[string]int{"ok": 2}, shoptest.Tally(wait()))
	assert.Equal(t, 2, venue.Count("household_ties"))
}
