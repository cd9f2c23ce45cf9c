package documents_test

import (
	"net"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/app"
	"parkett/server/mail"
	"parkett/server/shoptest"
)

func TestARehearsalsPapersAreMarkedAndDrawnButNeverMailed(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	defer listener.Close()
	server, err := mail.NewServer("smtp+plain://"+listener.Addr().String(), "tickets@parkett.example")
	require.NoError(t, err)
	node := venue.Node(shoptest.WithOptions(func(o *app.ShopOptions) { o.Inbox, o.MailServer = false, server }))
	buyer := node.Buyer().With("Accept-Language", "en")
	order := "orders/" + buyer.Buy(node.Rehearse(venue.Concert).ID, 0).OrderToken

	assert.Subset(t, printed(t, buyer, order+"/tickets.pdf"), []string{"TEST TICKET: NOT VALID FOR ENTRY", "TEST: Concert"})
	assert.Contains(t, printed(t, buyer, order+"/receipts/T-1"), "A test of the shop: this is not a receipt, and no money has moved.")
	shoptest.Eventually(t, "the confirmation is drawn", func() bool { return venue.Count("river_job WHERE state = 'completed'") > 0 })
	assert.Equal(t, []string{"rehearsed_mail"}, shoptest.Column[string](venue, "SELECT kind FROM river_job"))
	assert.Zero(t, venue.Count("mails"))
}
