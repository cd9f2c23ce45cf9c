package hub_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"parkett/realtime/hub"
)

func TestARoomRestsLongerThanItSweepsUnlessTheCrowdIsLarge(t *testing.T) {
	for tookMs, restMs := range map[time.Duration]time.Duration{0: 5, 2: 16, 10: 80, 20: 70, 50: 40, 100: 40, 500: 10} {
		assert.Equal(t, restMs*time.Millisecond, hub.RestAfter(tookMs*time.Millisecond), "after %d ms", tookMs)
	}
}
