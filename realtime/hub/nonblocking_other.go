//go:build !unix

package hub

import "net"

// nonBlockingWrite returns nil, so that every frame passes through the writer's queue.
func nonBlockingWrite(net.Conn) func([]byte) (int, error) { return nil }
