//go:build unix && !linux

package hub

import "syscall"

func writeNow(fd int, data []byte) (int, error) { return syscall.Write(fd, data) }
