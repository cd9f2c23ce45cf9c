package app

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"sync"
	"syscall"
	"time"

	"github.com/prometheus/client_golang/prometheus"
)

const drainTimeout = 10 * time.Second

// Role is the shop or the hub.
type Role interface {
	// Mount adds the role's routes.
	Mount(*http.ServeMux)
	// Run does the role's background work until ctx ends.
	Run(ctx context.Context)
	// Metrics returns the figures that the private port shows.
	Metrics() []prometheus.Collector
}

// Listen opens a port, or says plainly why it cannot.
func Listen(address string) (net.Listener, error) { return listen(address, "--listen") }

func listen(address, flag string) (net.Listener, error) {
	listener, err := net.Listen("tcp", address)
	switch {
	case errors.Is(err, syscall.EADDRINUSE):
		return nil, fmt.Errorf("%s is already in use: stop the program that listens there, or choose another port with %s", address, flag)
	case err != nil:
		return nil, fmt.Errorf("cannot listen on %q (the form of %s is HOST:PORT): %w", address, flag, err)
	}
	return listener, nil
}

// Serve runs roles on one port until ctx ends, then lets requests under way finish.
func Serve(ctx context.Context, listener net.Listener, backends *Backends, roles ...Role) error {
	return ServeBehindProxy(ctx, listener, backends, 0, roles...)
}

// ServeBehindProxy is Serve that gives notice. Once ctx has ended it serves on for stopDelay, but fails its probes
// and closes each connection after its answer. A proxy cannot repeat a write that it sent just as a connection closed.
func ServeBehindProxy(ctx context.Context, listener net.Listener, backends *Backends, stopDelay time.Duration, roles ...Role) error {
	// The background outlives the requests, so that what they commit last is still published.
	background, stopBackground := context.WithCancel(context.WithoutCancel(ctx))
	var group sync.WaitGroup
	defer group.Wait()
	defer stopBackground()

	mux := http.NewServeMux()
	mountProbes(mux, backends)
	for _, role := range roles {
		role.Mount(mux)
		group.Go(func() { role.Run(background) })
	}
	server := &http.Server{
		Handler: givingNotice(ctx, mux), MaxHeaderBytes: 32 << 10,
		ReadHeaderTimeout: 10 * time.Second, ReadTimeout: time.Minute, WriteTimeout: time.Minute, IdleTimeout: 2 * time.Minute,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	time.Sleep(stopDelay)
	drain, cancel := context.WithTimeout(background, drainTimeout)
	defer cancel()
	if server.Shutdown(drain) != nil {
		return server.Close()
	}
	return nil
}

func givingNotice(running context.Context, next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if running.Err() != nil {
			w.Header().Set("Connection", "close")
			if r.URL.Path == "/healthz" || r.URL.Path == "/readyz" {
				http.Error(w, "stopping", http.StatusServiceUnavailable)
				return
			}
		}
		next.ServeHTTP(w, r)
	})
}

// mountProbes adds the two routes that anyone may call on any role. Readiness
// ignores Redis, since the shop sells without it.
func mountProbes(mux *http.ServeMux, backends *Backends) {
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "ok\n") })
	mux.HandleFunc("GET /readyz", func(w http.ResponseWriter, r *http.Request) {
		ctx, cancel := context.WithTimeout(r.Context(), 2*time.Second)
		defer cancel()
		if backends.Pool.Ping(ctx) != nil {
			http.Error(w, "PostgreSQL does not answer", http.StatusServiceUnavailable)
			return
		}
		_, _ = io.WriteString(w, "ok\n")
	})
}
