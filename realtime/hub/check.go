package hub

import (
	"context"
	"maps"
	"slices"
	"sync/atomic"
	"time"
)

func (h *Hub) keepChecking(ctx context.Context) {
	for ctx.Err() == nil {
		began := time.Now()
		h.check(ctx)
		interval := h.config.CheckInterval
		if !h.feedLive.Load() || h.checksFailing.Load() {
			interval /= 4
		}
		select {
		case <-time.After(interval - time.Since(began)):
		case <-h.checkNow:
		case <-ctx.Done():
		}
	}
}

// tally is a replica's sum of versions, taken before the database is asked for its own.
//
// No replica is ahead of the database for any seat, so if the two sums are
// equal, every seat is. A sum taken afterwards would prove nothing: a change
// newer than the database's answer could stand in for a lost one.
type tally struct {
	room *room
	sum  int64
	at   time.Time
}

// check leaves every loaded room either proven right or being read again.
func (h *Hub) check(ctx context.Context) {
	h.mu.Lock()
	rooms := slices.Collect(maps.Values(h.rooms))
	h.mu.Unlock()
	var tallies []tally
	for _, r := range rooms {
		if t, loaded := r.tally(); loaded {
			tallies = append(tallies, t)
		}
	}
	if len(tallies) > 0 {
		h.compare(ctx, tallies)
	}
}

func (h *Hub) compare(ctx context.Context, tallies []tally) {
	ids := make([]string, len(tallies))
	for i, t := range tallies {
		ids[i] = t.room.id
	}
	asking, cancel := context.WithTimeout(ctx, h.config.SourceTimeout)
	defer cancel()
	sums, err := h.config.Source.VersionSums(asking, ids)
	h.noteSource(ctx, &h.checksFailing, err)
	for _, t := range tallies {
		if err != nil {
			// The database that comes back may be a restored one whose sum happens to match.
			t.room.doubt()
			continue
		}
		sum, known := sums[t.room.id]
		if !t.room.judge(t, sum, known) {
			t.room.repair()
		}
	}
}

func (r *room) tally() (t tally, loaded bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return tally{room: r, sum: r.replica.sum, at: time.Now()}, r.replica.loaded
}

func (r *room) doubt() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.replica.doubted = true
}

// judge reports whether the room needs no repair.
func (r *room) judge(t tally, sum int64, known bool) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	switch {
	case r.gone && !known:
		return true
	case r.replica.doubted || !known || sum < t.sum:
		r.replica.doubted = true
		return false
	case sum > t.sum:
		// Under heavy traffic this is the usual case: some change is always on its way.
		return false
	}
	if t.at.After(r.trueAt) {
		r.trueAt = t.at
	}
	return true
}

// noteSource logs the beginning and the end of a run of failures, and nothing in between.
func (h *Hub) noteSource(ctx context.Context, failing *atomic.Bool, err error) {
	if ctx.Err() != nil || failing.Swap(err != nil) == (err != nil) {
		return
	}
	if err != nil {
		h.config.Log.Warn("the hub cannot read from the database; viewers stay connected", "error", err)
	} else {
		h.config.Log.Info("the hub reads from the database again")
	}
}
