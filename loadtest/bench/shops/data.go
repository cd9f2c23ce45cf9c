package shops

import (
	"context"
	_ "embed"
	"errors"
	"net/http"
	"strings"
	"time"

	"parkett/loadtest/bench/figures"
)

//go:embed growth.sql
var growth string

const (
	// A page that the smaller shop can fill too.
	eventList       = "/events?limit=30"
	performanceList = "/performances?onSale=true&limit=30"
	// forgetting outlasts the shop's caches.
	forgetting = 1100 * time.Millisecond
)

// probe is a request that is timed on both shops in turn.
type probe struct {
	name  string
	times int
	// pause comes before each pair of requests.
	pause time.Duration
	call  func(c *caller, s *shop, n int) error
}

func list(path string) func(*caller, *shop, int) error {
	return func(c *caller, _ *shop, _ int) error { return c.call(http.MethodGet, path, "", http.StatusOK) }
}

var probes = []probe{
	{name: "hold", times: 300, call: func(c *caller, s *shop, n int) error { return c.hold(s.performance, 2*n, http.StatusOK) }},
	{name: "events", times: 200, call: list(eventList)},
	{name: "performances", times: 200, call: list(performanceList)},
	{name: "eventsUncached", times: 9, pause: forgetting, call: list(eventList)},
	{name: "performancesUncached", times: 9, pause: forgetting, call: list(performanceList)},
}

func dataSuite(program string) figures.Suite {
	suite := figures.Suite{Name: "data", Measure: func(ctx context.Context, _ int) (f figures.Round, err error) {
		err = inGrownShop(ctx, program, 100, func(usual *shop) error {
			return inGrownShop(ctx, program, 1000, func(tenfold *shop) (err error) {
				f, err = compare(ctx, usual, tenfold, probes)
				return err
			})
		})
		return f, err
	}}
	suite.Targets = []figures.Target{{Figure: "tenfoldTickets", AtLeast: true, Limit: 1_000_000}}
	for _, p := range probes {
		suite.Targets = append(suite.Targets, figures.Target{Figure: p.name + "TenfoldOverUsual", Limit: 1.5})
	}
	return suite
}

func inGrownShop(ctx context.Context, program string, performances int, measure func(*shop) error) error {
	return inShop(ctx, program, concertHall, func(s *shop) error {
		grow := strings.NewReplacer(":performances", itoa(performances), ":model", s.performance).Replace(growth)
		if err := errors.Join(s.exec(ctx, grow, "VACUUM ANALYZE"), s.Settle(ctx)); err != nil {
			return err
		}
		if err := s.expect(ctx, "performances", performances); err != nil {
			return err
		}
		return measure(s)
	})
}

// compare alternates between the shops, request by request, and gives each probe's median.
func compare(ctx context.Context, usual, tenfold *shop, probes []probe) (figures.Round, error) {
	f, shops, names := figures.Round{}, []*shop{usual, tenfold}, []string{"Usual", "Tenfold"}
	callers := make([]*caller, len(shops))
	for i, s := range shops {
		var tickets float64
		err := s.sql.QueryRow(ctx, "SELECT count(*) FROM tickets").Scan(&tickets)
		if err == nil {
			callers[i], err = dial(ctx, s.serve.URL)
		}
		if err != nil {
			return nil, err
		}
		defer callers[i].Close()
		f[strings.ToLower(names[i])+"Tickets"] = tickets
	}
	for _, p := range probes {
		samples := make([]figures.Round, p.times)
		for n := range samples {
			if time.Sleep(p.pause); ctx.Err() != nil {
				return nil, ctx.Err()
			}
			samples[n] = figures.Round{}
			for turn := range shops {
				i, began := (turn+n)%len(shops), time.Now()
				if err := p.call(callers[i], shops[i], n); err != nil {
					return nil, err
				}
				samples[n][names[i]] = time.Since(began).Seconds() * 1000
			}
		}
		ms := figures.Medians(samples)
		f[p.name+"UsualMs"], f[p.name+"TenfoldMs"], f[p.name+"TenfoldOverUsual"] = ms["Usual"], ms["Tenfold"], ms["Tenfold"]/ms["Usual"]
	}
	return f, nil
}
