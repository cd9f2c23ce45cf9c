// Package feed owns the path from the shop to the hubs through Redis pub/sub.
// It promises nothing: a message may be lost or repeated, and the hub's check
// against the database makes up for that.
package feed

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	neturl "net/url"
	"strings"
	"time"

	"github.com/redis/go-redis/v9"
	"github.com/redis/go-redis/v9/maintnotifications"
)

const redisTimeout = time.Second

// go-redis logs every failed dial, through one logger for the whole process
// that is only safe to replace before any client runs. The publisher and the
// listener report each outage once instead.
func init() { redis.SetLogger(debugLogger{}) }

type debugLogger struct{}

func (debugLogger) Printf(ctx context.Context, format string, args ...any) {
	if slog.Default().Enabled(ctx, slog.LevelDebug) {
		slog.DebugContext(ctx, fmt.Sprintf(format, args...))
	}
}

// Dial returns a client for a redis://, rediss:// or unix:// URL, with short time-outs
// unless the URL sets its own. With master_name in its query the URL names a Sentinel,
// and the client follows the master. It connects only when first used.
func Dial(url string) (Client, error) {
	url = strings.TrimSpace(url)
	if parsed, err := neturl.Parse(url); err == nil && parsed.Query().Has("master_name") {
		return dialSentinel(url)
	}
	options, err := redis.ParseURL(url)
	if err != nil {
		// A url.Error quotes the whole URL, password included.
		if quoting, ok := errors.AsType[*neturl.Error](err); ok {
			err = quoting.Err
		}
		return Client{}, fmt.Errorf("the Redis URL should look like redis://host:6379: %w", err)
	}
	options.DialTimeout = cmp.Or(options.DialTimeout, redisTimeout)
	options.ReadTimeout = cmp.Or(options.ReadTimeout, redisTimeout)
	options.WriteTimeout = cmp.Or(options.WriteTimeout, redisTimeout)
	options.PoolTimeout = cmp.Or(options.PoolTimeout, redisTimeout)
	// One retry replaces a pooled connection that died with an earlier Redis.
	options.MaxRetries = cmp.Or(options.MaxRetries, 1)
	options.Protocol = cmp.Or(options.Protocol, 2)
	options.DialerRetries = 1
	options.ContextTimeoutEnabled = true
	options.DisableIdentity = true
	options.MaintNotificationsConfig = &maintnotifications.Config{Mode: maintnotifications.ModeDisabled}
	return Client{redis.NewClient(options)}, nil
}

func dialSentinel(url string) (Client, error) {
	options, err := redis.ParseFailoverURL(url)
	if err == nil && (options.MasterName == "" || options.ReplicaOnly || options.RouteByLatency || options.RouteRandomly) {
		err = errors.New("it must name a master, and use no replica")
	}
	if err != nil {
		return Client{}, fmt.Errorf("a Sentinel's URL should look like redis://host:26379?master_name=NAME&addr=other:26379: %w", err)
	}
	for _, timeout := range []*time.Duration{&options.DialTimeout, &options.ReadTimeout, &options.WriteTimeout, &options.PoolTimeout} {
		*timeout = cmp.Or(*timeout, redisTimeout)
	}
	options.MaxRetries, options.Protocol = cmp.Or(options.MaxRetries, 1), cmp.Or(options.Protocol, 2)
	options.DialerRetries, options.ContextTimeoutEnabled, options.DisableIdentity = 1, true, true
	return Client{redis.NewFailoverClient(options)}, nil
}

// channelName is the one channel of an installation. Every hub hears every
// change, so a new room has no subscription to wait for or to race against.
func channelName(prefix string) string {
	return strings.TrimSuffix(prefix, ":") + ":feed"
}
