package app_test

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/basket"
	"parkett/server/line"
	"parkett/server/orders"
	"parkett/server/platform/db"
	"parkett/server/platform/httpx"
	"parkett/server/pricing"
	"parkett/server/products/tickets"
	"parkett/server/products/vouchers"
	"parkett/server/settings"
	"parkett/server/shoptest"
)

// sample is what the conformance test needs to know of a kind.
type sample struct {
	request func(*shoptest.Venue) line.Request
	// delivered is a query that counts what the kind has delivered and not taken back. It is empty for a kind that is only money.
	delivered string
	// switchedOnBy names the setting that the kind needs, if it is off by default.
	switchedOnBy string
}

var samples = map[string]sample{
	"voucher": {
		request: func(*shoptest.Venue) line.Request {
			return vouchers.Request{Amount: 500_00, Quantity: 2, Greeting: "Grattis!"}
		},
		delivered: "SELECT count(*) FROM vouchers WHERE voided_at IS NULL",
	},
	"ticket": {
		request: func(venue *shoptest.Venue) line.Request {
			return tickets.Request{PerformanceID: venue.Concert, Seats: []int{3, 24}}
		},
		delivered: "SELECT count(*) FROM tickets WHERE revoked_at IS NULL",
	},
}

type foreignRequest struct{}

func (foreignRequest) Kind() string { return "foreign" }

func TestEveryKindKeepsTheContract(t *testing.T) {
	t.Parallel()
	var names []string
	for _, kind := range shoptest.Empty(t).Node().Baskets.Kinds {
		names = append(names, kind.Name())
	}
	require.ElementsMatch(t, names, slices.Collect(maps.Keys(samples)), "every kind needs a name of its own and a sample")

	for i, name := range names {
		t.Run(name, func(t *testing.T) {
			venue := shoptest.New(t)
			if setting := samples[name].switchedOnBy; setting != "" {
				venue.Set(setting, true)
			}
			node := venue.Node()
			kind := node.Baskets.Kinds[i]
			drafts := checkDrafts(t, venue, kind, samples[name].request(venue))
			checkHolding(t, venue, node, drafts)
			checkDelivery(t, venue, node, kind, drafts, samples[name].delivered)
		})
	}
}

func checkDrafts(t *testing.T, venue *shoptest.Venue, kind line.Kind, request line.Request) (drafts []line.Line) {
	ctx := t.Context()
	rules, err := settings.Read(ctx, venue.Pool)
	require.NoError(t, err)
	assert.Equal(t, kind.Name(), request.Kind())
	venue.Unchanged(func() {
		drafts, err = kind.Draft(ctx, request)
		require.NoError(t, err)
		require.NotEmpty(t, drafts)
		again, err := kind.Draft(ctx, request)
		require.NoError(t, err)
		assert.Equal(t, drafts, again)
		_, err = kind.Draft(ctx, foreignRequest{})
		assert.Error(t, err)
		require.NoError(t, kind.Approve(ctx, rules, drafts))
		venue.InTx(func(ctx context.Context, tx *db.Tx) error { return kind.Recheck(ctx, tx, line.Buyer{}, drafts) })
	})

	keys := map[string]bool{}
	for _, draft := range drafts {
		keys[draft.Key] = true
		assert.Equal(t, kind.Name(), draft.Kind)
		assert.Regexp(t, "^"+kind.Name()+":", draft.Key, "so that no two kinds share a key")
		assert.NotEmpty(t, draft.Title.In("sv"))
		assert.GreaterOrEqual(t, int64(draft.Price), int64(0))
		assert.Contains(t, rules.VAT, draft.VATClass)
	}
	assert.Len(t, keys, len(drafts))

	encoded, err := json.Marshal(drafts)
	require.NoError(t, err)
	var stored []line.Line
	require.NoError(t, json.Unmarshal(encoded, &stored))
	assert.Equal(t, drafts, stored, "a line survives being stored")

	assert.NoError(t, kind.Check(rules, nil))
	assert.NoError(t, kind.Check(rules, append(slices.Repeat([]line.Line{{Kind: "foreign"}}, 50), drafts...)))
	return drafts
}

func checkHolding(t *testing.T, venue *shoptest.Venue, node *shoptest.Node, drafts []line.Line) {
	change := func(edit basket.Edit) basket.View {
		view, err := node.Baskets.Change(t.Context(), httpx.CookieHash{1}, edit)
		require.NoError(t, err)
		assert.Empty(t, venue.Breaches())
		return view
	}
	var beside []line.Line
	if drafts[0].Derived != nil {
		assert.Empty(t, change(basket.Add(drafts)).Lines, "a derived line is never alone")
		var err error
		beside, err = node.Baskets.Kinds.Draft(t.Context(), tickets.Request{PerformanceID: venue.Concert, Seats: []int{3}})
		require.NoError(t, err)
	}
	if needs := drafts[0].Needs; needs != "" {
		beside = []line.Line{{Key: needs, Kind: "foreign", Price: 1, VATClass: drafts[0].VATClass}}
	}
	drafts = append(beside, drafts...)
	assert.Len(t, change(basket.Add(drafts)).Lines, len(drafts))
	venue.Unchanged(func() { change(basket.Put(drafts)) })
	for _, draft := range drafts {
		change(basket.Remove(draft.Key))
	}
	assert.Zero(t, venue.Count("seats WHERE state = 1"))
}

// checkDelivery rolls back, since revoking is only a part of a refund.
func checkDelivery(t *testing.T, venue *shoptest.Venue, node *shoptest.Node, kind line.Kind, drafts []line.Line, delivered string) {
	undo := errors.New("undo")
	assert.ErrorIs(t, venue.Pool.InTx(t.Context(), func(tx *db.Tx) error {
		deliverAndRevoke(t, tx, node, kind, drafts, delivered)
		return undo
	}), undo)
}

func deliverAndRevoke(t *testing.T, tx *db.Tx, node *shoptest.Node, kind line.Kind, drafts []line.Line, delivered string) {
	ctx := t.Context()
	count := func() (n int) {
		require.NoError(t, tx.QueryRow(ctx, cmp.Or(delivered, "SELECT 0")).Scan(&n))
		return n
	}
	rules, err := settings.Read(ctx, tx)
	require.NoError(t, err)
	quote, err := line.Price(rules, drafts, pricing.Choices{})
	require.NoError(t, err)
	order, err := orders.Create(ctx, tx, orders.Draft{Lines: drafts, Quote: quote})
	require.NoError(t, err)
	assert.Zero(t, count())

	require.NoError(t, node.Checkout.Deliver(ctx, tx, nil, order.ID, drafts))
	if delivered == "" {
		require.NoError(t, kind.Revoke(ctx, tx, []line.Sold{{OrderID: order.ID, Line: drafts[0]}}))
		return
	}
	assert.Equal(t, len(drafts), count())

	for i, draft := range drafts {
		for range 2 {
			require.NoError(t, kind.Revoke(ctx, tx, []line.Sold{{OrderID: order.ID, Position: i, Line: draft}}))
			assert.Equal(t, len(drafts)-i-1, count(), "revoking takes back its own line, once")
		}
	}
}
