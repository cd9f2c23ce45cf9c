package maintenance_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/access"
	"parkett/server/maintenance"
	"parkett/server/payments"
	"parkett/server/platform/i18n"
	"parkett/server/settings"
	"parkett/server/shoptest"
)

type window = maintenance.Window

func in(d time.Duration) *time.Time { return new(time.Now().Add(d).Truncate(time.Second)) }

func statusOf(admin *shoptest.Buyer) maintenance.Status {
	return shoptest.Get[maintenance.Status](admin, "staff/maintenance").OK()
}

func change(admin *shoptest.Buyer, wanted maintenance.Change) shoptest.Answer[maintenance.Status] {
	wanted.Version = statusOf(admin).Version
	return shoptest.Send[maintenance.Status](admin, http.MethodPatch, "staff/maintenance", wanted)
}

func plan(admin *shoptest.Buyer, windows ...window) shoptest.Answer[maintenance.Status] {
	return change(admin, maintenance.Change{Windows: new(append([]window{}, windows...))})
}

func await(t *testing.T, buyer *shoptest.Buyer, outcome string) {
	t.Helper()
	shoptest.Eventually(t, "the shop answers "+outcome, func() bool { return shoptest.Get[any](buyer, "events").Outcome() == outcome })
}

const closed = "503 maintenance"

func TestMaintenanceStopsNewSalesOnEveryNodeButNotThoseUnderWay(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	admin, node := venue.Node().Staff("admin"), venue.Node()
	owner, payer, chooser := node.Customer("asa@parkett.example"), node.Buyer(), node.Buyer()
	bought, underWay := node.Buyer().Buy(venue.Concert, 1), payer.StartPaying(venue.Concert, 2)
	total := chooser.Hold(venue.Concert, 3).OK().Total

	status := change(admin, maintenance.Change{Windows: &[]window{{}}, Message: &i18n.Text{"sv": " Vi målar om. "}}).OK()
	assert.Equal(t, []int{1, 1}, []int{status.Baskets, status.Payments})
	await(t, chooser, closed)

	venue.Unchanged(func() {
		hold := chooser.Hold(venue.Concert, 4)
		hold.Refused(503, "maintenance")
		assert.Equal(t, "60", hold.Header.Get("Retry-After"))
		chooser.Checkout(total).Refused(503, "maintenance")
		shoptest.Get[any](chooser, "performances?onSale=true").Refused(503, "maintenance")
		chooser.Register(shoptest.Registration("bo@parkett.example")).Refused(503, "maintenance")
	})
	assert.Equal(t, &settings.Closure{Message: "Vi målar om."}, shoptest.Get[settings.Public](chooser, "venue").OK().Closure)

	shoptest.Get[any](payer, "sandbox/"+underWay.PaymentURL[strings.LastIndex(underWay.PaymentURL, "/")+1:]).OK()
	payer.Settle(underWay, payments.Paid).OK()
	// Without asking for a verification, so it is the webhook that confirms.
	shoptest.Eventually(t, "the payment completes", func() bool { return payer.Order(underWay).Status == "confirmed" })
	payer.Verify(underWay).OK()
	assert.Len(t, node.Buyer().Tickets(bought), 1)
	assert.Equal(t, "ok", shoptest.Get[any](node.Buyer(), "orders/"+bought.OrderToken+"/tickets.pdf").Outcome())
	node.Buyer().LogIn("asa@parkett.example", shoptest.Registration("").Password).OK()
	shoptest.Get[any](owner, "upcoming-tickets").OK()
	for _, path := range []string{"/healthz", "/readyz"} {
		assert.Equal(t, "ok", shoptest.Get[any](chooser, path).Outcome(), path)
	}

	assert.Nil(t, plan(admin).OK().Closure)
	await(t, chooser, "ok")
	chooser.Checkout(total).OK()
}

func TestEveryRouteThatIsNamedAsOpenExists(t *testing.T) {
	t.Parallel()
	document := string(shoptest.Get[any](shoptest.Empty(t).Node().Buyer(), "openapi.json").Body)
	for id := range maintenance.StayOpen {
		assert.True(t, strings.Contains(document, `"operationId":"`+id+`"`), id)
	}
}

func TestAWindowClosesAndOpensTheShopByItself(t *testing.T) {
	t.Parallel()
	node := shoptest.New(t).Node()
	admin, buyer := node.Staff("admin"), node.Buyer()

	plan(admin, window{From: in(2 * time.Second), Until: in(5 * time.Second)}).OK()
	await(t, buyer, closed)
	await(t, buyer, "ok")
	assert.Empty(t, statusOf(admin).Windows)
}

func TestWindowsThatMeetCountAsOne(t *testing.T) {
	t.Parallel()
	at := func(hour int) time.Time { return time.Date(2027, 3, 28, hour, 0, 0, 0, time.UTC) }
	from := func(start, end int) settings.Window { return settings.Window{From: at(start), Until: new(at(end))} }
	planned := settings.Maintenance{Windows: []settings.Window{from(1, 4), from(2, 3), from(4, 6), from(8, 10), {From: at(9)}}}

	for hour, want := range map[int]*settings.Closure{
		0: nil, 1: {Until: new(at(6)), SecondsLeft: 5 * 3600}, 5: {Until: new(at(6)), SecondsLeft: 3600}, 6: nil, 8: {}, 23: {},
	} {
		assert.Equal(t, want, planned.Closure(t.Context(), at(hour)), "at %d", hour)
	}
}

func TestTheSecretLinkLetsOneBrowserBuyUntilItIsReplaced(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	admin, tester := node.Staff("admin"), node.Buyer()
	enter := func(secret string) shoptest.Answer[any] {
		return shoptest.Send[any](tester, http.MethodPost, "maintenance-bypass", maintenance.Bypass{Secret: secret})
	}
	enter("").Refused(403, "invalid_bypass")
	secret, found := strings.CutPrefix(plan(admin, window{}).OK().BypassURL, node.URL+"/maintenance-bypass#")
	require.True(t, found)
	await(t, tester, closed)
	assert.NotContains(t, string(shoptest.Get[any](tester, "venue").Body), secret)

	enter(secret[1:]).Refused(403, "invalid_bypass")
	enter(" " + strings.ToLower(secret)).OK()
	assert.True(t, shoptest.Get[settings.Public](tester, "venue").OK().Closure.Bypassed)
	tester.Buy(venue.Concert, 1)
	node.Buyer().Hold(venue.Concert, 2).Refused(503, "maintenance")

	shoptest.Send[any](tester, http.MethodDelete, "maintenance-bypass", nil).OK()
	tester.Hold(venue.Concert, 2).Refused(503, "maintenance")
	enter(secret).OK()
	change(admin, maintenance.Change{NewSecret: true}).OK()
	await(t, tester, closed)
}

func TestTheSecretLinkEndsWhenAnAdminIsDemotedOrAMemberRemoved(t *testing.T) {
	t.Parallel()
	node := shoptest.New(t).Node()
	admin, leaver := node.LoggedIn("stays@parkett.example", access.Admin), node.LoggedIn("goes@parkett.example", access.Admin)
	team := shoptest.Get[access.Team](admin, "staff/members").OK().Items
	member := team[slices.IndexFunc(team, func(c access.Colleague) bool { return c.Email == "goes@parkett.example" })]
	plan(admin, window{}).OK()
	enter := func() {
		_, secret, _ := strings.Cut(statusOf(admin).BypassURL, "#")
		shoptest.Eventually(t, "the link works", func() bool {
			return shoptest.Send[any](leaver, http.MethodPost, "maintenance-bypass", maintenance.Bypass{Secret: secret}).Outcome() == "ok"
		})
		await(t, leaver, "ok")
	}

	enter()
	shoptest.Send[any](admin, http.MethodPut, "staff/members/"+member.ID, access.MemberChange{Name: member.Name, Role: "door", Version: member.Version}).OK()
	await(t, leaver, closed)

	enter()
	shoptest.Send[any](admin, http.MethodDelete, "staff/members/"+member.ID, nil).OK()
	await(t, leaver, closed)
}

func TestAWrongOrStalePlanIsRefused(t *testing.T) {
	t.Parallel()
	admin := shoptest.Empty(t).Node().Staff("admin")
	saved := plan(admin, window{From: in(5 * time.Hour)}, window{From: in(time.Hour), Until: in(2 * time.Hour)}).OK()
	assert.Nil(t, saved.Closure)
	assert.True(t, saved.Windows[0].From.Before(saved.Windows[1].From))

	plan(admin, window{From: in(2 * time.Hour), Until: in(time.Hour)}).Refused(422, "window_backwards")
	plan(admin, window{Until: in(-time.Hour)}).Refused(422, "window_passed")
	change(admin, maintenance.Change{Message: &i18n.Text{"sv": strings.Repeat("å", 501)}}).Refused(422, "text_too_long")
	shoptest.Send[any](admin, http.MethodPatch, "staff/maintenance", maintenance.Change{Version: saved.Version - 1, Windows: &[]window{}}).Refused(409, "edit_conflict")
	assert.Equal(t, saved.Windows, statusOf(admin).Windows)
}
