package rig

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"parkett/server/platform/localstack"
)

const (
	startTimeout = 2 * time.Minute
	// Below the range that systems give to outgoing connections, so that none takes a port while its process is down.
	firstPort, ports = 20_000, 12_000
	portTries        = 20
)

// Process is one serve or hub.
type Process struct {
	URL, MetricsURL string
	// Log is the file that has its output.
	Log string

	program, role string
	env           []string

	mu      sync.Mutex
	running *localstack.Companion // nil while down
}

// Serve starts a shop that pays in the sandbox, exempts loopback from the limits
// per network, and leaves its mail in the outbox. env has further variables as
// NAME=value, which win over the rig's own.
func (r *Rig) Serve(ctx context.Context, env ...string) (*Process, error) {
	return r.launch(ctx, "serve", append([]string{"PARKETT_PAYMENT_PROVIDER=sandbox", "PARKETT_EXEMPT_NETWORKS=127.0.0.0/8"}, env...))
}

// Hub starts a hub, with env as for Serve.
func (r *Rig) Hub(ctx context.Context, env ...string) (*Process, error) {
	return r.launch(ctx, "hub", env)
}

func (r *Rig) launch(ctx context.Context, role string, env []string) (_ *Process, err error) {
	for range portTries {
		port := firstPort + rand.IntN(ports)
		public, private := fmt.Sprintf("127.0.0.1:%d", port), fmt.Sprintf("127.0.0.1:%d", port+1)
		p := &Process{
			URL: "http://" + public, MetricsURL: "http://" + private, Log: filepath.Join(r.Dir, fmt.Sprintf("%s-%d.log", role, port)),
			program: r.program, role: role,
			env: append(r.environment(env...), "PARKETT_LISTEN="+public, "PARKETT_METRICS_LISTEN="+private),
		}
		if err = p.Start(ctx); err == nil {
			r.mu.Lock()
			defer r.mu.Unlock()
			r.processes = append(r.processes, p)
			return p, nil
		}
		if !strings.Contains(err.Error(), "already in use") {
			break
		}
	}
	return nil, err
}

// Start starts a process that is down, on the same ports, and returns once it takes requests.
func (p *Process) Start(ctx context.Context) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.running != nil {
		return errors.New("the process is running already")
	}
	started, err := localstack.StartCompanion(p.program, []string{p.role}, p.env, p.Log)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, startTimeout)
	defer cancel()
	// It says this once it has its ports and has reached PostgreSQL. A probe of the port could be answered by a stranger.
	if err := started.Await(ctx, func(context.Context) bool { return started.HasSaid("address=" + p.URL + "\n") }); err != nil {
		_ = started.Kill() // fails only if it has ended already
		return err
	}
	p.running = started
	return nil
}

// PID is the process's id, or 0 while it is down.
func (p *Process) PID() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.running == nil {
		return 0
	}
	return p.running.PID()
}

// Stop ends the process in order. It does nothing to one that was stopped or killed.
func (p *Process) Stop() error { return p.end((*localstack.Companion).Stop) }

// Kill is kill -9. It does nothing to one that was stopped or killed, and reports one that has died by itself.
func (p *Process) Kill() error { return p.end((*localstack.Companion).Kill) }

func (p *Process) end(how func(*localstack.Companion) error) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	running := p.running
	if p.running = nil; running == nil {
		return nil
	}
	return how(running)
}
