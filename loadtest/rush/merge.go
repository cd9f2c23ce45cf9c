package rush

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// Merge joins shards of one rush. Counts and histograms add up exactly, and a
// seat that two shards bought is a double sale.
func Merge(parts ...*Result) (*Result, error) {
	if len(parts) == 0 {
		return nil, errors.New("there are no results to merge")
	}
	first := parts[0]
	whole := &Result{
		PerformanceID: first.PerformanceID, Title: first.Title, Queued: first.Queued, Load: first.Load, StartedAt: first.StartedAt,
		SlotSeconds: first.SlotSeconds, Hall: first.Hall, FirstHoldSeconds: first.FirstHoldSeconds,
		ErrorKinds: map[string]int{}, Latencies: map[Step]Latency{},
	}
	for i, part := range parts {
		if err := whole.admits(part); err != nil {
			return nil, fmt.Errorf("result %d %w", i+1, err)
		}
		whole.absorb(part)
	}
	slices.SortFunc(whole.Shards, func(a, b Shard) int { return a.Number - b.Number })
	whole.derive()
	return whole, nil
}

func (r *Result) admits(part *Result) error {
	if len(part.Shards) == 0 || part.SlotSeconds < 1 || part.SlotSeconds > MaxDuration.Seconds() {
		return errors.New("is not the result of a rush")
	}
	// A machine may have its own number of connections.
	load := part.Load
	load.Connections = r.Load.Connections
	switch {
	case part.PerformanceID != r.PerformanceID:
		return fmt.Errorf("is of rehearsal %s, not %s", part.PerformanceID, r.PerformanceID)
	case !part.StartedAt.Equal(r.StartedAt):
		return fmt.Errorf("started at %v, not %v", part.StartedAt, r.StartedAt)
	case load != r.Load || part.SlotSeconds != r.SlotSeconds:
		return errors.New("was run with other settings than the first")
	}
	for _, shard := range part.Shards {
		if slices.Contains(r.Shards, shard) {
			return fmt.Errorf("repeats shard %d/%d", shard.Number, shard.Of)
		}
		if len(r.Shards) > 0 && shard.Of != r.Shards[0].Of {
			return fmt.Errorf("is one of %d shards, not of %d", shard.Of, r.Shards[0].Of)
		}
	}
	return nil
}

func (r *Result) absorb(part *Result) {
	r.add(part.Counts)
	r.MissingOrders += part.MissingOrders
	r.ViewersWrong += part.ViewersWrong
	r.Confirmed += part.Confirmed
	r.Refunded += part.Refunded
	r.Viewers += part.Viewers
	r.Shards, r.Sales, r.Resold = append(r.Shards, part.Shards...), append(r.Sales, part.Sales...), append(r.Resold, part.Resold...)
	r.Findings, r.Breaches = append(r.Findings, part.Findings...), append(r.Breaches, part.Breaches...)
	r.Unchecked, r.Stopped = cmp.Or(r.Unchecked, part.Unchecked), r.Stopped || part.Stopped
	if part.Seconds >= r.Seconds {
		// The last to end saw the final map.
		r.Seconds, r.SeatsForSale, r.SeatsHeld, r.SeatsSold = part.Seconds, part.SeatsForSale, part.SeatsHeld, part.SeatsSold
	}
	if part.Latencies[StepHold].Histogram.Count() > 0 && (r.Latencies[StepHold].Histogram.Count() == 0 || part.FirstHoldSeconds < r.FirstHoldSeconds) {
		r.FirstHoldSeconds = part.FirstHoldSeconds
	}
	r.LastOrderSeconds = max(r.LastOrderSeconds, part.LastOrderSeconds)

	g, other := r.Generator, part.Generator
	r.Generator = Generator{
		CPUSeconds: g.CPUSeconds + other.CPUSeconds, PeakCPU: max(g.PeakCPU, other.PeakCPU),
		FileLimit: min(cmp.Or(g.FileLimit, other.FileLimit), other.FileLimit), OutOfFiles: g.OutOfFiles + other.OutOfFiles,
	}
	for kind, count := range part.ErrorKinds {
		r.ErrorKinds[kind] += count
	}
	for step, latency := range part.Latencies {
		sum := r.Latencies[step]
		sum.Histogram.add(latency.Histogram)
		r.Latencies[step] = sum
	}
	for i, slot := range part.Timeline {
		if i == len(r.Timeline) {
			r.Timeline = append(r.Timeline, Slot{})
		}
		sum := &r.Timeline[i]
		sum.addTraffic(slot)
		sum.Queueing += slot.Queueing
		sum.Active += slot.Active
		// All shards watch the same hall, and the one that saw most sold looked last.
		if slot.Sold >= sum.Sold {
			sum.Held, sum.Sold = slot.Held, slot.Sold
		}
	}
}

func (s *Slot) addTraffic(other Slot) {
	s.add(other.Counts)
	s.Hold.add(other.Hold)
	s.Answers.add(other.Answers)
	s.Visible.add(other.Visible)
}
