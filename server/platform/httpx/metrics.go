package httpx

import (
	"cmp"
	"net/http"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humagin"
	"github.com/prometheus/client_golang/prometheus"

	"parkett/server/platform/capacity"
	"parkett/server/platform/metrics"
)

// codeKey is where an exchange keeps the code of the problem that it answered with.
type codeKey struct{}

// counts has only labels that the program itself spells, so no caller can add a series.
type counts struct {
	answers   *prometheus.CounterVec
	durations *prometheus.HistogramVec
}

func newCounts() counts {
	return counts{
		answers: prometheus.NewCounterVec(prometheus.CounterOpts{
			Name: "parkett_requests_total", Help: "Answers by route and outcome: ok, or the error's code.",
		}, []string{"route", "code"}),
		durations: metrics.Durations("parkett_request_seconds", "From a request's headers to its answer, with any wait for a turn.", "route"),
	}
}

// Metrics returns what the router counts.
func (a *API) Metrics() []prometheus.Collector {
	working := metrics.Gauge("parkett_requests_working", "Requests that have a turn.")
	waiting := metrics.Gauge("parkett_requests_waiting", "Requests that wait for a turn.", "class")
	return []prometheus.Collector{a.counts.answers, a.counts.durations, metrics.Reading(func(report metrics.Report) {
		busy, lines := a.turns.Load()
		report(working, float64(busy))
		for class := range capacity.Classes {
			report(waiting, float64(lines[class]), class.String())
		}
	})}
}

func (c counts) observe(route Route) middleware {
	succeeded, duration := c.answers.WithLabelValues(route.ID, "ok"), c.durations.WithLabelValues(route.ID)
	return func(ctx huma.Context, next func(huma.Context)) {
		start, exchange, status := time.Now(), humagin.Unwrap(ctx), http.StatusInternalServerError
		// Deferred, so that a panic is counted too.
		defer func() {
			duration.Observe(time.Since(start).Seconds())
			if status < http.StatusBadRequest {
				succeeded.Inc()
				return
			}
			c.answers.WithLabelValues(route.ID, cmp.Or(exchange.GetString(codeKey{}), internalProblem().Code)).Inc()
		}()
		next(ctx)
		status = exchange.Writer.Status()
	}
}

// noteCode sees every body that huma writes.
func noteCode(ctx huma.Context, _ string, body any) (any, error) {
	if p, ok := body.(*Problem); ok {
		humagin.Unwrap(ctx).Set(codeKey{}, p.Code)
	}
	return body, nil
}
