package hubs

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"parkett/loadtest/fanout"
	"parkett/loadtest/rig"
	"parkett/loadtest/viewer/link"
)

const oneCore = "GOMAXPROCS=1"

// crowd gives each server in turn one core, the same viewers and the same changes.
func (r *round) crowd(ctx context.Context, number int) (err error) {
	cores, err := reserveCore()
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, cores.release()) }()
	contestants := []func(context.Context) error{
		func(ctx context.Context) error { return r.hubAndRestart(ctx, cores) },
		func(ctx context.Context) error { return r.hubWithStalled(ctx, cores) },
	}
	for _, p := range []peer{barePeer, socketIOPeer, centrifugePeer} {
		contestants = append(contestants, func(ctx context.Context) error { return r.peer(ctx, cores, p) })
	}
	if err := inRotation(ctx, number, contestants...); err != nil {
		return err
	}
	f := r.figures
	f["cpuToBare"] = f["hubMicrosPerFrame"] / f["bareMicrosPerFrame"]
	f["cpuToSocketIO"] = f["hubMicrosPerFrame"] / f["socketIOMicrosPerFrame"]
	f["cpuToCentrifuge"] = f["hubMicrosPerFrame"] / f["centrifugeMicrosPerFrame"]
	f["stalledP99Ratio"] = f["stalledP99Ms"] / f["hubP99Ms"]
	return nil
}

// server is a running contestant. Its name begins the names of its figures.
type server struct {
	name, url string
	pid       int
	dial      link.Dialer
	window    time.Duration
	// kill comes before the viewers leave, so that their ports are free at once.
	kill func() error
}

func (r *round) startHub(ctx context.Context, name string) (*rig.Process, server, error) {
	hub, err := r.rig.Hub(ctx, oneCore)
	if err != nil {
		return nil, server{}, err
	}
	return hub, server{name: name, url: hub.URL, pid: hub.PID(), window: r.hubWindow, kill: hub.Kill}, nil
}

// withCrowd connects the viewers, calls use, and ends both them and the server.
// use is also given the server's resident memory from before they came.
func (r *round) withCrowd(ctx context.Context, cores cores, s server, use func(crowd *fanout.Crowd, idleBytes int64) error) error {
	var crowd *fanout.Crowd
	idleBytes, err := rig.Memory(s.pid)
	if err == nil {
		err = cores.give(s.pid)
	}
	if err == nil {
		crowd, err = fanout.Gather(ctx, s.url, s.dial, r.stock, r.viewers)
	}
	if err == nil {
		defer crowd.Close()
		err = use(crowd, idleBytes)
	}
	if err = errors.Join(err, s.kill()); err != nil {
		return fmt.Errorf("%s: %w", s.name, err)
	}
	return nil
}

// measure warms the server up, and then notes the figures of one window.
func (r *round) measure(ctx context.Context, s server, crowd *fanout.Crowd, idleBytes int64) error {
	if _, err := r.play(ctx, crowd, r.warmUp); err != nil {
		return err
	}
	serverCPU, viewersCPU := stopwatch(s.pid), stopwatch(os.Getpid())
	result, playErr := r.play(ctx, crowd, s.window)
	serverMicros, serverErr := serverCPU()
	viewersMicros, viewersErr := viewersCPU()
	busyBytes, memoryErr := rig.Memory(s.pid)
	if err := errors.Join(playErr, serverErr, viewersErr, memoryErr); err != nil {
		return err
	}
	if result.Frames == 0 {
		return errors.New("no viewer got a frame")
	}
	frames, viewers := float64(result.Frames), float64(r.viewers)
	r.figures[s.name+"P50Ms"] = result.VisibleP50Ms
	r.figures[s.name+"P99Ms"] = result.VisibleP99Ms
	r.figures[s.name+"CommitP99Ms"] = result.AnswerP99Ms
	r.figures[s.name+"MicrosPerFrame"] = serverMicros / frames
	r.figures[s.name+"ClientMicrosPerFrame"] = viewersMicros / frames
	r.figures[s.name+"SweepsPerSecond"] = frames / viewers / s.window.Seconds()
	r.figures[s.name+"KiBPerViewer"] = float64(busyBytes-idleBytes) / 1024 / viewers
	return nil
}

// stopwatch returns a function that gives a process's CPU time since this call, in microseconds.
func stopwatch(pid int) func() (float64, error) {
	before, beforeErr := rig.CPUTime(pid)
	return func() (float64, error) {
		after, err := rig.CPUTime(pid)
		return float64((after - before).Microseconds()), errors.Join(beforeErr, err)
	}
}

func (r *round) hubAndRestart(ctx context.Context, cores cores) error {
	hub, s, err := r.startHub(ctx, "hub")
	if err != nil {
		return err
	}
	return r.withCrowd(ctx, cores, s, func(crowd *fanout.Crowd, idleBytes int64) error {
		if err := r.measure(ctx, s, crowd, idleBytes); err != nil {
			return err
		}
		return r.restart(ctx, cores, hub, crowd)
	})
}

func (r *round) peer(ctx context.Context, cores cores, p peer) error {
	s, err := r.startPeer(ctx, p, oneCore)
	if err != nil {
		return err
	}
	return r.withCrowd(ctx, cores, s, func(crowd *fanout.Crowd, idleBytes int64) error {
		return r.measure(ctx, s, crowd, idleBytes)
	})
}
