package main_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"

	"parkett/realtime/wire"
	"parkett/server/access"
	"parkett/server/rehearsals"
	"parkett/server/shoptest"
)

func TestServeRushesARehearsalByItselfWithoutAHub(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	admin := venue.Node().Staff(access.Admin).At(role(t, venue, "serve").url())
	wanted := rehearsals.NewRush{PerformanceID: venue.Concert, Buyers: 8, Seconds: 1, Queue: true}
	rush := shoptest.Send[rehearsals.Rush](admin, http.MethodPost, "staff/rushes", wanted).OK()
	shoptest.Eventually(t, "the rush ends", func() bool {
		rush = shoptest.Get[rehearsals.RushList](admin, "staff/rushes").OK().Items[0]
		return rush.State == "ended"
	})

	assert.Empty(t, rush.Failures)
	assert.True(t, rush.Checked)
	assert.Equal(t, 8, rush.Finished)
	assert.Positive(t, rush.Orders)
	assert.Equal(t, venue.Count("orders WHERE status = 'confirmed' AND rehearsal_id IS NOT NULL"), rush.Orders)
	assert.Empty(t, venue.Seats(venue.Concert, wire.Sold))
}
