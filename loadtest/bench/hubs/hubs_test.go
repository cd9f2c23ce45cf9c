package hubs

import (
	"context"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestASmallRoundFindsEveryMapRight(t *testing.T) {
	dir := t.TempDir()
	out, err := exec.CommandContext(t.Context(), "go", "build", "-buildvcs=false", "-o", filepath.Join(dir, "bin")+"/",
		"parkett/cmd/parkett", "parkett/loadtest/cmd/bare").CombinedOutput()
	require.NoError(t, err, "%s", out)
	// No seat changes twice in a window, so however slow the machine is, no change is merged away.
	small := size{viewers: 20, stalled: 2, rate: 20, warmUp: 100 * time.Millisecond, hubWindow: time.Second, peerWindow: time.Second}

	measured, err := withRound(t.Context(), filepath.Join(dir, "bin", "parkett"), dir, small, func(r *round) error {
		ctx := t.Context()
		require.NoError(t, r.hubAndRestart(ctx, cores{}))
		require.NoError(t, r.hubWithStalled(ctx, cores{}))
		require.NoError(t, r.peer(ctx, cores{}, barePeer))
		assert.ErrorContains(t, r.peer(ctx, cores{}, centrifugePeer), "build.sh")
		return r.requestsToParkett(ctx)
	})
	require.NoError(t, err)
	assert.Zero(t, measured["faults"])
	for _, name := range []string{"hubP99Ms", "hubSweepsPerSecond", "stalledP99Ms", "bareP99Ms", "reconnectSeconds", "reconnectReads", "visibleP99Ms"} {
		assert.Positive(t, measured[name], name)
	}
}

func TestEachRoundBeginsWithAnotherContestant(t *testing.T) {
	order := ""
	named := func(name string) func(context.Context) error {
		return func(context.Context) error { order += name; return nil }
	}
	for number := range 4 {
		require.NoError(t, inRotation(t.Context(), number, named("a"), named("b"), named("c ")))
	}
	assert.Equal(t, "abc "+"bc a"+"c ab"+"abc ", order)
}

func TestCentrifugesRepliesBecomePackets(t *testing.T) {
	for reply, packet := range map[string]string{
		`{"id":1,"connect":{"client":"c","ping":25,"pong":true}}`:        `40`,
		`{"id":2,"subscribe":{"data":{"seq":0}}}`:                        `431[{"seq":0}]`,
		`{"push":{"channel":"7","pub":{"data":["seats",{"held":[1]}]}}}`: `42["seats",{"held":[1]}]`,
		`{}`: `2`,
	} {
		translated, err := fromCentrifuge([]byte(reply))
		require.NoError(t, err)
		assert.Equal(t, packet, string(translated))
	}
	_, err := fromCentrifuge([]byte(`{"id":2,"error":{"code":103}}`))
	assert.ErrorContains(t, err, "unexpected reply")
}
