package accounts_test

import (
	"fmt"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"

	"parkett/server/accounts"
	"parkett/server/app"
	"parkett/server/platform/i18n"
	"parkett/server/shoptest"
)

func ordersOf(venue *shoptest.Venue, email string) int {
	return venue.Count("orders JOIN customers ON customers.id IN (orders.customer_id, orders.booker_id) WHERE customers.email = $1", email)
}

func TestALinkSurvivesAScannerAndThenWorksOnceForTenMinutes(t *testing.T) {
	t.Parallel()
	venue := shoptest.Empty(t)
	node := venue.Node()
	node.Customer(asa)
	b := node.Buyer()
	token := mailed(venue, b, "auth/login-link", asa)
	assert.Equal(t, 1, venue.Count("mailed_links WHERE expires_at - now() BETWEEN '9 minutes' AND '10 minutes'"))
	venue.Unchanged(func() {
		shoptest.Get[any](node.Buyer(), "/authentication?token="+token)
		assert.Equal(t, accounts.Link{Purpose: "login", Email: asa}, shoptest.Get[accounts.Link](node.Buyer(), "auth/links/"+token).OK())
		reset(b, token).Refused(404, "link_expired")
	})
	assert.True(t, useLoginLink(b, token).OK().Customer.HasPassword)
	useLoginLink(node.Buyer(), token).Refused(404, "link_expired")

	late := mailed(venue, b, "auth/reset-link", asa)
	post[any](b, "auth/reset", fields{"token": late, "password": "weak"}).Refused(422, "password_weak")
	shoptest.Get[any](b, "auth/links/"+late).OK()
	venue.Exec("UPDATE mailed_links SET expires_at = now()")
	reset(b, late).Refused(404, "link_expired")
}

func TestOfManyWhoUseOneLinkAtOnceOneGetsIn(t *testing.T) {
	t.Parallel()
	race := func(venue *shoptest.Venue) map[string]int {
		node := venue.Node()
		token := mailed(venue, node.Customer(asa), "auth/login-link", asa)
		rivals, release := []*buyer{node.Buyer(), node.Buyer(), node.Buyer()}, lockCustomers(t, venue)
		wait := shoptest.Begin(3, func(i int) shoptest.Answer[session] { return useLoginLink(rivals[i], token) })
		venue.AwaitLockWaiters(3)
		release()
		return shoptest.Tally(wait())
	}
	assert.Equal(t, map[string]int{"ok": 1, "404 link_expired": 2}, race(shoptest.Empty(t)))

	control := shoptest.Empty(t)
	control.Exec(`CREATE FUNCTION restore() RETURNS trigger LANGUAGE plpgsql
			AS 'BEGIN INSERT INTO mailed_links OVERRIDING SYSTEM VALUE SELECT OLD.*; RETURN NULL; END';
		CREATE TRIGGER restore AFTER DELETE ON mailed_links FOR EACH ROW EXECUTE FUNCTION restore()`)
	assert.Equal(t, map[string]int{"ok": 3}, race(control))
}

func TestNextStaysOnThisSite(t *testing.T) {
	t.Parallel()
	venue := shoptest.Empty(t)
	node := venue.Node()
	for i, c := range [][2]string{
		{"/checkout/delivery?a=1", "/checkout/delivery?a=1"},
		{"https://other.example/", ""},
		{"//other.example", ""},
		{`/\other.example`, ""},
		{"/\t/other.example", ""},
		{"/.//other.example", ""},
		{"/\x00", ""},
	} {
		email := fmt.Sprintf("%d@parkett.example", i)
		b := node.Customer(email)
		post[any](b, "auth/login-link", fields{"email": email, "next": c[0]}).OK()
		assert.Equal(t, c[1], shoptest.Get[accounts.Link](b, "auth/links/"+venue.MailedToken(email, 2)).OK().Next)
	}
}

func TestLinksAreBuiltOnThePublicURLOrNotAtAll(t *testing.T) {
	t.Parallel()
	venue := shoptest.Empty(t)
	public := venue.Node(shoptest.WithOptions(func(o *app.ShopOptions) { o.PublicURL = "http://tickets.example" }))
	public.Buyer().Register(shoptest.Registration(asa)).OK()
	assert.Contains(t, venue.WaitForMail(asa, 1).Links, "http://tickets.example/authentication?token="+venue.MailedToken(asa, 1))

	unnamed := venue.Node(shoptest.WithOptions(func(o *app.ShopOptions) { o.Inbox = false })).Buyer()
	unnamed.Register(shoptest.Registration(bo)).OK()
	for _, path := range []string{"auth/login-link", "auth/reset-link", "account/email"} {
		post[any](unnamed, path, fields{"email": bo}).Refused(503, "links_unavailable")
	}
	assert.Zero(t, venue.Count("mailed_links WHERE sent_to = $1", bo))
}

func TestWhoeverRegisteredAnothersAddressIsShutOutWhenItsOwnerProvesIt(t *testing.T) {
	t.Parallel()
	for path, use := range map[string]func(*buyer, string) shoptest.Answer[session]{"auth/login-link": useLoginLink, "auth/reset-link": reset} {
		t.Run(path, func(t *testing.T) {
			t.Parallel()
			venue := shoptest.New(t)
			node := venue.Node()
			node.Buyer().Buy(venue.Concert, 1)
			first, owner := node.Buyer(), node.Buyer()
			first.Register(shoptest.Registration(asa)).OK()
			assert.Zero(t, ordersOf(venue, asa))
			post[any](first, "account/household/invitations", fields{"email": bo}).Refused(403, "email_unproven")
			post[any](first, "account/email", fields{"email": bo, "currentPassword": password}).OK()

			// The owner who follows the confirmation alone proves nothing for the first.
			welcome := venue.Mails(asa)
			post[any](owner, "account/email/confirmation", fields{"token": venue.MailedToken(asa, len(welcome))}).Refused(401, "login_required")
			assert.Zero(t, ordersOf(venue, asa))

			assert.True(t, use(owner, mailed(venue, owner, path, asa)).OK().Customer.EmailProven)
			assert.Equal(t, 1, ordersOf(venue, asa))
			shoptest.Get[any](first, "account/orders").Refused(401, "login_required")
			first.LogIn(asa, password).Refused(401, "login_failed")
			shoptest.Get[any](first, "auth/links/"+venue.MailedToken(bo, 1)).Refused(404, "link_expired")
		})
	}
}

func TestWhoProvesTheAddressWhileLoggedInKeepsThePassword(t *testing.T) {
	t.Parallel()
	venue := shoptest.Empty(t)
	b := venue.Node().Buyer()
	b.Register(shoptest.Registration(asa)).OK()
	assert.True(t, useLoginLink(b, mailed(venue, b, "auth/login-link", asa)).OK().Customer.EmailProven)
	b.LogIn(asa, password).OK()
}

func TestAnAccountThatLostItsPasswordToALinkChoosesANewOne(t *testing.T) {
	t.Parallel()
	venue := shoptest.Empty(t)
	node := venue.Node()
	node.Buyer().Register(shoptest.Registration(asa)).OK()
	b := node.Buyer()
	assert.False(t, useLoginLink(b, mailed(venue, b, "auth/login-link", asa)).OK().Customer.HasPassword)
	changePassword(b, "").OK()
	node.Buyer().LogIn(asa, newPassword).OK()
}

func TestANewAddressNeedsThePasswordTheLinkAndTheLogin(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	node.Buyer().Buy(venue.Concert, 1)
	b, other := node.Customer(bo), node.Customer(cia)
	toOld := mailed(venue, b, "auth/login-link", bo)
	change := func(email, current string) shoptest.Answer[fields] {
		return post[fields](b, "account/email", fields{"email": email, "currentPassword": current})
	}
	change(asa, "wrong").Refused(422, "password_wrong")
	assert.Equal(t, fields{"email": cia}, change(cia, password).OK())
	assert.NotContains(t, venue.WaitForMail(cia, 2).Text, "token=")

	change(asa, password).OK()
	token := fields{"token": venue.MailedToken(asa, len(venue.Mails(asa)))}
	post[any](other, "account/email/confirmation", token).Refused(403, "link_for_another")
	assert.Equal(t, bo, b.Session().Customer.Email)
	assert.Zero(t, ordersOf(venue, bo))

	assert.Equal(t, asa, post[session](b, "account/email/confirmation", token).OK().Customer.Email)
	assert.Equal(t, 1, ordersOf(venue, asa))
	assert.Contains(t, venue.WaitForMail(bo, 3).Text, asa)
	useLoginLink(node.Buyer(), toOld).Refused(404, "link_expired")
	node.Buyer().LogIn(bo, password).Refused(401, "login_failed")
	node.Buyer().LogIn(asa, password).OK()
}

func TestEveryLanguageHasEveryText(t *testing.T) {
	t.Parallel()
	assert.Empty(t, i18n.MustLoad(os.DirFS(".")).Faults())
}
