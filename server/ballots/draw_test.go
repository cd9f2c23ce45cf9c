package ballots_test

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/realtime/wire"
	"parkett/server/ballots"
	"parkett/server/boxoffice"
	"parkett/server/checkout"
	"parkett/server/orders"
	"parkett/server/payments"
	"parkett/server/shoptest"
)

func TestEveryLotHasTheSameChanceOfEveryTurnWhateverTheOrderOfEntry(t *testing.T) {
	t.Parallel()
	const draws = 5000
	lots, turns := make([]uuid.UUID, 5), map[string]int{}
	for i := range lots {
		lots[i] = uuid.UUID{byte(i)}
	}
	random := rand.New(rand.NewPCG(1, 2))
	for seed := range draws {
		shuffled, straight := slices.Clone(lots), slices.Clone(lots)
		random.Shuffle(len(shuffled), func(i, j int) { shuffled[i], shuffled[j] = shuffled[j], shuffled[i] })
		ballots.Order(fmt.Sprint(seed), shuffled)
		ballots.Order(fmt.Sprint(seed), straight)
		require.Equal(t, straight, shuffled)
		for turn, lot := range straight {
			turns[fmt.Sprint(lot, turn)]++
		}
	}
	require.Len(t, turns, 25)
	for which, count := range turns {
		// Four standard deviations.
		assert.InDelta(t, draws/5, count, 115, which)
	}
}

func TestTheDrawFollowsTheSeedAndGivesEachTheFirstChoiceWithRoom(t *testing.T) {
	t.Parallel()
	o := newOpera(t, 5, 2, 2)
	customers := o.crowd(5, ballots.Wish{FirstChoice: o.first, Alternatives: []string{o.second}, DressRehearsal: true, Tickets: 2, MostPrice: 99_00})
	sealed := shoptest.Get[ballots.View](o.node.Buyer(), "performances/"+o.first+"/ballot").OK()
	assert.Empty(t, sealed.Seed+o.ballot().Seed)
	o.preview().Refused(409, "ballot_not_closed")
	o.draw(ballots.Preview{}).Refused(409, "ballot_not_closed")

	seed := o.closeNow().Seed
	assert.Equal(t, sealed.SeedHash, fmt.Sprintf("%x", sha256.Sum256([]byte(seed))))
	var preview ballots.Preview
	o.Unchanged(func() { preview = o.preview().OK() })
	assert.Equal(t, preview, shoptest.Get[ballots.Preview](o.Node().Staff("admin"), "staff/ballots/"+o.id+"/draw").OK(), "on another node")
	assert.Equal(t, ballots.DateShare{PerformanceID: o.first, Room: 5, Wanted: 10, Winners: 2, Tickets: 4}, preview.Dates[1])
	assert.Equal(t, ballots.Drawing, o.draw(preview).OK().State)
	assert.Empty(t, entryOf(customers[0]).Outcome)
	o.node.Buyer().Hold(o.first, 0).Refused(409, "not_on_sale")
	require.NoError(t, o.node.Ballots.Resume(t.Context()))

	inTurn := shoptest.Column[string](o.Venue, `SELECT email FROM customers ORDER BY sha256(convert_to($1 || ':' || id, 'UTF8'))`, seed)
	for i, customer := range customers {
		entry, turn := entryOf(customer), slices.Index(inTurn, address(i))
		assert.Equal(t, turn+1, entry.Turn)
		mails := o.Mails(address(i))
		if turn == 4 {
			assert.Equal(t, ballots.Lost, entry.Outcome)
			require.Len(t, mails, 3)
			assert.Contains(t, mails[2].Subject, "inga biljetter")
			continue
		}
		require.Equal(t, ballots.Won, entry.Outcome)
		assert.Equal(t, []string{o.first, o.first, o.second, o.rehearsal}[turn], entry.Prize.PerformanceID)
		assert.Equal(t, preview.Turns[turn].PerformanceID, entry.Prize.PerformanceID)
		require.Len(t, mails, 4)
		assert.Contains(t, mails[3].Subject, "Du har vunnit")
		assert.NotNil(t, entry.Prize.PayBy)

		paying := shoptest.Send[checkout.Started](customer, http.MethodPost, "orders/"+entry.Prize.OrderToken+"/payment",
			checkout.LinkPayment{AcceptTerms: true, ExpectedTotal: 198_00}).OK()
		customer.Settle(paying, payments.Paid).OK()
		assert.Len(t, customer.Tickets(paying), 2)
		assert.True(t, entryOf(customer).Prize.Confirmed)
	}

	o.node.Buyer().Hold(o.first, 0).OK()
	o.node.Buyer().Hold(o.rehearsal, 0).Refused(409, "not_on_sale")
	o.change(func(*ballots.Terms) {}).Refused(409, "ballot_drawn")
	file := string(shoptest.Get[any](o.admin, "staff/ballots/"+o.id+"/entries/file?lang=en").Body)
	assert.Contains(t, file, "5,Åsa Öberg,"+inTurn[4]+",2,No tickets")
	assert.Contains(t, file, "1,Åsa Öberg,"+inTurn[0]+`,2,"Won, confirmed"`)
}

func TestADrawThatIsInterruptedAndRepeatedOnTwoNodesGivesEachOneOrderAndOneMail(t *testing.T) {
	t.Parallel()
	o := newOpera(t, 8, 0, 0)
	o.crowd(6, ballots.Wish{FirstChoice: o.first, Tickets: 2})
	o.closeNow()
	preview := o.preview().OK()
	assert.Equal(t, map[string]int{"ok": 4}, shoptest.Tally(shoptest.Together(4, func(int) shoptest.Answer[ballots.Ballot] { return o.draw(preview) })))

	// From the third entry on, each transaction dies after it has made its order.
	o.Exec("ALTER TABLE ballot_entries ADD CONSTRAINT dies CHECK (turn < 3 OR outcome = '')")
	require.Error(t, o.node.Ballots.Resume(t.Context()))
	assert.Equal(t, 2, o.Count("orders"))
	assert.Len(t, o.Seats(o.first, wire.Sold), 4)
	assert.Equal(t, ballots.Drawing, o.ballot().State)
	o.Exec("ALTER TABLE ballot_entries DROP CONSTRAINT dies")

	nodes := []*shoptest.Node{o.node, o.Node()}
	for _, err := range shoptest.Together(4, func(i int) error { return nodes[i%2].Ballots.Resume(t.Context()) }) {
		require.NoError(t, err)
	}
	done := o.draw(preview).OK()
	require.NoError(t, o.node.Ballots.Resume(t.Context()))

	assert.Equal(t, []any{ballots.Drawn, 4, 2}, []any{done.State, done.Won, done.Lost})
	assert.Equal(t, 4, o.Count("orders"))
	assert.Equal(t, 4, o.Count("orders WHERE status = $1", orders.Reserved))
	assert.Equal(t, 4, o.Count("mails WHERE message ->> 'subject' LIKE 'Du har vunnit%'"))
	assert.Equal(t, 2, o.Count("mails WHERE message ->> 'subject' LIKE '%inga biljetter%'"))
}

func TestSeatsThatTheBoxOfficeTakesStopAStalePreviewAndMoveOnlyTheirWinner(t *testing.T) {
	t.Parallel()
	o := newOpera(t, 0, 0, 0)
	o.crowd(3, ballots.Wish{FirstChoice: o.first, Tickets: 2})
	o.closeNow()
	sell := func(seats ...int) {
		sale := boxoffice.Sale{Once: boxoffice.Once{ID: uuid.New()}, Payment: boxoffice.Payment{Method: "complimentary"}}
		for _, seat := range seats {
			sale.Tickets = append(sale.Tickets, boxoffice.Pick{PerformanceID: o.first, Seat: seat})
		}
		shoptest.Send[any](o.admin, http.MethodPost, "staff/orders", sale).OK()
	}
	seats := func() [][]int {
		return shoptest.Column[[]int](o.Venue, "SELECT seats FROM ballot_entries ORDER BY turn")
	}

	stale := o.preview().OK()
	sell(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19)
	o.draw(stale).Refused(409, "draw_changed")
	o.draw(o.preview().OK()).OK()
	planned := seats()
	sell(planned[0][0])
	require.NoError(t, o.node.Ballots.Resume(t.Context()))

	assert.Equal(t, 3, o.ballot().Won)
	assert.Equal(t, planned[1:], seats()[1:])
	assert.NotContains(t, seats()[0], planned[0][0])
	assert.Equal(t, 3, o.Count("orders WHERE status = $1", orders.Reserved))
}

func TestAWinnerWhoseDateIsCancelledGetsTheNextChoiceAndFreeTicketsNeedNoPayment(t *testing.T) {
	t.Parallel()
	o := newOpera(t, 0, 0, 0)
	o.Exec("UPDATE prices SET amount = 0 WHERE performance_id = $1::text::bigint", o.rehearsal)
	customer := o.crowd(1, ballots.Wish{FirstChoice: o.first, DressRehearsal: true, Tickets: 2})[0]
	o.closeNow()
	o.draw(o.preview().OK()).OK()
	o.Exec("UPDATE performances SET cancelled = true WHERE id = $1::text::bigint", o.first)
	require.NoError(t, o.node.Ballots.Resume(t.Context()))

	prize := entryOf(customer).Prize
	require.NotNil(t, prize)
	assert.Equal(t, o.rehearsal, prize.PerformanceID)
	assert.True(t, prize.Confirmed)
	assert.Equal(t, 2, o.Count("tickets"))
}
