package app_test

import (
	"flag"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/migrations"
	"parkett/server/access"
	"parkett/server/app"
	"parkett/server/boxoffice/door"
	"parkett/server/shoptest"
)

const dumps = "../../compat"

var keepDump = flag.Bool("keep-dump", false, "write the dump of every kind of order to compat/")

// What one version of pg_dump writes and another of psql or PostgreSQL does not know.
var unportable = regexp.MustCompile(`(?m)^(\\(un)?restrict .*|SET transaction_timeout .*|-- Dumped (from|by) .*)\n`)

func TestEveryCommittedDumpMigratesWithACleanAuditAndTicketsThatScan(t *testing.T) {
	t.Parallel()
	paths, err := filepath.Glob(dumps + "/schema-*.sql")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) { checkDump(t, path) })
	}
}

// `make dump` runs this with -keep-dump.
func TestADumpOfEveryKindOfOrderRestores(t *testing.T) {
	t.Parallel()
	e := openEmporium(t, prepareForDump)
	for _, place := range dumpedOrders {
		place(e)
	}
	e.AwaitRefunds()
	e.node.Stop()
	// The audit would otherwise find them overdue when the dump is read.
	e.Exec(`UPDATE baskets SET held_until = '2999-01-01' WHERE held_until IS NOT NULL;
		UPDATE orders SET hold_until = '2999-01-01' WHERE status = 'reserved'`)
	dump, err := exec.Command(shoptest.PostgresProgram(t, "pg_dump"), "--no-owner", "--no-privileges", connection(e.DatabaseURL)).Output()
	require.NoError(t, err)
	dump = unportable.ReplaceAll(dump, nil)
	name := fmt.Sprintf("schema-%04d.sql", migrations.Latest())
	path := filepath.Join(t.TempDir(), name)
	require.NoError(t, os.WriteFile(path, dump, 0o600))
	checkDump(t, path)

	if *keepDump && !t.Failed() {
		sold := shoptest.Column[string](e.Venue, "SELECT DISTINCT kind FROM order_lines")
		for _, kind := range e.node.Baskets.Kinds {
			require.Contains(t, sold, kind.Name(), "add an order of this kind to dumpedOrders")
		}
		require.NoError(t, os.WriteFile(filepath.Join(dumps, name), dump, 0o644))
	}
}

// connection leaves out the parameter that only pgx knows.
func connection(url string) string {
	plain, _, _ := strings.Cut(url, "&pool_max_conns")
	return "--dbname=" + plain
}

func checkDump(t *testing.T, path string) {
	url := shoptest.UnmigratedDatabase(t)
	said, err := exec.Command(shoptest.PostgresProgram(t, "psql"), "-X", "-q", "-1", "-v", "ON_ERROR_STOP=1", "-f", path, connection(url)).CombinedOutput()
	require.NoError(t, err, "%s", said)
	require.NoError(t, app.Migrate(t.Context(), url))
	venue := shoptest.Over(t, url)
	require.Empty(t, venue.Breaches())

	node := venue.Node()
	clerk, usher := node.Staff(access.BoxOffice), node.Staff(access.Door)
	for _, id := range shoptest.Column[string](venue, "SELECT id::text FROM orders WHERE number IS NOT NULL") {
		shoptest.Get[any](clerk, "staff/orders/"+id).OK()
	}
	seen := map[door.Outcome]bool{}
	for _, ticket := range shoptest.Column[[]string](venue, `SELECT ARRAY[number, performance_id::text, CASE
		WHEN revoked_at IS NOT NULL THEN 'void' WHEN number IN (SELECT number FROM admissions) THEN 'used' ELSE 'admitted' END] FROM tickets`) {
		outcome := scanAt(usher, ticket[1], ticket[0])
		assert.EqualValues(t, ticket[2], outcome)
		seen[outcome] = true
	}
	assert.Equal(t, map[door.Outcome]bool{door.Admitted: true, door.Used: true, door.Void: true}, seen)
}

func scanAt(usher *shoptest.Buyer, performanceID, number string) door.Outcome {
	scan := door.Scan{ID: uuid.New(), PerformanceID: performanceID, Door: "North", Number: number}
	return shoptest.Send[door.Verdict](usher, http.MethodPost, "staff/door/scans", scan).OK().Outcome
}
