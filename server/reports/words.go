package reports

import (
	"cmp"
	_ "embed" // for the wording
	"encoding/json"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"parkett/server/line"
	"parkett/server/platform/i18n"
	"parkett/server/reports/internal/sql"
)

// Staff's languages.
const swedish, english = "sv", "en"

//go:embed wording.json
var wordingFile []byte

var wording = func() (all map[string]i18n.Text) {
	if err := json.Unmarshal(wordingFile, &all); err != nil {
		panic(err)
	}
	return all
}()

// words is one language, in the venue's zone. It serves one request.
type words struct {
	i18n.Formats
	lang string
	zone *time.Location
	// order has Å after Z in Swedish, and band 9 before band 10.
	order *collate.Collator
}

func newWords(lang string, zone *time.Location) words {
	if lang != swedish {
		lang = english
	}
	return words{Formats: i18n.NewFormats(lang, zone), lang: lang, zone: zone, order: collate.New(language.Make(lang), collate.Numeric)}
}

func (w words) say(key string) string { return cmp.Or(wording[key].In(w.lang), key) }

// moment is a cell of that kind.
func (w words) moment(t time.Time) string { return t.In(w.zone).Format(momentLayout) }

func (w words) title(p sql.PerformancesRow) string {
	if p.Cancelled {
		return p.Title.In(w.lang) + " (" + w.say("cancelled") + ")"
	}
	return p.Title.In(w.lang)
}

// place is as in "Stalls, row 7, seat 12".
func (w words) place(a line.Admission) string {
	parts := []string{a.Section.In(w.lang)}
	if a.Row != "" {
		parts = append(parts, w.say("row")+" "+a.Row)
	}
	if a.Area == nil {
		parts = append(parts, w.say("seat")+" "+a.Label)
	}
	return joined(", ", parts...)
}

func joined(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), separator)
}
