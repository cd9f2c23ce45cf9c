package main

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"parkett/server/platform/db"
	"parkett/server/settings"
)

const localMinute = "2006-01-02 15:04"

// scheduleFlags are a waiting room's hours.
type scheduleFlags struct {
	GathersAt string         `placeholder:"TIME" help:"From when people can join, and need a pass. A TIME is \"2027-05-03 10:00\" on the venue's clock, or RFC 3339."`
	OpensAt   string         `placeholder:"TIME" xor:"opening" help:"When the early places are drawn and admission starts."`
	OpensIn   *time.Duration `placeholder:"DURATION" xor:"opening" help:"The opening, counted from now, as 90s or 2h."`
	EndsAt    string         `placeholder:"TIME" help:"From when no pass is needed."`
}

// schedule has the zero time for a flag that was not given.
type schedule struct{ gathers, opens, ends time.Time }

func (f scheduleFlags) read(zone *time.Location) (when schedule, err error) {
	var faults [3]error
	when.gathers, faults[0] = parseTime("--gathers-at", f.GathersAt, zone)
	when.opens, faults[1] = parseTime("--opens-at", f.OpensAt, zone)
	when.ends, faults[2] = parseTime("--ends-at", f.EndsAt, zone)
	if f.OpensIn != nil {
		if *f.OpensIn < 0 {
			return when, fmt.Errorf("--opens-in is %s, which is in the past", f.OpensIn)
		}
		when.opens = time.Now().Add(*f.OpensIn)
	}
	return when, errors.Join(faults[:]...)
}

func parseTime(flag, given string, zone *time.Location) (time.Time, error) {
	tidy := strings.Join(strings.Fields(strings.ReplaceAll(strings.ToUpper(given), "T", " ")), " ")
	if tidy == "" {
		return time.Time{}, nil
	}
	for _, layout := range []string{localMinute, time.DateTime, localMinute + "Z07:00", time.DateTime + "Z07:00"} {
		if parsed, err := time.ParseInLocation(layout, tidy, zone); err == nil {
			return parsed, nil
		}
	}
	return time.Time{}, fmt.Errorf("%s: %q is not a time such as \"2027-05-03 10:00\"", flag, given)
}

// parseSeason reads FIRST..LAST, and returns the start of the first day and the end of the last.
func parseSeason(given string, zone *time.Location) (first, beyond time.Time, err error) {
	from, to, _ := strings.Cut(given, "..")
	first, badFirst := time.ParseInLocation(time.DateOnly, strings.TrimSpace(from), zone)
	last, badLast := time.ParseInLocation(time.DateOnly, strings.TrimSpace(to), zone)
	if badFirst != nil || badLast != nil || last.Before(first) {
		return first, beyond, fmt.Errorf("--season: %q is not a first and a last day, such as 2027-08-15..2028-06-10", given)
	}
	return first, last.AddDate(0, 0, 1), nil
}

func venueZone(ctx context.Context, pool *db.Pool) (*time.Location, error) {
	venue, err := settings.NewStore(pool).Current(ctx)
	return venue.Zone, err
}
