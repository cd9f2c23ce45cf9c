package app

import (
	"context"
	"errors"
	"time"

	"parkett/realtime/feed"
	"parkett/realtime/wire"
	"parkett/server/boxoffice/seatcontrol"
	"parkett/server/platform/db"
	"parkett/server/rehearsals"
)

func (s *Shop) wireStaffSeats() error {
	pool, stock := s.backends.Pool, s.Baskets.Stock
	s.shareChanges()
	(&seatcontrol.Service{Pool: pool, Catalogue: s.catalogue, Stock: stock}).Routes(s.API)
	s.chores = append(s.chores, chore{time.Second, "releasing allocations", func(ctx context.Context) error { return stock.ReleaseDue(ctx, pool) }})

	rusher := rehearsals.NewRusher(s.Rehearsals, s.onLoopback(s.options.Crowd), s.log)
	rusher.Routes(s.API)
	s.workers = append(s.workers, rusher.Run)
	return nil
}

// shareChanges lets nodes tell each other of a changed performance. They have a
// channel of their own, since the hubs' carries every hold.
func (s *Shop) shareChanges() {
	prefix := s.backends.Installation.RedisPrefix + ":nodes"
	publisher := feed.NewPublisher(s.backends.Redis, prefix, s.log)
	listener := feed.Listener{
		Client: s.backends.Redis, Prefix: prefix, Log: s.log,
		OnMessage: func(message wire.Message) { s.catalogue.Forget(db.ParseID(message.To)) },
		// What was missed runs out within a second.
		OnLive: func(bool) {},
	}
	s.catalogue.Nodes, s.catalogue.Maps = publisher, s.publisher
	s.workers = append(s.workers, publisher.Run, listener.Run)
}

// running is a shop that is at work already, and is only given one more port.
type running struct{ *Shop }

func (running) Run(context.Context) {}

// onLoopback gives each rush a port on loopback, with this shop and a hub, so that
// its buyers never leave the machine, whatever the shop listens on and wherever its hubs are.
func (s *Shop) onLoopback(crowd rehearsals.Crowd) rehearsals.Crowd {
	if crowd == nil {
		return nil
	}
	return func(ctx context.Context, plot rehearsals.Plot) (rehearsals.Progress, error) {
		listener, err := Listen("127.0.0.1:0")
		if err != nil {
			return rehearsals.Progress{}, err
		}
		serving, closePort := context.WithCancel(ctx)
		closed := make(chan error, 1)
		go func() {
			closed <- Serve(serving, listener, s.backends, running{s}, NewHub(s.backends, HubOptions{}, s.log))
		}()
		plot.URL = "http://" + listener.Addr().String()
		outcome, err := crowd(ctx, plot)
		closePort()
		return outcome, errors.Join(err, <-closed)
	}
}
