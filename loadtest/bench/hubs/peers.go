package hubs

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"time"

	"parkett/loadtest/viewer/link"
	"parkett/realtime/hub"
	"parkett/realtime/wire"
)

// peer is a server that the hub is compared with. Its command is run in the peers' folder.
type peer struct {
	name    string
	command []string
	dial    link.Dialer
}

var (
	barePeer = peer{name: "bare", command: []string{"bin/bare"}}
	// A larger young generation spares Node most of its collections.
	socketIOPeer   = peer{name: "socketIO", command: []string{"node", "--max-semi-space-size=64", "socketio.js"}}
	centrifugePeer = peer{name: "centrifuge", command: []string{"bin/centrifuge"}, dial: dialCentrifuge}
)

// startPeer returns once the peer listens to Redis and takes connections. It ends with its input, so also with this process.
func (r *round) startPeer(ctx context.Context, p peer, env ...string) (server, error) {
	states, err := r.stock.States(ctx)
	if err != nil {
		return server{}, err
	}
	cmd := exec.CommandContext(ctx, p.command[0], p.command[1:]...)
	cmd.Dir, cmd.Env, cmd.Stderr = r.peersDir, append(os.Environ(), env...), os.Stderr
	input, err := cmd.StdinPipe()
	if err != nil {
		return server{}, err
	}
	output, err := cmd.StdoutPipe()
	if err != nil {
		return server{}, err
	}
	if err := cmd.Start(); err != nil {
		return server{}, fmt.Errorf("starting %s (build.sh in %s builds the peers): %w", p.name, r.peersDir, err)
	}
	kill := func() error {
		// Neither can fail in a way that matters: the viewers have shown whether it served.
		_, _ = cmd.Process.Kill(), cmd.Wait()
		return nil
	}
	defer time.AfterFunc(patience, func() { _ = cmd.Process.Kill() }).Stop()
	err = json.NewEncoder(input).Encode(map[string]any{
		"redisSocket": strings.TrimPrefix(r.rig.RedisURL, "unix://"), "prefix": r.stock.redisPrefix,
		"performanceId": r.stock.id, "seatCount": len(states), "states": wire.PackStates(states),
		// The rest that the hub takes after any sweep of a large crowd.
		"restMs": hub.RestAfter(time.Second).Milliseconds(),
	})
	var url string
	if err == nil {
		url, err = bufio.NewReader(output).ReadString('\n')
	}
	if err != nil {
		_ = kill()
		return server{}, fmt.Errorf("%s did not start (build.sh in %s builds the peers): %w", p.name, r.peersDir, err)
	}
	return server{name: p.name, url: strings.TrimSpace(url), pid: cmd.Process.Pid, dial: p.dial, window: r.peerWindow, kill: kill}, nil
}
