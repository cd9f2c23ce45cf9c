package documents

import (
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/google/uuid"

	"parkett/server/mail"
)

var calendarEscapes = strings.NewReplacer(`\`, `\\`, ";", `\;`, ",", `\,`, "\n", `\n`)

// calendarFile has one event for each performance (RFC 5545). It holds no link
// and no ticket number, since people share their calendars.
func (h holding) calendarFile() mail.File {
	return file(h.fileName("calendar", "ics"), "text/calendar; charset=utf-8", func() ([]byte, error) {
		var c calendar
		c.add("BEGIN", "VCALENDAR")
		c.add("VERSION", "2.0")
		c.add("PRODID", "-//Parkett//Tickets//EN")
		for _, group := range h.byPerformance() {
			first := group[0]
			seats := make([]string, len(group))
			for i, t := range group {
				seats[i] = h.place(t.Place)
			}
			c.add("BEGIN", "VEVENT")
			// The same at every download, so that importing it twice makes one event.
			c.add("UID", uuid.NewSHA1(uuid.Nil, []byte(first.key)).String())
			// A calendar takes a new date only from a higher number.
			c.add("SEQUENCE", strconv.Itoa(first.postponements))
			c.addTime("DTSTAMP", time.Now())
			c.addTime("DTSTART", first.Place.StartsAt)
			c.addTime("DTEND", first.EndsAt)
			c.add("SUMMARY", first.Title)
			c.add("LOCATION", first.Place.Hall+", "+h.venue.Name)
			c.add("DESCRIPTION", strings.Join(seats, "\n"))
			if first.Cancelled {
				c.add("STATUS", "CANCELLED")
			}
			c.add("END", "VEVENT")
		}
		c.add("END", "VCALENDAR")
		return []byte(c.String()), nil
	})
}

type calendar struct{ strings.Builder }

func (c *calendar) addTime(name string, t time.Time) { c.add(name, t.UTC().Format("20060102T150405Z")) }

// add folds its line at 75 bytes, between characters.
func (c *calendar) add(name, text string) {
	const longestLine = 75
	length := 0
	for _, r := range name + ":" + calendarEscapes.Replace(text) {
		if unicode.IsControl(r) {
			continue
		}
		if length += utf8.RuneLen(r); length > longestLine {
			c.WriteString("\r\n ")
			length = 1 + utf8.RuneLen(r)
		}
		c.WriteRune(r)
	}
	c.WriteString("\r\n")
}
