package tickets_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"parkett/seatmaps/arena"
	"parkett/server/inventory"
	"parkett/server/shoptest"
)

// BenchmarkHoldBest times whole requests in a hall of 60,000 seats, each of which
// trades the last pair for another. The baseline reads every seat first.
func BenchmarkHoldBest(b *testing.B) {
	venue := shoptest.Empty(b)
	id := venue.AddEvent(shoptest.Event{Slug: "concert", Plan: arena.Plan(60_000)}, shoptest.OnSale())[0]
	venue.Exec("ANALYZE")
	buyer, wish := venue.Node().Buyer(), shoptest.Party(id, 2)
	trade := func() {
		wish.Replace = buyer.HoldBest(wish).OK().Seats
		wish.Avoid = wish.Replace
	}
	trade()

	b.Run("parkett", func(b *testing.B) {
		for b.Loop() {
			trade()
		}
	})
	b.Run("readingEverySeat", func(b *testing.B) {
		for b.Loop() {
			_, err := inventory.NewReader(venue.Pool).Seats(b.Context(), id)
			require.NoError(b, err)
			trade()
		}
	})
}
