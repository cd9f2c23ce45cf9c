// Command bare runs the benchmarks' floor as a peer: see loadtest/peers/README.md.
package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"log/slog"
	"net"
	"net/http"
	"os"
	"sync"

	"parkett/loadtest/bare"
	"parkett/realtime/feed"
	"parkett/realtime/wire"
)

func main() {
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	var order struct {
		wire.Snapshot
		RedisSocket, Prefix string
	}
	if err := json.NewDecoder(os.Stdin).Decode(&order); err != nil {
		return fmt.Errorf("reading the order: %w", err)
	}
	states, err := wire.UnpackStates(order.States, order.SeatCount)
	if err != nil {
		return err
	}
	client, err := feed.Dial("unix://" + order.RedisSocket)
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	server := bare.New(order.PerformanceID, states)
	announce := sync.OnceFunc(func() { fmt.Printf("http://%s\n", listener.Addr()) })
	go feed.Listener{
		Client: client, Prefix: order.Prefix, Log: slog.Default(),
		OnLive: func(live bool) {
			if live {
				announce()
			}
		},
		OnMessage: func(message wire.Message) {
			for _, change := range message.Seats {
				server.Set(change.Seat, change.State)
			}
		},
	}.Run(context.Background())
	go func() { log.Fatal(http.Serve(listener, server)) }()
	_, err = io.Copy(io.Discard, os.Stdin)
	return err
}
