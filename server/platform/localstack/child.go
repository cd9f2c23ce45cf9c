package localstack

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"
)

const pollInterval = 10 * time.Millisecond

// stopStep is one way of asking a process to end, and how long it gets to do so.
type stopStep struct {
	signal   syscall.Signal
	patience time.Duration
}

// child is a process that this one started.
type child struct {
	process *os.Process
	done    chan struct{}
	err     error // how it ended; set before done closes
}

// command prepares a program to run as user, or as ourselves if that is nil.
func command(ctx context.Context, user *syscall.Credential, program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, program, args...)
	// Our own working folder may be closed to the user.
	cmd.Dir = "/"
	// PGDATA, PGPORT and the like are meant for another server, and a locale that is not
	// installed stops both programs from starting.
	cmd.Env = append(slices.DeleteFunc(os.Environ(), func(variable string) bool {
		return strings.HasPrefix(variable, "PG")
	}), "LC_ALL=C")
	// In a group of its own the child misses the terminal's Ctrl-C, and so outlasts the
	// requests that the parent still has to finish.
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Credential: user}
	return cmd
}

// startChild starts cmd. Where the system can, it gets the signal orphaned when we die.
func startChild(cmd *exec.Cmd, orphaned syscall.Signal) (*child, error) {
	signalOnParentDeath(cmd.SysProcAttr, orphaned)
	c := &child{done: make(chan struct{})}
	started := make(chan error)
	go func() {
		// The signal comes when the thread that forked ends, and Go ends a thread whose goroutine
		// returns while locked to it. Holding this thread keeps it from any such goroutine.
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		err := cmd.Start()
		c.process = cmd.Process
		started <- err
		if err == nil {
			c.err = cmd.Wait()
			close(c.done)
		}
	}()
	if err := <-started; err != nil {
		return nil, err
	}
	return c, nil
}

// await waits until the child answers, or, if answers is nil, until it has ended well.
func (c *child) await(ctx context.Context, answers func(context.Context) bool) error {
	if !waitUntil(ctx, func() bool { return c.ended() || answers != nil && answers(ctx) }) {
		return ctx.Err()
	}
	switch {
	case !c.ended():
		return nil
	case c.err == nil && answers != nil:
		return errors.New("ended without answering")
	default:
		return c.err
	}
}

func (c *child) ended() bool {
	select {
	case <-c.done:
		return true
	default:
		return false
	}
}

// stop returns once the child has ended, and reports whether the first step was enough.
func (c *child) stop(steps []stopStep) (orderly bool) {
	for i, step := range steps {
		_ = c.process.Signal(step.signal) // fails only if it has ended already
		select {
		case <-c.done:
			return i == 0
		case <-time.After(step.patience):
		}
	}
	_ = c.process.Kill()
	<-c.done
	return false
}

// waitUntil polls until ok holds or ctx ends, and reports which.
func waitUntil(ctx context.Context, ok func() bool) bool {
	for !ok() {
		select {
		case <-ctx.Done():
			return false
		case <-time.After(pollInterval):
		}
	}
	return true
}
