package localstack

import (
	"io/fs"
	"log/slog"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestServersArePrivateAndLeaveNothingButTheirData(t *testing.T) {
	t.Parallel()
	opts := disposable(t)
	require.NoError(t, os.Chmod(opts.Dir, 0o700))
	s := startStack(t, opts)

	for sql, want := range map[string]string{
		"select current_database()": "parkett",
		"show is_superuser":         "on",
		"show listen_addresses":     "",
		"show max_connections":      "200",
		"show fsync":                "off",
	} {
		assert.Equal(t, want, query(t, s.Postgres.URL(), sql), sql)
	}
	client := redisClient(t, s.Redis.URL())
	for setting, want := range map[string]string{"port": "0", "save": "", "appendonly": "no"} {
		assert.Equal(t, map[string]string{setting: want}, client.ConfigGet(t.Context(), setting).Val())
	}
	assert.Equal(t, s.Postgres.URL(), readFile(t, opts.Dir, "database.url"))
	assert.Equal(t, s.Redis.URL(), readFile(t, opts.Dir, "redis.url"))

	passing := map[string]fs.FileMode{
		filepath.Join(opts.Dir, "database.url"): 0o600,
		filepath.Join(opts.Dir, "redis.url"):    0o600,
		s.Postgres.server.sockets:               0o700,
		s.Redis.server.sockets:                  0o700,
	}
	for path, want := range passing {
		assert.Equal(t, want, permissions(t, path), path)
	}
	assert.Equal(t, fs.FileMode(0o700), permissions(t, opts.Dir), "the data folder is not opened up")
	for _, stem := range []string{"postgres", "redis"} {
		pid := recorded(t, opts.Dir, stem).PID
		group, err := syscall.Getpgid(pid)
		require.NoError(t, err)
		assert.Equal(t, pid, group, "%s leads its own process group", stem)
	}

	require.NoError(t, s.Stop())
	for path := range passing {
		_, err := os.Stat(path)
		assert.ErrorIs(t, err, fs.ErrNotExist)
	}
	assert.False(t, running(opts.Dir, "postgres"))
	assert.False(t, running(opts.Dir, "redis"))
	assert.Contains(t, readFile(t, opts.Dir, "postgres.log"), "database system is shut down")
}

func permissions(t *testing.T, path string) fs.FileMode {
	t.Helper()
	info, err := os.Stat(path)
	require.NoError(t, err)
	return info.Mode().Perm()
}

func TestDataSurvivesARestartInAnAwkwardFolderAndEnvironment(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, value := range map[string]string{
		"LC_ALL": "xx_XX.ISO-8859-1", "LANG": "xx_XX.ISO-8859-1", "TMPDIR": "/nonexistent",
		"PGPORT": "1", "PGDATA": "/nonexistent", "PGSSLMODE": "require",
	} {
		t.Setenv(name, value)
	}
	opts := Options{Dir: filepath.Join("Åsa's $hall, 100%", strings.Repeat("long name ", 15)+"x"), Disposable: true}

	s := startStack(t, opts)
	assert.Equal(t, "UTF8", query(t, s.Postgres.URL(), "show server_encoding"))
	query(t, s.Postgres.URL(), "create table kept as select 'MALMÖ' as city")
	require.NoError(t, redisClient(t, s.Redis.URL()).Set(t.Context(), "key", 1, 0).Err())
	require.NoError(t, s.Stop())

	again := startStack(t, opts)
	assert.Equal(t, "malmö", query(t, again.Postgres.URL(), "select lower(city) from kept"))
	assert.Equal(t, []string{}, redisClient(t, again.Redis.URL()).Keys(t.Context(), "*").Val())

	require.NoError(t, s.Stop())
	assert.FileExists(t, filepath.Join(opts.Dir, "database.url"), "a repeated Stop leaves the next user alone")
}

func TestAFolderInUseIsRefusedAndItsCopyRunsBesideIt(t *testing.T) {
	t.Parallel()
	opts := disposable(t)
	first := startStack(t, opts)

	_, err := Start(t.Context(), opts)
	require.ErrorContains(t, err, opts.Dir+" is in use")
	_, err = StartPostgres(t.Context(), opts)
	require.ErrorContains(t, err, "is in use")
	_, err = StartRedis(t.Context(), opts)
	require.ErrorContains(t, err, "is in use")
	assert.Equal(t, first.Postgres.URL(), readFile(t, opts.Dir, "database.url"))

	// The copy names the first stack's live processes and sockets. Made by root, it is root's.
	query(t, first.Postgres.URL(), "checkpoint")
	copied := filepath.Join(t.TempDir(), "copy")
	require.NoError(t, exec.Command("cp", "-R", opts.Dir, copied).Run())
	second := startStack(t, Options{Dir: copied, Disposable: true})

	for _, s := range []*Stack{first, second} {
		query(t, s.Postgres.URL(), "create table only_once ()")
		assert.True(t, redisClient(t, s.Redis.URL()).SetNX(t.Context(), "only once", 1, 0).Val())
	}
}

func TestRedisRestartsEmptyAtTheSameURL(t *testing.T) {
	t.Parallel()
	opts := disposable(t)
	r, err := StartRedis(t.Context(), opts)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, r.Stop()) })
	url := r.URL()

	for _, before := range []func(){
		func() {},
		func() { require.NoError(t, r.Stop()) },
		func() { signal(t, recorded(t, opts.Dir, "redis").PID, syscall.SIGKILL) },
	} {
		require.NoError(t, redisClient(t, url).Set(t.Context(), "key", 1, 0).Err())
		before()
		require.NoError(t, r.Restart(t.Context()))
		assert.Equal(t, []string{}, redisClient(t, url).Keys(t.Context(), "*").Val())
	}
}

func TestStopKillsAServerThatHangs(t *testing.T) {
	t.Parallel()
	opts := disposable(t)
	r, err := StartRedis(t.Context(), opts)
	require.NoError(t, err)
	r.server.stopSteps[0].patience = 50 * time.Millisecond
	signal(t, recorded(t, opts.Dir, "redis").PID, syscall.SIGSTOP)

	require.ErrorContains(t, r.Stop(), "was killed")
	assert.False(t, running(opts.Dir, "redis"))
}

func TestADurableServerThatDiesIsStartedAgain(t *testing.T) {
	t.Parallel()
	log, err := os.Create(filepath.Join(t.TempDir(), "log"))
	require.NoError(t, err)
	t.Cleanup(func() { _ = log.Close() })
	opts := Options{Dir: t.TempDir(), Log: slog.New(slog.NewTextHandler(log, nil))}
	s := startStack(t, opts)
	assert.Equal(t, "on", query(t, s.Postgres.URL(), "show fsync"))
	assert.Equal(t, "on", query(t, s.Postgres.URL(), "show synchronous_commit"))
	query(t, s.Postgres.URL(), "create table kept as select 7 as seat")

	unwatched := disposable(t)
	r, err := StartRedis(t.Context(), unwatched)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, r.Stop()) })
	signal(t, recorded(t, unwatched.Dir, "redis").PID, syscall.SIGKILL)

	signal(t, recorded(t, opts.Dir, "postgres").PID, syscall.SIGKILL)
	signal(t, recorded(t, opts.Dir, "redis").PID, syscall.SIGKILL)
	eventually(t, "both run again", func() bool { return strings.Count(readFile(t, log.Name()), "runs again") == 2 })

	assert.Equal(t, 2, strings.Count(readFile(t, log.Name()), "will be started again"))
	assert.Equal(t, "7", query(t, s.Postgres.URL(), "select seat from kept"))
	require.NoError(t, redisClient(t, s.Redis.URL()).Ping(t.Context()).Err())
	assert.False(t, running(unwatched.Dir, "redis"), "a disposable server stays dead")

	signal(t, recorded(t, opts.Dir, "redis").PID, syscall.SIGKILL)
	eventually(t, "the death is seen", func() bool { return strings.Count(readFile(t, log.Name()), "will be started again") == 3 })
	require.NoError(t, s.Stop(), "Stop calls off a restart that is due")
	assert.False(t, running(opts.Dir, "redis"))
}

func TestAFolderThatCannotBeUsedIsNamed(t *testing.T) {
	t.Parallel()
	_, err := Start(t.Context(), Options{})
	require.ErrorContains(t, err, "no data folder")

	file := filepath.Join(t.TempDir(), "file")
	require.NoError(t, os.WriteFile(file, nil, 0o600))
	_, err = Start(t.Context(), Options{Dir: file})
	require.ErrorContains(t, err, "cannot use "+file+" as the data folder")
}
