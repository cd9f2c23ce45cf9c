package hubs

import (
	"context"
	"errors"
	"math/rand/v2"
	"sync"
	"time"

	"parkett/loadtest/fanout"
	"parkett/loadtest/rig"
	"parkett/loadtest/viewer"
)

// What the web app gives socket.io-client, in web/src/api/socket.ts.
const (
	firstRetry     = 400 * time.Millisecond
	longestRetry   = 3 * time.Second
	retryJitter    = 0.5
	connectTimeout = 6 * time.Second
)

// restart kills the hub and starts it again while seats go on changing. The
// time runs from the kill until every viewer has been found to have the true map.
func (r *round) restart(ctx context.Context, cores cores, hub *rig.Process, crowd *fanout.Crowd) error {
	trying, giveUp := context.WithTimeout(ctx, 2*patience)
	defer giveUp()
	sold := make(chan error, 1)
	go func() { sold <- r.stock.churn(trying, r.rate) }()
	var returning sync.WaitGroup
	for i, v := range crowd.Viewers {
		returning.Go(func() {
			select {
			case <-v.Done():
				crowd.Viewers[i] = reconnect(trying, hub.URL, r.stock.id)
			case <-trying.Done():
			}
		})
	}
	killed := time.Now()
	err := hub.Kill()
	if err == nil {
		err = hub.Start(ctx)
	}
	if err == nil {
		err = cores.give(hub.PID())
	}
	if err != nil {
		giveUp()
	}
	returning.Wait()
	giveUp()
	if err := errors.Join(err, <-sold); err != nil {
		return err
	}
	wrong, err := crowd.CountWrong(ctx, patience)
	if err != nil {
		return err
	}
	r.figures["reconnectSeconds"] = time.Since(killed).Seconds()
	r.figures["faults"] += float64(wrong)
	r.figures["reconnectReads"], err = hub.Metric(ctx, "parkett_hub_reads_total")
	return err
}

// reconnect backs off as socket.io-client does. It returns nil if ctx ends first.
func reconnect(ctx context.Context, url, performanceID string) *viewer.Viewer {
	for pause := firstRetry; ; pause = min(2*pause, 2*longestRetry) {
		jittered := time.Duration(float64(pause) * (1 + retryJitter*(2*rand.Float64()-1)))
		select {
		case <-time.After(min(jittered, longestRetry)):
		case <-ctx.Done():
			return nil
		}
		attempt, cancel := context.WithTimeout(ctx, connectTimeout)
		v, err := viewer.Dial(attempt, url, viewer.Options{})
		cancel()
		if err != nil {
			continue
		}
		if v.Watch(ctx, performanceID) == nil {
			return v
		}
		v.Close()
	}
}
