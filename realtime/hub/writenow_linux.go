package hub

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

// writeNow cannot wait, so the scheduler is not told of the call. Otherwise it
// would hand the processor to another thread again and again during a sweep.
func writeNow(fd int, data []byte) (int, error) {
	written, _, errno := unix.RawSyscall6(unix.SYS_SENDTO,
		uintptr(fd), uintptr(unsafe.Pointer(unsafe.SliceData(data))), uintptr(len(data)), unix.MSG_DONTWAIT|unix.MSG_NOSIGNAL, 0, 0)
	if errno != 0 {
		return 0, errno
	}
	return int(written), nil
}
