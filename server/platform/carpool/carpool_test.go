package carpool_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"parkett/server/platform/carpool"
)

func TestThoseWhoComeDuringATripShareTheNextAndTheRestGoAlone(t *testing.T) {
	t.Parallel()
	trips, goOn := make(chan int, 2), make(chan struct{})
	pool := carpool.New(3, func(riders []int) (outcomes []error) {
		trips <- len(riders)
		<-goOn
		for _, rider := range riders {
			outcomes = append(outcomes, fmt.Errorf("rider %d", rider))
		}
		return outcomes
	})
	alone := make(chan bool)
	ride := func(rider int) {
		err := pool.Ride(rider)
		if !errors.Is(err, carpool.ErrGoAlone) {
			assert.EqualError(t, err, fmt.Sprint("rider ", rider))
		}
		alone <- errors.Is(err, carpool.ErrGoAlone)
	}

	go ride(0)
	assert.Equal(t, 1, <-trips)
	for rider := range 4 {
		go ride(1 + rider)
	}
	assert.True(t, <-alone, "the fourth finds the next trip full")
	close(goOn)

	assert.Equal(t, 3, <-trips)
	for range 4 {
		assert.False(t, <-alone)
	}
}

func TestAPanicFailsItsTripAndNoOther(t *testing.T) {
	t.Parallel()
	pool := carpool.New(3, func(riders []int) []error { return make([]error, 1/riders[0]) })
	assert.ErrorContains(t, pool.Ride(0), "divide by zero")
	assert.NoError(t, pool.Ride(1))
}
