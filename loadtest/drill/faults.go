package drill

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/redis/go-redis/v9"

	"parkett/loadtest/rush"
)

// Fault is one thing that goes wrong during a rush.
type Fault struct {
	Name string
	// Begin breaks the site and End puts the broken part back. Either may be nil.
	Begin, End Act
	// Callbacks replaces the few callback faults that every round has.
	Callbacks rush.Callbacks
}

// Act is something done to a site.
type Act func(context.Context, *Site) error

const delay = 100 * time.Millisecond

// Faults returns the whole drill, in order.
func Faults() []Fault {
	var (
		firstPostgres = func(s *Site) []*link { return []*link{s.shops[0].postgres} }
		allPostgres   = linksOf(func(n *node) *link { return n.postgres })
		allRedis      = linksOf(func(n *node) *link { return n.redis })
		allClients    = linksOf(func(n *node) *link { return n.clients })
	)
	return []Fault{
		killed("serve", 0), killed("serve", 1), killed("hub", 0), killed("hub", 1),
		{Name: "empty-redis", Begin: emptyRedis},
		{
			Name:  "kill-redis",
			Begin: func(_ context.Context, s *Site) error { return s.KillRedis() },
			End:   func(ctx context.Context, s *Site) error { return s.RestartRedis(ctx) },
		},
		{
			Name:  "kill-postgres",
			Begin: func(ctx context.Context, s *Site) error { return s.KillPostgres(ctx) },
			End: func(ctx context.Context, s *Site) error {
				s.Database.Reset()
				return s.RestartPostgres(ctx)
			},
		},
		allPostgres.cut("cut-postgres"), allPostgres.slowed("slow-postgres"), allPostgres.silenced("silent-postgres"),
		links(firstPostgres).silenced("silent-postgres-1"),
		allRedis.cut("cut-redis"), allRedis.slowed("slow-redis"), allRedis.silenced("silent-redis"),
		allClients.cut("cut-clients"), allClients.slowed("slow-clients"),
		// A browser waits half a minute before it gives a silent socket up, so these are closed when the link is back.
		{Name: "silent-clients", Begin: allClients.each((*link).silence), End: allClients.each(func(l *link) error {
			l.cut()
			l.replace()
			return nil
		})},
		{Name: "late-callbacks", Callbacks: rush.Callbacks{Late: 1}},
		{Name: "repeated-callbacks", Callbacks: rush.Callbacks{Twice: 1}},
		{Name: "dropped-callbacks", Callbacks: rush.Callbacks{Never: 1}},
	}
}

// Named returns the faults with these names, in the order given.
func Named(names ...string) (chosen []Fault, err error) {
	all := Faults()
	for _, name := range names {
		i := slices.IndexFunc(all, func(f Fault) bool { return f.Name == name })
		if i < 0 {
			var known []string
			for _, f := range all {
				known = append(known, f.Name)
			}
			return nil, fmt.Errorf("there is no fault called %q; there are %s", name, strings.Join(known, ", "))
		}
		chosen = append(chosen, all[i])
	}
	return chosen, nil
}

func killed(role string, index int) Fault {
	victim := func(s *Site) *node {
		if role == "hub" {
			return s.hubs[index]
		}
		return s.shops[index]
	}
	return Fault{
		Name:  fmt.Sprintf("kill-%s-%d", role, index+1),
		Begin: func(_ context.Context, s *Site) error { return victim(s).Kill() },
		End:   func(ctx context.Context, s *Site) error { return victim(s).Start(ctx) },
	}
}

func emptyRedis(ctx context.Context, s *Site) error {
	client := redis.NewClient(&redis.Options{Network: "unix", Addr: s.shops[0].redis.target, ReadTimeout: time.Minute})
	defer client.Close()
	return client.FlushAll(ctx).Err()
}

// links picks some of a site's links.
type links func(*Site) []*link

func linksOf(pick func(*node) *link) links {
	return func(s *Site) (picked []*link) {
		for _, n := range s.nodes() {
			picked = append(picked, pick(n))
		}
		return picked
	}
}

func (ls links) each(do func(*link) error) Act {
	return func(_ context.Context, s *Site) (err error) {
		for _, l := range ls(s) {
			err = errors.Join(err, do(l))
		}
		return err
	}
}

func (ls links) surely(do func(*link)) Act {
	return ls.each(func(l *link) error {
		do(l)
		return nil
	})
}

func (ls links) cut(name string) Fault {
	return Fault{Name: name, Begin: ls.surely((*link).cut), End: ls.surely((*link).replace)}
}

func (ls links) slowed(name string) Fault {
	return Fault{Name: name, Begin: ls.each(func(l *link) error { return l.slow(delay) }), End: ls.surely((*link).speedUp)}
}

func (ls links) silenced(name string) Fault {
	return Fault{Name: name, Begin: ls.each((*link).silence), End: ls.surely((*link).replace)}
}
