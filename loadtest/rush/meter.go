package rush

import (
	"maps"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// A long rush has wider slots, so that its timeline stays about this long.
	mostSlots      = 300
	mostErrorKinds = 30
)

// meter collects a rush's counts and times. Its lock is taken for requests, never for a socket's frames.
type meter struct {
	phase                      atomic.Value
	watching, queueing, active atomic.Int64

	mu                   sync.Mutex
	start                time.Time
	width                time.Duration
	slots                []Slot
	total                Counts
	steps                map[Step]*Histogram
	errorKinds           map[string]int
	firstHold, lastOrder time.Duration
}

func newMeter(duration time.Duration) *meter {
	m := &meter{
		width: max(time.Second, (duration / mostSlots).Round(time.Second)), firstHold: longestTime,
		steps: map[Step]*Histogram{}, errorKinds: map[string]int{},
	}
	for _, step := range Steps {
		m.steps[step] = &Histogram{}
	}
	m.phase.Store(Connecting)
	return m
}

func (m *meter) begin(start time.Time) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.start = start
}

func (m *meter) started() time.Time {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.start
}

func (m *meter) elapsed() time.Duration { return time.Since(m.started()) }

// slot puts what came before the start in the first slot, and what came after the buyers in the last.
func (m *meter) slot(at time.Time) *Slot {
	i := 0
	if !m.start.IsZero() {
		i = max(0, int(at.Sub(m.start)/m.width))
	}
	if m.phase.Load() == Checking {
		i = max(0, min(i, len(m.slots)-1))
	}
	for len(m.slots) <= i {
		m.slots = append(m.slots, Slot{})
	}
	return &m.slots[i]
}

func (m *meter) count(c Counts) {
	now := time.Now()
	m.mu.Lock()
	defer m.mu.Unlock()
	m.total.add(c)
	m.slot(now).add(c)
	if c.Orders > 0 {
		m.lastOrder = max(m.lastOrder, now.Sub(m.start))
	}
}

func (m *meter) request(sent time.Time) {
	now := time.Now()
	m.mu.Lock()
	defer m.mu.Unlock()
	slot := m.slot(now)
	m.total.Requests++
	slot.Requests++
	slot.Answers.record(now.Sub(sent))
}

func (m *meter) fault(step Step, cause string) {
	m.count(Counts{Errors: 1})
	kind := string(step) + ": " + cause
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.errorKinds[kind] == 0 && len(m.errorKinds) >= mostErrorKinds {
		kind = "other"
	}
	m.errorKinds[kind]++
}

func (m *meter) time(step Step, due, done time.Time) {
	took := done.Sub(due)
	m.mu.Lock()
	defer m.mu.Unlock()
	m.steps[step].record(took)
	switch step {
	case StepHold:
		m.slot(done).Hold.record(took)
		m.firstHold = min(m.firstHold, due.Sub(m.start))
	case StepVisible:
		m.slot(done).Visible.record(took)
	}
}

func (m *meter) gauge(p Progress) {
	m.mu.Lock()
	defer m.mu.Unlock()
	slot := m.slot(time.Now())
	slot.Queueing, slot.Active, slot.Held, slot.Sold = p.Queueing, p.Active, p.Held, p.Sold
}

func (m *meter) progress() Progress {
	m.mu.Lock()
	defer m.mu.Unlock()
	p := Progress{
		Phase: m.phase.Load().(Phase), Counts: m.total,
		Watching: int(m.watching.Load()), Queueing: int(m.queueing.Load()), Active: int(m.active.Load()),
	}
	if !m.start.IsZero() {
		p.Elapsed = time.Since(m.start)
	}
	return p
}

func (m *meter) fill(result *Result) {
	m.mu.Lock()
	defer m.mu.Unlock()
	result.Counts, result.ErrorKinds = m.total, maps.Clone(m.errorKinds)
	result.SlotSeconds, result.Timeline = m.width.Seconds(), m.slots
	result.FirstHoldSeconds, result.LastOrderSeconds = min(m.firstHold.Seconds(), result.Seconds), m.lastOrder.Seconds()
	result.Latencies = map[Step]Latency{}
	for step, times := range m.steps {
		result.Latencies[step] = Latency{Histogram: *times}
	}
	// The lookout's map is a moment behind.
	if result.Unchecked == "" {
		last := &m.slots[len(m.slots)-1]
		last.Held, last.Sold = result.SeatsHeld, result.SeatsSold
	}
}
