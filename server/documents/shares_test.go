package documents_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/accounts"
	"parkett/server/documents"
	"parkett/server/shoptest"
)

func share(buyer *shoptest.Buyer, number string) shoptest.Answer[documents.Share] {
	return shoptest.Send[documents.Share](buyer, http.MethodPost, "shared-tickets", documents.ShareRequest{Number: number})
}

func withdraw(buyer *shoptest.Buyer, token string) shoptest.Answer[documents.Upcoming] {
	return shoptest.Send[documents.Upcoming](buyer, http.MethodDelete, "shared-tickets/"+token, nil)
}

func shared(buyer *shoptest.Buyer, token string) shoptest.Answer[documents.Tickets] {
	return shoptest.Get[documents.Tickets](buyer, "shared-tickets/"+url.PathEscape(token))
}

func TestASharedLinkOpensOneTicketAndNothingOfItsOrder(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	owner, friend := node.Customer(booker), node.Buyer()
	order := owner.Buy(venue.Concert, 0, 1)
	own := papers(owner, order).Items

	token := share(owner, own[1].Number).OK().Token

	assert.Equal(t, token, share(owner, " "+own[1].Number[:10]+" "+own[1].Number[10:]+"\n").OK().Token, "a pasted number")
	answer := shared(friend, " "+strings.ToLower(token)+" ")
	assert.Equal(t, own[1:], answer.OK().Items, "a pasted code")
	seen := string(answer.Body) + strings.Join(printed(t, friend, "shared-tickets/"+token+"/tickets.pdf"), "\n") +
		string(download(t, friend, "shared-tickets/"+token+"/calendar.ics", calendarType))
	for _, private := range []string{order.OrderToken, own[0].Number, "Öberg", booker, "Order 100001", "300,00"} {
		assert.NotContains(t, seen, private)
	}
	shoptest.Get[any](friend, "orders/"+token+"/documents").Refused(404, "order_not_found")
	shared(friend, order.OrderToken).Refused(404, "share_not_found")
	assert.NotContains(t, string(shoptest.Get[any](friend, "orders/"+order.OrderToken+"/documents").Body), token)
	assert.True(t, papers(owner, order).Items[1].Shared)

	venue.Exec("UPDATE tickets SET revoked_at = now() WHERE number = $1", own[1].Number)
	shared(friend, token).Refused(404, "share_inactive")
	withdraw(owner, token).OK()
	assert.Len(t, papers(owner, order).Items, 1, "withdrawing does not bring a returned ticket back")
	venue.Exec("UPDATE tickets SET revoked_at = NULL")
}

func TestWithdrawingALinkStopsItsNumberAndGivesTheOwnerOneNewOne(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	owner := node.Customer(booker)
	order := owner.Buy(venue.Concert, 0, 1)
	before := papers(owner, order).Items
	token := share(owner, before[0].Number).OK().Token

	answers := shoptest.Together(6, func(int) shoptest.Answer[documents.Upcoming] { return withdraw(owner, token) })

	assert.Equal(t, map[string]int{"ok": 6}, shoptest.Tally(answers))
	shared(node.Buyer(), token).Refused(404, "share_withdrawn")
	shoptest.Get[any](node.Buyer(), "shared-tickets/"+token+"/tickets.pdf").Refused(404, "share_withdrawn")
	assert.Equal(t, []string{before[0].Number}, shoptest.Column[string](venue, "SELECT number FROM tickets WHERE revoked_at IS NOT NULL"))
	after := papers(owner, order).Items
	require.Len(t, after, 2)
	assert.Equal(t, before[0].Place, after[0].Place)
	assert.NotEqual(t, before[0].Number, after[0].Number)
	assert.Equal(t, before[1], after[1])
	share(owner, before[0].Number).Refused(404, "ticket_not_found")

	for range 19 {
		withdraw(owner, share(owner, papers(owner, order).Items[0].Number).OK().Token).OK()
	}
	assert.Equal(t, 20, share(owner, papers(owner, order).Items[0].Number).Refused(409, "share_limit").Max)
}

func TestOnlyTheOwnerSharesAndWithdraws(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	owner, other := node.Customer(booker), node.Customer("other@parkett.example")
	number := papers(owner, owner.Buy(venue.Concert, 0)).Items[0].Number
	token := share(owner, number).OK().Token

	share(other, number).Refused(404, "ticket_not_found")
	share(owner, "\x00").Refused(404, "ticket_not_found")
	withdraw(other, token).Refused(404, "share_not_found")
	share(node.Buyer(), number).Refused(401, "login_required")
	withdraw(node.Buyer(), token).Refused(401, "login_required")
	venue.Set("ticketSharing", false)
	share(owner.At(venue.Node().URL), number).Refused(403, "sharing_off")

	assert.Equal(t, number, shared(other, token).OK().Items[0].Number)
}

func TestSharesAreDownloadedAndErasedWithTheAccount(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	owner := venue.Node().Customer(booker)
	order := owner.Buy(venue.Concert, 0)
	number := papers(owner, order).Items[0].Number
	token := share(owner, number).OK().Token

	export := shoptest.Get[struct {
		SharedTickets []struct{ TicketNumber string }
	}](owner, "account/export").OK()
	require.Len(t, export.SharedTickets, 1)
	assert.Equal(t, number, export.SharedTickets[0].TicketNumber)

	shoptest.Send[any](owner, http.MethodPost, "account/erasure", accounts.Erasure{CurrentPassword: shoptest.Password}).OK()
	shared(owner, token).Refused(404, "share_not_found")
	assert.Equal(t, number, papers(owner, order).Items[0].Number)
}
