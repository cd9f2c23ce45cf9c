package hubs

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"sync"
	"syscall"
	"time"

	"parkett/loadtest/fanout"
	"parkett/loadtest/viewer/link"
)

const (
	// stalledBufferBytes is the receive buffer of a stalled reader.
	stalledBufferBytes = 4 << 10
	// fillBytes is more than that and the hub's send buffer hold together.
	fillBytes = 110 << 10
	patience  = 30 * time.Second
)

// hubWithStalled measures the crowd beside readers that have stopped reading.
// Ordinary frames would take a minute to fill their sockets, so they first ask
// for the map again and again. The hub sends a snapshot only to a viewer that
// it has had to skip, which afterwards proves that each socket was full.
func (r *round) hubWithStalled(ctx context.Context, cores cores) error {
	_, s, err := r.startHub(ctx, "stalled")
	if err != nil {
		return err
	}
	return r.withCrowd(ctx, cores, s, func(crowd *fanout.Crowd, idleBytes int64) error {
		var stall sync.RWMutex
		stalled, err := fanout.Gather(ctx, s.url, stallable(&stall), r.stock, r.stalled)
		if err != nil {
			return err
		}
		defer stalled.Close()
		stall.Lock()
		r.fill(ctx, stalled)
		if err = awaitIdle(ctx, s.pid); err == nil {
			err = r.measure(ctx, s, crowd, idleBytes)
		}
		stall.Unlock()
		if err != nil {
			return err
		}
		for _, v := range stalled.Viewers {
			skipped := eventually(ctx, func() bool { return v.Snapshots() > 0 || v.Err() != nil })
			if err := cmp.Or(ctx.Err(), v.Err()); err != nil {
				return fmt.Errorf("a stalled reader: %w", err)
			}
			if !skipped {
				return errors.New("a stalled reader's socket never filled")
			}
		}
		wrong, err := stalled.CountWrong(ctx, patience)
		r.figures["faults"] += float64(wrong)
		return err
	})
}

func (r *round) fill(ctx context.Context, stalled *fanout.Crowd) {
	unanswered, cancel := context.WithCancel(ctx)
	cancel()
	mapBytes := r.stock.seatCount/3 + 60
	for _, v := range stalled.Viewers {
		for range fillBytes/mapBytes + 1 {
			// The question is sent, and nobody waits for the answer.
			_ = v.Watch(unanswered, r.stock.id)
		}
	}
}

// awaitIdle keeps the work of answering fill out of the measurement.
func awaitIdle(ctx context.Context, pid int) (err error) {
	const look, idleMicros = 300 * time.Millisecond, 10_000
	eventually(ctx, func() bool {
		used := stopwatch(pid)
		time.Sleep(look)
		var micros float64
		micros, err = used()
		return err != nil || micros <= idleMicros
	})
	return cmp.Or(err, ctx.Err())
}

func eventually(ctx context.Context, condition func() bool) bool {
	for deadline := time.Now().Add(patience); !condition(); time.Sleep(10 * time.Millisecond) {
		if ctx.Err() != nil || time.Now().After(deadline) {
			return false
		}
	}
	return true
}

// stallable opens links that read nothing while stall is locked.
func stallable(stall *sync.RWMutex) link.Dialer {
	// The buffer must be small before the handshake, which settles the window.
	dialer := net.Dialer{Control: func(_, _ string, raw syscall.RawConn) error {
		return raw.Control(func(fd uintptr) {
			_ = syscall.SetsockoptInt(int(fd), syscall.SOL_SOCKET, syscall.SO_RCVBUF, stalledBufferBytes)
		})
	}}
	dial := link.Through(&http.Client{Transport: &http.Transport{DialContext: dialer.DialContext}})
	return func(ctx context.Context, address string) (link.Link, error) {
		l, err := dial(ctx, address)
		return &stallableLink{Link: l, stall: stall}, err
	}
}

type stallableLink struct {
	link.Link
	link.Receiver
	stall *sync.RWMutex
}

func (l *stallableLink) Start(receiver link.Receiver) {
	l.Receiver = receiver
	l.Link.Start(l)
}

func (l *stallableLink) Send(ctx context.Context, message []byte) error {
	return l.Link.Send(context.WithoutCancel(ctx), message)
}

func (l *stallableLink) Receive(message []byte) error {
	l.stall.RLock()
	defer l.stall.RUnlock()
	return l.Receiver.Receive(message)
}
