package main_test

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"

	"parkett/server/shoptest"
)

func TestMain(m *testing.M) { shoptest.Main(m) }

const anyPort = "127.0.0.1:0"

var build = sync.OnceValues(func() (string, error) {
	binary := filepath.Join(shoptest.TempDir(), "parkett")
	command := exec.Command("go", "build", "-buildvcs=false", "-o", binary, ".")
	if output, err := command.CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w: %s", err, output)
	}
	return binary, nil
})

// process is a running parkett.
type process struct {
	t       *testing.T
	command *exec.Cmd
	ended   chan struct{}

	mu     sync.Mutex
	output bytes.Buffer
}

// start runs parkett with these variables, and none of the caller's settings but where programs are.
func start(t *testing.T, variables []string, args ...string) *process {
	t.Helper()
	binary, err := build()
	require.NoError(t, err)
	p := &process{t: t, command: exec.Command(binary, args...), ended: make(chan struct{})}
	p.command.Env = append(slices.DeleteFunc(os.Environ(), func(variable string) bool {
		return strings.HasPrefix(variable, "PARKETT_") && !strings.HasPrefix(variable, "PARKETT_PROGRAMS=")
	}), variables...)
	p.command.Dir, p.command.Stdout, p.command.Stderr = t.TempDir(), p, p
	require.NoError(t, p.command.Start())
	go func() {
		defer close(p.ended)
		_ = p.command.Wait() // wait reports the status
	}()
	t.Cleanup(func() {
		defer p.command.Process.Kill() //nolint:errcheck // only for one that ignored the signal
		p.stop(syscall.SIGTERM)
		if t.Failed() {
			t.Logf("parkett %s:\n%s", args[0], p.said())
		}
	})
	return p
}

func (p *process) Write(text []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.output.Write(text)
}

func (p *process) said() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.output.String()
}

func (p *process) hasEnded() bool {
	select {
	case <-p.ended:
		return true
	default:
		return false
	}
}

var announcement = regexp.MustCompile(`(http://127\.0\.0\.1:\d+)\n`)

// url waits until the process has said where it listens.
func (p *process) url() string {
	p.t.Helper()
	shoptest.Eventually(p.t, "parkett listens", func() bool { return p.hasEnded() || announcement.MatchString(p.said()) })
	require.False(p.t, p.hasEnded(), p.said())
	return announcement.FindStringSubmatch(p.said())[1]
}

// wait returns the exit status.
func (p *process) wait() int {
	p.t.Helper()
	shoptest.Eventually(p.t, "parkett ends", p.hasEnded)
	return p.command.ProcessState.ExitCode()
}

func (p *process) stop(signal syscall.Signal) int {
	p.t.Helper()
	_ = p.command.Process.Signal(signal) // fails only if it has ended already
	return p.wait()
}

// refusal returns what a process that must fail has said.
func (p *process) refusal() string {
	p.t.Helper()
	require.Positive(p.t, p.wait(), p.said())
	require.NotContains(p.t, p.said(), "goroutine")
	return p.said()
}
