package localstack

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"strconv"
	"syscall"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/redis/go-redis/v9"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// longEnough bounds a wait that should end by itself, on a machine under any load.
const longEnough = 2 * time.Minute

func disposable(t *testing.T) Options { return Options{Dir: t.TempDir(), Disposable: true} }

func startStack(t *testing.T, opts Options) *Stack {
	t.Helper()
	// The context ends on return, which the servers must outlive.
	ctx, cancel := context.WithTimeout(t.Context(), longEnough)
	defer cancel()
	s, err := Start(ctx, opts)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, s.Stop()) })
	return s
}

func tryQuery(ctx context.Context, url, sql string) (string, error) {
	conn, err := pgx.Connect(ctx, url)
	if err != nil {
		return "", err
	}
	defer conn.Close(ctx)
	results, err := conn.PgConn().Exec(ctx, sql).ReadAll()
	if err != nil || len(results[0].Rows) == 0 {
		return "", err
	}
	return string(results[0].Rows[0][0]), nil
}

// query returns the first value of the first statement, as text.
func query(t *testing.T, url, sql string) string {
	t.Helper()
	value, err := tryQuery(t.Context(), url, sql)
	require.NoError(t, err)
	return value
}

func redisClient(t *testing.T, url string) *redis.Client {
	t.Helper()
	options, err := redis.ParseURL(url)
	require.NoError(t, err)
	client := redis.NewClient(options)
	t.Cleanup(func() { _ = client.Close() })
	return client
}

func eventually(t *testing.T, what string, ok func() bool) {
	t.Helper()
	require.Eventually(t, ok, longEnough, pollInterval, what)
}

func readFile(t *testing.T, path ...string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(path...))
	require.NoError(t, err)
	return string(text)
}

func recorded(t *testing.T, dir, stem string) (record traceRecord) {
	t.Helper()
	require.NoError(t, json.Unmarshal([]byte(readFile(t, dir, stem+".process")), &record))
	return record
}

// running reports whether any process of the server is alive.
func running(dir, stem string) bool {
	t, err := openTrace(filepath.Join(dir, stem+".process"))
	if err != nil {
		return false
	}
	defer t.file.Close()
	return !t.tryLock()
}

func signal(t *testing.T, pid int, s syscall.Signal) {
	t.Helper()
	require.Greater(t, pid, 1)
	require.NoError(t, syscall.Kill(pid, s), "pid "+strconv.Itoa(pid))
}

// scripts returns a folder of shell scripts that PostgreSQL's user can run too.
func scripts(t *testing.T, bodies map[string]string) string {
	t.Helper()
	dir, err := os.MkdirTemp("/tmp", "programs-") // t.TempDir is closed to other users
	require.NoError(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	require.NoError(t, os.Chmod(dir, 0o755))
	for name, body := range bodies {
		path := filepath.Join(dir, name)
		require.NoError(t, os.WriteFile(path, []byte("#!/bin/sh\n"+body+"\n"), 0o700))
		require.NoError(t, os.Chmod(path, 0o755))
	}
	return dir
}

func realPostgres(t *testing.T) string {
	t.Helper()
	user, err := unprivilegedUser()
	require.NoError(t, err)
	folder, err := findPostgres(t.Context(), user, 0)
	require.NoError(t, err)
	return folder
}
