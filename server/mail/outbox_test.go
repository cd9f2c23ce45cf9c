package mail_test

import (
	"context"
	"errors"
	"maps"
	"mime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/emersion/go-smtp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/app"
	"parkett/server/mail"
	"parkett/server/orders"
	"parkett/server/platform/db"
	"parkett/server/shoptest"
)

const (
	plain  = "smtp+plain"
	booker = "asa@parkett.example"
	secret = "https://parkett.example/authentication?token=SECRET"
)

func loginLink(to string) mail.Message {
	return mail.Message{To: to, Language: "en", Subject: "Log in", Action: &mail.Link{Label: "Log in", URL: secret}}
}

func send(venue *shoptest.Venue, node *shoptest.Node, message mail.Message) {
	venue.InTx(func(ctx context.Context, tx *db.Tx) error { return node.Outbox.Send(ctx, tx, message) })
}

func awaitEmptyOutbox(t *testing.T, venue *shoptest.Venue) {
	shoptest.Eventually(t, "the outbox is empty", func() bool { return venue.Count("mails") == 0 })
}

func awaitRetry(t *testing.T, venue *shoptest.Venue) {
	shoptest.Eventually(t, "the mail is put off", func() bool { return venue.Count("river_job WHERE metadata ? 'snoozes'") > 0 })
}

func TestTheConfirmationArrivesWithTextHTMLAndItsFiles(t *testing.T) {
	t.Parallel()
	venue, office := shoptest.New(t), newPostOffice(t)
	node := venue.Node(office.open(plain))
	order := node.Buyer().With("Accept-Language", "sv").Buy(venue.Concert, 0, 1)

	header, parts := office.await(booker)[0].read(t)

	subject, err := new(mime.WordDecoder).DecodeHeader(header.Get("Subject"))
	require.NoError(t, err)
	assert.Equal(t, "Din order 100001 är bekräftad", subject)
	assert.Equal(t, `"Parkett" <tickets@parkett.example>`, header.Get("From"))
	assert.ElementsMatch(t, []string{"text/plain", "text/html", "tickets-100001.pdf", "receipt-R-1.pdf", "calendar-100001.ics"},
		slices.Collect(maps.Keys(parts)))
	for _, body := range []string{parts["text/plain"], parts["text/html"]} {
		assert.Contains(t, body, "Hej Åsa Öberg!")
		assert.Contains(t, body, node.URL+"/tickets?order="+order.OrderToken)
	}
	assert.True(t, strings.HasPrefix(parts["tickets-100001.pdf"], "%PDF-") && strings.HasSuffix(parts["tickets-100001.pdf"], "%%EOF\n"))
}

func TestAMailIsRetriedThroughAnOutageUnderOneMessageID(t *testing.T) {
	t.Parallel()
	venue, office := shoptest.Empty(t), newPostOffice(t)
	var tries atomic.Int32
	office.onData = func(string) error {
		if tries.Add(1) <= 2 {
			return &smtp.SMTPError{Code: 451, Message: "try again later"}
		}
		return nil
	}
	send(venue, venue.Node(office.open(plain)), loginLink(booker))

	attempts := office.await(booker)

	require.Len(t, attempts, 3)
	first, _ := attempts[0].read(t)
	last, _ := attempts[2].read(t)
	assert.Regexp(t, `^<[0-9a-f-]{36}@parkett\.example>$`, first.Get("Message-ID"))
	assert.Equal(t, first.Get("Message-ID"), last.Get("Message-ID"))
	awaitEmptyOutbox(t, venue)
	assert.Zero(t, venue.Count("river_job WHERE river_job::text LIKE '%SECRET%'"), "the link is nowhere once it is sent")
}

func TestMailWaitsForANodeWithAMailServer(t *testing.T) {
	t.Parallel()
	venue, office := shoptest.Empty(t), newPostOffice(t)
	node := venue.Node(shoptest.WithOptions(func(o *app.ShopOptions) { o.Inbox = false }))
	send(venue, node, loginLink(booker))
	send(venue, node, loginLink("stale@parkett.example"))
	send(venue, node, mail.Message{To: "news@parkett.example", Subject: "No link"})
	assert.Equal(t, []string{"01:00:00", "01:00:00", "7 days"},
		shoptest.Column[string](venue, "SELECT (expires_at - created_at)::text FROM mails ORDER BY id"))
	venue.Exec("UPDATE mails SET expires_at = now() WHERE recipient LIKE 'stale%'")
	require.NoError(t, node.Outbox.Tidy(t.Context()))
	assert.Equal(t, 2, venue.Count("mails"))

	venue.Node(office.open(plain))

	awaitEmptyOutbox(t, venue)
	assert.Len(t, office.await(booker), 1)
}

func TestABacklogOfTicketMailHoldsUpNeitherLoginLinksNorRefunds(t *testing.T) {
	t.Parallel()
	venue, office := shoptest.New(t), newPostOffice(t)
	release := make(chan struct{})
	var stuck atomic.Int32
	office.onData = func(to string) error {
		if to == booker {
			stuck.Add(1)
			<-release
		}
		return nil
	}
	node := venue.Node(office.open(plain))
	defer close(release)
	for seat := range 12 {
		node.Buyer().Buy(venue.Concert, seat)
	}
	shoptest.Eventually(t, "ticket mail is stuck", func() bool { return stuck.Load() >= 2 })

	send(venue, node, loginLink("login@parkett.example"))
	venue.InTx(func(ctx context.Context, tx *db.Tx) error {
		order, err := orders.ByToken(ctx, tx, shoptest.Column[string](venue, "SELECT min(token) FROM orders")[0])
		return errors.Join(err, node.Checkout.Gateway.Refund(ctx, tx, order.ID, 10_00, "goodwill"))
	})

	office.await("login@parkett.example")
	shoptest.Eventually(t, "the refund is booked", func() bool { return venue.Count("ledger_entries WHERE kind = 'refund'") == 1 })
	assert.Equal(t, 13, venue.Count("mails WHERE recipient = $1", booker))
}

func TestOnlyAnUnknownMailboxEndsTheAttempts(t *testing.T) {
	t.Parallel()
	venue, office := shoptest.Empty(t), newPostOffice(t)
	office.onRecipient = func(to string) error {
		if to == booker {
			return &smtp.SMTPError{Code: 550, EnhancedCode: smtp.EnhancedCode{5, 7, 1}, Message: "relaying denied"}
		}
		return &smtp.SMTPError{Code: 550, EnhancedCode: smtp.EnhancedCode{5, 1, 1}, Message: "no such user"}
	}
	node := venue.Node(office.open(plain))
	send(venue, node, loginLink("nobody@parkett.example"))
	awaitEmptyOutbox(t, venue)

	send(venue, node, loginLink(booker))

	awaitRetry(t, venue)
	assert.Equal(t, 1, venue.Count("mails"))
}

func TestNothingIsSentToAServerThatCannotEncrypt(t *testing.T) {
	t.Parallel()
	venue, office := shoptest.Empty(t), newPostOffice(t)
	var asked atomic.Bool
	office.onRecipient = func(string) error { asked.Store(true); return nil }
	send(venue, venue.Node(office.open("smtp")), loginLink(booker))
	awaitRetry(t, venue)
	assert.False(t, asked.Load())
}

func TestTextStaysTextInHeadersAndHTML(t *testing.T) {
	t.Parallel()
	venue, office := shoptest.Empty(t), newPostOffice(t)
	send(venue, venue.Node(office.open(plain)), mail.Message{
		To: "asa@malmö.example", Subject: "Hello\r\nBcc: other@parkett.example", Paragraphs: []string{"<b>x</b> =1+1"},
	})

	header, parts := office.await("asa@xn--malm-8qa.example")[0].read(t)

	assert.Empty(t, header.Get("Bcc"))
	assert.Equal(t, "Hello Bcc: other@parkett.example", header.Get("Subject"))
	assert.Contains(t, parts["text/plain"], "<b>x</b> =1+1")
	assert.Contains(t, parts["text/html"], "&lt;b&gt;x&lt;/b&gt;")
	assert.NotContains(t, parts["text/html"], "<b>")
}

func TestOnlyTheDemoHasAnInboxAndItIsBounded(t *testing.T) {
	t.Parallel()
	venue := shoptest.Empty(t)
	demo := venue.Node()
	venue.InTx(func(ctx context.Context, tx *db.Tx) (err error) {
		for range mail.InboxKeeps + 5 {
			err = errors.Join(err, demo.Outbox.Send(ctx, tx, loginLink(booker)))
		}
		return err
	})
	require.NoError(t, demo.Outbox.Tidy(t.Context()))

	list := shoptest.Get[mail.Inbox](demo.Buyer(), "inbox").OK().Items
	assert.Len(t, list, 100)
	assert.Equal(t, 1000, venue.Count("mails"))
	assert.Equal(t, []string{secret}, shoptest.Get[mail.Opened](demo.Buyer(), "inbox/1005").OK().Links)
	shoptest.Get[any](demo.Buyer(), "inbox/5").Refused(404, "mail_not_found")
	assert.Zero(t, venue.Count("river_job"))

	production := venue.Node(shoptest.WithOptions(func(o *app.ShopOptions) { o.Inbox = false })).Buyer()
	for _, path := range []string{"inbox", "inbox/1005", "inbox/1005/files/tickets.pdf"} {
		assert.Equal(t, 404, shoptest.Get[any](production, path).Status, path)
	}
	assert.NotContains(t, string(shoptest.Get[any](production, "openapi.json").Body), "/inbox")
}

func TestABadMailSetupIsRefusedWithoutRepeatingThePassword(t *testing.T) {
	t.Parallel()
	for address, want := range map[string]string{
		"mail.example:587":                    "not of the form",
		"smtp://shop:hunter2/x@mail.example":  "%2F",
		"https://shop:hunter2@mail.example":   `starts with "https"`,
		"smtp+plain://shop:hunter2@127.0.0.1": "no encryption",
		"smtps://shop:hunter2@mail.example:0": "port 0",
		"SMTP://shop:hunter2@mail.example/":   "the sender",
	} {
		_, err := mail.NewServer(" "+address+" \n", "tickets")
		require.ErrorContains(t, err, want, address)
		assert.NotContains(t, err.Error(), "hunter2")
	}
}
