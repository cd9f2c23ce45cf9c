package localstack

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func postgresOfVersion(t *testing.T, version string) string {
	t.Helper()
	return scripts(t, map[string]string{"postgres": "echo 'postgres (PostgreSQL) " + version + "'", "initdb": ""})
}

func searchOnly(t *testing.T, folders ...string) {
	t.Setenv("PARKETT_PROGRAMS", strings.Join(folders, ":"))
}

// redisThat is a Valkey that tells its version and otherwise does as the script says.
func redisThat(t *testing.T, script string) string {
	t.Helper()
	return scripts(t, map[string]string{
		"valkey-server": "if [ $1 = --version ]; then echo 'Valkey server v=8.1.0 sha=0'; exit; fi\n" + script,
	})
}

func TestAMissingProgramGetsItsInstallCommand(t *testing.T) {
	searchOnly(t, t.TempDir())
	_, err := StartPostgres(t.Context(), disposable(t))
	require.ErrorContains(t, err, "PostgreSQL 15 or newer was not found")
	require.ErrorContains(t, err, "brew install postgresql")
	require.ErrorContains(t, err, "PARKETT_PROGRAMS is set")
	_, err = StartRedis(t.Context(), disposable(t))
	require.ErrorContains(t, err, "Redis 7 or newer (or Valkey) was not found")
	require.ErrorContains(t, err, "conda-forge redis-server")
}

func TestAStartThatFailsHalfwayFreesTheFolder(t *testing.T) {
	redis, err := findRedis(t.Context())
	require.NoError(t, err)
	searchOnly(t, scripts(t, map[string]string{"redis-server": `exec "` + redis + `" "$@"`}))
	opts := disposable(t)
	for range 2 {
		_, err = Start(t.Context(), opts)
		require.ErrorContains(t, err, "PostgreSQL 15 or newer was not found")
		assert.False(t, running(opts.Dir, "redis"))
		assert.NoDirExists(t, recorded(t, opts.Dir, "redis").Sockets)
	}
}

func TestOldProgramsArePassedOver(t *testing.T) {
	old, current := postgresOfVersion(t, "14.9"), postgresOfVersion(t, "18beta1")
	searchOnly(t, old, current)
	folder, err := findPostgres(t.Context(), nil, 0)
	require.NoError(t, err)
	assert.Equal(t, filepath.Base(current), filepath.Base(folder))

	searchOnly(t, old, scripts(t, map[string]string{"redis-server": "echo 'Redis server v=6.2.1 sha=0'"}))
	_, err = findPostgres(t.Context(), nil, 0)
	require.ErrorContains(t, err, "postgres is version 14")
	_, err = findRedis(t.Context())
	require.ErrorContains(t, err, "redis-server is version 6")
}

func TestProgramsAreFoundOffPathAndThroughLinks(t *testing.T) {
	target, links := postgresOfVersion(t, "16.2"), t.TempDir()
	require.NoError(t, os.Symlink(filepath.Join(target, "postgres"), filepath.Join(links, "postgres")))
	searchOnly(t)
	t.Setenv("PATH", links)
	folder, err := findPostgres(t.Context(), nil, 0)
	require.NoError(t, err)
	assert.Equal(t, filepath.Base(target), filepath.Base(folder))

	usual := usualFolders
	t.Cleanup(func() { usualFolders = usual })
	usualFolders = []string{target + "*"}
	t.Setenv("PATH", "")
	folder, err = findPostgres(t.Context(), nil, 0)
	require.NoError(t, err)
	assert.Equal(t, filepath.Base(target), filepath.Base(folder))
}

func TestTheInstallerLooksWhereTheStackDoes(t *testing.T) {
	const script = "../../../scripts/programs.sh"
	prefix, err := exec.Command(script, "prefix").Output()
	require.NoError(t, err)
	assert.Equal(t, condaPrefix(), filepath.Clean(strings.TrimSpace(string(prefix))))
	assert.Subset(t, strings.Fields(readFile(t, script)), usualFolders)
}

func TestAClusterNeedsItsOwnMajorVersion(t *testing.T) {
	c := cluster{home: t.TempDir()}
	require.NoError(t, os.Mkdir(filepath.Join(c.home, "data"), 0o700))
	_, err := c.choose(t.Context())
	require.ErrorContains(t, err, "is damaged")

	require.NoError(t, os.WriteFile(filepath.Join(c.home, "data/PG_VERSION"), []byte("16\n"), 0o600))
	newer, own := postgresOfVersion(t, "17.1"), postgresOfVersion(t, "16.4 (Debian 16.4-1)")
	searchOnly(t, newer, own)
	_, err = c.choose(t.Context())
	require.NoError(t, err)
	assert.Equal(t, filepath.Base(own), filepath.Base(c.programs))

	searchOnly(t, newer)
	_, err = c.choose(t.Context())
	require.ErrorContains(t, err, "made by PostgreSQL 16, which was not found")
	require.ErrorContains(t, err, "postgresql=16")
}

func TestAFailedStartQuotesTheEndOfItsLog(t *testing.T) {
	searchOnly(t, redisThat(t, "echo first words; seq 50; echo last words >&2; exit 3"))
	opts := disposable(t)
	_, err := StartRedis(t.Context(), opts)
	require.ErrorContains(t, err, "Redis did not start: valkey-server: exit status 3")
	require.ErrorContains(t, err, "last words")
	require.ErrorContains(t, err, filepath.Join(opts.Dir, "redis.log"))
	assert.NotContains(t, err.Error(), "first words")

	searchOnly(t, redisThat(t, "exit 0"))
	_, err = StartRedis(t.Context(), opts)
	require.ErrorContains(t, err, "ended without answering")
	assert.NotContains(t, err.Error(), "last words", "those were an earlier start's")
}

func TestAStartThatIsCalledOffLeavesNoChild(t *testing.T) {
	searchOnly(t, redisThat(t, "echo waiting; exec sleep 600"))
	opts := disposable(t)
	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		waitUntil(ctx, func() bool {
			log, _ := os.ReadFile(filepath.Join(opts.Dir, "redis.log"))
			return len(log) > 0
		})
		cancel()
	}()
	_, err := Start(ctx, opts)
	require.ErrorIs(t, err, context.Canceled)
	assert.False(t, running(opts.Dir, "redis"))
}

func TestAMissingLocaleDoesNotStopTheStart(t *testing.T) {
	programs := realPostgres(t)
	searchOnly(t, scripts(t, map[string]string{
		"postgres": `exec "` + programs + `/postgres" "$@"`,
		"initdb": `case "$*" in *UTF-8*) set -- "$@" --lc-ctype=xx_XX.UTF-8; esac
			exec "` + programs + `/initdb" "$@"`,
	}))
	p, err := StartPostgres(t.Context(), disposable(t))
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, p.Stop()) })
	assert.Equal(t, "UTF8 C", query(t, p.URL(),
		"select pg_encoding_to_char(encoding) || ' ' || datctype from pg_database where datname = 'parkett'"))
}
