// Package live owns what staff see beside the public seat map: who is paying,
// what each seat sold for and when, and how fast the hall fills. It writes nothing.
package live

import (
	"context"
	"sync"
	"time"

	"parkett/realtime/feed"
	"parkett/server/catalogue"
	"parkett/server/platform/cache"
	"parkett/server/platform/db"
)

const (
	// A node reads a performance at most this often, however many screens show it.
	pollAge     = time.Second
	overviewAge = 3 * time.Second
	// keepFor is how long a reading that nobody asks for stays in memory.
	keepFor = 5 * time.Minute
	// Figures must not wait for a Redis that is down.
	audiencePatience = 200 * time.Millisecond
)

// Service answers the live map's routes.
type Service struct {
	pool      *db.Pool
	catalogue *catalogue.Catalogue
	audience  feed.Audience
	polls     *cache.Cache[int64, *poll]
	overviews *cache.Cache[struct{}, *overview]

	mu   sync.Mutex
	kept map[int64]keptReading
}

type keptReading struct {
	*reading
	usedAt time.Time
}

// New returns a service on pool.
func New(pool *db.Pool, offers *catalogue.Catalogue, audience feed.Audience) *Service {
	s := &Service{pool: pool, catalogue: offers, audience: audience, kept: map[int64]keptReading{}}
	s.polls = cache.New(pollAge, 32, s.loadPoll)
	s.overviews = cache.New(overviewAge, 1, s.loadOverview)
	return s
}

// last returns a performance's latest reading, or an empty one.
func (s *Service) last(id int64) *reading {
	s.mu.Lock()
	defer s.mu.Unlock()
	kept, ok := s.kept[id]
	if !ok {
		return &reading{}
	}
	s.kept[id] = keptReading{kept.reading, time.Now()}
	return kept.reading
}

func (s *Service) readAnew(ctx context.Context, id int64) (*reading, error) {
	next, err := read(ctx, s.pool, id, s.last(id))
	if err != nil {
		return nil, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.kept[id] = keptReading{next, time.Now()}
	return next, nil
}

// Tidy forgets the readings that no screen has asked for lately.
func (s *Service) Tidy(context.Context) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	for id, kept := range s.kept {
		if time.Since(kept.usedAt) > keepFor {
			delete(s.kept, id)
		}
	}
	return nil
}

// viewers returns a function that gives a performance's viewers, or nil when the hubs cannot be heard.
func (s *Service) viewers(ctx context.Context) func(id int64) *int {
	ctx, cancel := context.WithTimeout(ctx, audiencePatience)
	defer cancel()
	counts, err := s.audience.Count(ctx)
	return func(id int64) *int {
		if err != nil {
			return nil
		}
		return new(counts[db.FormatID(id)])
	}
}
