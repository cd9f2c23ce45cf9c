package wire_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/realtime/wire"
)

func TestStatesArePackedLowestBitsFirst(t *testing.T) {
	states := []wire.State{wire.Free, wire.Held, wire.Sold, wire.Blocked, wire.Held}
	const packed = "5AE=" // 0b11_10_01_00, 0b01
	assert.Equal(t, packed, wire.PackStates(states))
	unpacked, err := wire.UnpackStates(packed, 5)
	require.NoError(t, err)
	assert.Equal(t, states, unpacked)
	_, err = wire.UnpackStates(packed, 9)
	assert.ErrorContains(t, err, "do not hold 9 seats")
}

func TestATokenOpensItsChannelOnlyWhileGenuineAndFresh(t *testing.T) {
	secret := []byte("one secret")
	token, err := wire.SignToken(secret, "basket-1", time.Now())
	require.NoError(t, err)
	channel, err := wire.VerifyToken(secret, token)
	require.NoError(t, err)
	assert.Equal(t, "basket-1", channel)

	_, err = wire.VerifyToken([]byte("another secret"), token)
	assert.ErrorContains(t, err, "signature is invalid")
	old, err := wire.SignToken(secret, "basket-1", time.Now().Add(-wire.TokenLifetime-time.Minute))
	require.NoError(t, err)
	_, err = wire.VerifyToken(secret, old)
	assert.ErrorContains(t, err, "expired")
}
