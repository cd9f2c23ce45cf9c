package main_test

import (
	"net"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/realtime/wire"
	"parkett/server/catalogue"
	"parkett/server/shoptest"
)

func writePlan(t *testing.T, svg string) string {
	t.Helper()
	file := filepath.Join(t.TempDir(), "barn.svg")
	require.NoError(t, os.WriteFile(file, []byte(svg), 0o600))
	return file
}

// children returns a function that counts how many of a demo's two servers answer.
func children(t *testing.T, data string) (answering func() int) {
	t.Helper()
	address := func(file string) string {
		text, err := os.ReadFile(filepath.Join(data, file))
		require.NoError(t, err)
		return string(text)
	}
	database, err := url.Parse(address("database.url"))
	require.NoError(t, err)
	sockets := []string{filepath.Join(database.Query().Get("host"), ".s.PGSQL.5432"), strings.TrimPrefix(address("redis.url"), "unix://")}
	return func() (count int) {
		for _, socket := range sockets {
			if conn, err := net.Dial("unix", socket); err == nil {
				conn.Close()
				count++
			}
		}
		return count
	}
}

func TestTheDemoKeepsItsDataThroughCtrlCAndAKill(t *testing.T) {
	t.Parallel()
	data := filepath.Join(t.TempDir(), "data")
	plan := writePlan(t, `<svg><g data-section="Floor" data-row="A">
		<circle data-seat="1" cx="10" r="4"/><circle data-seat="2" cx="20" r="4"/><circle data-seat="3" cx="30" r="4"/></g></svg>`)
	run := func() *process { return start(t, nil, "demo", "--data", data, "--listen", anyPort, "--plan", plan) }

	demo := run()
	buyer := shoptest.NewBuyer(t, demo.url())
	first := shoptest.Get[catalogue.PerformanceList](buyer, "performances?onSale=true").OK().Items[0]
	require.Equal(t, "Barn", first.Hall.Name)
	watcher := shoptest.Connect(t, demo.url(), "", first.ID)
	order := buyer.Buy(first.ID, 0)
	watcher.AwaitSeats(first.ID, wire.Sold, 0)
	tickets := buyer.Tickets(order)
	assert.Contains(t, run().refusal(), "in use by another Parkett")

	answering := children(t, data)
	require.Equal(t, 2, answering())
	assert.Zero(t, demo.stop(syscall.SIGINT))
	assert.Zero(t, answering())

	demo = run()
	buyer = buyer.At(demo.url())
	assert.Equal(t, tickets, buyer.Tickets(order))
	buyer.Hold(first.ID, 1).OK()
	demo.stop(syscall.SIGKILL)

	demo = run()
	buyer = buyer.At(demo.url())
	assert.Equal(t, tickets, buyer.Tickets(order))
	assert.Equal(t, []int{1}, shoptest.SeatsIn(buyer.Basket()))
	assert.Equal(t, []wire.State{wire.Sold, wire.Held, wire.Free}, shoptest.Connect(t, demo.url(), "", first.ID).States(first.ID))
}

func TestADemoThatCannotStartSaysWhy(t *testing.T) {
	t.Parallel()
	data := filepath.Join(t.TempDir(), "data")
	busy, err := net.Listen("tcp", anyPort)
	require.NoError(t, err)
	defer busy.Close()
	refusal := func(variables []string, flags ...string) string {
		return start(t, variables, append([]string{"demo", "--data", data, "--listen", anyPort}, flags...)...).refusal()
	}

	assert.Contains(t, refusal(nil, "--listen", busy.Addr().String()), busy.Addr().String()+" is already in use")
	assert.Regexp(t, `barn\.svg: .*no seats`, refusal(nil, "--plan", writePlan(t, `<svg></svg>`)))
	assert.Regexp(t, `missing\.svg: .*cannot be read`, refusal(nil, "--plan", "missing.svg"))
	assert.NoDirExists(t, data, "nothing was started")
	assert.Regexp(t, `(?s)was not found.*Install it with`, refusal([]string{"PARKETT_PROGRAMS=" + t.TempDir()}))
}
