package main_test

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/realtime/wire"
	"parkett/server/app"
	"parkett/server/shoptest"
)

// rushedVenue returns a venue and the address of a node that names its hub and runs its loops.
func rushedVenue(t *testing.T, demo bool) (*shoptest.Venue, string) {
	venue := shoptest.New(t)
	hub := venue.Hub()
	node := venue.Node(shoptest.WithLoops, shoptest.WithOptions(func(o *app.ShopOptions) { o.SocketURL, o.DemoTokens = hub, demo }))
	return venue, node.URL
}

func smallRush(more ...string) []string {
	return slices.Concat(strings.Fields("rush --buyers 8 --viewers 2 --over 0 --think 0 --party 2 --mix abandon=0,vanish=0% --duration 3min --patience 60"), more)
}

func rushResult(t *testing.T, path string) (result map[string]any) {
	content, err := os.ReadFile(path)
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(content, &result))
	return result
}

const rehearsalRows = "performances WHERE rehearsal"

func TestARushSellsACopyReportsAndLeavesNothingBehind(t *testing.T) {
	t.Parallel()
	venue, address := rushedVenue(t, true)
	file := filepath.Join(t.TempDir(), "out.json")
	rush := start(t, nil, smallRush("--url", strings.TrimPrefix(address, "http://")+"/events", "--json", file, "--opens-in", "0", "--provider-rate", "0.1")...)
	require.Zero(t, rush.wait(), rush.said())

	result := rushResult(t, file)
	for _, key := range []string{"ordersPerMinute", "holdP99Ms", "visibleP99Ms"} {
		assert.Positive(t, result[key], key)
	}
	assert.Subset(t, result, map[string]any{"errors": 0.0, "doubleSold": 0.0, "viewersWrong": 0.0, "confirmed": 8.0, "queued": true, "audited": true})
	assert.LessOrEqual(t, result["advice"].(map[string]any)["perMinute"], 6.0)
	assert.FileExists(t, strings.TrimSuffix(file, "json")+"html")
	assert.Contains(t, rush.said(), "Passed.")
	assert.Len(t, venue.Seats(venue.Concert, wire.Free), shoptest.SeatCount-1)
	assert.Zero(t, venue.Count("orders")+venue.Count(rehearsalRows))
}

func TestOutsideADemoARushNeedsAnAdminsToken(t *testing.T) {
	t.Parallel()
	venue, address := rushedVenue(t, false)
	token := func(role string) []string {
		add := start(t, nil, "staff", "add", "--database-url", venue.DatabaseURL, "--email", role+"@parkett.example", "--name", role, "--role", role)
		require.Zero(t, add.wait(), add.said())
		words := strings.Fields(add.said())
		return []string{"PARKETT_TOKEN=" + words[len(words)-1] + "\n"}
	}
	args := smallRush("--url", address, "--no-queue", "--keep")
	assert.Contains(t, start(t, nil, args...).refusal(), "parkett staff add")
	assert.Contains(t, start(t, []string{"PARKETT_TOKEN=wrong"}, args...).refusal(), "does not accept the token")
	assert.Contains(t, start(t, token("monitor"), args...).refusal(), "role admin")
	assert.Contains(t, start(t, nil, "rush", "--url", address, "--rehearsal", venue.Concert).refusal(), "is real, not a rehearsal")

	rush := start(t, token("admin"), args...)
	require.Zero(t, rush.wait(), rush.said())
	assert.Equal(t, []int{1, 8}, []int{venue.Count(rehearsalRows), venue.Count("orders WHERE status = 'confirmed'")})
}

func TestCtrlCEndsARushAndDeletesItsRehearsal(t *testing.T) {
	t.Parallel()
	venue, address := rushedVenue(t, true)
	rush := start(t, nil, "rush", "--url", address, "--no-queue", "--buyers", "3", "--viewers", "1", "--over", "20m", "--curve", "ramp")
	shoptest.Eventually(t, "the rush is on", func() bool { return rush.hasEnded() || strings.Contains(rush.said(), "arrived") })
	assert.Equal(t, 1, venue.Count(rehearsalRows))
	rush.stop(syscall.SIGINT)
	assert.Contains(t, rush.said(), "stopped before")
	assert.Zero(t, venue.Count(rehearsalRows))
}

func TestABreachInTheShopsAuditEndsTheRushWithStatusOne(t *testing.T) {
	t.Parallel()
	venue, address := rushedVenue(t, true)
	shop, err := url.Parse(address)
	require.NoError(t, err)
	proxy := httputil.NewSingleHostReverseProxy(shop)
	proxy.ModifyResponse = func(answer *http.Response) error {
		if strings.Contains(answer.Request.URL.Path, "/staff/rehearsals/") && answer.Request.Method == http.MethodGet {
			_ = answer.Body.Close()
			answer.Body = io.NopCloser(bytes.NewBufferString(`{"confirmedOrders":7,"breaches":["seat 3 has two tickets"]}`))
			answer.Header.Del("Content-Length")
		}
		return nil
	}
	lying := httptest.NewServer(proxy)
	defer lying.Close()
	rush := start(t, nil, smallRush("--url", lying.URL, "--no-queue")...)
	assert.Equal(t, 1, rush.wait())
	assert.Contains(t, rush.said(), "seat 3 has two tickets")
	assert.Contains(t, rush.said(), "FAILED: paid orders missing: 1; breaches in the shop's audit: 1.")
	assert.Zero(t, venue.Count(rehearsalRows))
}

func TestThePrintedCommandsRunShardsThatMergeIntoOneRush(t *testing.T) {
	t.Parallel()
	venue, address := rushedVenue(t, true)
	prepare := start(t, nil, smallRush("--url", address, "--no-queue", "--prepare", "2", "--start", "2s")...)
	require.Zero(t, prepare.wait(), prepare.said())
	folder := t.TempDir()
	commands := regexp.MustCompile(`(?m)^parkett (.*)$`).FindAllStringSubmatch(strings.ReplaceAll(prepare.said(), "shard-", folder+"/shard-"), -1)
	require.Len(t, commands, 3)
	shards := []*process{start(t, nil, strings.Fields(commands[0][1])...), start(t, nil, strings.Fields(commands[1][1])...)}
	for _, shard := range shards {
		require.Zero(t, shard.wait(), shard.said())
	}
	assert.Equal(t, 8, venue.Count("orders WHERE status = 'confirmed'"))

	file := filepath.Join(folder, "whole.json")
	merge := start(t, nil, append(strings.Fields(commands[2][1]), "--json", file)...)
	require.Zero(t, merge.wait(), merge.said())
	assert.Subset(t, rushResult(t, file), map[string]any{"confirmed": 8.0, "viewers": 2.0, "audited": true})
	assert.Zero(t, venue.Count(rehearsalRows))
}

func TestARushRefusesBadInputByName(t *testing.T) {
	t.Parallel()
	other := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "<html>") }))
	defer other.Close()
	silent := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }))
	defer silent.Close()
	_, address := rushedVenue(t, true)
	for args, cause := range map[string]string{
		"":                                       "name the shop",
		address:                                  "goes after --url",
		"--url " + other.URL:                     "is not a Parkett shop",
		"--url " + silent.URL:                    "no shop answers",
		"--buyers 1,000,000":                     "from 1 to 200000",
		"--buyers 1,5":                           "not a whole number",
		"--duration 2h":                          "to 1h",
		"--duration 0":                           "every rush has an end",
		"--think soon":                           "not a time",
		"--scenario riot":                        "choose from on-sale",
		"--mix abandon=20":                       "abandon=20%",
		"--mix haggle=1%":                        "its names are",
		"--no-queue --per-minute 5":              "leaves out",
		"--shard 3/2":                            "no shard 3/2",
		"--shard 1/2":                            "--prepare prints",
		"--start 2020-01-01T00:00:00Z":           "ago",
		"--merge " + os.DevNull:                  "not the JSON of a rush",
		"--url " + address + " --json no/a.json": "cannot write no/a.json",
		"--url " + address + " --performance 99": "no rehearsal was made",
		"--url " + address + " --socket-url " + other.URL: "no hub answers",
	} {
		assert.Contains(t, start(t, nil, strings.Fields("rush "+args)...).refusal(), cause, args)
	}
}
