package i18n

import (
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"parkett/server/platform/fault"
)

// Tidied returns a typed text without its empty languages, outer space and control characters. Lines and tabs stay.
func (t Text) Tidied() Text {
	tidied := Text{}
	for language, words := range t {
		words = strings.TrimSpace(strings.Map(func(r rune) rune {
			if unicode.IsControl(r) && r != '\n' && r != '\t' {
				return -1
			}
			return r
		}, words))
		if words != "" {
			tidied[language] = words
		}
	}
	return tidied
}

// Within refuses a request's field if the text has a language that we lack, or more than most characters in one.
func (t Text) Within(field string, most int) error {
	for _, language := range slices.Sorted(maps.Keys(t)) {
		if language != "" && !slices.Contains(Languages, language) {
			return fault.InvalidField(field, "unknown_language", "The %s has the unknown language %.20q.", field, language)
		}
		if utf8.RuneCountInString(t[language]) > most {
			return fault.New(fault.Invalid, "text_too_long", "The %s has more than %d characters.", field, most).With(fault.Facts{Field: field, Max: most})
		}
	}
	return nil
}
