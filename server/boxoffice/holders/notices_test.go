package holders_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/boxoffice/holders"
	"parkett/server/payments"
	"parkett/server/platform/i18n"
	"parkett/server/shoptest"
)

func TestAMessageReachesEachAddressOnceInItsLanguage(t *testing.T) {
	t.Parallel()
	h := open(t)
	letter := holders.Letter{
		ID: uuid.New(), Subject: i18n.Text{"sv": "Dörrarna", "en": "Doors\r\nBcc: x"}, Body: i18n.Text{"sv": "Öppnar sex.", "en": " <b>Six</b>\r\n\r\nsharp.\x00"},
	}
	h.post("messages", letter).Refused(409, "no_holders")
	h.buy(h.holding(0), 1, "sv")
	h.buy(h.holding(1), 1, "sv")
	h.buy(h.holding(2), 2, "de")
	h.sell("cash", "", 3)
	assert.Equal(t, holders.Counts{
		Orders: 4, Tickets: 4, Value: 1200_00, Addresses: 2, NoAddress: 1, AtCounter: 1, Languages: map[string]int{"sv": 2, "de": 1},
	}, h.status().Counts)
	sample := shoptest.Send[holders.Sample](h.admin, http.MethodPost, "staff/performances/"+h.Concert+"/notice-preview",
		holders.Draft{Kind: "message", Language: "de", Name: "Åsa Öberg", Subject: letter.Subject, Body: letter.Body}).OK()

	h.post("messages", letter).OK()
	h.post("messages", letter).OK()
	progress := h.finished()

	assert.Len(t, h.Mails(address(1)), 3, "two confirmations and the message")
	assert.Equal(t, "Dörrarna", h.lastMail(address(1)).Subject)
	german := h.lastMail(address(2))
	assert.Equal(t, "Doors Bcc: x", german.Subject)
	assert.Equal(t, []string{"Guten Tag Åsa Öberg,", "<b>Six</b>", "sharp."}, sample.Paragraphs)
	assert.Contains(t, german.Text, strings.Join(sample.Paragraphs, "\n\n"))
	assert.NotContains(t, german.HTML, "<b>Six")
	assert.Equal(t, 2, progress.Mailed)
	require.Len(t, progress.NotReached, 1)
	assert.Equal(t, "noAddress", progress.NotReached[0].Untold)

	for code, body := range map[string]i18n.Text{"notice_empty": {"sv": " \n"}, "notice_too_long": {"sv": strings.Repeat("ö", 5001)}, "invalid_request": {"fr": "Six"}} {
		assert.Equal(t, "body", h.post("messages", holders.Letter{ID: uuid.New(), Subject: letter.Subject, Body: body}).Refused(422, code).Field)
	}
}

func TestAPostponementKeepsTicketsAndShowsTheNewDateEverywhere(t *testing.T) {
	t.Parallel()
	h := open(t)
	order, browsing, paying := h.buy(h.holding(0), 1, "en"), h.holding(1), h.node.Buyer()
	underWay := paying.StartPaying(h.Concert, 2)
	before, was := browsing.Tickets(order), h.status().StartsAt
	then := time.Date(time.Now().Year()+2, time.March, 10, 18, 30, 0, 0, time.UTC)
	postpone := func(was, to time.Time) shoptest.Answer[holders.Status] {
		return h.post("postponements", holders.Postponement{ID: uuid.New(), WasAt: was, StartsAt: to, Body: i18n.Text{}})
	}

	postpone(was, was).Refused(422, "same_start")
	postpone(was, time.Now().Add(-time.Hour)).Refused(422, "start_in_past")
	postpone(was, then.AddDate(100, 0, 0)).Refused(422, "start_too_far")
	postpone(was, then).OK()
	postpone(was, then.Add(time.Hour)).Refused(409, "edit_conflict")
	h.finished()

	after := browsing.Tickets(order)
	assert.Equal(t, before[0].Number, after[0].Number)
	assert.Equal(t, then, after[0].Place.StartsAt)
	assert.Equal(t, then, browsing.Basket().Lines[0].Place.StartsAt)
	assert.Equal(t, 1, h.Count("performances WHERE starts_at = $1 AND sale_until > $1::timestamptz - interval '1 minute'", then))
	calendar := string(shoptest.Get[any](browsing, "orders/"+order.OrderToken+"/calendar.ics").Body)
	assert.Contains(t, calendar, "DTSTART:"+then.Format("20060102T150405Z"))
	assert.Contains(t, calendar, "SEQUENCE:1")
	mail := h.lastMail(address(1))
	assert.Equal(t, "New date for Concert", mail.Subject)
	assert.Contains(t, mail.Text, then.Format("2 January 2006")+" at 19:30")
	assert.Len(t, mail.Files, 2, "the tickets and the calendar")

	paying.Settle(underWay, payments.Paid).OK()
	assert.Equal(t, then, paying.Tickets(underWay)[0].Place.StartsAt)
	h.Exec("UPDATE notices SET worked_at = now() - interval '1 minute'")
	h.Node(shoptest.WithLoops)
	assert.Equal(t, "Nytt datum för Konsert", h.WaitForMail("asa@parkett.example", 2).Subject, "one who was paying for the old date is told too")
	assert.Len(t, h.Mails(address(1)), 2)
}
