package drill

import (
	"context"
	"errors"
	"fmt"
	"net"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/Shopify/toxiproxy/v2"
	"github.com/Shopify/toxiproxy/v2/stream"
	"github.com/rs/zerolog"
)

// link carries connections through toxiproxy's toxics. It accepts and dials them
// itself, since toxiproxy knows only TCP and the rig's servers are kept off the network.
type link struct {
	listener net.Listener
	target   string
	server   *toxiproxy.ApiServer

	mu sync.Mutex
	// current takes new connections, and is nil while the link is cut.
	current *cable
	// forgotten are cables that were replaced while silent.
	forgotten []*cable
}

// cable is the connections that share one set of toxics.
type cable struct {
	toxics *toxiproxy.ToxicCollection
	ends   []net.Conn
	silent atomic.Bool
}

func newLink(network, address, target string) (*link, error) {
	listener, err := net.Listen(network, address)
	if err != nil {
		return nil, err
	}
	l := &link{listener: listener, target: target, server: toxiproxy.NewServer(toxiproxy.NewMetricsContainer(nil), zerolog.Nop())}
	l.replace()
	go func() {
		for {
			client, err := listener.Accept()
			if errors.Is(err, net.ErrClosed) {
				return
			}
			if err == nil {
				go l.carry(client)
			}
		}
	}()
	return l, nil
}

func (l *link) carry(client net.Conn) {
	server, err := net.Dial(l.listener.Addr().Network(), l.target)
	if err != nil {
		client.Close()
		return
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	c := l.current
	if c == nil {
		client.Close()
		server.Close()
		return
	}
	c.ends = append(c.ends, client, server)
	c.toxics.StartLink(l.server, fmt.Sprint("up", len(c.ends)), client, end{server, c}, stream.Upstream)
	c.toxics.StartLink(l.server, fmt.Sprint("down", len(c.ends)), server, end{client, c}, stream.Downstream)
}

// end is where a cable delivers.
type end struct {
	net.Conn
	cable *cable
}

// Write hides errors: after one, toxiproxy stops draining the toxics, and the next change to them would hang.
func (e end) Write(data []byte) (int, error) {
	_, _ = e.Conn.Write(data)
	return len(data), nil
}

// Close is not passed on by a silent cable either.
func (e end) Close() error {
	if e.cable.silent.Load() {
		return nil
	}
	return e.Conn.Close()
}

func (c *cable) close() {
	for _, conn := range c.ends {
		conn.Close()
	}
}

func (c *cable) add(toxic, attributes string) (err error) {
	for _, direction := range []string{"upstream", "downstream"} {
		_, failure := c.toxics.AddToxicJson(strings.NewReader(fmt.Sprintf(`{"type": %q, "stream": %q, "attributes": %s}`, toxic, direction, attributes)))
		err = errors.Join(err, failure)
	}
	return err
}

// slow delays everything in each direction, give or take a half.
func (l *link) slow(delay time.Duration) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.current.add("latency", fmt.Sprintf(`{"latency": %d, "jitter": %d}`, delay.Milliseconds(), delay.Milliseconds()/2))
}

// speedUp undoes slow, and keeps the connections.
func (l *link) speedUp() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.current.toxics.ResetToxics(context.Background())
}

// silence loses everything that is sent, and tells neither side.
func (l *link) silence() error {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.current.silent.Store(true)
	return l.current.add("timeout", `{"timeout": 0}`)
}

// cut closes every connection, and each new one.
func (l *link) cut() {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.current != nil {
		l.current.close()
		l.current = nil
	}
}

// replace lets new connections through. Silent ones stay open and silent, as behind a firewall that has forgotten them.
func (l *link) replace() {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.current != nil {
		l.forgotten = append(l.forgotten, l.current)
	}
	l.current = &cable{toxics: toxiproxy.NewProxy(l.server, "link", "", l.target).Toxics}
}

func (l *link) close() {
	l.listener.Close()
	l.cut()
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, c := range l.forgotten {
		c.close()
	}
}
