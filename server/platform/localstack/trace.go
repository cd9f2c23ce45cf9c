package localstack

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"syscall"
	"time"
)

// leftoverPatience is how long a dead server's helpers get to notice that it is gone.
const leftoverPatience = 15 * time.Second

// trace is the file by which a start knows what an earlier one left behind.
//
// A child inherits the file with a lock on it, and so do the processes that it forks. The lock is
// therefore held exactly as long as any of them can touch the data: a zombie does not hold it,
// nor does a stranger with a reused pid, nor anyone in a copy of the folder.
type trace struct {
	file *os.File
	last traceRecord
}

// traceRecord describes the latest child.
type traceRecord struct {
	PID     int    `json:"pid"`
	Started string `json:"started"`
	Sockets string `json:"sockets"`
	// Inode is that of the file itself, and differs in a copy of the folder.
	Inode uint64 `json:"inode"`
}

func openTrace(path string) (*trace, error) {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return nil, err
	}
	t := &trace{file: file}
	if json.NewDecoder(io.LimitReader(file, 4096)).Decode(&t.last) != nil {
		t.last = traceRecord{} // new or damaged: it identifies nobody
	}
	return t, nil
}

func (t *trace) inode() uint64 {
	var stat syscall.Stat_t
	if syscall.Fstat(int(t.file.Fd()), &stat) != nil {
		return 0
	}
	return stat.Ino
}

func (t *trace) record(pid int, sockets string) error {
	text, err := json.Marshal(traceRecord{PID: pid, Started: startTime(pid), Sockets: sockets, Inode: t.inode()})
	if err != nil {
		return err
	}
	if _, err := t.file.WriteAt(text, 0); err != nil {
		return err
	}
	return t.file.Truncate(int64(len(text)))
}

// tryLock succeeds when no process of an earlier start is alive.
func (t *trace) tryLock() bool {
	return syscall.Flock(int(t.file.Fd()), syscall.LOCK_EX|syscall.LOCK_NB) == nil
}

func (t *trace) lockWithin(ctx context.Context, patience time.Duration) bool {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	return waitUntil(ctx, t.tryLock)
}

// orphan returns the recorded child if that very process still exists.
func (t *trace) orphan() (*os.Process, bool) {
	if t.last.PID <= 1 || t.last.Started == "" || t.last.Inode != t.inode() {
		return nil, false
	}
	// On Linux the handle pins the process, so the pid cannot change hands after the check.
	process, err := os.FindProcess(t.last.PID)
	return process, err == nil && startTime(t.last.PID) == t.last.Started
}

// endLeftovers takes the lock from the processes that hold it. It signals only the recorded
// child; those that the child forked end by themselves once it has.
func (t *trace) endLeftovers(ctx context.Context, steps []stopStep) error {
	for _, step := range slices.Concat(steps, []stopStep{{signal: syscall.SIGKILL}}) {
		process, found := t.orphan()
		if !found || ctx.Err() != nil {
			break
		}
		_ = process.Signal(step.signal) // the lock tells whether it worked
		if t.lockWithin(ctx, step.patience) {
			return nil
		}
	}
	if t.lockWithin(ctx, leftoverPatience) {
		return nil
	}
	return errors.Join(
		fmt.Errorf("a process from an earlier start still uses the folder: find it with `lsof %q`, end it and try again", t.file.Name()),
		ctx.Err(),
	)
}
