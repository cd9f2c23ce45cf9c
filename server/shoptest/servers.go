// Package shoptest owns what tests of the server stand on: a real PostgreSQL and
// Redis for each test binary, and for each test a venue of its own, whose seats
// and money are checked when the test ends.
//
//	func TestMain(m *testing.M) { shoptest.Main(m) }
//
//	func TestATakenSeatIsRefused(t *testing.T) {
//		t.Parallel()
//		venue := shoptest.New(t)
//		node := venue.Node()
//		node.Buyer().Hold(venue.Concert, 7).OK()
//		node.Buyer().Hold(venue.Concert, 7).Refused(409, "seat_taken")
//	}
package shoptest

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/require"

	"parkett/server/app"
	"parkett/server/platform/localstack"
)

// testsAtOnce keeps the tests' pools within PostgreSQL's connections on a machine
// with many cores. The -parallel flag overrides it.
const testsAtOnce = "4"

var (
	folder    string
	stack     *localstack.Stack
	databases atomic.Int64
)

// Main runs a package's tests, and then stops the servers if any test needed them.
func Main(m *testing.M) {
	time.Local = time.UTC
	err := flag.Set("test.parallel", testsAtOnce)
	if err == nil {
		folder, err = os.MkdirTemp("", "parkett-test-")
	}
	if err == nil {
		m.Run()
		if stack != nil {
			err = stack.Stop()
		}
		err = errors.Join(err, os.RemoveAll(folder))
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "shoptest:", err)
		os.Exit(1)
	}
}

// TempDir returns a folder that lasts until all of the package's tests have run.
func TempDir() string { return folder }

// startServers migrates the stack's own database, which is then only ever copied.
var startServers = sync.OnceValue(func() (err error) {
	if folder == "" {
		return errors.New("the package's TestMain must call shoptest.Main")
	}
	ctx, cancel := context.WithTimeout(context.Background(), 2*Patience)
	defer cancel()
	if stack, err = localstack.Start(ctx, localstack.Options{Dir: folder, Disposable: true}); err != nil {
		return err
	}
	return app.Migrate(ctx, stack.Postgres.URL())
})

func databaseURL(name string) string {
	return strings.Replace(stack.Postgres.URL(), "/parkett?", "/"+name+"?", 1)
}

// PostgresProgram returns the path of one of PostgreSQL's programs, such as pg_dump.
func PostgresProgram(t testing.TB, name string) string {
	t.Helper()
	require.NoError(t, startServers())
	return stack.Postgres.Program(name)
}

// UnmigratedDatabase returns the URL of a new database without tables.
func UnmigratedDatabase(t testing.TB) string { return copyDatabase(t, "template0") }

func copyDatabase(t testing.TB, template string) string {
	t.Helper()
	require.NoError(t, startServers())
	name := fmt.Sprintf("test_%d", databases.Add(1))
	require.NoError(t, administer("CREATE DATABASE "+name+" TEMPLATE "+template))
	return databaseURL(name) + "&pool_max_conns=8"
}

func administer(statement string) error {
	ctx, cancel := context.WithTimeout(context.Background(), Patience)
	defer cancel()
	conn, err := pgx.Connect(ctx, databaseURL("template1"))
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	_, err = conn.Exec(ctx, statement)
	return err
}
