package hubs

import (
	"context"
	"errors"
	"net/http"
	"time"

	"parkett/loadtest/fanout"
)

// requestsToParkett measures the whole way from a request to the viewers, with every part sharing every core.
func (r *round) requestsToParkett(ctx context.Context) (err error) {
	shop, err := r.rig.Serve(ctx)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, shop.Kill()) }()
	hub, err := r.rig.Hub(ctx)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, hub.Kill()) }()
	result, err := r.request(ctx, shop.URL, hub.URL, r.hubWindow)
	r.figures["visibleP50Ms"], r.figures["visibleP99Ms"] = result.VisibleP50Ms, result.VisibleP99Ms
	r.figures["answerP99Ms"] = result.AnswerP99Ms
	return err
}

func (r *round) requestsToBare(ctx context.Context) error {
	s, err := r.startPeer(ctx, barePeer)
	if err != nil {
		return err
	}
	result, err := r.request(ctx, s.url, s.url, s.window)
	r.figures["bareP50Ms"], r.figures["bareP99Ms"] = result.VisibleP50Ms, result.VisibleP99Ms
	return errors.Join(err, s.kill())
}

func (r *round) request(ctx context.Context, shopURL, socketURL string, window time.Duration) (fanout.Result, error) {
	transport := &http.Transport{MaxIdleConnsPerHost: 256}
	defer transport.CloseIdleConnections()
	shoppers, err := fanout.NewShoppers(ctx, shopURL, transport, fanout.Load{Rate: r.rate, Duration: window}.Seats())
	if err != nil {
		return fanout.Result{}, err
	}
	crowd, err := fanout.Gather(ctx, socketURL, nil, shoppers, r.viewers)
	if err != nil {
		return fanout.Result{}, err
	}
	defer crowd.Close()
	return r.play(ctx, crowd, window)
}
