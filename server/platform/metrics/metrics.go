// Package metrics owns the private port, with Prometheus metrics and Go's
// profiles, and the short ways to describe a figure.
package metrics

import (
	"net/http"
	"net/http/pprof"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

// Handler answers /metrics with the figures given and the process's own, and /debug/pprof/.
// It asks nobody who they are, so it must never share a port with the shop.
func Handler(figures ...prometheus.Collector) http.Handler {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	registry.MustRegister(figures...)
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(registry, promhttp.HandlerOpts{MaxRequestsInFlight: 8}))
	// pprof.Cmdline is left out, since a flag may hold a password.
	mux.HandleFunc("GET /debug/pprof/", pprof.Index)
	mux.HandleFunc("GET /debug/pprof/profile", pprof.Profile)
	mux.HandleFunc("GET /debug/pprof/trace", pprof.Trace)
	return mux
}

// Durations returns a histogram of seconds, from a millisecond up.
func Durations(name, help string, labels ...string) *prometheus.HistogramVec {
	return prometheus.NewHistogramVec(prometheus.HistogramOpts{
		Name: name, Help: help, Buckets: []float64{.001, .005, .01, .025, .05, .1, .25, .5, 1, 2.5, 10},
	}, labels)
}

// Figure describes something that is read when Prometheus asks.
type Figure struct {
	desc *prometheus.Desc
	kind prometheus.ValueType
}

// Gauge describes a figure that goes up and down.
func Gauge(name, help string, labels ...string) Figure {
	return Figure{prometheus.NewDesc(name, help, labels, nil), prometheus.GaugeValue}
}

// Counter describes a figure that only grows.
func Counter(name, help string, labels ...string) Figure {
	return Figure{prometheus.NewDesc(name, help, labels, nil), prometheus.CounterValue}
}

// Report gives a figure's present value, with a value for each of its labels.
type Report func(figure Figure, value float64, labels ...string)

// Reading is called at each scrape, and reports the figures that it can.
type Reading func(Report)

// Describe names nothing, which lets a reading leave figures out.
func (Reading) Describe(chan<- *prometheus.Desc) {}

// Collect implements prometheus.Collector.
func (read Reading) Collect(out chan<- prometheus.Metric) {
	read(func(figure Figure, value float64, labels ...string) {
		out <- prometheus.MustNewConstMetric(figure.desc, figure.kind, value, labels...)
	})
}

// OneIf is a yes or no as a gauge has it.
func OneIf(yes bool) float64 {
	if yes {
		return 1
	}
	return 0
}
