package documents

import (
	"embed"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"parkett/server/line"
	"parkett/server/platform/i18n"
)

//go:embed texts
var textFiles embed.FS

var texts = i18n.MustLoad(textFiles)

// words is one language, in one time zone.
type words struct {
	i18n.Formats
	lang string
}

func newWords(lang string, zone *time.Location) words {
	return words{Formats: i18n.NewFormats(lang, zone), lang: lang}
}

// say takes the text's placeholders as names and values in turn.
func (w words) say(id string, pairs ...any) string {
	data := map[string]any{}
	for pair := range slices.Chunk(pairs, 2) {
		data[pair[0].(string)] = pair[1]
	}
	return texts.Get(w.lang, id, data)
}

// greeting opens a mail. A walk-up at the box office may have given no name.
func (w words) greeting(name string) []string {
	if name == "" {
		return nil
	}
	return []string{w.say("greeting", "Name", name)}
}

// moment is a day and an hour, to start a line with.
func (w words) moment(t time.Time) string {
	text := w.say("moment", "Day", w.Day(t), "Time", w.Time(t))
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

// seat is a seat's label, or what kind of place it is in an area.
func (w words) seat(place line.Place) string {
	switch {
	case place.Standing:
		return w.say("standing")
	case place.Area != nil:
		return w.say("unnumbered")
	}
	return place.Label
}

// place is as in "Stalls · Row 7 · Seat 12".
func (w words) place(place line.Place) string {
	row, seat := place.Row, w.seat(place)
	if row != "" {
		row = w.say("row") + " " + row
	}
	if place.Area == nil {
		seat = w.say("seat") + " " + seat
	}
	return dotted(place.Section, row, seat)
}

func present(parts ...string) []string {
	return slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" })
}

func dotted(parts ...string) string { return strings.Join(present(parts...), " · ") }
