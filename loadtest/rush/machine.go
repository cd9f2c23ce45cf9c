package rush

import (
	"errors"
	"fmt"
	"runtime"
	"sync/atomic"
	"syscall"
	"time"
)

const (
	// spareFiles are left for the lookout, reports, name look-ups and sockets that are closing.
	spareFiles = 100
	// Past these, the generator is part of what the figures measure.
	noticeableLagMs = 100
	crowdedCPU      = 0.85
)

// Generator is how the machine that played the buyers fared; for shards, the worst of them.
type Generator struct {
	// CPUSeconds is what the process used while selling, all shards together.
	CPUSeconds float64 `json:"cpuSeconds"`
	// PeakCPU is the share of all its cores that it used in its busiest second.
	PeakCPU   float64 `json:"peakCpu"`
	FileLimit int     `json:"fileLimit"`
	// OutOfFiles counts the connections that it could not open for want of file descriptors or ports.
	OutOfFiles int `json:"outOfFiles"`
}

func (g Generator) warnings(lag Latency) []string {
	warnings := []string{}
	if lag.P99Ms > noticeableLagMs {
		warnings = append(warnings, fmt.Sprintf(
			"The generator fell behind: one step in a hundred began %.0f ms late or more, which the latencies include. Give it a machine of its own, or more shards.", lag.P99Ms))
	}
	if g.PeakCPU > crowdedCPU {
		warnings = append(warnings, fmt.Sprintf("The generator ran out of CPU: it used %.0f%% of its cores at the peak. Use more shards.", 100*g.PeakCPU))
	}
	if g.OutOfFiles > 0 {
		warnings = append(warnings, fmt.Sprintf(
			"The generator ran out of file descriptors or ports, and went without %d connections. Raise ulimit -n from %d, or use more shards.", g.OutOfFiles, g.FileLimit))
	}
	return warnings
}

// machine watches the generator's own means.
type machine struct {
	fileLimit int
	// sockets is how many more the buyers may open.
	sockets    atomic.Int64
	outOfFiles atomic.Int64

	first, last, mark time.Duration
	markedAt          time.Time
	peak              float64
}

func newMachine(viewers, connections int) (*machine, error) {
	var limit syscall.Rlimit
	if err := syscall.Getrlimit(syscall.RLIMIT_NOFILE, &limit); err != nil {
		return nil, fmt.Errorf("reading the limit on open files: %w", err)
	}
	m := &machine{fileLimit: int(min(limit.Cur, 1<<30))}
	needed := viewers + connections + spareFiles
	if needed > m.fileLimit {
		return nil, fmt.Errorf("%d viewers and %d connections need %d open files, but this process may have %d: raise ulimit -n, or use more shards",
			viewers, connections, needed, m.fileLimit)
	}
	m.sockets.Store(int64(m.fileLimit - needed))
	return m, nil
}

// lendSocket reports whether a buyer may open a socket, which must then be returned.
func (m *machine) lendSocket() bool {
	if m.sockets.Add(-1) >= 0 {
		return true
	}
	m.returnSocket()
	m.outOfFiles.Add(1)
	return false
}

func (m *machine) returnSocket() { m.sockets.Add(1) }

// toBlame reports whether a failure was the generator's own, and counts it if so.
func (m *machine) toBlame(err error) bool {
	own := errors.Is(err, syscall.EMFILE) || errors.Is(err, syscall.ENFILE) || errors.Is(err, syscall.EADDRNOTAVAIL)
	if own {
		m.outOfFiles.Add(1)
	}
	return own
}

func cpuTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // fails only on a bad argument
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

func (m *machine) begin() {
	m.first, m.markedAt = cpuTime(), time.Now()
	m.last, m.mark = m.first, m.first
}

func (m *machine) sample() {
	m.last = cpuTime()
	if passed := time.Since(m.markedAt); passed >= time.Second {
		m.peak = max(m.peak, (m.last-m.mark).Seconds()/passed.Seconds()/float64(runtime.GOMAXPROCS(0)))
		m.mark, m.markedAt = m.last, time.Now()
	}
}

func (m *machine) fared() Generator {
	return Generator{CPUSeconds: (m.last - m.first).Seconds(), PeakCPU: m.peak, FileLimit: m.fileLimit, OutOfFiles: int(m.outOfFiles.Load())}
}
