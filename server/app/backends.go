package app

import (
	"context"
	"fmt"

	"parkett/realtime/feed"
	"parkett/server/platform/db"
	"parkett/server/settings"
)

// Backends is one role's connections.
type Backends struct {
	Pool         *db.Pool
	Redis        feed.Client
	Installation settings.Installation
}

// Connect needs PostgreSQL to be up and migrated. Redis may come later.
func Connect(ctx context.Context, databaseURL, redisURL string, options ...db.Option) (*Backends, error) {
	client, err := feed.Dial(redisURL)
	if err != nil {
		return nil, fmt.Errorf("the Redis URL is not valid: %w", err)
	}
	pool, err := db.Open(ctx, databaseURL, options...)
	if err != nil {
		client.Close()
		return nil, err
	}
	backends := &Backends{Pool: pool, Redis: client}
	if err = pool.CheckSchema(ctx); err == nil {
		backends.Installation, err = settings.ReadInstallation(ctx, pool)
	}
	if err != nil {
		backends.Close()
		return nil, err
	}
	return backends, nil
}

// Close ends the connections.
func (b *Backends) Close() {
	b.Redis.Close()
	b.Pool.Close()
}

// Migrate brings a database's schema up to date.
func Migrate(ctx context.Context, databaseURL string) error {
	pool, err := db.Open(ctx, databaseURL)
	if err != nil {
		return err
	}
	defer pool.Close()
	return pool.Migrate(ctx)
}
