package hubs

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"

	"parkett/loadtest/rig"
	"parkett/realtime/feed"
	"parkett/realtime/wire"
)

// stock is a fanout.Seller without a shop. It does what the shop does to a seat:
// it commits the change in PostgreSQL, and then publishes it on Redis.
type stock struct {
	pool      *pgxpool.Pool
	publisher *feed.Publisher
	close     func()

	id, redisPrefix string
	seatCount       int
	seats           []int
}

// openStock takes the largest performance that has the most free seats.
func openStock(ctx context.Context, installation *rig.Rig) (_ *stock, err error) {
	s := &stock{}
	config, err := pgxpool.ParseConfig(installation.DatabaseURL)
	if err != nil {
		return nil, err
	}
	// As many as a shop has, so that one slow commit holds up no others.
	config.MaxConns = 16
	if s.pool, err = pgxpool.NewWithConfig(ctx, config); err != nil {
		return nil, err
	}
	err = s.pool.QueryRow(ctx, `
		SELECT performance_id::text, count(*), array_agg(seat ORDER BY seat) FILTER (WHERE state = 0),
		       (SELECT 'parkett:' || id FROM installation)
		FROM seats GROUP BY performance_id
		ORDER BY count(*) DESC, count(*) FILTER (WHERE state = 0) DESC, performance_id LIMIT 1`,
	).Scan(&s.id, &s.seatCount, &s.seats, &s.redisPrefix)
	if err != nil {
		s.pool.Close()
		return nil, err
	}
	client, err := feed.Dial(installation.RedisURL)
	if err != nil {
		s.pool.Close()
		return nil, err
	}
	s.publisher = feed.NewPublisher(client, s.redisPrefix, slog.Default())
	publishing, stop := context.WithCancel(ctx)
	var running sync.WaitGroup
	running.Go(func() { s.publisher.Run(publishing) })
	s.close = func() {
		stop()
		running.Wait()
		_ = client.Close()
		s.pool.Close()
	}
	return s, nil
}

func (s *stock) PerformanceID() string { return s.id }

func (s *stock) Seats() []int { return s.seats }

func (s *stock) Set(ctx context.Context, seat int, state wire.State) error {
	change := wire.SeatChange{Seat: seat, State: state}
	err := s.pool.QueryRow(ctx, `
		UPDATE seats SET state = $3, version = version + 1, owner = CASE WHEN $3::smallint = 1 THEN gen_random_uuid() END
		WHERE performance_id = $1 AND seat = $2 RETURNING version`, s.id, seat, int16(state),
	).Scan(&change.Version)
	if err == nil {
		s.publisher.Seats(s.id, []wire.SeatChange{change})
	}
	return err
}

func (s *stock) States(ctx context.Context) ([]wire.State, error) {
	var numbers []int16
	err := s.pool.QueryRow(ctx, `SELECT array_agg(state ORDER BY seat) FROM seats WHERE performance_id = $1`, s.id).Scan(&numbers)
	states := make([]wire.State, len(numbers))
	for seat, number := range numbers {
		states[seat] = wire.State(number)
	}
	return states, err
}

// churn holds and releases seats at the rate until ctx ends. Every change that it begins is published.
func (s *stock) churn(ctx context.Context, rate int) error {
	lasting, began := context.WithoutCancel(ctx), time.Now()
	states, err := s.States(lasting)
	for change := 0; err == nil && ctx.Err() == nil; change++ {
		time.Sleep(time.Duration(change)*time.Second/time.Duration(rate) - time.Since(began))
		seat := s.seats[change%len(s.seats)]
		states[seat] = wire.Held - states[seat]
		err = s.Set(lasting, seat, states[seat])
	}
	return err
}
