package cache_test

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"

	"parkett/server/platform/cache"
)

// All time here is synctest's: a sleep only moves its clock.

var errMissing = errors.New("missing")

// numbered is a load that takes 100 ms and returns its own number. It fails on a negative key.
func numbered(loads *atomic.Int64) func(context.Context, int) (int64, error) {
	return func(ctx context.Context, key int) (int64, error) {
		n := loads.Add(1)
		time.Sleep(100 * time.Millisecond)
		if key < 0 {
			return 0, errMissing
		}
		return n, ctx.Err()
	}
}

func get(t *testing.T, c *cache.Cache[int, int64], key int) int {
	value, err := c.Get(t.Context(), key)
	assert.NoError(t, err)
	return int(value)
}

func TestACrowdSharesOneLoadUntilItIsTooOld(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := cache.New(time.Second, 10, numbered(new(atomic.Int64)))
		var crowd sync.WaitGroup
		for range 50 {
			crowd.Go(func() { assert.Equal(t, 1, get(t, c, 7)) })
		}
		crowd.Wait()
		time.Sleep(899 * time.Millisecond)
		assert.Equal(t, 1, get(t, c, 7))
		time.Sleep(2 * time.Millisecond)
		assert.Equal(t, 2, get(t, c, 7))
	})
}

func TestWithNoAgeNobodyGetsALoadThatBeganBeforeTheyAsked(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := cache.New(0, 10, numbered(new(atomic.Int64)))
		var crowd sync.WaitGroup
		crowd.Go(func() { assert.Equal(t, 1, get(t, c, 7)) })
		for range 5 {
			time.Sleep(time.Millisecond)
			crowd.Go(func() { assert.Equal(t, 2, get(t, c, 7)) })
		}
		crowd.Wait()
	})
}

func TestALoadOutlivesTheCallerWhoBeganIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := cache.New(time.Second, 10, numbered(new(atomic.Int64)))
		impatient, cancel := context.WithTimeout(t.Context(), time.Millisecond)
		defer cancel()
		_, err := c.Get(impatient, 7)
		assert.ErrorIs(t, err, context.DeadlineExceeded)
		assert.Equal(t, 1, get(t, c, 7))
	})
}

func TestFailuresAreNotKeptAndPushNothingOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var loads atomic.Int64
		c := cache.New(time.Hour, 1, numbered(&loads))
		get(t, c, 7)
		for range 2 {
			_, err := c.Get(t.Context(), -1)
			assert.ErrorIs(t, err, errMissing)
		}
		assert.EqualValues(t, 3, loads.Load())
		assert.Equal(t, 1, get(t, c, 7))

		get(t, c, 8)
		assert.Equal(t, 5, get(t, c, 7), "there was room for only one")
	})
}

func TestALoadThatPanicsFailsItsCallersAndNotTheProcess(t *testing.T) {
	c := cache.New(time.Hour, 1, func(context.Context, int) (int, error) { panic("a broken plan") })
	_, err := c.Get(t.Context(), 7)
	assert.ErrorContains(t, err, "a broken plan")
}
