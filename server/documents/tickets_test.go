package documents_test

import (
	"net/http"
	"strconv"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/checkout"
	"parkett/server/documents"
	"parkett/server/payments"
	"parkett/server/platform/i18n"
	"parkett/server/shoptest"
)

const calendarType = "text/calendar; charset=utf-8"

func buyAs(buyer *shoptest.Buyer, name, email, concert string, seats ...int) checkout.Started {
	total := buyer.Hold(concert, seats...).OK().Total
	order := shoptest.Send[checkout.Started](buyer, http.MethodPost, "checkout",
		checkout.Request{Name: name, Email: email, AcceptTerms: true, ExpectedTotal: total}).OK()
	buyer.Settle(order, payments.Paid).OK()
	return order
}

func TestConcertsEitherSideOfSummerTimeKeepTheirHour(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	// The clocks go forward on 28 March 2055.
	concerts := venue.AddEvent(shoptest.Event{Slug: "spring"},
		shoptest.OnSaleFor(time.Date(2055, 3, 27, 18, 30, 0, 0, time.UTC)), shoptest.OnSaleFor(time.Date(2055, 3, 28, 17, 30, 0, 0, time.UTC)))
	buyer := venue.Node().Buyer().With("Accept-Language", "en")
	buyer.Hold(concerts[1], 0).OK()
	files := "orders/" + buyer.Buy(concerts[0], 0).OrderToken

	want := []string{"Saturday 27 March 2055 at 19:30", "Sunday 28 March 2055 at 19:30"}
	assert.Subset(t, printed(t, buyer, files+"/tickets.pdf?layout=compact"), want)
	mail := venue.WaitForMail(booker, 1)
	assert.Regexp(t, "(?s)"+strings.Join(want, ".*"), mail.Text)
	assert.Regexp(t, "(?s)\r\nDTSTART:20550327T183000Z\r\nDTEND:20550327T200000Z\r\n.*\r\nDTSTART:20550328T173000Z\r\n",
		string(download(t, buyer, files+"/calendar.ics", calendarType)))
}

func TestTicketsAreSetOneOrFourAPageInTheOrderOfTheSeats(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	buyer := venue.Node().Buyer()
	order := buyer.Buy(venue.Concert, 9, 8, 7, 6, 5)
	path := "orders/" + order.OrderToken + "/tickets.pdf"

	single := pages(t, buyer, path)

	require.Len(t, single, 5)
	for i, ticket := range papers(buyer, order).Items {
		assert.Subset(t, single[i], []string{ticket.Number, strconv.Itoa(6 + i), "Parkett", "Konsert", "Order 100001"})
	}
	assert.Len(t, pages(t, buyer, path+"?layout=compact"), 2)
	assert.Equal(t, 422, shoptest.Get[any](buyer, path+"?layout=poster").Status)
}

func TestANameIsPrintedAsTextOrLeftOutButNeverBroken(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	for seat, c := range []struct{ name, want string }{
		{"Åsa Łukasiewicz", "Åsa Łukasiewicz"},
		{"Nguye\u0302\u0303n Ποσειδών Щедрин", "Nguyễn Ποσειδών Щедрин"},
		{"<b>x</b> =1+1 (\\)", "<b>x</b> =1+1 (\\)"},
		{"山田 Taro محمد", "Taro"},
		{"Kim🎻 Lee", "Kim Lee"},
	} {
		buyer := node.Buyer()
		order := buyAs(buyer, c.name, booker, venue.Concert, seat)
		own := papers(buyer, order)
		assert.Subset(t, printed(t, buyer, "orders/"+order.OrderToken+"/tickets.pdf"), []string{c.want, own.Items[0].Number})
		assert.Contains(t, printed(t, buyer, "orders/"+order.OrderToken+"/receipts/"+own.Receipts[0].Number), c.want)
	}
	mail := venue.WaitForMail(booker, 3)
	assert.Contains(t, mail.Text, "Hej <b>x</b> =1+1")
	assert.NotContains(t, mail.HTML, "<b>")
}

func TestTheCalendarEscapesAndFoldsATitleAndHoldsNoSecret(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	long := strings.Repeat("Щ", 90)
	concert := venue.AddEvent(shoptest.Event{Slug: "long", Title: i18n.Plain("A, b; c\\\r\nEND:VEVENT " + long)}, shoptest.OnSale())[0]
	buyer := venue.Node().Buyer()
	order := buyer.Buy(concert, 0, 1)

	calendar := string(download(t, buyer, "orders/"+order.OrderToken+"/calendar.ics", calendarType))

	for line := range strings.SplitSeq(calendar, "\r\n") {
		assert.True(t, len(line) <= 75 && utf8.ValidString(line), line)
	}
	unfolded := strings.ReplaceAll(calendar, "\r\n ", "")
	assert.Contains(t, unfolded, `SUMMARY:A\, b\; c\\\nEND:VEVENT `+long+"\r\n")
	assert.Equal(t, 1, strings.Count(unfolded, "BEGIN:VEVENT"))
	assert.NotContains(t, unfolded, order.OrderToken)
	assert.NotContains(t, unfolded, papers(buyer, order).Items[0].Number)
}

func TestTheConfirmationIsInTheBuyersLanguageWithTheRightPlural(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	seat := 0
	for lang, want := range map[string][2]string{
		"sv": {"Visa din biljett", "Visa dina 2 biljetter"}, "en": {"Show your ticket ", "Show your 2 tickets"},
		"en-US": {"has this email", "Show your 2 tickets"}, "de": {"Ihr Ticket am", "Ihre 2 Tickets"},
		"es": {"tu entrada en", "tus 2 entradas"}, "ht": {"Montre tikè ou a", "Montre 2 tikè ou yo"},
	} {
		email := strings.ToLower(lang) + "@parkett.example"
		buyAs(node.Buyer().With("Accept-Language", lang), "Åsa", email, venue.Concert, seat)
		buyAs(node.Buyer().With("Accept-Language", lang), "Åsa", email, venue.Concert, seat+1, seat+2)
		seat += 3
		for i, text := range want {
			mail := venue.WaitForMail(email, i+1)
			assert.Contains(t, mail.Text, text)
			assert.Contains(t, mail.HTML, `lang="`+lang+`"`)
			assert.NotContains(t, mail.Text, "<no value>")
		}
	}
}

func TestTheConfirmationSuitsTheDelivery(t *testing.T) {
	t.Parallel()
	for delivery, want := range map[string]string{
		"eTicket": "Show your ticket at the door", "printAtHome": "Print it and bring it",
		"collect": "waits at the box office", "post": "post your ticket to Storgatan 1, 113 51 Stockholm, SE.",
	} {
		t.Run(delivery, func(t *testing.T) {
			t.Parallel()
			venue := shoptest.New(t)
			node := venue.Node()
			buyer := node.Buyer().With("Accept-Language", "en")
			buyer.Hold(venue.AddEvent(shoptest.Event{Slug: "later"}, shoptest.OnSaleFor(time.Now().AddDate(0, 1, 0)))[0], 0).OK()
			shoptest.Send[any](buyer, http.MethodPut, "checkout/steps/account", map[string]any{"name": "Åsa", "email": booker}).OK()
			shoptest.Send[any](buyer, http.MethodPut, "checkout/steps/delivery",
				map[string]any{"delivery": delivery, "address": shoptest.Registration("").Address}).OK()
			order := buyer.Checkout(buyer.Basket().Total).OK()
			buyer.Settle(order, payments.Paid).OK()

			mail := venue.WaitForMail(booker, 1)

			assert.Contains(t, mail.Text, want)
			links, files := []string{order.OrderURL}, []string{"calendar-100001.ics", "receipt-R-1.pdf"}
			if delivery == "eTicket" || delivery == "printAtHome" {
				links, files = append(links, node.URL+"/tickets?order="+order.OrderToken), append(files, "tickets-100001.pdf")
			}
			assert.ElementsMatch(t, links, mail.Links)
			assert.ElementsMatch(t, files, mail.Files)
			if delivery == "post" {
				assert.Subset(t, printed(t, buyer, "inbox/"+mail.ID+"/files/receipt-R-1.pdf"), []string{"Postage", "SEK 49.00", "SEK 349.00"})
			}
		})
	}
}

func upcoming(buyer *shoptest.Buyer) (tokens []string) {
	for _, order := range shoptest.Get[documents.Upcoming](buyer, "upcoming-tickets").OK().Orders {
		tokens = append(tokens, order.OrderToken)
	}
	return tokens
}

func TestUpcomingTicketsAreTheCustomersOwnOrThisSessions(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	others := venue.AddEvent(shoptest.Event{Slug: "others"}, shoptest.OnSale(), shoptest.OnSale())
	node := venue.Node()
	customer, guest, elsewhere := node.Customer(booker), node.Buyer(), node.Buyer()
	later, begun := customer.Buy(venue.Concert, 0), customer.Buy(others[0], 0)
	customer.Buy(others[1], 0)
	guests := buyAs(guest, "Guest", "guest@parkett.example", venue.Concert, 1)
	venue.Exec("UPDATE performances SET starts_at = now() - interval '30 minutes' WHERE id::text = $1", others[0])
	venue.Exec("UPDATE performances SET starts_at = now() - interval '1 day' WHERE id::text = $1", others[1])

	assert.Empty(t, upcoming(elsewhere))
	elsewhere.LogIn(booker, shoptest.Password).OK()
	assert.Equal(t, []string{begun.OrderToken, later.OrderToken}, upcoming(elsewhere))
	assert.Equal(t, []string{guests.OrderToken}, upcoming(guest))
	shoptest.Send[any](customer, http.MethodDelete, "session", nil).OK()
	assert.Empty(t, upcoming(customer))
}
