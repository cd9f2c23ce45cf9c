package deploy_test

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"math/rand/v2"
	"net"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/redis/go-redis/v9"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/loadtest/rig"
	"parkett/server/platform/localstack"
	"parkett/server/shoptest"
)

const redisPassword = "invented"

// site is the topology of docker-compose.yml as processes on loopback, with
// PgBouncer before PostgreSQL and a Sentinel over two Redis servers.
type site struct {
	*rig.Rig
	t *testing.T

	url, pooledURL string
	trust          *tls.Config
	client         *http.Client
	shops, hubs    []*rig.Process
	master         *localstack.Companion
	replica        *redis.Client
}

func openSite(t *testing.T) *site {
	program := filepath.Join(t.TempDir(), "parkett")
	run(t, "go", "build", "-buildvcs=false", "-o", program, "parkett/cmd/parkett")
	r, err := rig.Start(t.Context(), rig.Options{Program: program})
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, r.Close()) })
	s := &site{Rig: r, t: t, url: "https://127.0.0.1:" + freePort(t)}
	s.startPooler()
	env := []string{
		"PARKETT_DATABASE_URL=" + s.pooledURL, "PARKETT_REDIS_URL=" + s.startSentinel(),
		"PARKETT_PUBLIC_URL=" + s.url, "PARKETT_TRUSTED_PROXIES=127.0.0.1", "PARKETT_STOP_DELAY=3s",
	}
	for range 2 {
		shop, err := s.Serve(t.Context(), env...)
		require.NoError(t, err)
		hub, err := s.Hub(t.Context(), env...)
		require.NoError(t, err)
		s.shops, s.hubs = append(s.shops, shop), append(s.hubs, hub)
	}
	s.startCaddy()
	return s
}

func run(t *testing.T, program string, args ...string) {
	t.Helper()
	output, err := exec.CommandContext(t.Context(), program, args...).CombinedOutput()
	require.NoError(t, err, "%s", output)
}

// freePort is below the rig's, and below those that systems give to outgoing connections.
func freePort(t *testing.T) string {
	for range 100 {
		port := strconv.Itoa(12_000 + rand.IntN(8000))
		if listener, err := net.Listen("tcp", "127.0.0.1:"+port); err == nil {
			require.NoError(t, listener.Close())
			return port
		}
	}
	require.FailNow(t, "no port is free")
	return ""
}

func (s *site) find(names ...string) string {
	program, err := localstack.Find(names...)
	require.NoError(s.t, err)
	return program
}

func (s *site) write(path, text string) string {
	require.NoError(s.t, os.WriteFile(path, []byte(text), 0o600))
	// Its folder keeps others out, and PostgreSQL's user may have to read it.
	require.NoError(s.t, os.Chmod(path, 0o644))
	return path
}

func (s *site) start(name, program string, args, env []string, ready func(context.Context) bool) *localstack.Companion {
	started, err := localstack.StartCompanion(program, args, append([]string{"LC_ALL=C"}, env...), filepath.Join(s.Dir, name+".log"))
	require.NoError(s.t, err)
	s.adopt(started, ready)
	return started
}

func (s *site) adopt(started *localstack.Companion, ready func(context.Context) bool) {
	s.t.Cleanup(func() { _ = started.Kill() }) // fails only for one that the test has killed
	ctx, cancel := context.WithTimeout(s.t.Context(), shoptest.Patience)
	defer cancel()
	require.NoError(s.t, started.Await(ctx, ready))
}

// startPooler gives the four processes' 64 connections eight backends to share.
func (s *site) startPooler() {
	direct, err := url.Parse(s.DatabaseURL)
	require.NoError(s.t, err)
	sockets := direct.Query().Get("host")
	pooler, err := s.StartBesidePostgres(s.find("pgbouncer"), s.write(filepath.Join(sockets, "pgbouncer.ini"), `[databases]
* = host=`+sockets+` user=parkett connect_query='SET jit = off; SET idle_in_transaction_session_timeout = 5000'
[pgbouncer]
pool_mode = transaction
default_pool_size = 8
max_client_conn = 200
auth_type = any
listen_port = 6432
unix_socket_dir = `+sockets+"\n"))
	require.NoError(s.t, err)
	s.adopt(pooler, func(context.Context) bool { return pooler.HasSaid("process up") })
	s.pooledURL = strings.Replace(s.DatabaseURL, "port=5432", "port=6432", 1)
}

// startSentinel returns the URL by which Parkett finds the master.
func (s *site) startSentinel() string {
	program := s.find("redis-server", "valkey-server")
	start := func(name, port, config string, flags []string, ready func(context.Context, *redis.Client) bool) (*localstack.Companion, *redis.Client) {
		options := &redis.Options{Addr: "127.0.0.1:" + port, Protocol: 2}
		if flags == nil {
			options.Password = redisPassword
			config += fmt.Sprintf("save \"\"\nrepl-diskless-sync-delay 0\nrequirepass %s\nmasterauth %[1]s\n", redisPassword)
		}
		client := redis.NewClient(options)
		s.t.Cleanup(func() { client.Close() })
		file := s.write(filepath.Join(s.Dir, name+".conf"), fmt.Sprintf("bind 127.0.0.1\nport %s\ndir %q\n%s", port, s.t.TempDir(), config))
		return s.start(name, program, append([]string{file}, flags...), nil, func(ctx context.Context) bool { return ready(ctx, client) }), client
	}
	says := func(text string) func(context.Context, *redis.Client) bool {
		return func(ctx context.Context, client *redis.Client) bool {
			return strings.Contains(client.Info(ctx).Val(), text)
		}
	}
	master := freePort(s.t)
	s.master, _ = start("master", master, "", nil, says("role:master"))
	_, s.replica = start("replica", freePort(s.t), "replicaof 127.0.0.1 "+master+"\n", nil, says("master_link_status:up"))
	sentinel := freePort(s.t)
	start("sentinel", sentinel, "sentinel monitor shop 127.0.0.1 "+master+" 1\nsentinel auth-pass shop "+redisPassword+
		"\nsentinel down-after-milliseconds shop 2000\nsentinel failover-timeout shop 5000\n", []string{"--sentinel"}, says("slaves=1"))
	return "redis://127.0.0.1:" + sentinel + "?master_name=shop&password=" + redisPassword
}

// startCaddy runs the committed Caddyfile with Caddy's own authority, which only this test trusts.
func (s *site) startCaddy() {
	caddyfile, err := filepath.Abs("Caddyfile")
	require.NoError(s.t, err)
	addresses := func(processes []*rig.Process) string { return processes[0].URL + " " + processes[1].URL }
	home := s.t.TempDir()
	s.trust = &tls.Config{RootCAs: x509.NewCertPool()}
	s.client = &http.Client{Transport: &http.Transport{TLSClientConfig: s.trust}, Timeout: shoptest.Patience}
	s.t.Cleanup(s.client.CloseIdleConnections)
	s.start("caddy", s.find("caddy"), []string{"run", "--adapter", "caddyfile", "--config", caddyfile}, []string{
		"HOME=" + home, "XDG_DATA_HOME=" + home, "XDG_CONFIG_HOME=" + home,
		"PARKETT_PUBLIC_URL=" + s.url, "SHOPS=" + addresses(s.shops), "HUBS=" + addresses(s.hubs),
		"CADDY_OPTIONS=local_certs\ndefault_bind 127.0.0.1\nauto_https disable_redirects\nocsp_stapling off",
	}, func(context.Context) bool {
		root, _ := os.ReadFile(filepath.Join(home, "caddy/pki/authorities/local/root.crt"))
		if !s.trust.RootCAs.AppendCertsFromPEM(root) {
			return false
		}
		status, _ := s.get("/readyz")
		return status == http.StatusOK
	})
}

// get returns 0 if there is no answer.
func (s *site) get(path string) (int, http.Header) {
	answer, err := s.client.Get(s.url + path)
	if err != nil {
		return 0, nil
	}
	defer answer.Body.Close()
	return answer.StatusCode, answer.Header
}
