package rush

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"time"
)

// The bounds of one rush, all shards together.
const (
	MaxBuyers      = 200_000
	MaxViewers     = 100_000
	MaxDuration    = time.Hour
	MaxParty       = 9
	MaxShards      = 100
	MaxConnections = 10_000
	maxPatience    = 5 * time.Minute
)

// Curve is how arrivals are spread over their time.
type Curve string

// The curves.
const (
	// Burst brings most at the start, and then fewer and fewer.
	Burst Curve = "burst"
	// Steady brings them at one rate.
	Steady Curve = "steady"
	// Ramp rises evenly from none to twice the mean rate.
	Ramp Curve = "ramp"
)

// Choice is how buyers pick seats on the map.
type Choice string

// The choices.
const (
	// Contend sends everyone for the best free seats of their price band, so that races are lost.
	Contend Choice = "contend"
	// Spread picks seats anywhere, and never those that another buyer of this shard is after.
	Spread Choice = "spread"
)

// Mix is the share of buyers, from 0 to 1, who do each thing. With the zero value everyone picks seats and pays.
type Mix struct {
	// Best ask the shop for the best available seats.
	Best float64 `json:"best"`
	// Rethink release their first seats and pick others.
	Rethink float64 `json:"rethink"`
	// Abandon empty their basket and leave.
	Abandon float64 `json:"abandon"`
	// Vanish close the tab, so that their seats stay held until the basket expires.
	Vanish float64 `json:"vanish"`
	// Decline have their first payment declined, and try again.
	Decline float64 `json:"decline"`
	// Series take their seats on every date of the performance's series.
	Series float64 `json:"series"`
}

// Callbacks is the share of payments whose callback the sandbox delays, repeats or drops.
type Callbacks struct {
	Late  float64 `json:"late"`
	Twice float64 `json:"twice"`
	Never float64 `json:"never"`
}

// Load is who comes, when, and what they do. Its numbers are for all shards together.
type Load struct {
	Buyers int `json:"buyers"`
	// Viewers connect before the start, only watch, and are compared with the server at the end.
	Viewers int `json:"viewers"`
	// Over is the time in which the buyers arrive; with 0 all come at once.
	Over time.Duration `json:"overNs"`
	// Curve is Steady if empty.
	Curve Curve `json:"curve"`
	// Duration is when those who have not begun to pay go home. The rush ends
	// sooner if everyone is done. 0 is a minute more than Over.
	Duration time.Duration `json:"durationNs"`
	// Think is the mean pause before choosing, checking out and paying.
	Think time.Duration `json:"thinkNs"`
	// Party is the seats that a buyer wants; 0 is from 1 to 6, mostly 2. The last buyers take what is left.
	Party int `json:"party"`
	// Choice is Contend if empty.
	Choice    Choice    `json:"choice"`
	Mix       Mix       `json:"mix"`
	Callbacks Callbacks `json:"callbacks"`
	// Sockets gives each buyer a socket, for the queue and the map. Otherwise they share one.
	Sockets bool `json:"sockets"`
	// Pages adds what the web app reads on the way: the performance, the seating
	// check, the checkout's steps, the ways to pay and the tickets.
	Pages bool   `json:"pages"`
	Seed  uint64 `json:"seed"`
	// Connections bounds the HTTP connections that a shard's buyers share, to each shop URL. 0 is 256.
	Connections int `json:"connections"`
	// Patience is how long a buyer keeps trying one step. 0 is 30 s.
	Patience time.Duration `json:"patienceNs"`
	// Settle is how long a viewer's map may differ from the server's once that stands still. 0 is 10 s.
	Settle time.Duration `json:"settleNs"`
}

// Shard is one machine's part of a rush, counted from 1. The zero value is the whole.
type Shard struct {
	Number int `json:"number"`
	Of     int `json:"of"`
}

func (s Shard) share(total int) int { return (total + s.Of - s.Number) / s.Of }

// Check refuses a shard that is no part of a rush.
func (s Shard) Check() error {
	if s.Number < 1 || s.Number > s.Of || s.Of > MaxShards {
		return fmt.Errorf("there is no shard %d/%d: a rush has 1 to %d, counted from 1", s.Number, s.Of, MaxShards)
	}
	return nil
}

func (l Load) withDefaults() Load {
	l.Curve, l.Choice = cmp.Or(l.Curve, Steady), cmp.Or(l.Choice, Contend)
	l.Duration = cmp.Or(l.Duration, min(l.Over+time.Minute, MaxDuration))
	l.Connections, l.Patience, l.Settle = cmp.Or(l.Connections, 256), cmp.Or(l.Patience, 30*time.Second), cmp.Or(l.Settle, 10*time.Second)
	return l
}

// Check names the first setting that is out of bounds.
func (l Load) Check() error {
	l = l.withDefaults()
	mix, calls := l.Mix, l.Callbacks
	err := cmp.Or(
		within("buyers", l.Buyers, 1, MaxBuyers), within("viewers", l.Viewers, 0, MaxViewers),
		within("over", l.Over, 0, MaxDuration), within("duration", l.Duration, time.Millisecond, MaxDuration),
		within("think", l.Think, 0, maxPatience), within("party", l.Party, 0, MaxParty),
		within("connections", l.Connections, 1, MaxConnections),
		within("patience", l.Patience, 0, maxPatience), within("settle", l.Settle, 0, maxPatience),
		share("best", mix.Best), share("rethink", mix.Rethink), share("decline", mix.Decline), share("series", mix.Series),
		share("abandon", mix.Abandon), share("vanish", mix.Vanish), share("abandon and vanish together", mix.Abandon+mix.Vanish),
		share("late", calls.Late), share("twice", calls.Twice), share("never", calls.Never),
		share("late, twice and never together", calls.Late+calls.Twice+calls.Never),
	)
	switch {
	case err != nil:
		return err
	case l.Curve != Burst && l.Curve != Steady && l.Curve != Ramp:
		return fmt.Errorf("the curve is %q, but must be burst, steady or ramp", l.Curve)
	case l.Choice != Contend && l.Choice != Spread:
		return fmt.Errorf("the choice of seats is %q, but must be contend or spread", l.Choice)
	case l.Over > l.Duration:
		return fmt.Errorf("buyers arrive over %v, which is longer than the duration of %v", l.Over, l.Duration)
	}
	return nil
}

func within[T cmp.Ordered](name string, value, least, most T) error {
	if value >= least && value <= most {
		return nil
	}
	return fmt.Errorf("%s is %v, but must be from %v to %v", name, value, least, most)
}

func share(name string, value float64) error {
	if value >= 0 && value <= 1+1e-9 {
		return nil
	}
	return fmt.Errorf("the share of %s is %.4g%%, but must be from 0%% to 100%%", name, 100*value)
}

// burstDecay makes a burst's last arrivals come at a twentieth of the rate of its first.
const burstDecay = 3

// arrival returns when buyer i comes, and the source of all that they decide. Each
// has a slice of the curve to themselves, so arrivals are in order and a shard needs no other's.
func (l Load) arrival(i int) (time.Duration, *rand.Rand) {
	random := rand.New(rand.NewPCG(l.Seed, uint64(i)*0x9e3779b97f4a7c15))
	at := (float64(i) + random.Float64()) / float64(l.Buyers)
	switch l.Curve {
	case Burst:
		at = -math.Log1p(at*math.Expm1(-burstDecay)) / burstDecay
	case Ramp:
		at = math.Sqrt(at)
	}
	return time.Duration(at * float64(l.Over)), random
}

// temper is what a buyer has in mind on arriving, so that it follows from the seed and not from how the races go.
type temper struct {
	party                                                    int
	best, rethinks, abandons, vanishes, declined, subscribes bool
	callback                                                 string
}

var parties = [...]int{1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 4, 4, 4, 6}

func (l Load) temper(random *rand.Rand) temper {
	t := temper{party: cmp.Or(l.Party, parties[random.IntN(len(parties))])}
	t.best, t.rethinks, t.declined = random.Float64() < l.Mix.Best, random.Float64() < l.Mix.Rethink, random.Float64() < l.Mix.Decline
	leaving := random.Float64()
	t.abandons = leaving < l.Mix.Abandon
	t.vanishes = !t.abandons && leaving < l.Mix.Abandon+l.Mix.Vanish
	switch fault, c := random.Float64(), l.Callbacks; {
	case fault < c.Late:
		t.callback = "late"
	case fault < c.Late+c.Twice:
		t.callback = "twice"
	case fault < c.Late+c.Twice+c.Never:
		t.callback = "never"
	}
	t.subscribes = l.Mix.Series > 0 && random.Float64() < l.Mix.Series
	return t
}
