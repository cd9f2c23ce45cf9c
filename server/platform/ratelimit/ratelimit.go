// Package ratelimit owns how often something may be tried: counted in Redis for
// all nodes, and by each process while Redis does not answer.
package ratelimit

import (
	"context"
	"crypto/sha256"
	"fmt"
	"net/netip"
	"sync"
	"time"

	"github.com/go-redis/redis_rate/v10"
	"github.com/hashicorp/golang-lru/v2/simplelru"
	"golang.org/x/time/rate"

	"parkett/realtime/feed"
	"parkett/server/platform/fault"
)

const (
	localKeys = 50_000
	// After a failure Redis is left alone this long, so that not every request waits for its time-out.
	redisRest = 5 * time.Second
)

// Limit allows Count tries at once, and as many again in each Period.
type Limit struct {
	Name   string
	Count  int
	Period time.Duration
}

// Limiter counts tries.
type Limiter struct {
	// A function and not the library's type, for the reason given at feed.Client.
	shared func(context.Context, string, redis_rate.Limit) (*redis_rate.Result, error)
	prefix string

	mu       sync.Mutex
	local    *simplelru.LRU[string, *rate.Limiter]
	failedAt time.Time
}

// New returns a limiter whose keys in Redis carry prefix.
func New(client feed.Client, prefix string) *Limiter {
	local, _ := simplelru.NewLRU[string, *rate.Limiter](localKeys, nil) // fails only for a size below 1
	return &Limiter{shared: redis_rate.NewLimiter(feed.Commands(client)).Allow, prefix: prefix, local: local}
}

// Take counts one try by who, or refuses it with rate_limited.
func (l *Limiter) Take(ctx context.Context, limit Limit, who string) error {
	// Hashed, so that Redis holds nobody's address.
	key := fmt.Sprintf("%s:%s:%x", l.prefix, limit.Name, sha256.Sum256([]byte(who)))
	wait, counted := l.takeShared(ctx, limit, key)
	if !counted {
		wait = l.takeLocal(limit, key)
	}
	if wait <= 0 {
		return nil
	}
	refusal := fault.New(fault.TooMany, "rate_limited", "Too many tries: the limit is %d in %s.", limit.Count, limit.Period)
	refusal.RetryAfter = wait
	return refusal.With(fault.Facts{Max: limit.Count})
}

func (l *Limiter) takeShared(ctx context.Context, limit Limit, key string) (wait time.Duration, counted bool) {
	l.mu.Lock()
	resting := time.Since(l.failedAt) < redisRest
	l.mu.Unlock()
	if resting {
		return 0, false
	}
	// A caller who hangs up must not look like an outage.
	result, err := l.shared(context.WithoutCancel(ctx), key, redis_rate.Limit{Rate: limit.Count, Burst: limit.Count, Period: limit.Period})
	if err != nil {
		l.mu.Lock()
		defer l.mu.Unlock()
		l.failedAt = time.Now()
		return 0, false
	}
	return result.RetryAfter, true
}

func (l *Limiter) takeLocal(limit Limit, key string) time.Duration {
	l.mu.Lock()
	defer l.mu.Unlock()
	bucket, known := l.local.Get(key)
	if !known {
		bucket = rate.NewLimiter(rate.Every(limit.Period/time.Duration(limit.Count)), limit.Count)
		l.local.Add(key, bucket)
	}
	turn := bucket.Reserve()
	wait := turn.Delay()
	if wait > 0 {
		turn.Cancel()
	}
	return wait
}

// Network names the caller at an address. One IPv6 subscriber has a whole /64.
func Network(address netip.Addr) string {
	if address.Is6() {
		return netip.PrefixFrom(address, 64).Masked().String()
	}
	return address.String()
}
