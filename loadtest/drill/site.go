package drill

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5/pgxpool"

	"parkett/loadtest/buyer"
	"parkett/loadtest/rig"
	"parkett/seatmaps"
)

// node is one process, with its own link to each thing that it talks to.
type node struct {
	*rig.Process
	clients, postgres, redis *link
	// logRead is how much of its log earlier rounds have seen.
	logRead int
}

// front is the address that clients use.
func (n *node) front() string { return "http://" + n.clients.listener.Addr().String() }

// Site is an installation with two shops and two hubs.
type Site struct {
	*rig.Rig
	// Database is the drill's own way to PostgreSQL, which no link's fault touches.
	Database *pgxpool.Pool

	shops, hubs []*node
	links       []*link
	sockets     string
	transport   *http.Transport
	// tills are the shops, as a client reaches them.
	tills []*buyer.Buyer
	// unsold are the performances that no round has used, the emptiest first.
	unsold    []string
	nextSpare int
}

// Start starts a site from the parkett binary. The caller must Close it, also after Ctrl-C.
func Start(ctx context.Context, program string) (*Site, error) {
	r, err := rig.Start(ctx, rig.Options{Program: program})
	if err != nil {
		return nil, err
	}
	s := &Site{Rig: r, transport: &http.Transport{MaxIdleConnsPerHost: 16}}
	if err := s.open(ctx); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

func (s *Site) open(ctx context.Context) (err error) {
	// Not in the rig's folder, whose path may be too long for a socket's.
	if s.sockets, err = os.MkdirTemp("/tmp", "parkett-links-"); err != nil {
		return err
	}
	if s.Database, err = pgxpool.New(ctx, s.DatabaseURL); err != nil {
		return err
	}
	for range 2 {
		shop, err := s.addNode(ctx, s.Serve)
		if err != nil {
			return err
		}
		hub, err := s.addNode(ctx, s.Hub)
		if err != nil {
			return err
		}
		till, err := buyer.New(shop.front(), s.transport)
		if err != nil {
			return err
		}
		s.shops, s.hubs, s.tills = append(s.shops, shop), append(s.hubs, hub), append(s.tills, till)
	}
	onSale, err := s.tills[0].OnSale(ctx)
	var ids []string
	for _, performance := range onSale {
		ids = append(ids, performance.ID)
	}
	if err == nil {
		s.unsold, err = column[string](ctx, s, `SELECT performance_id::text FROM seats
			WHERE performance_id::text = ANY ($1) AND state = 0 GROUP BY performance_id ORDER BY count(*) DESC, performance_id`, ids)
	}
	return err
}

func (s *Site) addNode(ctx context.Context, start func(context.Context, ...string) (*rig.Process, error)) (_ *node, err error) {
	const postgresSocket = ".s.PGSQL.5432"
	folder, err := os.MkdirTemp(s.sockets, "")
	if err != nil {
		return nil, err
	}
	database, err := url.Parse(s.DatabaseURL)
	if err != nil {
		return nil, err
	}
	n, host, redisSocket := &node{}, database.Query().Get("host"), filepath.Join(folder, "redis")
	if n.postgres, err = s.addLink("unix", filepath.Join(folder, postgresSocket), filepath.Join(host, postgresSocket)); err != nil {
		return nil, err
	}
	if n.redis, err = s.addLink("unix", redisSocket, strings.TrimPrefix(s.RedisURL, "unix://")); err != nil {
		return nil, err
	}
	n.Process, err = start(ctx, "PARKETT_DATABASE_URL="+strings.Replace(s.DatabaseURL, host, folder, 1), "PARKETT_REDIS_URL=unix://"+redisSocket)
	if err == nil {
		n.clients, err = s.addLink("tcp", "127.0.0.1:0", strings.TrimPrefix(n.URL, "http://"))
	}
	return n, err
}

func (s *Site) addLink(network, address, target string) (*link, error) {
	l, err := newLink(network, address, target)
	if err != nil {
		return nil, fmt.Errorf("laying a link to %s: %w", target, err)
	}
	s.links = append(s.links, l)
	return l, nil
}

// Close ends every process and deletes all that the site has written.
func (s *Site) Close() error {
	if s.Database != nil {
		s.Database.Close()
	}
	for _, l := range s.links {
		l.close()
	}
	s.transport.CloseIdleConnections()
	return errors.Join(s.Rig.Close(), os.RemoveAll(s.sockets))
}

func (s *Site) nodes() []*node { return slices.Concat(s.shops, s.hubs) }

func fronts(nodes []*node) (urls []string) {
	for _, n := range nodes {
		urls = append(urls, n.front())
	}
	return urls
}

// spareSeats returns free seats that no round has had, so that a request from an earlier one cannot touch them.
func (s *Site) spareSeats(ctx context.Context, performanceID string, count int) ([]int, error) {
	offer, err := s.tills[0].Offer(ctx, performanceID)
	if err != nil {
		return nil, err
	}
	plan, err := s.tills[0].Plan(ctx, offer.PlanHash)
	if err != nil {
		return nil, err
	}
	free, err := column[int](ctx, s, `SELECT seat FROM seats
		WHERE performance_id = $1::text::bigint AND state = 0 AND seat >= $2 ORDER BY seat`, performanceID, s.nextSpare)
	if err != nil {
		return nil, err
	}
	// A companion's seat is not sold alone.
	free = slices.DeleteFunc(free, func(seat int) bool { return seat >= len(plan.Seats) || plan.Seats[seat].Type == seatmaps.Companion })
	if len(free) < count {
		return nil, errors.New("the drill has used up its spare seats")
	}
	s.nextSpare = free[count-1] + 1
	return free[:count], nil
}
