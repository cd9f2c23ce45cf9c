package link

import (
	"io"
	"os"
	"runtime"
	"sync"
	"sync/atomic"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

// gatherTime passes between two looks at sockets that are not all busy. Waiting
// in the kernel instead would make a server on the same machine pay for waking
// the poller with nearly every frame, which no remote browser does.
const gatherTime = time.Millisecond

// quietLooks in a row that find nothing make the poller wait in the kernel after all.
const quietLooks = 200

var (
	pollers = make([]poller, max(1, runtime.NumCPU()/2))
	turn    atomic.Uint32
)

func nextPoller() *poller { return &pollers[turn.Add(1)%uint32(len(pollers))] }

// poller reads many links. It has a goroutine and an epoll instance only while it has links.
type poller struct {
	mu    sync.Mutex
	epoll int
	// links is indexed by descriptor.
	links []*polled
	count int
}

func (p *poller) add(l *polled) (err error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.count == 0 {
		if p.epoll, err = unix.EpollCreate1(unix.EPOLL_CLOEXEC); err != nil {
			return os.NewSyscallError("epoll_create1", err)
		}
	}
	event := unix.EpollEvent{Events: unix.EPOLLIN | unix.EPOLLRDHUP | unix.EPOLLET, Fd: int32(l.fd)}
	if err := unix.EpollCtl(p.epoll, unix.EPOLL_CTL_ADD, l.fd, &event); err != nil {
		if p.count == 0 {
			_ = unix.Close(p.epoll)
		}
		return os.NewSyscallError("epoll_ctl", err)
	}
	p.links = append(p.links, make([]*polled, max(0, l.fd+1-len(p.links)))...)
	p.links[l.fd] = l
	if p.count++; p.count == 1 {
		go p.run(p.epoll)
	}
	return nil
}

// remove reports whether that was the last link.
func (p *poller) remove(l *polled) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	// Closing is not enough: a child process that is being started holds the socket too.
	_ = unix.EpollCtl(p.epoll, unix.EPOLL_CTL_DEL, l.fd, nil)
	p.links[l.fd] = nil
	p.count--
	return p.count == 0
}

func (p *poller) run(epoll int) {
	defer unix.Close(epoll)
	events, buffer := make([]unix.EpollEvent, 256), make([]byte, 64<<10)
	for empty := 0; ; empty++ {
		timeout := 0
		if empty > quietLooks {
			timeout = -1
		}
		// The only error that a sound instance gives is an interrupt.
		ready, _ := unix.EpollWait(epoll, events, timeout)
		for _, event := range events[:max(ready, 0)] {
			empty = 0
			p.mu.Lock()
			l := p.links[event.Fd]
			p.mu.Unlock()
			if err := l.read(buffer, event.Events != unix.EPOLLIN); err != nil {
				last := p.remove(l)
				l.end(err)
				if last {
					return
				}
			}
		}
		if ready < len(events) {
			time.Sleep(gatherTime)
		}
	}
}

// read empties the socket, which epoll reports only once. A short read shows
// that it is empty, unless the end of the stream is waiting behind the data.
func (p *polled) read(buffer []byte, ending bool) error {
	for {
		// It cannot wait, so the scheduler need not be told of the call.
		read, _, errno := unix.RawSyscall6(unix.SYS_RECVFROM,
			uintptr(p.fd), uintptr(unsafe.Pointer(&buffer[0])), uintptr(len(buffer)), unix.MSG_DONTWAIT, 0, 0)
		count := int(read)
		switch {
		case errno == unix.EAGAIN:
			return nil
		case errno != 0:
			return os.NewSyscallError("recvfrom", errno)
		case count == 0:
			return io.EOF
		}
		if err := p.frames.feed(buffer[:count], p.take); err != nil || count < len(buffer) && !ending {
			return err
		}
	}
}
