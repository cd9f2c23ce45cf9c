package rush

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"parkett/loadtest/buyer"
	"parkett/realtime/wire"
)

const (
	// rankSpread is the time over which those who came early ask for their ranks.
	rankSpread       = 2 * time.Second
	presenceInterval = 25 * time.Second
)

// queueFeed is the latest frame of a waiting room, for any number of readers and one writer.
type queueFeed struct{ latest atomic.Pointer[queueNews] }

type queueNews struct {
	frame wire.QueueFrame
	// stale is closed when there is a later frame.
	stale chan struct{}
}

func newQueueFeed() *queueFeed {
	f := &queueFeed{}
	f.latest.Store(&queueNews{stale: make(chan struct{})})
	return f
}

func (f *queueFeed) publish(frame wire.QueueFrame) {
	close(f.latest.Swap(&queueNews{frame: frame, stale: make(chan struct{})}).stale)
}

// await returns the first frame that satisfies the condition, and false if ctx ends first.
func (f *queueFeed) await(ctx context.Context, condition func(wire.QueueFrame) bool) (wire.QueueFrame, bool) {
	for {
		news := f.latest.Load()
		if condition(news.frame) {
			return news.frame, true
		}
		select {
		case <-news.stale:
		case <-ctx.Done():
			return news.frame, false
		}
	}
}

// wait takes the buyer through the waiting room, if there is one. Like the web
// app it listens to frames, and asks only for its rank and for its pass.
func (s *shopper) wait(ctx, open context.Context) error {
	id := s.offer.QueueID
	if id == "" {
		return nil
	}
	s.meter.queueing.Add(1)
	defer s.meter.queueing.Add(-1)
	joined, ask := s.due, (*buyer.Buyer).Join
	for {
		var place buyer.Place
		err := s.step(ctx, StepQueue, func(b *buyer.Buyer) (err error) {
			place, err = ask(b, ctx, id)
			return err
		})
		switch {
		case err != nil:
			return err
		case place.Admitted():
			s.meter.time(StepWait, joined, s.due)
			return nil
		case place.Queue.SoldOut:
			return errNoSeats
		}
		called := func(frame wire.QueueFrame) bool {
			return frame.Phase == wire.QueueOff || frame.Phase == wire.QueueOpen && frame.AdmittedThrough >= place.Rank
		}
		asked := s.due
		frame, ok := s.tab.queue().await(open, func(frame wire.QueueFrame) bool { return frame.SoldOut || called(frame) })
		if !ok {
			return errOutOfTime
		}
		if frame.SoldOut {
			return errNoSeats
		}
		s.due, ask = time.Now(), (*buyer.Buyer).ShowPresence
		var delay time.Duration
		if place.Rank == 0 && frame.Phase == wire.QueueOpen {
			delay, ask = time.Duration(s.random.Int64N(int64(rankSpread))), (*buyer.Buyer).Place
		} else if s.refusedPass(place) {
			delay = max(0, askAgain-s.due.Sub(asked))
		}
		if !s.pause(open, delay) {
			return errOutOfTime
		}
	}
}

// keepSlot tells the waiting room that the buyer is still shopping, as an open tab does, until stop is called.
func (s *shopper) keepSlot(ctx context.Context) (stop func()) {
	if s.offer.QueueID == "" {
		return func() {}
	}
	shopping, leave := context.WithCancel(ctx)
	var timer sync.WaitGroup
	c := s.caller
	timer.Go(func() {
		for sleep(shopping, presenceInterval) {
			// A failure is counted, and at worst lets one more in.
			_ = c.insist(ctx, StepQueue, func(b *buyer.Buyer) error {
				_, err := b.ShowPresence(ctx, c.offer.QueueID)
				return err
			})
		}
	})
	return func() {
		leave()
		timer.Wait()
	}
}

// refusedPass reports whether the buyer has been kept waiting at this rank before,
// in which case frames and answers disagree and asking at once would be a busy loop.
func (s *shopper) refusedPass(place buyer.Place) bool {
	again := s.calledAt == place.Rank
	s.calledAt = place.Rank
	return again
}
