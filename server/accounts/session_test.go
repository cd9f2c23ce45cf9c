package accounts_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/realtime/wire"
	"parkett/server/payments"
	"parkett/server/shoptest"
)

func TestLoggingOutEmptiesTheBasketAndStartsAfresh(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	b := venue.Node().Customer(asa)
	before := b.Hold(venue.Concert, 1).OK()
	remove[session](b, "session").OK()
	assert.Nil(t, b.Session().Customer)
	assert.Zero(t, venue.Count("sessions WHERE login_id IS NOT NULL"))
	assert.NotEqual(t, before.ID, b.Basket().ID)
	assert.Empty(t, venue.Seats(venue.Concert, wire.Held))
	put[any](b, "account/details", []byte("not even JSON")).Refused(401, "login_required")
}

func TestReadsNeverRenewALoginAndWritesDo(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	b := venue.Node().Customer(asa)
	left := func(s session) float64 { return s.IdleUntil.Sub(s.ServerTime).Seconds() }
	idleFor(venue, 1000*time.Second)
	venue.Unchanged(func() {
		b.Basket()
		addresses(b)
		assert.LessOrEqual(t, left(b.Session()), 200.0)
	})
	assert.InDelta(t, 1200, left(post[session](b, "session/renewal", nil).OK()), 60)
}

func TestAnIdleLoginEndsAndItsBasketIsEmptied(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	customer, guest := node.Customer(asa), node.Buyer()
	customer.Hold(venue.Concert, 1).OK()
	guest.Hold(venue.Concert, 2).OK()
	idleFor(venue, 1100*time.Second)
	require.NoError(t, node.Accounts.EndIdleLogins(t.Context()))
	assert.NotNil(t, customer.Session().Customer)

	idleFor(venue, 1200*time.Second)
	post[any](customer, "session/renewal", nil).Refused(401, "login_required")
	assert.True(t, customer.Session().IdledOut, "even before the sweep")
	require.NoError(t, node.Accounts.EndIdleLogins(t.Context()))
	assert.True(t, customer.Session().IdledOut)
	assert.Equal(t, []int{2}, venue.Seats(venue.Concert, wire.Held))
	assert.False(t, customer.LogIn(asa, password).OK().IdledOut)
}

func TestAPaymentUnderWaySurvivesIdleness(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	b := node.Customer(asa)
	order := b.StartPaying(venue.Concert, 1)
	idleFor(venue, time.Hour)
	assert.NotNil(t, b.Session().Customer)
	require.NoError(t, node.Accounts.EndIdleLogins(t.Context()))

	b.Settle(order, payments.Declined).OK()
	assert.NotNil(t, b.Session().Customer)
	assert.Equal(t, []int{1}, shoptest.SeatsIn(b.Basket()))
}

func TestOldSessionsAndLinksAreClearedButNoHoldOrOrder(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	old, holding, recent := node.Customer(asa), node.Buyer(), node.Buyer()
	order := old.Buy(venue.Concert, 1)
	holding.Hold(venue.Concert, 2).OK()
	mailed(venue, old, "auth/login-link", asa)
	idleFor(venue, 32*24*time.Hour)
	venue.Exec("UPDATE mailed_links SET expires_at = now()")
	venue.Exec("INSERT INTO password_attempts VALUES ($1, 10, '2020-01-01'), ($2, 10, '2020-01-01')", asa, bo)
	recent.Register(shoptest.Registration(cia)).OK()

	require.NoError(t, node.Accounts.ClearOld(t.Context()))
	assert.Equal(t, []int{2, 1}, []int{venue.Count("sessions"), venue.Count("baskets")})
	assert.Equal(t, []string{cia}, shoptest.Column[string](venue, "SELECT sent_to FROM mailed_links"))
	assert.Equal(t, []string{asa}, shoptest.Column[string](venue, "SELECT email FROM password_attempts"), "a locked account stays locked")
	assert.Equal(t, []int{2}, shoptest.SeatsIn(holding.Basket()))
	assert.Len(t, recent.Tickets(order), 1)
}
