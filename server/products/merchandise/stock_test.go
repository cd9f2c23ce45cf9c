package merchandise_test

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/access"
	"parkett/server/basket"
	"parkett/server/boxoffice/returns"
	"parkett/server/platform/db"
	"parkett/server/platform/i18n"
	"parkett/server/products/merchandise"
	"parkett/server/reports"
	"parkett/server/shoptest"
)

// lockPools makes rivals pile up, each having seen the stock there, until open is called.
func lockPools(t *testing.T, venue *shoptest.Venue) (open func()) {
	t.Helper()
	tx, err := venue.Pool.Begin(t.Context())
	require.NoError(t, err)
	open = func() { _ = tx.Rollback(context.Background()) }
	t.Cleanup(open)
	_, err = tx.Exec(t.Context(), "SELECT FROM pools FOR UPDATE")
	require.NoError(t, err)
	return open
}

func TestThreeOfFortyBuyersOnTwoNodesGetTheLastThreeMugs(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	venue.Set("maxBasketsPerNetwork", 0)
	mugs := venue.AddMugs(3)
	nodes, buyers := []*shoptest.Node{venue.Node(), venue.Node()}, make([]*shoptest.Buyer, 40)
	for i := range buyers {
		buyers[i] = nodes[i%2].Buyer()
	}

	open := lockPools(t, venue)
	wait := shoptest.Begin(40, func(i int) shoptest.Answer[basket.View] { return buyers[i].SetMerchandise(mugs, 1) })
	venue.AwaitLockWaiters(4)
	open()

	assert.Equal(t, map[string]int{"ok": 3, "409 out_of_stock": 37}, shoptest.Tally(wait()))
	assert.Zero(t, left(buyers[0]))
}

func TestControlCountingBeforeLockingOversells(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	venue.AddMugs(3)
	venue.Broken = true
	ctx := t.Context()

	open := lockPools(t, venue)
	wait := shoptest.Begin(4, func(int) error {
		return venue.Pool.InTx(ctx, func(tx *db.Tx) error {
			var taken int
			if err := tx.QueryRow(ctx, "SELECT taken FROM pools WHERE taken < capacity").Scan(&taken); err != nil {
				return err
			}
			_, err := tx.Exec(ctx, `WITH p AS (UPDATE pools SET taken = $1 RETURNING id)
				INSERT INTO pool_holdings SELECT id, gen_random_uuid(), 1 FROM p`, taken+1)
			return err
		})
	})
	venue.AwaitLockWaiters(4)
	open()

	require.NoError(t, errors.Join(wait()...))
	assert.Equal(t, 4, venue.Count("pool_holdings"), "four buyers have three mugs")
}

func TestStockComesBackFromBasketsAndReturnsAndTheReportAgrees(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	mugs := venue.AddMugs(5)
	node := venue.Node()
	buyer, idler, staff := node.Buyer(), node.Buyer(), node.Staff(access.Admin)

	view := buyer.SetMerchandise(mugs, 3).OK()
	assert.EqualValues(t, 375_00, view.Total)
	assert.EqualValues(t, 75_00, view.VAT[0].VAT)
	venue.Unchanged(func() {
		buyer.SetMerchandise(mugs, 3).OK()
		assert.Equal(t, 2, idler.SetMerchandise(mugs, 3).Refused(409, "out_of_stock").Max)
		assert.Equal(t, 20, idler.SetMerchandise(mugs, 21).Refused(422, "too_many_items").Max)
		idler.SetMerchandise("99", 1).Refused(404, "merchandise_not_found")
	})
	idler.SetMerchandise(mugs, 2).OK()
	assert.Zero(t, left(buyer))
	venue.SetTimeLeft(idler, 0)
	node.Sweep()
	assert.Equal(t, 2, left(buyer))

	staff.Return(venue.OrderID(pay(buyer)), returns.Wish{Positions: []int{1}}).OK()
	venue.AwaitRefunds()
	assert.Equal(t, 3, left(buyer))
	report := shoptest.Get[reports.Report](staff, "staff/reports/merchandise").OK()
	assert.Equal(t, [][]any{{"Mug, Red", 3., -1., 2., 375_00., -125_00., 250_00., 50_00., 200_00.}}, report.Tables[0].Rows)
	assert.Equal(t, [][]any{{"Mug, Red", 3., 0., 2., 5.}}, report.Tables[1].Rows)
}

func TestStaffEditItemsButNeverWhatIsSold(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	mugs := venue.AddMugs(5)
	node := venue.Node()
	buyer, staff := node.Buyer(), node.Staff(access.Admin)
	item := shoptest.Get[merchandise.Items](staff, "staff/merchandise").OK().Items[0]
	save := func(variants ...merchandise.Variant) shoptest.Answer[merchandise.Items] {
		change := item.Change
		change.Variants = variants
		return shoptest.Send[merchandise.Items](staff, http.MethodPut, "staff/merchandise/"+item.ID, change)
	}
	red, blue := item.Variants[0], merchandise.Variant{Name: i18n.Plain(" Blue "), Price: 99_00, Received: 1}
	buyer.SetMerchandise(mugs, 2).OK()
	save(blue).Refused(409, "has_sales")
	pay(buyer)

	red.Received = 1
	assert.Equal(t, "variants.1.received", save(blue, red).Refused(409, "below_taken").Field)
	red.Received = 8
	save(red, merchandise.Variant{Name: i18n.Plain("RED")}).Refused(422, "variant_repeated")
	save(red, merchandise.Variant{Name: i18n.Text{}}).Refused(422, "text_required")
	save(red, merchandise.Variant{ID: "77", Name: blue.Name}).Refused(422, "variant_not_found")
	saved := save(blue, red).OK().Items[0]
	assert.Equal(t, []merchandise.Count{{Label: "Blue"}, {Label: "Red", Sold: 2}}, saved.Counts)
	save(red).Refused(409, "edit_conflict")

	item = saved
	item.OnSale = false
	assert.Len(t, save(red).OK().Items[0].Variants, 1)
	assert.Empty(t, shoptest.Get[merchandise.Shop](buyer, "merchandise").OK().Items)
	buyer.SetMerchandise(mugs, 1).Refused(404, "merchandise_not_found")
	remove := func(id string, version int) shoptest.Answer[merchandise.Items] {
		return shoptest.Send[merchandise.Items](staff, http.MethodDelete, fmt.Sprintf("staff/merchandise/%s?version=%d", id, version), nil)
	}
	remove(item.ID, 3).Refused(409, "has_sales")
	item.Variants = []merchandise.Variant{blue}
	added := shoptest.Send[merchandise.Items](staff, http.MethodPost, "staff/merchandise", item.Content).OK().Items[1]
	assert.Len(t, remove(added.ID, 1).OK().Items, 1)
	assert.Equal(t, 1, venue.Count("pools"))
}
