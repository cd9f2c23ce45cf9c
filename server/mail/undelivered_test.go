package mail_test

import (
	"net/http"
	"testing"

	"github.com/emersion/go-smtp"
	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/access"
	"parkett/server/app"
	"parkett/server/boxoffice/attention"
	"parkett/server/boxoffice/holders"
	"parkett/server/platform/i18n"
	"parkett/server/shoptest"
)

func TestStaffSeeAnOrdersUndeliveredMailAndCanSendItElsewhere(t *testing.T) {
	t.Parallel()
	venue, office := shoptest.New(t), newPostOffice(t)
	office.onRecipient = func(to string) error {
		if to == booker {
			return &smtp.SMTPError{Code: 550, EnhancedCode: smtp.EnhancedCode{5, 1, 1}, Message: "no such user"}
		}
		return nil
	}
	node := venue.Node(office.open(plain))
	clerk, performance := node.Staff(access.BoxOffice), "staff/performances/"+venue.Concert
	node.Buyer().Buy(venue.Concert, 0)
	send(venue, node, loginLink(booker))
	letter := holders.Letter{ID: uuid.New(), Subject: i18n.Plain("Doors"), Body: i18n.Plain("They open at six.")}
	shoptest.Send[any](clerk, http.MethodPost, performance+"/messages", letter).OK()
	shoptest.Eventually(t, "both are given up", func() bool { return venue.Count("undelivered_mails") == 2 })
	awaitEmptyOutbox(t, venue)

	matters := shoptest.Get[attention.List](clerk, "staff/attention").OK().Items
	require.Len(t, matters, 2, "a login link is not kept")
	missed := func() []holders.Missed {
		return shoptest.Get[holders.Status](clerk, performance+"/holders").OK().Notices[0].NotReached
	}
	require.Len(t, missed(), 1)
	assert.Equal(t, "undelivered", missed()[0].Untold)

	for _, m := range matters {
		resend := func(to string) shoptest.Answer[any] {
			return shoptest.Send[any](clerk, http.MethodPost, "staff/attention/"+m.ID.String(), attention.Act{Action: attention.Retry, Email: to})
		}
		resend("asa@").Refused(422, "email_invalid")
		resend(" Right@Parkett.example ").OK()
		resend("right@parkett.example").Refused(404, "matter_not_found")
	}
	awaitEmptyOutbox(t, venue)
	assert.Len(t, office.await("right@parkett.example"), 2)
	assert.Empty(t, missed())
}

func TestAnOrdersMailThatNoServerTookInTimeIsKeptForStaff(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node(shoptest.WithOptions(func(o *app.ShopOptions) { o.Inbox = false }))
	node.Buyer().Buy(venue.Concert, 0)
	venue.Exec("UPDATE mails SET expires_at = now()")
	require.NoError(t, node.Outbox.Tidy(t.Context()))

	matters := shoptest.Get[attention.List](node.Staff(access.BoxOffice), "staff/attention").OK().Items
	require.Len(t, matters, 1)
	assert.Equal(t, []string{"expired", booker}, []string{matters[0].State, matters[0].Email})
}
