package hub

import (
	"cmp"
	"context"
	"log/slog"
	"net/http"
	"time"

	"parkett/realtime/feed"
	"parkett/realtime/wire"
)

// Source is the truth about seats. It must see every commit that has been
// published, so it cannot be a lagging replica.
type Source interface {
	// Seats reads a performance at one instant.
	// It returns wire.ErrUnknownPerformance for any id that names none.
	Seats(ctx context.Context, performanceID string) (wire.Seats, error)
	// VersionSums returns the sum of each performance's seat versions, leaving out unknown ids.
	VersionSums(ctx context.Context, performanceIDs []string) (map[string]int64, error)
	// Differences cuts a performance into blocks of blockSeats seats, and returns
	// at one instant the seats of each block whose sum of versions is not the one in sums.
	Differences(ctx context.Context, performanceID string, blockSeats int, sums []int64) ([]wire.SeatChange, error)
}

// Config is what a hub needs. Source, Redis and Secret are required; for the
// rest, zero means the default.
type Config struct {
	Source Source
	Redis  feed.Client
	// Prefix keeps installations that share a Redis apart.
	Prefix string
	// Secret verifies socket tokens.
	Secret []byte
	Log    *slog.Logger
	// Queues returns the frames of waiting rooms, leaving out unknown ids. One
	// call serves all that are watched. Without it no waiting room exists.
	Queues func(ctx context.Context, ids []string) (map[string]wire.QueueFrame, error)
	// OnSweep is told of each round of writes to a performance's or a waiting
	// room's viewers. It must be quick, and may be called from several goroutines.
	OnSweep func(took time.Duration, frames int)
	// AllowOrigin says whether the page that asks may connect. Without it any may.
	AllowOrigin func(*http.Request) bool
	// Network returns the name under which a caller's sockets are counted, or "" for one who has no cap.
	Network func(*http.Request) string

	// QueueInterval is how often Queues is called: 1 s.
	QueueInterval time.Duration
	// CheckInterval is how often watched performances are compared with Source:
	// 2 s, and a quarter of that while Redis or Source is down.
	CheckInterval time.Duration
	// SourceTimeout bounds a call to Source or Queues, with its wait for a turn: 4 s.
	SourceTimeout time.Duration
	// ConnectTimeout is the time from the upgrade to a valid connect packet: 10 s.
	ConnectTimeout time.Duration
	// PingInterval is the time from a pong to the next ping: 15 s.
	PingInterval time.Duration
	// PingTimeout is the time allowed for a pong: 15 s.
	PingTimeout time.Duration
	// MaxConnections bounds the open sockets: 20,000.
	MaxConnections int
	// MaxPerNetwork bounds the open sockets of one Network: 200.
	MaxPerNetwork int
	// MaxRooms bounds the performances watched at once, and likewise the waiting rooms: 4,096.
	MaxRooms int
}

const (
	maxWatches      = 32
	maxIDBytes      = 128
	maxMessageBytes = 4096
	maxQueuedBytes  = 1 << 20
	// A connection may send messageBurst messages at once, and then one each messageSpacing.
	messageBurst   = 256
	messageSpacing = 20 * time.Millisecond
	// First reads and repairs take turns separately, so that watches of made-up
	// ids cannot keep open maps from healing.
	concurrentLoads   = 4
	concurrentRepairs = 2
)

func (c Config) withDefaults() Config {
	c.Log = cmp.Or(c.Log, slog.Default())
	if c.Queues == nil {
		c.Queues = func(context.Context, []string) (map[string]wire.QueueFrame, error) { return nil, nil }
	}
	if c.AllowOrigin == nil {
		c.AllowOrigin = func(*http.Request) bool { return true }
	}
	if c.Network == nil {
		c.Network = func(*http.Request) string { return "" }
	}
	c.MaxPerNetwork = cmp.Or(c.MaxPerNetwork, 200)
	c.QueueInterval = cmp.Or(c.QueueInterval, time.Second)
	c.CheckInterval = cmp.Or(c.CheckInterval, 2*time.Second)
	c.SourceTimeout = cmp.Or(c.SourceTimeout, 4*time.Second)
	c.ConnectTimeout = cmp.Or(c.ConnectTimeout, 10*time.Second)
	c.PingInterval = cmp.Or(c.PingInterval, 15*time.Second)
	c.PingTimeout = cmp.Or(c.PingTimeout, 15*time.Second)
	c.MaxConnections = cmp.Or(c.MaxConnections, 20_000)
	c.MaxRooms = cmp.Or(c.MaxRooms, 4096)
	return c
}
