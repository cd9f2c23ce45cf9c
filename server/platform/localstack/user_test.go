package localstack

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func requireRoot(t *testing.T) *syscall.Credential {
	t.Helper()
	user, err := unprivilegedUser()
	require.NoError(t, err)
	if user == nil {
		t.Skip("only root runs PostgreSQL as another user")
	}
	return user
}

func owner(t *testing.T, path string) uint32 {
	t.Helper()
	var stat syscall.Stat_t
	require.NoError(t, syscall.Stat(path, &stat))
	return stat.Uid
}

func TestRootRunsPostgresUnprivilegedUnderAClosedFolder(t *testing.T) {
	t.Parallel()
	requireRoot(t)
	opts := disposable(t)
	require.NoError(t, os.Chmod(opts.Dir, 0o700))
	startStack(t, opts)

	assert.NotZero(t, owner(t, filepath.Join(opts.Dir, "postgres/data/postmaster.pid")))
	assert.Zero(t, owner(t, opts.Dir))
	assert.Equal(t, os.FileMode(0o700), permissions(t, opts.Dir))
}

func TestAFolderThatTheUserCannotReachIsExplained(t *testing.T) {
	t.Parallel()
	c := cluster{home: t.TempDir(), user: requireRoot(t)}
	require.NoError(t, os.Chmod(c.home, 0o700))
	home, err := os.Open(c.home)
	require.NoError(t, err)
	defer home.Close()
	_, err = c.reachablePath(t.Context(), home)
	require.ErrorContains(t, err, "cannot reach "+c.home)
}

func TestProgramsThatTheUserCannotRunAreExplained(t *testing.T) {
	requireRoot(t)
	closed := postgresOfVersion(t, "17.1")
	require.NoError(t, os.Chmod(closed, 0o700))
	searchOnly(t, closed)
	_, err := StartPostgres(t.Context(), disposable(t))
	require.ErrorContains(t, err, "cannot be run by the unprivileged user")
}
