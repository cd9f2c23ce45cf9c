package programme

import (
	"strings"
	"time"

	"parkett/server/platform/fault"
)

// WallTime is what a clock on the venue's wall shows, as 2027-03-27T19:30.
type WallTime string

const wallLayout = "2006-01-02T15:04"

// clock is the database's time and the venue's zone.
type clock struct {
	now  time.Time
	zone *time.Location
}

func (c clock) wall(instant *time.Time) WallTime {
	if instant == nil {
		return ""
	}
	return WallTime(instant.In(c.zone).Format(wallLayout))
}

// instant reads a wall time. One that the clocks show twice is the first of the two. If it
// is how stored is shown, it is stored itself, so that saving a form moves nothing by the way.
func (c clock) instant(field string, typed WallTime, stored *time.Time) (time.Time, error) {
	typed = WallTime(strings.Replace(strings.TrimSpace(string(typed)), " ", "T", 1))
	if stored != nil && typed == c.wall(stored) {
		return *stored, nil
	}
	face, err := time.Parse(wallLayout, string(typed))
	if err != nil || face.Year() < 2000 || face.Year() > 2099 {
		return time.Time{}, fault.InvalidField(field, "invalid_time", "%s is not a day and a time such as 2027-03-27T19:30, from 2000 to 2099.", field)
	}
	// Where clocks go back, the offset of the day before gives the earlier instant.
	for _, near := range []time.Time{face.AddDate(0, 0, -1), face.AddDate(0, 0, 1)} {
		_, offset := near.In(c.zone).Zone()
		if at := face.Add(-time.Duration(offset) * time.Second); c.wall(&at) == WallTime(face.Format(wallLayout)) {
			return at, nil
		}
	}
	return time.Time{}, fault.InvalidField(field, "time_skipped", "There is no %s in %s, since the clocks go forward.", typed, c.zone)
}

// upcoming is instant for a time that must be still to come, unless it is the stored one.
func (c clock) upcoming(field string, typed WallTime, stored *time.Time) (time.Time, error) {
	at, err := c.instant(field, typed, stored)
	if err == nil && !at.After(c.now) && (stored == nil || !at.Equal(*stored)) {
		err = fault.InvalidField(field, "time_passed", "%s has already passed.", typed)
	}
	return at, err
}

// daysLater keeps the time of day.
func (c clock) daysLater(instant *time.Time, days int) WallTime {
	face, err := time.Parse(wallLayout, string(c.wall(instant)))
	if err != nil {
		return ""
	}
	return WallTime(face.AddDate(0, 0, days).Format(wallLayout))
}

func (c clock) today() string { return c.now.In(c.zone).Format(time.DateOnly) }

// The states of publishing.
const (
	Draft     = "draft"
	Scheduled = "scheduled"
	Published = "published"
)

// Publishing says from when the public sees something. A performance also waits for its event.
type Publishing struct {
	State string   `json:"state" enum:"draft,scheduled,published"`
	At    WallTime `json:"at,omitempty" doc:"If scheduled: the time in the venue's zone, as 2027-03-27T10:00."`
}

func (c clock) publishing(at *time.Time) Publishing {
	switch {
	case at == nil:
		return Publishing{State: Draft}
	case !c.isPublic(at):
		return Publishing{State: Scheduled, At: c.wall(at)}
	}
	return Publishing{State: Published}
}

func (c clock) isPublic(at *time.Time) bool { return at != nil && !at.After(c.now) }

// publishAt returns what to store, which is nil for a draft.
func (c clock) publishAt(wanted Publishing, stored *time.Time) (*time.Time, error) {
	switch {
	case wanted.State == Draft:
		return nil, nil
	case wanted.State == Scheduled:
		at, err := c.upcoming("publishing.at", wanted.At, stored)
		return &at, err
	case c.isPublic(stored):
		return stored, nil
	}
	return &c.now, nil
}
