// Package carpool owns the sharing of a trip to the database among requests that
// come while the last trip is under way. A request that comes alone leaves at once.
package carpool

import (
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"sync"
)

// ErrGoAlone tells a rider that nothing was done for them, and that they should do it themselves.
var ErrGoAlone = errors.New("the shared trip did nothing")

// Pool makes one trip at a time.
type Pool[T any] struct {
	seats int
	trip  func(riders []T) []error

	mu      sync.Mutex
	waiting []ride[T]
	driving bool
}

type ride[T any] struct {
	rider T
	done  chan error
}

// New returns a pool whose trips take up to seats riders. trip returns each one's outcome, and must bound its own time.
func New[T any](seats int, trip func(riders []T) []error) *Pool[T] {
	return &Pool[T]{seats: seats, trip: trip}
}

// Ride returns the rider's outcome on a trip that began after the call, or ErrGoAlone at once if the next trip is full.
func (p *Pool[T]) Ride(rider T) error {
	p.mu.Lock()
	if len(p.waiting) >= p.seats {
		p.mu.Unlock()
		return ErrGoAlone
	}
	done := make(chan error, 1)
	p.waiting = append(p.waiting, ride[T]{rider, done})
	if !p.driving {
		p.driving = true
		go p.drive()
	}
	p.mu.Unlock()
	return <-done
}

func (p *Pool[T]) drive() {
	for {
		p.mu.Lock()
		rides := p.waiting
		p.waiting, p.driving = nil, len(rides) > 0
		p.mu.Unlock()
		if len(rides) == 0 {
			return
		}
		riders := make([]T, len(rides))
		for i, r := range rides {
			riders[i] = r.rider
		}
		for i, outcome := range p.apart(riders) {
			rides[i].done <- outcome
		}
	}
}

// apart runs off any request's goroutine, where a panic would end the process.
func (p *Pool[T]) apart(riders []T) (outcomes []error) {
	defer func() {
		if cause := recover(); cause != nil {
			outcomes = slices.Repeat([]error{fmt.Errorf("a shared trip panicked: %v\n%s", cause, debug.Stack())}, len(riders))
		}
	}()
	return p.trip(riders)
}
