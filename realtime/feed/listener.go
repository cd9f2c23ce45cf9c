package feed

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"time"

	"github.com/redis/go-redis/v9"

	"parkett/realtime/wire"
)

const (
	// heartbeat is both the silence that prompts a ping and the wait for its answer.
	heartbeat  = time.Second
	retryPause = 250 * time.Millisecond
)

// Listener is the receiving end of the feed. Its callbacks run one at a time
// and must not block.
type Listener struct {
	Client Client
	Prefix string
	Log    *slog.Logger
	// OnMessage is given each message.
	OnMessage func(wire.Message)
	// OnLive is given true each time Redis confirms the subscription, and false
	// when it is lost. Either way, messages may have been missed.
	OnLive func(live bool)
}

// Run listens until ctx ends, subscribing again whenever Redis stops or goes silent.
func (l Listener) Run(ctx context.Context) {
	down := false
	for {
		err := l.listen(ctx, func() {
			if down {
				l.Log.Info("listening to Redis again")
			}
			down = false
			l.OnLive(true)
		})
		if ctx.Err() != nil {
			return
		}
		if !down {
			down = true
			l.Log.Warn("cannot listen to Redis; maps follow the database until it is back", "error", err)
			l.OnLive(false)
		}
		select {
		case <-time.After(retryPause):
		case <-ctx.Done():
			return
		}
	}
}

// listen serves one subscription until it fails. It does not use go-redis's
// Channel, whose health check never waits for the pong and so misses a hung link.
func (l Listener) listen(ctx context.Context, subscribed func()) error {
	subscription := Commands(l.Client).Subscribe(ctx)
	defer subscription.Close()
	// Cancelling a context does not interrupt a read.
	defer context.AfterFunc(ctx, func() { _ = subscription.Close() })()
	if err := subscription.Subscribe(ctx, channelName(l.Prefix)); err != nil {
		return err
	}
	answerDue, complained := true, false
	for {
		received, err := subscription.ReceiveTimeout(ctx, heartbeat)
		if errors.Is(err, os.ErrDeadlineExceeded) {
			if answerDue {
				return fmt.Errorf("no answer within %s: %w", heartbeat, err)
			}
			answerDue = true
			if err = subscription.Ping(ctx); err == nil {
				continue
			}
		}
		if err != nil {
			return err
		}
		answerDue = false
		switch received := received.(type) {
		case *redis.Subscription:
			subscribed()
		case *redis.Message:
			message, err := wire.DecodeMessage([]byte(received.Payload))
			if err == nil {
				l.OnMessage(message)
			} else if !complained {
				complained = true
				l.Log.Warn("ignoring unreadable messages on the feed", "channel", received.Channel, "error", err)
			}
		}
	}
}
