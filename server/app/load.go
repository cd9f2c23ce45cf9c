package app

import (
	"context"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"parkett/server/platform/capacity"
	"parkett/server/platform/metrics"
)

// LoadOptions say how much a node takes on.
type LoadOptions struct {
	// Capacity is the default if it is zero.
	Capacity capacity.Limits
}

type loadParts struct {
	confirmed prometheus.Counter
	choreTime *prometheus.HistogramVec
}

// wireLoad comes last, so that it times every chore.
func (s *Shop) wireLoad() error {
	if s.options.Capacity != (capacity.Limits{}) {
		s.API.Limit(s.options.Capacity)
	}
	s.confirmed = prometheus.NewCounter(prometheus.CounterOpts{
		Name: "parkett_orders_confirmed_total", Help: "Orders that this process has confirmed, with those of rehearsals.",
	})
	s.Checkout.OnConfirmed = s.confirmed.Inc
	s.choreTime = metrics.Durations("parkett_chore_seconds", "One round of repeated work, such as sweeping baskets.", "chore")
	for i, c := range s.chores {
		took := s.choreTime.WithLabelValues(c.name)
		s.chores[i].do = func(ctx context.Context) error {
			defer func(start time.Time) { took.Observe(time.Since(start).Seconds()) }(time.Now())
			return c.do(ctx)
		}
	}
	return nil
}
