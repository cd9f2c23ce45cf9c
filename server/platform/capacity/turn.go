package capacity

import "context"

// Turn is one request's place at a gate.
type Turn struct {
	gate *Gate
	// The gate's lock guards these.
	aside int
	ended bool
}

// End gives the place back. Calling it again does nothing.
func (t *Turn) End() { t.change(func() { t.ended = true }) }

func (t *Turn) hasPlace() bool { return !t.ended && t.aside == 0 }

func (t *Turn) change(edit func()) {
	t.gate.mu.Lock()
	defer t.gate.mu.Unlock()
	had := t.hasPlace()
	edit()
	switch has := t.hasPlace(); {
	case had && !has:
		t.gate.vacate()
	case has && !had:
		t.gate.working++
	}
}

type turnKey struct{}

// With returns a context in which StepAside finds the turn.
func With(ctx context.Context, turn *Turn) context.Context {
	return context.WithValue(ctx, turnKey{}, turn)
}

// StepAside lends the request's place to others while it waits for something
// with a limit of its own, such as another company's server. resume never waits,
// even at a full gate, because a request that has begun cannot be turned away.
// Outside a request neither does anything.
func StepAside(ctx context.Context) (resume func()) {
	t, ok := ctx.Value(turnKey{}).(*Turn)
	if !ok {
		return func() {}
	}
	t.change(func() { t.aside++ })
	return func() { t.change(func() { t.aside-- }) }
}
