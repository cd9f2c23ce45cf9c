// Package cache owns the short memory that lets a crowd share one database read.
package cache

import (
	"context"
	"fmt"
	"runtime/debug"
	"sync"
	"time"
)

const loadTimeout = 10 * time.Second

// Cache loads values by key, one load for a key at a time. Errors are not kept.
type Cache[K comparable, V any] struct {
	maxAge   time.Duration
	capacity int
	load     func(context.Context, K) (V, error)

	mu      sync.Mutex
	entries map[K]*entry[V]
}

type entry[V any] struct {
	began time.Time
	done  chan struct{}
	value V
	err   error
}

// New returns a cache of at most capacity values. With a maxAge of zero, callers
// share a load only if it began after they asked, so each sees its own writes.
func New[K comparable, V any](maxAge time.Duration, capacity int, load func(context.Context, K) (V, error)) *Cache[K, V] {
	return &Cache[K, V]{maxAge: maxAge, capacity: capacity, load: load, entries: map[K]*entry[V]{}}
}

// Get returns a value whose load began at most maxAge before the call.
func (c *Cache[K, V]) Get(ctx context.Context, key K) (V, error) {
	oldest := time.Now().Add(-c.maxAge)
	for {
		e := c.entry(ctx, key, oldest)
		select {
		case <-ctx.Done():
			var none V
			return none, ctx.Err()
		case <-e.done:
			if !e.began.Before(oldest) {
				return e.value, e.err
			}
		}
	}
}

// Peek returns the key's value if it is loaded, however old, and loads nothing.
func (c *Cache[K, V]) Peek(key K) (value V, ok bool) { return c.peek(key, time.Time{}) }

func (c *Cache[K, V]) peek(key K, oldest time.Time) (value V, ok bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if e := c.entries[key]; e != nil {
		select {
		case <-e.done:
			return e.value, e.err == nil && !e.began.Before(oldest)
		default:
		}
	}
	return value, false
}

// Fresh returns what Get would, if that needs no load.
func (c *Cache[K, V]) Fresh(key K) (value V, ok bool) { return c.peek(key, time.Now().Add(-c.maxAge)) }

// Forget makes the next Get of a key start a load of its own.
func (c *Cache[K, V]) Forget(key K) {
	c.mu.Lock()
	defer c.mu.Unlock()
	delete(c.entries, key)
}

// entry returns the key's load under way or recent enough, or starts one.
func (c *Cache[K, V]) entry(ctx context.Context, key K, oldest time.Time) *entry[V] {
	c.mu.Lock()
	defer c.mu.Unlock()
	if e := c.entries[key]; e != nil {
		select {
		case <-e.done:
			if e.err == nil && !e.began.Before(oldest) {
				return e
			}
		default:
			return e
		}
	}
	e := &entry[V]{began: time.Now(), done: make(chan struct{})}
	c.entries[key] = e
	go func() {
		defer close(e.done)
		e.value, e.err = c.loadApart(ctx, key)
		c.settle(key, e)
	}()
	return e
}

// loadApart runs off any request's goroutine, where a panic would end the process.
func (c *Cache[K, V]) loadApart(ctx context.Context, key K) (_ V, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("a load panicked: %v\n%s", cause, debug.Stack())
		}
	}()
	// Others wait for this load, so it must outlive the caller who began it.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), loadTimeout)
	defer cancel()
	return c.load(ctx, key)
}

// settle makes room only for a load that succeeded, so that asking for keys
// that do not exist cannot push out those that do.
func (c *Cache[K, V]) settle(key K, e *entry[V]) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if e.err != nil {
		if c.entries[key] == e {
			delete(c.entries, key)
		}
		return
	}
	for other := range c.entries {
		if len(c.entries) <= c.capacity {
			break
		}
		if other != key {
			delete(c.entries, other)
		}
	}
}
