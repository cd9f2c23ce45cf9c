package feed

import (
	"context"
	"io"

	"github.com/redis/go-redis/v9"
)

// Client is a way to Redis. It hides go-redis's types, which must not appear in any field or method that the shop's
// packages can reach: each such package compiles some 3,000 wrappers for them, which takes longer than all its own code.
type Client struct{ io.Closer }

// Commands returns what go-redis offers on a client. It is no method, for the reason given at Client.
func Commands(client Client) redis.UniversalClient { return client.Closer.(redis.UniversalClient) }

// Listeners counts those who are subscribed to an installation's feed.
func (c Client) Listeners(ctx context.Context, prefix string) (int64, error) {
	counts, err := Commands(c).PubSubNumSub(ctx, channelName(prefix)).Result()
	return counts[channelName(prefix)], err
}
