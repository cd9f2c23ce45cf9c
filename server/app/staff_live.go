package app

import (
	"time"

	"parkett/realtime/feed"
	"parkett/server/reports/live"
)

func (s *Shop) wireStaffLive() error {
	service := live.New(s.backends.Pool, s.catalogue, feed.Audience{Client: s.backends.Redis, Prefix: s.backends.Installation.RedisPrefix})
	service.Routes(s.API)
	s.chores = append(s.chores, chore{time.Minute, "forgetting unwatched live maps", service.Tidy})
	return nil
}
