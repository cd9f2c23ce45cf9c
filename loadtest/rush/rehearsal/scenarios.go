package rehearsal

import (
	"fmt"
	"strings"
	"time"

	"parkett/loadtest/buyer"
	"parkett/loadtest/rush"
)

// Scenario is a load, and the waiting room that meets it.
type Scenario struct {
	Name string
	Load rush.Load
	// Queue says whether there is a room. Its opening counts from the start of the rush.
	Queue bool
	Room  buyer.Room
}

func scenarios() []Scenario {
	room := buyer.Room{OpensInSeconds: 2, PerMinute: 6000, MaxActive: 200}
	crowd := rush.Load{
		Buyers: 1000, Viewers: 200, Over: 15 * time.Second, Curve: rush.Burst, Duration: 30 * time.Second, Think: 400 * time.Millisecond,
		Mix:    rush.Mix{Best: 0.2, Rethink: 0.1, Abandon: 0.08, Vanish: 0.01, Decline: 0.05},
		Choice: rush.Contend, Sockets: true, Pages: true, Seed: 1, Patience: 15 * time.Second,
	}
	like := func(change func(*rush.Load)) rush.Load {
		load := crowd
		change(&load)
		return load
	}
	return []Scenario{
		{Name: "on-sale", Load: crowd, Queue: true, Room: room},
		{Name: "smoke", Room: room, Load: like(func(l *rush.Load) {
			l.Buyers, l.Viewers, l.Over, l.Think = 30, 10, 2*time.Second, 100*time.Millisecond
		})},
		{Name: "stampede", Room: room, Load: like(func(l *rush.Load) { l.Over, l.Duration, l.Patience = 2*time.Second, time.Minute, 30*time.Second })},
		{Name: "sell-out", Queue: true, Room: buyer.Room{OpensInSeconds: 5, PerMinute: 6000, MaxActive: 300}, Load: like(func(l *rush.Load) {
			l.Buyers, l.Over, l.Curve, l.Duration, l.Patience, l.Mix.Vanish = 10_000, 10*time.Second, rush.Steady, 3*time.Minute, time.Minute, 0
		})},
		{Name: "throughput", Room: room, Load: rush.Load{
			Buyers: 3600, Viewers: 2000, Over: 30 * time.Second, Curve: rush.Steady, Duration: time.Minute, Party: 2, Choice: rush.Spread, Seed: 1,
		}},
		{Name: "flaky-provider", Room: room, Load: like(func(l *rush.Load) {
			l.Buyers, l.Curve, l.Mix.Decline, l.Callbacks = 400, rush.Steady, 0.3, rush.Callbacks{Late: 0.2, Twice: 0.2, Never: 0.2}
			// More callbacks go missing than the return pages may ask the provider about, so some wait their turn.
			l.Duration, l.Patience = time.Minute, time.Minute
		})},
		{Name: "series", Room: room, Load: like(func(l *rush.Load) { l.Buyers, l.Over, l.Mix.Series = 600, 10*time.Second, 0.4 })},
	}
}

// Named returns a scenario.
func Named(name string) (Scenario, error) {
	var names []string
	plain := strings.NewReplacer("-", "", "_", "", " ", "")
	for _, scenario := range scenarios() {
		if strings.EqualFold(plain.Replace(name), plain.Replace(scenario.Name)) {
			return scenario, nil
		}
		names = append(names, scenario.Name)
	}
	return Scenario{}, fmt.Errorf("there is no scenario %q: choose from %s", name, strings.Join(names, ", "))
}
