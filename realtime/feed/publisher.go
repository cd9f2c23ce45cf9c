package feed

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"slices"
	"sync/atomic"
	"time"

	"parkett/realtime/wire"
)

const (
	queueLength = 16384
	batchLength = 512
	flushTime   = time.Second
)

var errQueueFull = errors.New("the queue is full")

// Publisher sends changes to the hubs, off the request that made them. Its
// methods never block: what Redis cannot take is dropped.
type Publisher struct {
	client  Client
	channel string
	log     *slog.Logger
	queue   chan wire.Message

	overflowed atomic.Int64
	// lost counts the messages dropped in the present outage. Only Run uses it.
	lost int64
}

// NewPublisher returns a publisher that queues until Run is called.
func NewPublisher(client Client, prefix string, log *slog.Logger) *Publisher {
	return &Publisher{
		client:  client,
		channel: channelName(prefix),
		log:     cmp.Or(log, slog.Default()),
		queue:   make(chan wire.Message, queueLength),
	}
}

// Seats announces committed seat changes. The caller keeps its slice.
func (p *Publisher) Seats(performanceID string, changes []wire.SeatChange) {
	if len(changes) > 0 {
		p.enqueue(wire.Message{Event: wire.EventSeats, To: performanceID, Seats: slices.Clone(changes)})
	}
}

// Basket tells every tab whose token opens the channel that its basket has changed.
func (p *Publisher) Basket(channel string, notice wire.BasketNotice) {
	p.enqueue(wire.Message{Event: wire.EventBasket, To: channel, Basket: &notice})
}

// Changed tells a performance's viewers to fetch its prices and bands again.
func (p *Publisher) Changed(performanceID string) {
	p.enqueue(wire.Message{Event: wire.EventChanged, To: performanceID})
}

func (p *Publisher) enqueue(message wire.Message) {
	select {
	case p.queue <- message:
	default:
		p.overflowed.Add(1)
	}
}

// Run publishes until ctx ends, and then spends at most a second on what is still queued.
func (p *Publisher) Run(ctx context.Context) {
	// The end of ctx must not cut off a batch that has already left the queue.
	sending := context.WithoutCancel(ctx)
	for ctx.Err() == nil {
		select {
		case first := <-p.queue:
			p.publishBatch(sending, first)
		case <-ctx.Done():
		}
	}
	flushing, cancel := context.WithTimeout(sending, flushTime)
	defer cancel()
	for len(p.queue) > 0 && flushing.Err() == nil {
		p.publishBatch(flushing, <-p.queue)
	}
}

func (p *Publisher) publishBatch(ctx context.Context, first wire.Message) {
	ctx, cancel := context.WithTimeout(ctx, redisTimeout)
	defer cancel()
	pipeline := Commands(p.client).Pipeline()
	add := func(message wire.Message) {
		data, err := wire.EncodeMessage(message)
		if err != nil {
			p.log.Error("cannot encode a live update", "event", message.Event, "error", err)
			return
		}
		pipeline.Publish(ctx, p.channel, data)
	}
	add(first)
	for range min(len(p.queue), batchLength-1) {
		add(<-p.queue)
	}
	count := pipeline.Len()
	_, err := pipeline.Exec(ctx)
	lost := p.overflowed.Swap(0)
	if err != nil {
		// What gathered behind a hung Redis would only delay fresh changes once it is back.
		waiting := len(p.queue)
		for range waiting {
			<-p.queue
		}
		lost += int64(count + waiting)
	}
	p.report(lost, cmp.Or(err, errQueueFull))
}

// report logs the beginning and the end of an outage, and nothing in between.
func (p *Publisher) report(lost int64, cause error) {
	switch {
	case lost > 0 && p.lost == 0:
		p.log.Warn("cannot publish to Redis; maps follow the database until it is back", "error", cause)
	case lost == 0 && p.lost > 0:
		p.log.Info("publishing to Redis again", "dropped", p.lost)
		p.lost = 0
	}
	p.lost += lost
}
