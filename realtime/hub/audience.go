package hub

import (
	"context"
	"crypto/rand"
	"time"

	"parkett/realtime/feed"
)

const (
	reportInterval = time.Second
	reportLife     = 5 * time.Second
)

// keepReporting tells the shop how many watch each performance, until ctx ends.
func (h *Hub) keepReporting(ctx context.Context) {
	audience, id := feed.Audience{Client: h.config.Redis, Prefix: h.config.Prefix}, rand.Text()
	ticker := time.NewTicker(reportInterval)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
		case <-ctx.Done():
			return
		}
		// The listener logs an outage, and the next report makes up for a lost one.
		if h.feedLive.Load() {
			_ = audience.Report(ctx, id, h.viewersByPerformance(), reportLife)
		}
	}
}

func (h *Hub) viewersByPerformance() map[string]int {
	h.mu.Lock()
	defer h.mu.Unlock()
	viewers := make(map[string]int, len(h.rooms))
	for id, r := range h.rooms {
		if count := r.viewers.Load(); count > 0 {
			viewers[id] = int(count)
		}
	}
	return viewers
}
