package localstack

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const parentVariable = "LOCALSTACK_TEST_PARENT_OF"

// TestMain lets the test binary be a parent for the tests to kill.
func TestMain(m *testing.M) {
	dir := os.Getenv(parentVariable)
	if dir == "" {
		os.Exit(m.Run())
	}
	if _, err := Start(context.Background(), Options{Dir: dir, Disposable: true}); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	_, _ = io.Copy(io.Discard, os.Stdin) // ends with the tests, if not killed before
}

// startParent runs a stack in another process, and returns once the file appears in its folder.
func startParent(t *testing.T, dir, file string) (pid int, kill func()) {
	t.Helper()
	self, err := os.Executable()
	require.NoError(t, err)
	cmd := exec.Command(self)
	cmd.Env = append(os.Environ(), parentVariable+"="+dir)
	cmd.Stderr = os.Stderr
	_, err = cmd.StdinPipe()
	require.NoError(t, err)
	require.NoError(t, cmd.Start())
	kill = func() { _ = cmd.Process.Kill(); _ = cmd.Wait() }
	t.Cleanup(kill)
	eventually(t, file+" appears", func() bool {
		_, err := os.Stat(filepath.Join(dir, file))
		return err == nil
	})
	return cmd.Process.Pid, kill
}

// startStranger starts a process that is none of the stack's. The result ends it and checks
// that nobody else signalled it first.
func startStranger(t *testing.T, user *syscall.Credential) (pid int, assertUntouched func()) {
	t.Helper()
	cmd := command(context.Background(), user, "sleep", "600") // t.Context ends before the clean-up
	require.NoError(t, cmd.Start())
	return cmd.Process.Pid, func() {
		require.NoError(t, cmd.Process.Signal(syscall.SIGUSR1))
		require.ErrorContains(t, cmd.Wait(), "user defined signal 1")
	}
}

func rewriteRecord(t *testing.T, dir, stem string, change func(*traceRecord)) {
	t.Helper()
	record := recorded(t, dir, stem)
	change(&record)
	text, err := json.Marshal(record)
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(filepath.Join(dir, stem+".process"), text, 0o600))
}

func TestAStartRecoversAfterKills(t *testing.T) {
	t.Parallel()
	opts := disposable(t)
	require.NoError(t, startStack(t, opts).Stop())
	stems := []string{"postgres", "redis"}
	killChildren := func(t *testing.T) {
		for _, stem := range stems {
			signal(t, recorded(t, opts.Dir, stem).PID, syscall.SIGKILL)
		}
	}

	for name, crash := range map[string]func(t *testing.T, parent int, killParent func()){
		"parent": func(t *testing.T, _ int, killParent func()) {
			killParent()
			if runtime.GOOS == "linux" {
				eventually(t, "the children follow", func() bool {
					return !running(opts.Dir, "postgres") && !running(opts.Dir, "redis")
				})
			}
		},
		"both": func(t *testing.T, parent int, killParent func()) {
			signal(t, parent, syscall.SIGSTOP) // so that it cannot reap them
			killChildren(t)
			killParent()
		},
		"both, and the pids are reused": func(t *testing.T, _ int, killParent func()) {
			killChildren(t)
			killParent()
			// PostgreSQL minds only a process of its own user.
			user, err := unprivilegedUser()
			require.NoError(t, err)
			stranger, assertUntouched := startStranger(t, user)
			t.Cleanup(assertUntouched)
			for _, stem := range stems {
				rewriteRecord(t, opts.Dir, stem, func(r *traceRecord) { r.PID = stranger })
			}
			pidFile := filepath.Join(opts.Dir, "postgres/data/postmaster.pid")
			_, rest, _ := strings.Cut(readFile(t, pidFile), "\n")
			require.NoError(t, os.WriteFile(pidFile, []byte(strconv.Itoa(stranger)+"\n"+rest), 0o600))
		},
	} {
		t.Run(name, func(t *testing.T) {
			parent, killParent := startParent(t, opts.Dir, "database.url")
			table := strconv.Quote(name)
			query(t, readFile(t, opts.Dir, "database.url"),
				"set local synchronous_commit = on; create table "+table+" as select 7 as seat")
			sockets := recorded(t, opts.Dir, "postgres").Sockets

			crash(t, parent, killParent)

			s := startStack(t, opts)
			assert.Equal(t, "7", query(t, s.Postgres.URL(), "select seat from "+table))
			require.NoError(t, redisClient(t, s.Redis.URL()).Ping(t.Context()).Err())
			assert.NoDirExists(t, sockets)
		})
	}
}

// abandon leaves the child running with no parent in charge, as a killed parent does on macOS.
func abandon(t *testing.T, s *server) *child {
	t.Helper()
	require.NoError(t, s.lock.Unlock())
	t.Cleanup(func() { assert.NoError(t, s.stop()) })
	return s.child
}

func TestOrphansAreStoppedInOrder(t *testing.T) {
	t.Parallel()
	opts := disposable(t)
	p, err := StartPostgres(t.Context(), opts)
	require.NoError(t, err)
	r, err := StartRedis(t.Context(), opts)
	require.NoError(t, err)
	query(t, p.URL(), "create table kept as select 7 as seat")
	orphans := []*child{abandon(t, p.server), abandon(t, r.server)}

	s := startStack(t, opts)
	assert.Equal(t, "7", query(t, s.Postgres.URL(), "select seat from kept"))
	for _, orphan := range orphans {
		<-orphan.done
		require.NoError(t, orphan.err)
	}
}

func TestALeftoverThatCannotBeIdentifiedIsReportedNotSignalled(t *testing.T) {
	t.Parallel()
	opts := disposable(t)
	r, err := StartRedis(t.Context(), opts)
	require.NoError(t, err)
	orphan := abandon(t, r.server)
	stranger, assertUntouched := startStranger(t, nil)
	rewriteRecord(t, opts.Dir, "redis", func(r *traceRecord) { r.PID, r.Started = stranger, "1" })

	leftover, err := openTrace(filepath.Join(opts.Dir, "redis.process"))
	require.NoError(t, err)
	defer leftover.file.Close()
	ctx, cancel := context.WithTimeout(t.Context(), 200*time.Millisecond)
	defer cancel()
	require.ErrorContains(t, leftover.endLeftovers(ctx, r.server.stopSteps), "an earlier start still uses the folder")
	assertUntouched()
	assert.False(t, orphan.ended())
}

func TestAnInterruptedInitdbIsBegunAgain(t *testing.T) {
	programs := realPostgres(t)
	opts := disposable(t)
	// This initdb gets halfway and then waits to be killed.
	searchOnly(t, append([]string{scripts(t, map[string]string{
		"postgres": `exec "` + programs + `/postgres" "$@"`,
		"initdb":   `mkdir "$2" && echo 15 >"$2/PG_VERSION" && exec sleep 600`,
	})}, programFolders()...)...)
	_, killParent := startParent(t, opts.Dir, "postgres/unfinished/PG_VERSION")
	killParent()

	searchOnly(t, programFolders()[1:]...)
	assert.Equal(t, "parkett", query(t, startStack(t, opts).Postgres.URL(), "select current_database()"))
}

func TestThePIDFileOfAServerStartedByHandStays(t *testing.T) {
	t.Parallel()
	c := cluster{home: t.TempDir()}
	path := filepath.Join(c.home, "data/postmaster.pid")
	require.NoError(t, os.Mkdir(filepath.Dir(path), 0o700))
	for text, stays := range map[string]bool{
		"200\n/data\n1\n5432\n/var/run/postgresql\n":           true,
		"200\n/data\n1\n5432\n/tmp/parkett-abcdefghijklmnop\n": false,
		"100\n/data\n1\n5432\n":                                false, // ours, killed before it listened
		"":                                                     false, // cut off by a power cut
	} {
		require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
		require.NoError(t, c.removeStalePIDFile(100))
		_, err := os.Stat(path)
		assert.Equal(t, stays, err == nil, "%q", text)
	}
}

func TestAChildOutlivesTheThreadThatAskedForIt(t *testing.T) {
	t.Parallel()
	// Go never ends the main thread, so of two locked at once, at least one will end.
	started, release := make(chan *Redis), make(chan struct{})
	var servers []*Redis
	for range 2 {
		opts := disposable(t)
		go func() {
			runtime.LockOSThread()
			r, err := StartRedis(t.Context(), opts)
			assert.NoError(t, err)
			started <- r
			<-release
		}()
		r := <-started
		require.NotNil(t, r)
		t.Cleanup(func() { assert.NoError(t, r.Stop()) })
		servers = append(servers, r)
	}
	close(release)
	first, second := servers[0].server.child, servers[1].server.child
	assert.Never(t, func() bool { return first.ended() || second.ended() }, 500*time.Millisecond, pollInterval)
}
