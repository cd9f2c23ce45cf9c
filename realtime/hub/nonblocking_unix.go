//go:build unix

package hub

import (
	"errors"
	"net"
	"syscall"
)

// nonBlockingWrite returns a function that writes as much as the kernel takes
// at once, or nil if conn is not a plain socket.
//
// It keeps the descriptor, since going through conn costs a sweep several cache
// misses for each viewer. So it must not be called once conn may be closed,
// which the writer sees to: a connection is finished before it is closed.
func nonBlockingWrite(conn net.Conn) func([]byte) (int, error) {
	socket, ok := conn.(syscall.Conn)
	if !ok {
		return nil
	}
	raw, err := socket.SyscallConn()
	var descriptor uintptr
	if err != nil || raw.Control(func(fd uintptr) { descriptor = fd }) != nil {
		return nil
	}
	fd := int(descriptor)
	return func(data []byte) (int, error) {
		written, err := writeNow(fd, data)
		switch {
		case err == nil:
			return written, nil
		case errors.Is(err, syscall.EAGAIN), errors.Is(err, syscall.EINTR):
			return 0, nil
		default:
			return 0, err
		}
	}
}
