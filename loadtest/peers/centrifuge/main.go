// Command centrifuge serves one performance with Centrifuge, as a peer of the hub: see ../README.md.
package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"os"
	"runtime"
	"sync"
	"time"

	"github.com/centrifugal/centrifuge"
	"github.com/redis/go-redis/v9"
)

type order struct {
	RedisSocket, Prefix, PerformanceID string
	SeatCount                          int
	// States is two bits a seat, which JSON carries as base64.
	States []byte
	RestMs int
}

type hall struct {
	order
	node *centrifuge.Node
	wake chan struct{}

	mu      sync.Mutex
	seq     int
	pending map[int]byte
}

func main() {
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() (err error) {
	h := &hall{wake: make(chan struct{}, 1), pending: map[int]byte{}}
	if err := json.NewDecoder(os.Stdin).Decode(&h.order); err != nil {
		return fmt.Errorf("reading the order: %w", err)
	}
	if h.node, err = centrifuge.New(centrifuge.Config{}); err != nil {
		return err
	}
	h.node.OnConnecting(func(context.Context, centrifuge.ConnectEvent) (centrifuge.ConnectReply, error) {
		return centrifuge.ConnectReply{Credentials: &centrifuge.Credentials{}}, nil
	})
	h.node.OnConnect(func(client *centrifuge.Client) { client.OnSubscribe(h.subscribe) })
	if err := h.node.Run(); err != nil {
		return err
	}
	ctx := context.Background()
	feed := redis.NewClient(&redis.Options{Network: "unix", Addr: h.RedisSocket}).Subscribe(ctx, h.Prefix+":feed")
	if _, err := feed.Receive(ctx); err != nil {
		return err
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	sockets := centrifuge.NewWebsocketHandler(h.node, centrifuge.WebsocketConfig{
		ReadBufferSize: 256, UseWriteBufferPool: true, ProcessCommandsOffReadLoop: true,
	})
	go func() { log.Fatal(h.listen(ctx, feed)) }()
	go func() { log.Fatal(h.broadcast()) }()
	go func() { log.Fatal(http.Serve(listener, sockets)) }()
	fmt.Printf("http://%s\n", listener.Addr())
	_, err = io.Copy(io.Discard, os.Stdin)
	return err
}

func (h *hall) subscribe(_ centrifuge.SubscribeEvent, reply centrifuge.SubscribeCallback) {
	h.mu.Lock()
	snapshot, err := json.Marshal(map[string]any{"seq": h.seq, "seatCount": h.SeatCount, "states": h.States})
	h.mu.Unlock()
	reply(centrifuge.SubscribeReply{Options: centrifuge.SubscribeOptions{Data: snapshot}}, err)
}

func (h *hall) listen(ctx context.Context, feed *redis.PubSub) error {
	for {
		message, err := feed.ReceiveMessage(ctx)
		if err != nil {
			return err
		}
		var changes struct{ Seats [][3]int }
		if err := json.Unmarshal([]byte(message.Payload), &changes); err != nil {
			return err
		}
		h.mu.Lock()
		for _, change := range changes.Seats {
			h.pending[change[0]] = byte(change[1])
		}
		h.mu.Unlock()
		select {
		case h.wake <- struct{}{}:
		default:
		}
	}
}

func (h *hall) broadcast() error {
	for {
		<-h.wake
		update := h.takeUpdate()
		if update == nil {
			continue
		}
		data, err := json.Marshal([]any{"seats", update})
		if err == nil {
			_, err = h.node.Publish(h.PerformanceID, data)
		}
		if err != nil {
			return err
		}
		// Publish only wakes each client's writer. On one core this queues up behind them all.
		runtime.Gosched()
		time.Sleep(time.Duration(h.RestMs) * time.Millisecond)
	}
}

func (h *hall) takeUpdate() map[string]any {
	h.mu.Lock()
	defer h.mu.Unlock()
	if len(h.pending) == 0 {
		return nil
	}
	h.seq++
	update := map[string]any{"performanceId": h.PerformanceID, "seq": h.seq}
	for seat, state := range h.pending {
		shift := 2 * (seat & 3)
		h.States[seat>>2] = h.States[seat>>2]&^(3<<shift) | state<<shift
		name := [...]string{"free", "held", "sold", "blocked"}[state]
		seats, _ := update[name].([]int)
		update[name] = append(seats, seat)
	}
	clear(h.pending)
	return update
}
