package main

import (
	"errors"

	"parkett/server/app"
	"parkett/server/platform/capacity"
)

type metricsFlag struct {
	MetricsListen string `placeholder:"HOST:PORT" help:"Serve Prometheus metrics and pprof here, to anyone who can reach it. Off unless given."`
}

type capacityFlag struct {
	RequestsAtOnce *uint16 `placeholder:"N" help:"How many requests are worked on at a time; the rest wait briefly or get 503 (default: 64)."`
}

func (f capacityFlag) apply(options *app.LoadOptions) error {
	switch {
	case f.RequestsAtOnce == nil:
	case *f.RequestsAtOnce == 0:
		return errors.New("--requests-at-once must be at least 1")
	default:
		options.Capacity = capacity.For(int(*f.RequestsAtOnce))
	}
	return nil
}
