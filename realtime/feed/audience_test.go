package feed_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/realtime/feed"
)

func TestViewersAddUpOverHubsAndASilentHubStopsCounting(t *testing.T) {
	r := newRig(t)
	ctx, audience := t.Context(), feed.Audience{Client: r.client, Prefix: "shop"}
	_, err := audience.Count(ctx)
	require.ErrorIs(t, err, feed.ErrNoHub)

	require.NoError(t, audience.Report(ctx, "a", map[string]int{"1": 9, "3": 1}, time.Hour))
	require.NoError(t, audience.Report(ctx, "a", map[string]int{"1": 3, "2": 5}, time.Hour))
	require.NoError(t, audience.Report(ctx, "b", map[string]int{"1": 4}, time.Hour))
	require.NoError(t, feed.Audience{Client: r.client, Prefix: "other"}.Report(ctx, "c", map[string]int{"1": 100}, time.Hour))
	viewers, err := audience.Count(ctx)
	require.NoError(t, err)
	assert.Equal(t, map[string]int{"1": 7, "2": 5}, viewers)

	assert.Positive(t, feed.Commands(r.client).TTL(ctx, "shop:audience:a").Val())
	require.NoError(t, feed.Commands(r.client).ExpireAt(ctx, "shop:audience:a", time.Unix(1, 0)).Err())
	viewers, err = audience.Count(ctx)
	require.NoError(t, err)
	assert.Equal(t, map[string]int{"1": 4}, viewers)
	assert.Equal(t, []string{"shop:audience:b"}, feed.Commands(r.client).SMembers(ctx, "shop:audience").Val())
}
