package shops

import (
	"context"
	"fmt"
	"os"
	"time"

	"parkett/loadtest/bench/figures"
	"parkett/loadtest/rig"
	"parkett/loadtest/rush"
)

var faultless = []figures.Target{{Figure: "errors", EveryRound: true}, {Figure: "faults", EveryRound: true}}

func orderSuite(program string) figures.Suite {
	return figures.Suite{
		Name: "orders",
		Targets: append([]figures.Target{
			{Figure: "ordersPerMinute", AtLeast: true, Limit: 6000}, {Figure: "holdP99Ms", Limit: 250},
		}, faultless...),
		Measure: func(ctx context.Context, round int) (figures.Round, error) {
			// 6,300 buyers a minute, on a schedule that does not wait for the shop.
			return measureOrders(ctx, program, arenaSeats, rush.Load{Buyers: 2100, Over: 20 * time.Second, Viewers: 2000, Seed: uint64(round)})
		},
	}
}

func measureOrders(ctx context.Context, program string, seats int, load rush.Load) (f figures.Round, err error) {
	load.Party, load.Choice = 2, rush.Spread
	err = inShop(ctx, program, arenaOf(seats), func(s *shop) error {
		hub, err := s.Hub(ctx)
		if err != nil {
			return err
		}
		// The shop opens its connections and prepares the hall.
		warmUp := rush.Load{Buyers: 4 * clients, Party: load.Party, Choice: load.Choice}
		if _, _, err = s.rush(ctx, hub, warmUp); err != nil {
			return err
		}
		if f, _, err = s.rush(ctx, hub, load); err != nil {
			return err
		}
		// The ceiling: as many again, all at once, with as many connections as pgbench is given.
		load.Over, load.Connections, load.Patience = 0, clients, 2*time.Minute
		flatOut, _, err := s.rush(ctx, hub, load)
		if err != nil {
			return err
		}
		f["flatOutOrdersPerMinute"] = flatOut["ordersPerMinute"]
		f["errors"] += flatOut["errors"]
		f["faults"] += flatOut["faults"]
		return s.expect(ctx, "receipts", warmUp.Buyers+2*load.Buyers)
	})
	return f, err
}

func queueSuite(program string) figures.Suite {
	return figures.Suite{
		Name:    "queue",
		Targets: append([]figures.Target{{Figure: "seatsLeft", EveryRound: true}}, faultless...),
		Measure: func(ctx context.Context, round int) (figures.Round, error) {
			return measureQueue(ctx, program, concertHall, rush.Load{Buyers: 10_000, Over: 10 * time.Second, Viewers: 100, Seed: uint64(round)})
		},
	}
}

// measureQueue opens the room halfway through the arrivals, so that some are shuffled and the rest follow.
func measureQueue(ctx context.Context, program string, draw hall, load rush.Load) (f figures.Round, err error) {
	load.Sockets, load.Pages, load.Think, load.Duration = true, true, 200*time.Millisecond, 3*time.Minute
	load.Mix = rush.Mix{Best: 0.3, Rethink: 0.1, Abandon: 0.1, Decline: 0.05}
	err = inShop(ctx, program, draw, func(s *shop) error {
		hub, err := s.Hub(ctx)
		if err != nil {
			return err
		}
		_, err = s.Run(ctx, "queue", "add", "--performance="+s.performance, "--opens-in="+(load.Over/2).String(), "--per-minute=3000", "--max-active=200")
		if err != nil {
			return err
		}
		// A node's copy of a performance lasts a second.
		time.Sleep(time.Second)
		var result *rush.Result
		if f, result, err = s.rush(ctx, hub, load); err != nil {
			return err
		}
		if !result.Queued {
			return fmt.Errorf("performance %s was sold without its waiting room", s.performance)
		}
		f["seatsLeft"], f["soldOutSeconds"] = float64(result.SeatsForSale-result.SeatsSold), result.LastOrderSeconds
		f["joinP99Ms"], f["orders"] = result.Latencies[rush.StepQueue].P99Ms, float64(result.Confirmed)
		return nil
	})
	return f, err
}

// rush sells the real performance and not a rehearsal, so that every order also gets its receipt and its mail.
func (s *shop) rush(ctx context.Context, hub *rig.Process, load rush.Load) (figures.Round, *rush.Result, error) {
	if err := s.Settle(ctx); err != nil {
		return nil, nil, err
	}
	target := rush.Target{ShopURLs: []string{s.serve.URL}, SocketURLs: []string{hub.URL}, PerformanceID: s.performance}
	result, err := rush.Run(ctx, target, load, rush.Options{})
	if err != nil {
		return nil, nil, err
	}
	if failures := result.Failures(); len(failures) > 0 || result.Errors > 0 {
		fmt.Fprintln(os.Stderr, failures, result.Findings, result.ErrorKinds)
	}
	return figures.Round{
		"ordersPerMinute": result.OrdersPerMinute, "holdP99Ms": result.HoldP99Ms, "visibleP99Ms": result.VisibleP99Ms,
		"turnedAway": float64(result.Busy), "errors": float64(result.Errors), "faults": float64(len(result.Failures())) + s.breaches(ctx),
	}, result, nil
}
