package app

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"parkett/server/platform/db"
	"parkett/server/platform/jobs"
	"parkett/server/platform/metrics"
	"parkett/server/waitingroom"
)

// scrapeTimeout is how long a scrape waits for the figures that are in the database.
const scrapeTimeout = 2 * time.Second

// PrivatePort serves metrics and profiles. The zero value is a port that is off.
type PrivatePort struct {
	listener net.Listener
	server   *http.Server
}

// ListenPrivately opens the private port, unless address is empty.
func ListenPrivately(address string) (*PrivatePort, error) {
	if address == "" {
		return &PrivatePort{}, nil
	}
	listener, err := listen(address, "--metrics-listen")
	return &PrivatePort{listener: listener}, err
}

// Serve starts to answer with the roles' figures, until Close.
func (p *PrivatePort) Serve(log *slog.Logger, roles ...Role) {
	if p.listener == nil {
		return
	}
	var figures []prometheus.Collector
	for _, role := range roles {
		figures = append(figures, role.Metrics()...)
	}
	p.server = &http.Server{Handler: metrics.Handler(figures...), ReadHeaderTimeout: 10 * time.Second, IdleTimeout: 2 * time.Minute}
	go p.server.Serve(p.listener) //nolint:errcheck // it ends only when it is closed
	log.Info("serving metrics and profiles", "url", fmt.Sprintf("http://%s/metrics", p.listener.Addr()))
}

// Close frees the port.
func (p *PrivatePort) Close() {
	if p.server != nil {
		p.server.Close()
	}
	if p.listener != nil {
		p.listener.Close()
	}
}

// Metrics implements Role.
func (s *Shop) Metrics() []prometheus.Collector {
	return append(s.API.Metrics(), s.confirmed, s.choreTime, poolMetrics("serve", s.backends.Pool), storedMetrics(s.backends.Pool))
}

// storedMetrics are the whole installation's, and so the same on every node.
func storedMetrics(pool *db.Pool) metrics.Reading {
	up := metrics.Gauge("parkett_database_up", "1 if PostgreSQL answered this scrape in time. If not, the figures kept there are left out.")
	queue := metrics.Gauge("parkett_queue_people", "People in waiting rooms, and those let in who are shopping.", "state")
	backlog := metrics.Gauge("parkett_jobs", "Jobs that are not done, and those given up (discarded).", "lane", "state")
	return func(report metrics.Report) {
		ctx, cancel := context.WithTimeout(context.Background(), scrapeTimeout)
		defer cancel()
		backlogs, err := jobs.Backlogs(ctx, pool)
		for _, b := range backlogs {
			report(backlog, float64(b.Jobs), b.Lane, b.State)
		}
		waiting, active, unread := waitingroom.Lengths(ctx, pool)
		if unread == nil {
			report(queue, float64(waiting), "waiting")
			report(queue, float64(active), "active")
		}
		report(up, metrics.OneIf(err == nil && unread == nil))
	}
}

func poolMetrics(role string, pool *db.Pool) metrics.Reading {
	connections := metrics.Gauge("parkett_pool_connections", "Connections to PostgreSQL that are busy or idle.", "role", "state")
	size := metrics.Gauge("parkett_pool_size", "The most connections that the pool opens.", "role")
	waits := metrics.Counter("parkett_pool_waits_total", "Times that no connection was idle.", "role")
	waited := metrics.Counter("parkett_pool_wait_seconds_total", "Time spent waiting for a connection.", "role")
	return func(report metrics.Report) {
		stat := pool.Stat()
		report(connections, float64(stat.AcquiredConns()), role, "busy")
		report(connections, float64(stat.IdleConns()), role, "idle")
		report(size, float64(stat.MaxConns()), role)
		report(waits, float64(stat.EmptyAcquireCount()), role)
		report(waited, stat.EmptyAcquireWaitTime().Seconds(), role)
	}
}

// hubMetrics is the part of the hub role that has to exist before the hub does.
type hubMetrics struct {
	pool   *db.Pool
	sweeps *prometheus.HistogramVec
}

func newHubMetrics(pool *db.Pool) hubMetrics {
	sweeps := metrics.Durations("parkett_hub_sweep_seconds", "One round of writes to the viewers of a performance or a waiting room.")
	sweeps.WithLabelValues()
	return hubMetrics{pool: pool, sweeps: sweeps}
}

func (m hubMetrics) noteSweep(took time.Duration, _ int) {
	m.sweeps.WithLabelValues().Observe(took.Seconds())
}

// Metrics implements Role.
func (h Hub) Metrics() []prometheus.Collector {
	connections := metrics.Gauge("parkett_hub_connections", "Open sockets.")
	rooms := metrics.Gauge("parkett_hub_performances", "Performances that someone watches.")
	live := metrics.Gauge("parkett_hub_feed_live", "1 while Redis brings the changes, 0 while maps follow the database.")
	reads := metrics.Counter("parkett_hub_reads_total", "Whole reads of a performance's seats.")
	frames := metrics.Counter("parkett_hub_frames_total", "Updates written, one for each viewer.")
	return []prometheus.Collector{h.sweeps, poolMetrics("hub", h.pool), metrics.Reading(func(report metrics.Report) {
		stats := h.Stats()
		report(connections, float64(stats.Connections))
		report(rooms, float64(stats.Rooms))
		report(live, metrics.OneIf(stats.FeedLive))
		report(reads, float64(stats.Reads))
		report(frames, float64(stats.Frames))
	})}
}
