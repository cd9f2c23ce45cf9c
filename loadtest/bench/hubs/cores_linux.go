package hubs

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"strconv"

	"golang.org/x/sys/unix"
)

// cores is one core kept for a server, while this process has the others. Its
// zero value, which is also that of a machine with one core, pins nothing.
type cores struct {
	all, reserved unix.CPUSet
	procs         int
}

func reserveCore() (c cores, err error) {
	if err := unix.SchedGetaffinity(0, &c.all); err != nil || c.all.Count() < 2 {
		return cores{}, err
	}
	others := c.all
	for core := 0; c.reserved.Count() == 0; core++ {
		if c.all.IsSet(core) {
			c.reserved.Set(core)
			others.Clear(core)
		}
	}
	// A busy poller never yields. Without a thread to spare, the changes would wait behind it, and wait longest for the server that sends most.
	c.procs = runtime.GOMAXPROCS(others.Count() + 1)
	return c, pin(os.Getpid(), others)
}

func (c cores) give(pid int) error {
	if c.procs == 0 {
		return nil
	}
	return pin(pid, c.reserved)
}

func (c cores) release() error {
	if c.procs == 0 {
		return nil
	}
	runtime.GOMAXPROCS(c.procs)
	return pin(os.Getpid(), c.all)
}

// pin moves every thread of a process. New threads inherit the set, and going
// round until all are known catches those that were born meanwhile.
func pin(pid int, set unix.CPUSet) error {
	pinned := map[int]bool{}
	for found := true; found; {
		threads, err := os.ReadDir(fmt.Sprintf("/proc/%d/task", pid))
		if err != nil {
			return err
		}
		found = false
		for _, thread := range threads {
			id, _ := strconv.Atoi(thread.Name())
			if pinned[id] {
				continue
			}
			pinned[id], found = true, true
			if err := unix.SchedSetaffinity(id, &set); err != nil && !errors.Is(err, unix.ESRCH) {
				return fmt.Errorf("pinning process %d: %w", pid, err)
			}
		}
	}
	return nil
}
