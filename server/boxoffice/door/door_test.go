package door_test

import (
	"context"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/access"
	"parkett/server/boxoffice/door"
	"parkett/server/checkout"
	"parkett/server/payments"
	"parkett/server/platform/db"
	"parkett/server/platform/i18n"
	"parkett/server/products/tickets"
	"parkett/server/shoptest"
)

type object = map[string]any

// house is a venue with someone at a door of its concert.
type house struct {
	*shoptest.Venue
	node  *shoptest.Node
	usher *shoptest.Buyer
}

func open(t *testing.T) house {
	t.Helper()
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	return house{venue, node, node.Staff(access.Door).With("Accept-Language", "en")}
}

// buy returns the numbers of a guest's tickets, by seat.
func (h house) buy(name, priceType, performanceID string, seats ...int) (numbers []string) {
	buyer := h.node.Buyer()
	order := shoptest.Send[checkout.Started](buyer, http.MethodPost, "checkout", checkout.Request{
		Name: name, Email: "guest@parkett.example", AcceptTerms: true, ExpectedTotal: buyer.HoldAs(priceType, performanceID, seats...).OK().Total,
	}).OK()
	buyer.Settle(order, payments.Paid).OK()
	for _, ticket := range buyer.Tickets(order) {
		numbers = append(numbers, ticket.Number)
	}
	return numbers
}

func (h house) ticket(seat int) string { return h.buy("Åsa Öberg", "", h.Concert, seat)[0] }

func (h house) at(name, number string) door.Scan {
	return door.Scan{ID: uuid.New(), PerformanceID: h.Concert, Door: name, Number: number}
}

func (h house) send(scan door.Scan) shoptest.Answer[door.Verdict] {
	return shoptest.Send[door.Verdict](h.usher, http.MethodPost, "staff/door/scans", scan)
}

// scan is the answer in short, such as "void returned".
func (h house) scan(number string) string {
	verdict := h.send(h.at("North", number)).OK()
	return strings.TrimSpace(string(verdict.Outcome) + " " + verdict.Reason)
}

func (h house) undo(id string) shoptest.Answer[any] {
	return shoptest.Send[any](h.usher, http.MethodDelete, "staff/door/admissions/"+id, nil)
}

func (h house) count() door.Count {
	return shoptest.Get[door.Count](h.usher, "staff/door/performances/"+h.Concert).OK()
}

func (h house) find(search string) door.Guests {
	return shoptest.Get[door.Guests](h.usher, "staff/door/performances/"+h.Concert+"/guests?q="+url.QueryEscape(search)).OK()
}

// amend has the box office act on a ticket's order.
func (h house) amend(number, action string, body object) {
	body["id"] = uuid.New()
	order := shoptest.Column[string](h.Venue, "SELECT order_id::text FROM tickets WHERE number = $1", number)[0]
	shoptest.Send[any](h.node.Staff(access.BoxOffice), http.MethodPost, "staff/orders/"+order+"/"+action, body).OK()
}

func (h house) valid(seat int) string {
	return shoptest.Column[string](h.Venue, "SELECT number FROM tickets WHERE performance_id = $1 AND seat = $2 AND revoked_at IS NULL", db.ParseID(h.Concert), seat)[0]
}

func TestATicketAdmitsOnceAndThenSaysWhenAndWhere(t *testing.T) {
	h := open(t)
	numbers := h.buy("Åsa Öberg", "", h.Concert, 12, 13)

	first := h.send(h.at("  Norra   entrén ", numbers[0])).OK()
	second := h.send(h.at("South", numbers[0])).OK()

	assert.Equal(t, door.Admitted, first.Outcome)
	place := first.Ticket.Place
	assert.Equal(t, []string{"Stalls", "B", "3", "Åsa Öberg"}, []string{place.Section, place.Row, place.Label, first.Name})
	assert.Equal(t, door.Used, second.Outcome)
	assert.Equal(t, "Norra entrén", second.Ticket.Admission.Door)
	assert.Equal(t, first.Ticket.Admission, second.Ticket.Admission)
	assert.WithinDuration(t, time.Now(), second.Ticket.Admission.At, time.Minute)
	assert.Equal(t, door.Count{Tickets: 2, Admitted: 1}, h.count())
}

func TestARepeatAfterALostAnswerIsStillAdmitted(t *testing.T) {
	h := open(t)
	scan := h.at("North", h.ticket(0))

	for _, answer := range shoptest.Together(8, func(int) shoptest.Answer[door.Verdict] { return h.send(scan) }) {
		assert.Equal(t, door.Admitted, answer.OK().Outcome)
	}
	assert.Equal(t, door.Admitted, h.send(scan).OK().Outcome)
	assert.Equal(t, "used", h.scan(scan.Number), "a new scan, at the same door")
	assert.Equal(t, 1, h.Count("admissions"))
}

func TestAnUndoneTicketAdmitsAgainAndLateRepeatsDoNothing(t *testing.T) {
	h := open(t)
	scan := h.at("North", h.ticket(0))
	id := h.send(scan).OK().Ticket.Admission.ID

	h.undo(id).OK()

	h.send(scan).Refused(409, "admission_undone")
	assert.Equal(t, door.Count{Tickets: 1}, h.count())
	assert.Equal(t, "admitted", h.scan(scan.Number))
	h.undo(id).OK()
	assert.Equal(t, "used", h.scan(scan.Number))
	h.undo("999").Refused(404, "admission_not_found")
}

func TestANumberIsTakenAsItIsTypedOrScanned(t *testing.T) {
	h := open(t)
	n := h.ticket(0)
	require.Equal(t, "admitted", h.scan(n))
	groups := []string{n[:4], n[4:8], n[8:12], n[12:16], n[16:]}
	wide := strings.Map(func(digit rune) rune { return digit - '0' + '０' }, n)

	for _, typed := range []string{
		" " + n + "\r\n", n + "\t", "]Q1" + n, "'" + n, "\u200e" + n + "\x00", wide,
		strings.Join(groups, " "), strings.Join(groups, "-"), strings.Join(groups, "\u00a0"), strings.Join(groups, " – "),
	} {
		assert.Equal(t, "used", h.scan(typed), "%q", typed)
	}
	for _, typed := range []string{"", n[:19], n + "0", n + n, "x" + n, "https://example.com/"} {
		assert.Equal(t, "unknown malformed", h.scan(typed), "%q", typed)
	}
	assert.Equal(t, "unknown notIssued", h.scan("99000000000000000000"))
}

func TestABadScanIsRefusedAndAdmitsNobody(t *testing.T) {
	h := open(t)
	number := h.ticket(0)
	elsewhere, nameless := h.at("North", number), h.at("North", number)
	nameless.ID = uuid.Nil

	h.send(h.at(" ", number)).Refused(422, "door_required")
	h.send(h.at(strings.Repeat("å", 41), number)).Refused(422, "text_too_long")
	h.send(h.at("North", strings.Repeat("9", 201))).Refused(422, "invalid_request")
	h.send(nameless).Refused(422, "invalid_request")
	for _, elsewhere.PerformanceID = range []string{"999", "", h.node.Rehearse(h.Concert).ID} {
		h.send(elsewhere).Refused(404, "performance_not_found")
	}
	assert.Zero(t, h.Count("admissions"))
}

func TestATicketToAnotherPerformanceSaysWhichAndStaysUnused(t *testing.T) {
	h := open(t)
	start := time.Now().AddDate(0, 0, 9).Truncate(time.Minute)
	other := h.AddEvent(shoptest.Event{Slug: "other", Title: i18n.Plain("Carmen")}, shoptest.OnSaleFor(start))[0]
	scan := h.at("North", h.buy("Bo", "", other, 0)[0])

	verdict := h.send(scan).OK()

	assert.Equal(t, door.WrongPerformance, verdict.Outcome)
	assert.Equal(t, "Carmen", verdict.Performance.Title)
	assert.True(t, start.Equal(verdict.Performance.StartsAt))
	assert.Zero(t, h.Count("admissions"))
	scan.PerformanceID = other
	assert.Equal(t, door.Admitted, h.send(scan).OK().Outcome)
}

func TestAVoidTicketSaysWhy(t *testing.T) {
	h := open(t)
	returned, moved, reissued, kept := h.ticket(0), h.ticket(1), h.ticket(2), h.ticket(3)
	h.amend(returned, "returns", object{"positions": []int{0}, "expectedBack": 300_00})
	h.amend(moved, "moves", object{"positions": []int{0}, "performanceId": h.Concert, "seats": []int{5}, "expectedDifference": 0})
	h.amend(reissued, "reissue", object{"numbers": []string{reissued}})

	assert.Equal(t, "void returned", h.scan(returned))
	assert.Equal(t, "void moved", h.scan(moved))
	assert.Equal(t, "void reissued", h.scan(reissued))
	assert.Equal(t, "void rehearsal", h.scan(h.buy("Bo", "", h.node.Rehearse(h.Concert).ID, 0)[0]))
	assert.Zero(t, h.Count("admissions"))
	assert.Equal(t, []string{"admitted", "admitted"}, []string{h.scan(h.valid(5)), h.scan(h.valid(2))})

	h.Exec("UPDATE performances SET cancelled = true")
	assert.Equal(t, "void cancelled", h.scan(kept))
}

func TestAReissuedOrPassedOnTicketDoesNotAdmitItsPlaceTwice(t *testing.T) {
	h := open(t)
	owner := h.node.Customer("owner@parkett.example")
	owner.Buy(h.Concert, 0, 1)
	lost, lent := h.valid(0), h.valid(1)
	shoptest.Send[any](owner, http.MethodPost, "shared-tickets", object{"number": lent}).OK()
	require.Equal(t, []string{"admitted", "admitted"}, []string{h.scan(lost), h.scan(lent)})

	h.InTx(func(ctx context.Context, tx *db.Tx) error { return tickets.Renumber(ctx, tx, lost) })
	shoptest.Send[any](owner, http.MethodDelete, "shared-tickets/"+shoptest.Column[string](h.Venue, "SELECT token FROM ticket_shares")[0], nil).OK()

	assert.Equal(t, []string{"void reissued", "void reissued"}, []string{h.scan(lost), h.scan(lent)})
	assert.Equal(t, []string{"used", "used"}, []string{h.scan(h.valid(0)), h.scan(h.valid(1))})
	assert.Equal(t, door.Count{Tickets: 2, Admitted: 2}, h.count())
}

func TestTheNextBuyerOfAReturnedSeatIsAdmitted(t *testing.T) {
	h := open(t)
	left := h.ticket(0)
	require.Equal(t, "admitted", h.scan(left))

	h.amend(left, "returns", object{"positions": []int{0}, "expectedBack": 300_00})

	assert.Equal(t, door.Count{}, h.count())
	assert.Equal(t, "admitted", h.scan(h.ticket(0)))
	assert.Equal(t, door.Count{Tickets: 1, Admitted: 1}, h.count())
}

func TestAConcessionAsksForProof(t *testing.T) {
	h := open(t)
	h.Exec("UPDATE price_types SET needs_proof = true WHERE id = " + shoptest.Child)

	child := h.send(h.at("North", h.buy("Bo", shoptest.Child, h.Concert, 0)[0])).OK().Ticket

	assert.True(t, child.NeedsProof)
	assert.Equal(t, "Child", child.Place.PriceType)
	assert.False(t, h.send(h.at("North", h.ticket(1))).OK().Ticket.NeedsProof)
}

func TestAGuestIsFoundByNameHoweverItIsTyped(t *testing.T) {
	h := open(t)
	numbers := h.buy("Åsa Öberg", "", h.Concert, 0, 1)
	h.buy("Seán O'Brien", "", h.Concert, 2)
	h.buy("Åsa Elsewhere", "", h.AddEvent(shoptest.Event{Slug: "other"}, shoptest.OnSale())[0], 0)
	shoptest.Send[any](h.node.Staff(access.BoxOffice), http.MethodPost, "staff/orders", object{
		"id": uuid.New(), "tickets": []object{{"performanceId": h.Concert, "seat": 5}}, "name": "Bo Ek", "accessNote": "Guide dog",
		"expectedTotal": 300_00, "payment": object{"method": "reserve"}, "holdUntil": time.Now().Add(time.Hour),
	}).OK()
	h.scan(numbers[1])

	for search, want := range map[string]string{
		"åsa": "Åsa Öberg", " OBERG, as": "Åsa Öberg", "A\u030asa": "Åsa Öberg", "100001": "Åsa Öberg",
		"obrien": "Seán O'Brien", "sean o’brien": "Seán O'Brien", "berg": "", "%": "", "": "", "åsa brien": "",
	} {
		var names []string
		for _, guest := range h.find(search).Items {
			names = append(names, guest.Name)
		}
		assert.Equal(t, want, strings.Join(names, ", "), search)
	}
	party := h.find("åsa").Items[0].Tickets
	assert.Equal(t, numbers, []string{party[0].Number, party[1].Number})
	assert.Nil(t, party[0].Admission)
	assert.Equal(t, "North", party[1].Admission.Door)
	assert.Equal(t, []door.Guest{{OrderNumber: "100004", Name: "Bo Ek", AccessNote: "Guide dog", Unpaid: true, Tickets: []door.Ticket{}}}, h.find("ek").Items)
}

func TestASearchThatFindsManySaysSo(t *testing.T) {
	h := open(t)
	for seat := range 21 {
		h.buy(fmt.Sprintf("Anna %c", 'Z'-seat), "", h.Concert, seat)
	}

	found := h.find("anna")

	assert.True(t, found.More)
	assert.Len(t, found.Items, 20)
	assert.Equal(t, "Anna F", found.Items[0].Name)
}
