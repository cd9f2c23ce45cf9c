package main

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"parkett/loadtest/rush"
	"parkett/loadtest/rush/rehearsal"
)

// mostAdmissions bounds the rate and the cap of a rehearsal's waiting room.
const mostAdmissions = 1_000_000

type rushLoad struct {
	Scenario    string     `default:"on-sale" placeholder:"NAME" help:"on-sale (the default), smoke, stampede, sell-out, throughput, flaky-provider or series."`
	Buyers      *headcount `placeholder:"N" help:"People who come to buy; at most 200,000."`
	Viewers     *headcount `placeholder:"N" help:"People who only watch the map; at most 100,000."`
	Over        *rushTime  `placeholder:"TIME" help:"The time in which the buyers arrive, such as 10s."`
	Curve       string     `placeholder:"NAME" help:"How they arrive: burst, steady or ramp."`
	Duration    *rushTime  `placeholder:"TIME" help:"When those who are not yet paying go home; at most 1h."`
	Think       *rushTime  `placeholder:"TIME" help:"The mean pause before choosing, checking out and paying."`
	Party       *int       `placeholder:"N" help:"Seats a buyer wants, up to 9; 0 for a mix."`
	Seats       string     `placeholder:"HOW" help:"contend for the good seats, or spread over the hall."`
	Mix         string     `placeholder:"NAME=SHARE,…" help:"Shares of best, rethink, abandon, vanish, decline and series, and of callbacks that come late, twice or never: abandon=20%,decline=5%."`
	Seed        *uint64    `placeholder:"N" help:"Decides the arrivals and what each buyer has in mind."`
	Sockets     *bool      `negatable:"" help:"Give each buyer a socket."`
	Pages       *bool      `negatable:"" help:"Also read what the web app's pages read."`
	Connections *int       `placeholder:"N" help:"HTTP connections that the buyers share (default: 256)."`
	Patience    *rushTime  `placeholder:"TIME" help:"How long a buyer keeps trying one step."`
	Queue       *bool      `negatable:"" help:"Put a waiting room in front."`
	OpensIn     *rushTime  `placeholder:"TIME" help:"When the waiting room opens, from the start."`
	PerMinute   *headcount `placeholder:"N" help:"How many it admits a minute."`
	MaxActive   *headcount `placeholder:"N" help:"How many it lets shop at once."`
}

// headcount is a whole number, which may be written 10,000 or 10 000.
type headcount int

func (h *headcount) UnmarshalText(text []byte) error {
	groups := strings.FieldsFunc(string(text), func(r rune) bool { return strings.ContainsRune(", _\u00a0\u202f", r) })
	n, err := strconv.Atoi(strings.Join(groups, ""))
	if err != nil || slices.ContainsFunc(groups[1:], func(group string) bool { return len(group) != 3 }) {
		return fmt.Errorf("%q is not a whole number like 1000", text)
	}
	*h = headcount(n)
	return nil
}

// rushTime is a duration, in which a bare number is seconds.
type rushTime time.Duration

func (t *rushTime) UnmarshalText(text []byte) error {
	typed := strings.NewReplacer(" ", "", "min", "m", "sec", "s").Replace(strings.ToLower(string(text)))
	d, err := time.ParseDuration(typed)
	if _, notBare := strconv.ParseFloat(typed, 64); err != nil && notBare == nil {
		d, err = time.ParseDuration(typed + "s")
	}
	if err != nil {
		return fmt.Errorf("%q is not a time like 500ms, 30s or 2m", text)
	}
	*t = rushTime(d)
	return nil
}

func override[T any](setting, flag *T) {
	if flag != nil {
		*setting = *flag
	}
}

func (f *rushLoad) namesRoom() bool {
	return f.Queue != nil || f.OpensIn != nil || f.PerMinute != nil || f.MaxActive != nil
}

// scenario returns the named scenario as the flags change it.
func (f *rushLoad) scenario() (rehearsal.Scenario, error) {
	s, err := rehearsal.Named(f.Scenario)
	if err != nil {
		return s, err
	}
	load := &s.Load
	override(&load.Buyers, (*int)(f.Buyers))
	override(&load.Viewers, (*int)(f.Viewers))
	override(&load.Think, (*time.Duration)(f.Think))
	override(&load.Patience, (*time.Duration)(f.Patience))
	override(&load.Party, f.Party)
	override(&load.Seed, f.Seed)
	override(&load.Sockets, f.Sockets)
	override(&load.Pages, f.Pages)
	override(&load.Connections, f.Connections)
	load.Curve = cmp.Or(rush.Curve(strings.ToLower(strings.TrimSpace(f.Curve))), load.Curve)
	load.Choice = cmp.Or(rush.Choice(strings.ToLower(strings.TrimSpace(f.Seats))), load.Choice)

	// Whichever of the times is not given follows the others.
	afterwards := load.Duration - load.Over
	override(&load.Over, (*time.Duration)(f.Over))
	if load.Duration = load.Over + afterwards; f.Think != nil {
		load.Duration += 5 * load.Think
	}
	if f.OpensIn != nil {
		load.Duration += time.Duration(*f.OpensIn)
	}
	load.Duration = min(load.Duration.Truncate(time.Second), rush.MaxDuration)
	if override(&load.Duration, (*time.Duration)(f.Duration)); f.Duration != nil && load.Duration <= 0 {
		return s, errors.New("--duration must be above 0: every rush has an end")
	}
	if f.Over == nil {
		load.Over = max(0, min(load.Over, load.Duration/2))
	}
	if err := f.readMix(load); err != nil {
		return s, err
	}
	if err := load.Check(); err != nil {
		return s, err
	}
	err = f.readRoom(&s)
	return s, err
}

func (f *rushLoad) readRoom(s *rehearsal.Scenario) error {
	s.Queue = s.Queue || f.namesRoom()
	if override(&s.Queue, f.Queue); !s.Queue && (f.OpensIn != nil || f.PerMinute != nil || f.MaxActive != nil) {
		return errors.New("--opens-in, --per-minute and --max-active set the waiting room, which --no-queue leaves out")
	}
	opens := min(time.Duration(s.Room.OpensInSeconds)*time.Second, s.Load.Duration/4)
	if override(&opens, (*time.Duration)(f.OpensIn)); opens < 0 || opens >= s.Load.Duration {
		return fmt.Errorf("--opens-in is %v, but the waiting room must open within the duration of %v", opens, s.Load.Duration)
	}
	s.Room.OpensInSeconds = int(opens.Seconds())
	override(&s.Room.PerMinute, (*int)(f.PerMinute))
	override(&s.Room.MaxActive, (*int)(f.MaxActive))
	if min(s.Room.PerMinute, s.Room.MaxActive) < 1 || max(s.Room.PerMinute, s.Room.MaxActive) > mostAdmissions {
		return fmt.Errorf("--per-minute and --max-active must be from 1 to %d", mostAdmissions)
	}
	return nil
}

func sharesOf(load *rush.Load) map[string]*float64 {
	mix, calls := &load.Mix, &load.Callbacks
	return map[string]*float64{
		"best": &mix.Best, "rethink": &mix.Rethink, "abandon": &mix.Abandon, "vanish": &mix.Vanish, "decline": &mix.Decline, "series": &mix.Series,
		"late": &calls.Late, "twice": &calls.Twice, "never": &calls.Never,
	}
}

func (f *rushLoad) readMix(load *rush.Load) error {
	shares := sharesOf(load)
	for part := range strings.SplitSeq(strings.ToLower(strings.ReplaceAll(f.Mix, " ", "")), ",") {
		if part == "" {
			continue
		}
		name, text, _ := strings.Cut(part, "=")
		if shares[name] == nil {
			return fmt.Errorf("--mix has %q, but its names are %s", name, strings.Join(slices.Sorted(maps.Keys(shares)), ", "))
		}
		digits, percent := strings.CutSuffix(text, "%")
		value, err := strconv.ParseFloat(digits, 64)
		if err != nil || !percent && value > 1 {
			return fmt.Errorf("--mix has %q, but a share is written like %s=20%% or %[2]s=0.2", part, name)
		}
		if percent {
			value /= 100
		}
		*shares[name] = value
	}
	// The scenario's few who vanish give way when all are to abandon, and the other way round.
	if mix := &load.Mix; !strings.Contains(strings.ToLower(f.Mix), "vanish") {
		mix.Vanish = min(mix.Vanish, max(0, 1-mix.Abandon))
	} else if !strings.Contains(strings.ToLower(f.Mix), "abandon") {
		mix.Abandon = min(mix.Abandon, max(0, 1-mix.Vanish))
	}
	return nil
}

// flagsFor spells a load out, so that another machine runs exactly the same.
func flagsFor(scenario string, load rush.Load) string {
	var mix []string
	shares := sharesOf(&load)
	for _, name := range slices.Sorted(maps.Keys(shares)) {
		mix = append(mix, fmt.Sprintf("%s=%v", name, *shares[name]))
	}
	return fmt.Sprintf("--scenario %s --buyers %d --viewers %d --over %v --curve %s --duration %v --think %v --patience %v --party %d --seats %s --mix %s --seed %d --sockets=%t --pages=%t",
		scenario, load.Buyers, load.Viewers, load.Over, load.Curve, load.Duration, load.Think, load.Patience, load.Party, load.Choice,
		strings.Join(mix, ","), load.Seed, load.Sockets, load.Pages)
}
