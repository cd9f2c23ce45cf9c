package main_test

import (
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/shoptest"
	"parkett/server/waitingroom"
)

func TestAQueueIsSteeredFromTheCommandLineAndSurvivesAKillWithoutRedis(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	redis, _ := ownRedis(t, venue)
	queue := func(args ...string) *process {
		return start(t, []string{"PARKETT_DATABASE_URL=" + venue.DatabaseURL}, append([]string{"queue"}, args...)...)
	}
	done := func(args ...string) string {
		p := queue(args...)
		require.Zero(t, p.wait(), p.said())
		return p.said()
	}
	words := strings.Fields(done("add", "--season", "2020-01-01..2099-12-31", "--opens-in", "1h", "--max-active", "1"))
	id := words[len(words)-1]
	assert.Contains(t, queue("add", "--performance", venue.Concert).refusal(), "already has waiting room "+id)
	assert.Contains(t, queue("set", id).refusal(), "say what to change")

	shop := role(t, venue, "serve")
	inside, waiting := shoptest.NewBuyer(t, shop.url()), shoptest.NewBuyer(t, shop.url())
	done("let-in", id, inside.Join(id).OK().Code)
	inside.Hold(venue.Concert, 0).OK()
	waiting.Join(id).OK()
	assert.Regexp(t, `concert +1 +gathering .* 300 +1 +1 of 1\n`, done("list"))
	done("set", id, "--opens-in", "0s")
	shoptest.Eventually(t, "the places are drawn", func() bool { return waiting.Place(id).Rank == 1 })

	shop.stop(syscall.SIGKILL)
	require.NoError(t, redis.Stop())
	shop = role(t, venue, "serve")
	inside, waiting = inside.At(shop.url()), waiting.At(shop.url())
	inside.Hold(venue.Concert, 1).OK()
	place := waiting.Join(id).OK()
	assert.Equal(t, []any{waitingroom.Waiting, int64(1)}, []any{place.State, place.Rank})

	done("set", id, "--max-active", "2")
	shoptest.Eventually(t, "the raised cap admits one more", func() bool { return waiting.Join(id).OK().State == waitingroom.Admitted })
	done("remove", id)
	assert.Contains(t, done("list"), "There is no waiting room")
}
