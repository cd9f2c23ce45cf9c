package app

import (
	"context"
	"log/slog"

	"github.com/jackc/pgx/v5/pgxpool"

	"parkett/realtime/feed"
	"parkett/server/platform/db"
)

// OpenAPI returns the description of every route, as JSON. It needs no backend:
// both clients connect on first use, and wiring uses neither.
func OpenAPI() ([]byte, error) {
	pool, err := pgxpool.New(context.Background(), "")
	if err != nil {
		return nil, err
	}
	client, err := feed.Dial("redis://")
	if err != nil {
		return nil, err
	}
	unused := &Backends{Pool: &db.Pool{Pool: pool}, Redis: client}
	defer unused.Close()
	shop, err := NewShop(unused, demoOptions(), slog.New(slog.DiscardHandler))
	if err != nil {
		return nil, err
	}
	return shop.API.OpenAPI().MarshalJSON()
}
