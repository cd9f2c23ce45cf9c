package fanout

import (
	"context"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"parkett/loadtest/viewer"
	"parkett/loadtest/viewer/link"
	"parkett/realtime/wire"
)

const (
	concurrentDials = 128
	dialTimeout     = 30 * time.Second
	pollPause       = 100 * time.Millisecond
)

// Crowd is viewers of one performance, each with its own socket and its own map.
type Crowd struct {
	Viewers []*viewer.Viewer

	seller    Seller
	witnesses []witness
	// record is nil between plays.
	record atomic.Pointer[record]
}

// Gather connects so many viewers to the hub at socketURL. A nil dial means the usual one.
func Gather(ctx context.Context, socketURL string, dial link.Dialer, seller Seller, count int) (*Crowd, error) {
	c := &Crowd{Viewers: make([]*viewer.Viewer, count), seller: seller, witnesses: make([]witness, count)}
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(concurrentDials)
	for i := range c.Viewers {
		w := &c.witnesses[i]
		w.crowd, w.index = c, i
		options := viewer.Options{OnFrame: w.onFrame, OnChange: w.onChange, Dial: dial}
		group.Go(func() (err error) {
			ctx, cancel := context.WithTimeout(ctx, dialTimeout)
			defer cancel()
			if c.Viewers[i], err = viewer.Dial(ctx, socketURL, options); err == nil {
				err = c.Viewers[i].Watch(ctx, seller.PerformanceID())
			}
			if err != nil {
				return fmt.Errorf("viewer %d of %d: %w", i+1, count, err)
			}
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		c.Close()
		return nil, err
	}
	return c, nil
}

// CountWrong waits at most patience for every viewer to have the seller's map, and counts those that do not.
func (c *Crowd) CountWrong(ctx context.Context, patience time.Duration) (int, error) {
	deadline, wrong := time.Now().Add(patience), slices.Clone(c.Viewers)
	for {
		truth, err := c.seller.States(ctx)
		if err != nil {
			return 0, err
		}
		wrong = slices.DeleteFunc(wrong, func(v *viewer.Viewer) bool {
			return v != nil && slices.Equal(v.States(c.seller.PerformanceID()), truth)
		})
		if len(wrong) == 0 || time.Now().After(deadline) {
			return len(wrong), nil
		}
		time.Sleep(pollPause)
	}
}

// Close ends every connection.
func (c *Crowd) Close() {
	var closing errgroup.Group
	closing.SetLimit(concurrentDials)
	for _, v := range c.Viewers {
		if v != nil {
			closing.Go(func() error { v.Close(); return nil })
		}
	}
	_ = closing.Wait()
}

// witness passes what one viewer sees to the record. Only that viewer's link calls it.
type witness struct {
	crowd *Crowd
	index int
	// The record when the present frame came, and the time since its start.
	record *record
	now    time.Duration
}

func (w *witness) onFrame() {
	if w.record = w.crowd.record.Load(); w.record != nil {
		w.now = time.Since(w.record.start)
		w.record.frames.Add(1)
	}
}

func (w *witness) onChange(_ string, seat int, state wire.State) {
	if w.record != nil {
		w.record.sighted(w.index, seat, state, w.now)
	}
}
