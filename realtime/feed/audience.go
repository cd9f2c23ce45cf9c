package feed

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/redis/go-redis/v9"
)

// ErrNoHub says that no hub has reported lately, so the audience is not known.
var ErrNoHub = errors.New("no hub has reported its viewers")

// Audience is where the hubs leave their numbers of viewers for the shop. Each
// hub has a key of its own, which expires, so a hub that dies stops counting.
type Audience struct {
	Client Client
	Prefix string
}

// hubsKey names the set of the hubs' keys, which spares a reader a scan of all Redis.
func (a Audience) hubsKey() string { return strings.TrimSuffix(a.Prefix, ":") + ":audience" }

// Report replaces one hub's viewers, by performance. They count for keepFor, which is at least a second.
func (a Audience) Report(ctx context.Context, hubID string, viewers map[string]int, keepFor time.Duration) error {
	encoded, err := json.Marshal(viewers)
	if err != nil {
		return err
	}
	key := a.hubsKey() + ":" + hubID
	_, err = Commands(a.Client).Pipelined(ctx, func(pipe redis.Pipeliner) error {
		pipe.Set(ctx, key, encoded, keepFor)
		pipe.SAdd(ctx, a.hubsKey(), key)
		pipe.Expire(ctx, a.hubsKey(), keepFor)
		return nil
	})
	return err
}

// Count adds up the viewers of each performance over all hubs.
func (a Audience) Count(ctx context.Context) (map[string]int, error) {
	keys, err := Commands(a.Client).SMembers(ctx, a.hubsKey()).Result()
	if err != nil {
		return nil, err
	}
	if len(keys) == 0 {
		return nil, ErrNoHub
	}
	reports, err := Commands(a.Client).MGet(ctx, keys...).Result()
	if err != nil {
		return nil, err
	}
	total := map[string]int{}
	for i, report := range reports {
		encoded, alive := report.(string)
		if !alive {
			// A hub that was only late puts itself back with its next report.
			Commands(a.Client).SRem(ctx, a.hubsKey(), keys[i])
			continue
		}
		var viewers map[string]int
		if err := json.Unmarshal([]byte(encoded), &viewers); err != nil {
			return nil, fmt.Errorf("the report in %s: %w", keys[i], err)
		}
		for id, count := range viewers {
			total[id] += count
		}
	}
	return total, nil
}
