package memberships_test

import (
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/access"
	"parkett/server/accounts"
	"parkett/server/basket"
	"parkett/server/boxoffice/returns"
	"parkett/server/checkout"
	"parkett/server/line"
	"parkett/server/payments"
	"parkett/server/platform/i18n"
	"parkett/server/products/memberships"
	"parkett/server/reports"
	"parkett/server/settings"
	"parkett/server/shoptest"
)

// email is the one that a guest checks out with.
const email = "asa@parkett.example"

func withFriend(t *testing.T) *shoptest.Venue {
	venue := shoptest.New(t)
	venue.AddLevel(8, shoptest.Friend())
	return venue
}

func join(buyer *shoptest.Buyer, levelID string) checkout.Started {
	order := buyer.StartJoining(levelID)
	buyer.Settle(order, payments.Paid).OK()
	return order
}

func privileges(t *testing.T, node *shoptest.Node, buyer *shoptest.Buyer) []line.Privilege {
	had, err := node.Baskets.Privileges.Of(t.Context(), node.Baskets.Pool, uuid.NullUUID{UUID: buyer.Session().Customer.ID, Valid: true})
	require.NoError(t, err)
	return had
}

func TestAMembershipGivesPrivilegesUntilItIsRefunded(t *testing.T) {
	t.Parallel()
	venue := withFriend(t)
	node := venue.Node()
	buyer := node.Customer(email).With("Accept-Language", "en")
	buyer.AddMembership("8").OK()
	bill := buyer.AddMembership("8").OK()
	require.Len(t, bill.Lines, 1, "one of a kind")
	assert.Equal(t, "Friend: Membership, 12 months", bill.Lines[0].Title+": "+bill.Lines[0].Detail)
	assert.EqualValues(t, 90_00, bill.Lines[0].VAT)
	assert.NotContains(t, privileges(t, node, buyer), line.Member)
	order := join(buyer, "8")

	held := buyer.Memberships()[0]
	assert.Equal(t, []string{"1001", "active", "Åsa Öberg", "/contributions/memberships/8"}, []string{held.ID, held.Status, held.CustomerName, held.Link})
	assert.Equal(t, []string{"Member prices", "Advance booking"}, held.Benefits)
	assert.WithinDuration(t, time.Now().AddDate(1, 0, 0), held.ExpiresAt, 26*time.Hour)
	assert.False(t, held.AutoRenew)
	assert.Subset(t, privileges(t, node, buyer), []line.Privilege{"member", "member:8"})
	assert.Contains(t, venue.WaitForMail(email, 2).Text, "membership number 1001")
	buyer.AddMembership("8").Refused(409, "membership_held")

	node.Staff(access.BoxOffice).Return(venue.OrderID(order), returns.Wish{Positions: []int{0}}).OK()
	venue.AwaitRefunds()
	assert.EqualValues(t, 450_00, buyer.Order(order).Refunded)
	assert.Equal(t, "refunded", buyer.Memberships()[0].Status)
	assert.NotContains(t, privileges(t, node, buyer), line.Member)

	join(buyer, "8")
	require.Len(t, buyer.Memberships(), 1, "the number is kept")
	table := shoptest.Get[reports.Report](node.Staff(access.Monitor), "staff/reports/memberships").OK().Tables[0]
	assert.Equal(t, []any{"Vän", 1.0, 0.0, 2.0, 0.0, 0.0, 0.0, 900_00.0, 450_00.0}, table.Rows[0])
}

func TestARenewalByHandFollowsTheReminderAndLosesNoDay(t *testing.T) {
	t.Parallel()
	venue := withFriend(t)
	node := venue.Node()
	buyer := node.Customer(email).With("Accept-Language", "en")
	join(buyer, "8")
	remind := func() int {
		for _, err := range shoptest.Together(3, func(int) error { return node.Renewals.Memberships.Remind(t.Context()) }) {
			require.NoError(t, err)
		}
		return len(venue.Mails(email))
	}
	venue.AgeMemberships(22)
	assert.Equal(t, 3, remind())
	buyer.AddMembership("8").Refused(409, "membership_held")

	venue.AgeMemberships(20)
	assert.Equal(t, 4, remind())
	assert.Contains(t, venue.WaitForMail(email, 4).Links, node.URL+"/contributions/memberships/8")
	join(buyer, "8")
	assert.WithinDuration(t, time.Now().AddDate(0, 0, 20).AddDate(1, 0, 0), buyer.Memberships()[0].ExpiresAt, 26*time.Hour)
	buyer.AddMembership("8").Refused(409, "membership_held")

	venue.AgeMemberships(-1)
	assert.Equal(t, "expired", buyer.Memberships()[0].Status)
	assert.NotContains(t, privileges(t, node, buyer), line.Member)
}

func TestAGuestsMembershipJoinsTheAccountThatProvesItsAddress(t *testing.T) {
	t.Parallel()
	venue := withFriend(t)
	patron := shoptest.Friend()
	patron.LoginRequired = true
	venue.AddLevel(9, patron)
	node := venue.Node()
	guest := node.Buyer()
	guest.AddMembership("9").Refused(403, "membership_login_required")
	guest.AddMembership("77").Refused(404, "membership_not_on_sale")
	join(guest, "8")
	guest.Checkout(guest.AddMembership("8").OK().Total).Refused(409, "membership_held")

	customer := node.Customer(email)
	assert.Equal(t, "active", customer.Memberships()[0].Status)
	join(customer, "9")
	assert.Subset(t, privileges(t, node, customer), []line.Privilege{"member:8", "member:9"})

	assert.Len(t, shoptest.Get[map[string]any](customer, "account/export").OK()["memberships"], 2)
	shoptest.Send[accounts.Session](customer, http.MethodPost, "account/erasure", accounts.Erasure{CurrentPassword: shoptest.Password}).OK()
	assert.Zero(t, venue.Count("memberships WHERE customer_id IS NOT NULL OR payer_id IS NOT NULL OR guest_email <> '' OR guest_name <> ''"))
}

func TestTheCheckoutOffersItToCustomersWhoAreNoMembers(t *testing.T) {
	t.Parallel()
	venue := withFriend(t)
	node := venue.Node()
	offered := func(buyer *shoptest.Buyer) bool {
		steps := shoptest.Get[checkout.Steps](buyer, "checkout/steps").OK().Steps
		return slices.ContainsFunc(steps, func(step checkout.StepView) bool { return step.Name == settings.StepMemberships })
	}
	guest, customer := node.Buyer(), node.Customer(email)
	guest.Hold(venue.Concert, 0).OK()
	assert.False(t, offered(guest))
	customer.Hold(venue.Concert, 1).OK()
	assert.True(t, offered(customer))
	customer.AddMembership("8").OK()
	assert.True(t, offered(customer), "it stays once it is taken")
	join(customer, "8")
	customer.Hold(venue.Concert, 2).OK()
	assert.False(t, offered(customer))
}

// twoBrowsers lets one buyer press Pay on two nodes, and holds both back from storing their orders.
func twoBrowsers(t *testing.T, venue *shoptest.Venue) map[string]int {
	t.Helper()
	browsers := []*shoptest.Buyer{venue.Node().Buyer(), venue.Node().Buyer()}
	for _, browser := range browsers {
		browser.AddMembership("8").OK()
	}
	gate, err := venue.Pool.Begin(t.Context())
	require.NoError(t, err)
	_, err = gate.Exec(t.Context(), "LOCK TABLE orders IN SHARE MODE")
	require.NoError(t, err)
	wait := shoptest.Begin(2, func(i int) shoptest.Answer[checkout.Started] { return browsers[i].Checkout(450_00) })
	venue.AwaitLockWaiters(2)
	require.NoError(t, gate.Commit(t.Context()))
	return shoptest.Tally(wait())
}

func TestTwoCheckoutsAtOnceBuyOneMembership(t *testing.T) {
	t.Parallel()
	assert.Equal(t, map[string]int{"ok": 1, "409 membership_being_paid": 1}, twoBrowsers(t, withFriend(t)))
}

func TestControlWithoutTheLockTwoCheckoutsBuyTwo(t *testing.T) {
	t.Parallel()
	venue := withFriend(t)
	venue.Exec(`CREATE FUNCTION public.pg_advisory_xact_lock(integer, integer) RETURNS void LANGUAGE sql AS 'SELECT'`)
	venue.Exec(`DO $$ BEGIN EXECUTE format('ALTER DATABASE %I SET search_path = public, pg_catalog', current_database()); END $$`)
	assert.Equal(t, map[string]int{"ok": 2}, twoBrowsers(t, venue))
}

func TestStaffDefineLevelsAndFindMembers(t *testing.T) {
	t.Parallel()
	node := shoptest.New(t).Node()
	admin, clerk := node.Staff(access.Admin), node.Staff(access.BoxOffice)
	const path = "staff/membership-levels"
	add := func(edit func(*memberships.NewLevel)) shoptest.Answer[memberships.Level] {
		level := shoptest.Friend()
		edit(&level)
		return shoptest.Send[memberships.Level](admin, http.MethodPost, path, level)
	}
	add(func(l *memberships.NewLevel) { l.Name = i18n.Text{"sv": " "} }).Refused(422, "text_required")
	add(func(l *memberships.NewLevel) { l.VATClass = "none" }).Refused(422, "vat_class_not_found")
	add(func(l *memberships.NewLevel) { l.Price = 1_00 }).Refused(422, "renewal_too_cheap")
	spare := add(func(l *memberships.NewLevel) { l.Renewable = false }).OK()
	shoptest.Send[basket.View](node.Buyer(), http.MethodPost, "basket/memberships", memberships.Request{LevelID: spare.ID, Renewal: "card"}).
		Refused(422, "renewal_not_offered")
	shoptest.Send[struct{}](admin, http.MethodDelete, path+"/"+spare.ID+"?version=1", nil).OK()

	level := add(func(*memberships.NewLevel) {}).OK()
	join(node.Customer(email), level.ID)
	late := node.Customer("late@parkett.example")
	late.AddMembership(level.ID).OK()
	change := memberships.LevelChange{Version: 1, NewLevel: level.NewLevel}
	change.OnSale = false
	shoptest.Send[memberships.Level](clerk, http.MethodPut, path+"/"+level.ID, change).Refused(403, "not_permitted")
	shoptest.Send[memberships.Level](admin, http.MethodPut, path+"/"+level.ID, change).OK()
	shoptest.Send[memberships.Level](admin, http.MethodPut, path+"/"+level.ID, change).Refused(409, "edit_conflict")
	late.Checkout(450_00).Refused(404, "membership_not_on_sale")
	shoptest.Send[struct{}](admin, http.MethodDelete, path+"/"+level.ID+"?version=2", nil).Refused(409, "has_sales")
	assert.Equal(t, 1, shoptest.Get[memberships.LevelList](clerk, path).OK().Items[0].Members)

	for query, found := range map[string]int{"": 1, "q=%C3%B6berg+ASA@": 1, "q=1001&show=active": 1, "q=%25": 0, "show=ended": 0, "show=failing": 0} {
		assert.Len(t, shoptest.Get[memberships.MemberList](clerk, "staff/memberships?"+query).OK().Items, found, query)
	}
	shoptest.Get[memberships.MemberList](node.Staff(access.Monitor), "staff/memberships").Refused(403, "not_permitted")
}
