package deploy_test

import (
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"parkett/loadtest/buyer"
	"parkett/loadtest/rig"
	"parkett/loadtest/rush"
	"parkett/server/boxoffice/door"
	"parkett/server/platform/localstack"
	"parkett/server/shoptest"
)

// The steps share a site, which takes longer to start than any of them takes to run.
func TestADeployment(t *testing.T) {
	s := openSite(t)

	status, header := s.get("/api/v1/basket")
	require.Equal(t, http.StatusOK, status)
	assert.Contains(t, header.Get("Set-Cookie"), "Secure")
	assert.NotEmpty(t, header.Get("Strict-Transport-Security"))

	s.migrateThreeAtOnce()
	result := s.duringARush(s.restartInTurn, s.failRedisOver)
	assert.Empty(t, append(result.Failures(), result.Findings...))
	assert.Positive(t, result.Reconnects)
	for kind, count := range result.ErrorKinds {
		// A hub that stops asks its browsers to connect again, which they do unseen.
		assert.Regexp(t, "^connect: .*shutting_down", kind, "buyers met this error %d times", count)
	}
	assert.Zero(t, result.Busy+result.GaveUp+result.Unknown)
	for _, p := range slices.Concat(s.shops, s.hubs) {
		assert.Contains(t, s.read(p.Log), "pooler=true")
		assert.NotContains(t, s.read(p.Log), "level=ERROR")
	}
	s.parkett("audit", "--database-url="+s.pooledURL)
	s.backUpAndRestore()
	s.failWithoutLoggingTheVisitor()
}

func (s *site) read(path string) string {
	content, err := os.ReadFile(path)
	require.NoError(s.t, err)
	return string(content)
}

func (s *site) parkett(args ...string) string {
	said, err := s.Run(s.t.Context(), args...)
	require.NoError(s.t, err, said)
	return said
}

func (s *site) column(query string, args ...any) []string {
	conn, err := pgx.Connect(s.t.Context(), s.DatabaseURL)
	require.NoError(s.t, err)
	defer conn.Close(s.t.Context())
	rows, _ := conn.Query(s.t.Context(), query, args...)
	values, err := pgx.CollectRows(rows, pgx.RowTo[string])
	require.NoError(s.t, err)
	return values
}

func (s *site) migrateThreeAtOnce() {
	s.column("CREATE DATABASE fresh TEMPLATE template0")
	fresh := "--database-url=" + strings.Replace(s.pooledURL, "/parkett?", "/fresh?", 1)
	for _, err := range shoptest.Together(3, func(int) error {
		_, err := s.Run(s.t.Context(), "migrate", fresh)
		return err
	}) {
		require.NoError(s.t, err)
	}
	s.parkett("audit", fresh)
}

func (s *site) emptiestOnSale() string {
	visitor, err := buyer.New(s.url, s.client.Transport)
	require.NoError(s.t, err)
	onSale, err := visitor.OnSale(s.t.Context())
	require.NoError(s.t, err)
	var ids []string
	for _, performance := range onSale {
		ids = append(ids, performance.ID)
	}
	return s.column(`SELECT performance_id::text FROM seats WHERE performance_id::text = ANY ($1) AND state = 0
		GROUP BY performance_id ORDER BY count(*) DESC, performance_id LIMIT 1`, ids)[0]
}

// duringARush takes each step while buyers come through Caddy, and lets some orders through before and after it.
func (s *site) duringARush(steps ...func()) *rush.Result {
	const buyersPerSecond, longest = 4, 5 * time.Minute
	performanceID := s.emptiestOnSale()
	var result *rush.Result
	var orders atomic.Int64
	var rushing errgroup.Group
	stop := make(chan struct{})
	rushing.Go(func() (err error) {
		result, err = rush.Run(s.t.Context(), rush.Target{ShopURLs: []string{s.url}, PerformanceID: performanceID, TLS: s.trust}, rush.Load{
			Buyers: buyersPerSecond * int(longest.Seconds()), Over: longest, Viewers: 6, Think: 200 * time.Millisecond,
			Sockets: true, Pages: true, Mix: rush.Mix{Best: 0.2, Rethink: 0.3, Abandon: 0.3, Decline: 0.1},
			Patience: shoptest.Patience, Settle: shoptest.Patience,
		}, rush.Options{Stop: stop, OnProgress: func(p rush.Progress) { orders.Store(int64(p.Orders)) }})
		return err
	})
	finish := sync.OnceFunc(func() {
		close(stop)
		require.NoError(s.t, rushing.Wait())
		s.t.Logf("%+v %v", result.Counts, result.ErrorKinds)
	})
	defer finish()
	awaitOrders := func() {
		before := orders.Load()
		shoptest.Eventually(s.t, "orders get through", func() bool { return orders.Load() >= before+3 })
	}
	awaitOrders()
	for _, step := range steps {
		step()
		awaitOrders()
	}
	finish()
	return result
}

func (s *site) restartInTurn() {
	for i := range 2 {
		var pair sync.WaitGroup
		for _, p := range []*rig.Process{s.shops[i], s.hubs[i]} {
			pair.Go(func() {
				assert.NoError(s.t, p.Stop())
				assert.NoError(s.t, p.Start(s.t.Context()))
			})
		}
		pair.Wait()
	}
}

func (s *site) failRedisOver() {
	ctx := s.t.Context()
	feed := "parkett:" + s.column("SELECT id::text FROM installation")[0] + ":feed"
	require.NoError(s.t, s.master.Kill())
	shoptest.Eventually(s.t, "both hubs listen to the new master", func() bool { return s.replica.PubSubNumSub(ctx, feed).Val()[feed] == 2 })
	listening := s.replica.Subscribe(ctx, feed)
	defer listening.Close()
	select {
	case <-listening.Channel():
	case <-time.After(shoptest.Patience):
		assert.Fail(s.t, "no shop publishes to the new master")
	}
}

// backUpAndRestore runs the commands of docs/operations.md, from the running shop into a new server.
func (s *site) backUpAndRestore() {
	t := s.t
	added := strings.Fields(s.parkett("staff", "add", "--email=door@venue.example", "--name=Invented", "--role=door", "--public-url="+s.url))
	performance, number, _ := strings.Cut(s.column(`SELECT performance_id || ' ' || t.number FROM tickets t
		JOIN orders o ON o.id = order_id WHERE revoked_at IS NULL ORDER BY o.created_at DESC LIMIT 1`)[0], " ")
	dump := filepath.Join(t.TempDir(), "parkett.dump")
	run(t, s.PostgresProgram("pg_dump"), "--format=custom", "--file="+dump, s.DatabaseURL)

	empty, err := localstack.StartPostgres(t.Context(), localstack.Options{Dir: filepath.Join(s.Dir, "restored"), Disposable: true})
	require.NoError(t, err)
	defer func() { assert.NoError(t, empty.Stop()) }()
	run(t, empty.Program("pg_restore"), "--no-owner", "--no-privileges", "--single-transaction", "--dbname="+empty.URL(), dump)
	s.parkett("migrate", "--database-url="+empty.URL())
	s.parkett("audit", "--database-url="+empty.URL())

	shop, err := s.Serve(t.Context(), "PARKETT_DATABASE_URL="+empty.URL())
	require.NoError(t, err)
	defer func() { assert.NoError(t, shop.Stop()) }()
	verdict := shoptest.Send[door.Verdict](shoptest.NewBuyer(t, shop.URL).WithToken(added[len(added)-1]), http.MethodPost, "staff/door/scans",
		door.Scan{ID: uuid.New(), PerformanceID: performance, Door: "North", Number: number}).OK()
	assert.Equal(t, door.Admitted, verdict.Outcome)
}

func (s *site) failWithoutLoggingTheVisitor() {
	for _, shop := range s.shops {
		require.NoError(s.t, shop.Kill())
	}
	status, _ := s.get("/orders/its-secret")
	assert.Contains(s.t, []int{http.StatusBadGateway, http.StatusServiceUnavailable}, status)
	log := filepath.Join(s.Dir, "caddy.log")
	shoptest.Eventually(s.t, "Caddy logs the failure", func() bool { return strings.Contains(s.read(log), "http.log.error") })
	assert.NotContains(s.t, s.read(log), "its-secret")
	assert.NotContains(s.t, s.read(log), "remote_ip")
}
