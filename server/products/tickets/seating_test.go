package tickets_test

import (
	"context"
	"net/http"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/realtime/wire"
	"parkett/server/catalogue"
	"parkett/server/checkout"
	"parkett/server/platform/db"
	"parkett/server/products/tickets"
	"parkett/server/settings"
	"parkett/server/shoptest"
)

func TestTheMiddleTwoOfFourAreStoppedWithAnAlternativeAndTwoOfThreeAreNot(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	node.Buyer().Buy(venue.Concert, 0, 5, 9)
	middle, last := node.Buyer(), node.Buyer()

	middle.Hold(venue.Concert, 2, 3).OK()
	problems := middle.Seating()
	require.Equal(t, []tickets.SeatingProblem{
		{PerformanceID: venue.Concert, Code: "single_gap", Seats: []int{1, 4}, Release: []int{3}, Hold: []int{1}},
	}, problems)
	middle.Exchange(venue.Concert, problems[0].Release, problems[0].Hold).OK()
	assert.Empty(t, middle.Seating())

	last.Hold(venue.Concert, 6, 7).OK()
	assert.Empty(t, last.Seating())
}

func TestTheVenueChoosesWhenGapsAreStopped(t *testing.T) {
	t.Parallel()
	for rule, want := range map[string]struct {
		problems int
		checkout string
	}{"off": {0, "ok"}, "continue": {1, "ok"}, "checkout": {1, "409 single_gap"}} {
		t.Run(rule, func(t *testing.T) {
			venue := shoptest.New(t)
			venue.Set("singleGaps", rule)
			buyer := venue.Node().Buyer()
			total := buyer.Hold(venue.Concert, 1, 2).OK().Total
			assert.Len(t, buyer.Seating(), want.problems)
			assert.Equal(t, want.checkout, buyer.Checkout(total).Outcome())
		})
	}
	venue := shoptest.Empty(t)
	assert.ErrorContains(t, venue.Pool.InTx(t.Context(), func(tx *db.Tx) error {
		return settings.Change(t.Context(), tx, map[string]any{"singleGaps": "always"})
	}), `singleGaps is "always"`)
}

func TestAGapThatOpensDuringPaymentDoesNotStopIt(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	venue.Set("singleGaps", "checkout")
	node := venue.Node()
	buyer := node.Buyer()
	order := buyer.StartPaying(venue.Concert, 2, 3)
	node.Buyer().Hold(venue.Concert, 0).OK()

	require.Len(t, buyer.Seating(), 1)
	assert.Equal(t, order, buyer.Checkout(600_00).OK())
}

func TestACompanionSeatIsSoldOnlyWithItsWheelchairPlaceUntilReleased(t *testing.T) {
	t.Parallel()
	venue := openRows(t, "WC....", "WC....")
	node := venue.Node()
	node.Buyer().Buy(venue.Concert, 6, 7)
	buyer := node.Buyer()
	buyer.Hold(venue.Concert, 1, 2).OK()

	assert.Equal(t, []tickets.SeatingProblem{
		{PerformanceID: venue.Concert, Code: "companion_without_wheelchair", Seats: []int{1}, Release: []int{1}, Hold: []int{3}},
	}, buyer.Seating())
	venue.Unchanged(func() {
		assert.Equal(t, []int{1}, buyer.Checkout(600_00).Refused(409, "companion_without_wheelchair").Seats)
	})

	venue.InTx(func(ctx context.Context, tx *db.Tx) error {
		return catalogue.ReleaseCompanions(ctx, tx, db.ParseID(venue.Concert), true)
	})
	shoptest.Eventually(t, "the node sees the release", func() bool { return len(buyer.Seating()) == 0 })
	buyer.Checkout(600_00).OK()
}

func TestSeatsSwappedInAsAPaymentStartsAreNotPaidUnjudged(t *testing.T) {
	t.Parallel()
	venue := openRows(t, "WC....")
	buyer := venue.Node().Buyer()
	buyer.Hold(venue.Concert, 5).OK()
	holder, err := venue.Pool.Begin(t.Context())
	require.NoError(t, err)
	defer func() { _ = holder.Rollback(context.Background()) }()
	_, err = holder.Exec(t.Context(), "SELECT FROM seats WHERE seat = 1 FOR UPDATE")
	require.NoError(t, err)

	swap := shoptest.Begin(1, func(int) string { return buyer.Exchange(venue.Concert, []int{5}, []int{1}).Outcome() })
	venue.AwaitLockWaiters(1)
	pay := shoptest.Begin(1, func(int) shoptest.Answer[checkout.Started] { return buyer.Checkout(300_00) })
	venue.AwaitLockWaiters(2)
	require.NoError(t, holder.Rollback(t.Context()))

	assert.Equal(t, []string{"ok"}, swap())
	pay()[0].Refused(409, "basket_changed")
}

func TestAnExchangeKeepsPriceTypesAndIsAllOrNothing(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	node.Buyer().Hold(venue.Concert, 9).OK()
	buyer := node.Buyer()
	buyer.Hold(venue.Concert, 0).OK()
	before := buyer.HoldAs(shoptest.Child, venue.Concert, 1).OK()

	venue.Unchanged(func() {
		buyer.Exchange(venue.Concert, []int{0, 1}, []int{8, 9}).Refused(409, "seat_taken")
		buyer.Exchange(venue.Concert, []int{9}, []int{8}).Refused(404, "line_not_found")
		buyer.Exchange(venue.Concert, []int{0}, []int{40}).Refused(422, "invalid_seat")
	})
	after := buyer.Exchange(venue.Concert, []int{1, 0}, []int{20, 21}).OK()

	assert.Equal(t, []int{20, 21}, shoptest.SeatsIn(after))
	assert.Equal(t, []string{shoptest.Child, shoptest.Standard}, []string{after.Lines[0].Place.PriceTypeID, after.Lines[1].Place.PriceTypeID})
	assert.Equal(t, before.HeldUntil.UTC(), after.HeldUntil.UTC())
	venue.Unchanged(func() { buyer.Exchange(venue.Concert, []int{1, 0}, []int{20, 21}).OK() })
}

func TestADistancedPerformanceSellsWholeBlocks(t *testing.T) {
	t.Parallel()
	venue := open(t, shoptest.Event{Distanced: true})
	venue.Set("singleGaps", "checkout")
	buyer := venue.Node().Buyer()
	detail := shoptest.Get[catalogue.PerformanceDetail](buyer, "performances/"+venue.Concert).OK()
	require.True(t, detail.Distanced)
	assert.ElementsMatch(t, venue.Seats(venue.Concert, wire.Free), slices.Concat(detail.Blocks...))
	assert.Empty(t, shoptest.Get[catalogue.PerformanceList](buyer, "performances?onSale=true").OK().Items)

	pair := buyer.HoldBest(shoptest.Party(venue.Concert, 2)).OK().Seats
	require.Contains(t, detail.Blocks, pair)
	four := detail.Blocks[slices.IndexFunc(detail.Blocks, func(block []int) bool { return len(block) == 4 })]
	venue.Unchanged(func() {
		assert.Equal(t, four, buyer.Hold(venue.Concert, four[:3]...).Refused(422, "whole_block").Seats)
		buyer.Exchange(venue.Concert, pair[:1], nil).Refused(422, "whole_block")
		wish := shoptest.Party(venue.Concert, 4)
		wish.Replace = pair[:1]
		buyer.HoldBest(wish).Refused(422, "whole_block")
		buyer.Hold(venue.Concert, venue.Seats(venue.Concert, wire.Blocked)[0]).Refused(409, "seat_taken")
	})

	buyer.Hold(venue.Concert, four...).OK()
	assert.Equal(t, four, shoptest.SeatsIn(buyer.Release(venue.Concert, pair[1]).OK()))
	shoptest.Send[any](buyer, http.MethodPatch, "basket/tickets/"+venue.Concert+"/"+db.FormatID(int64(four[0])),
		map[string]string{"priceTypeId": shoptest.Child}).OK()
	buyer.Checkout(buyer.Basket().Total).OK()
}
