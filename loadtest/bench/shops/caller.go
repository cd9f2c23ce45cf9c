package shops

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"
)

const callTimeout = 30 * time.Second

// caller is one kept-alive connection. It spares the two goroutines that
// http.Transport has for each, since the client shares its cores with the shop.
type caller struct {
	net.Conn
	answers *bufio.Reader
	request []byte
}

func dial(ctx context.Context, url string) (*caller, error) {
	conn, err := new(net.Dialer).DialContext(ctx, "tcp", strings.TrimPrefix(url, "http://"))
	if err != nil {
		return nil, err
	}
	return &caller{Conn: conn, answers: bufio.NewReaderSize(conn, 8<<10)}, nil
}

// call makes a request as a new visitor, and fails on any other status than the wanted one.
func (c *caller) call(method, path, body string, wanted int) error {
	c.request = fmt.Appendf(c.request[:0], "%s /api/v1%s HTTP/1.1\r\nHost: %s\r\nContent-Type: application/json\r\nContent-Length: %d\r\n\r\n%s",
		method, path, c.RemoteAddr(), len(body), body)
	if err := c.SetDeadline(time.Now().Add(callTimeout)); err != nil {
		return err
	}
	if _, err := c.Write(c.request); err != nil {
		return err
	}
	answer, err := http.ReadResponse(c.answers, nil)
	if err != nil {
		return err
	}
	defer answer.Body.Close()
	if answer.StatusCode != wanted {
		text, _ := io.ReadAll(io.LimitReader(answer.Body, 300))
		return fmt.Errorf("%s %s answered %d, not %d: %s", method, path, answer.StatusCode, wanted, text)
	}
	_, err = io.Copy(io.Discard, answer.Body)
	return err
}

// hold asks for a seat and the next one.
func (c *caller) hold(performance string, seat, wanted int) error {
	return c.call(http.MethodPost, "/basket/tickets", fmt.Sprintf(`{"performanceId":%q,"seats":[%d,%d]}`, performance, seat, seat+1), wanted)
}

// rate makes calls numbered from 0 on several connections at once, as pgbench does, and returns how many end in a second.
func rate(ctx context.Context, url string, calls int, call func(c *caller, n int) error) (float64, error) {
	group, ctx := errgroup.WithContext(ctx)
	began := time.Now()
	for client := range clients {
		group.Go(func() error {
			c, err := dial(ctx, url)
			if err != nil {
				return err
			}
			defer c.Close()
			for n := client; n < calls && err == nil; n += clients {
				if err = ctx.Err(); err == nil {
					err = call(c, n)
				}
			}
			return err
		})
	}
	err := group.Wait()
	return float64(calls) / time.Since(began).Seconds(), err
}
