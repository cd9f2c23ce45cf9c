package drill

import (
	"math"
	"time"

	"github.com/anishathalye/porcupine"
)

// A table is a few seats that a few visitors fight over, small enough for porcupine to search every order.
const (
	tableSeats    = 3
	tableVisitors = 3
)

// seatSet has a bit for each seat of a table.
type seatSet uint8

type verb uint8

const (
	hold verb = iota
	release
	// look reads the basket.
	look
)

type outcome uint8

const (
	done outcome = iota
	taken
	// unknown may take effect at any time after its start, or never.
	unknown
)

// operation is one request of a visitor's. Its times count from any one moment.
type operation struct {
	visitor int
	verb    verb
	// seats are those asked for, or those that a look saw.
	seats      seatSet
	outcome    outcome
	start, end time.Duration
}

// baskets is the model's state: what each visitor has.
type baskets [tableVisitors]seatSet

// step is one seat map that takes one request at a time.
func step(state baskets, op operation) (possible bool, next baskets) {
	var others seatSet
	for visitor, seats := range state {
		if visitor != op.visitor {
			others |= seats
		}
	}
	switch {
	case op.verb == look:
		return state[op.visitor] == op.seats, state
	case op.verb == release:
		state[op.visitor] &^= op.seats
		return true, state
	case others&op.seats != 0:
		// A refusal may come from a read without locks, but that too must have been true at some instant of the request.
		return op.outcome != done, state
	}
	state[op.visitor] |= op.seats
	return op.outcome != taken, state
}

var model = porcupine.Model{
	Init: func() any { return baskets{} },
	Step: func(state, input, _ any) (bool, any) { return step(state.(baskets), input.(operation)) },
}

// linearizable asks whether the operations can have happened one at a time, each at some instant between its start and end.
func linearizable(history []operation, limit time.Duration) porcupine.CheckResult {
	calls := make([]porcupine.Operation, len(history))
	for i, op := range history {
		calls[i] = porcupine.Operation{Input: op, Call: int64(op.start), Return: int64(op.end)}
		if op.outcome == unknown {
			// Placed after everything else, it is as if it never happened.
			calls[i].Return = math.MaxInt64
		}
	}
	return porcupine.CheckOperationsTimeout(model, calls, limit)
}
