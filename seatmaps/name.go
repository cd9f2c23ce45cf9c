package seatmaps

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

var (
	// filingWords say which file it is, and nothing about the hall.
	filingWords = strings.Fields(`inkscape illustrator figma pretix seatsio svg csv json xlsx export final copy kopia new draft
		drawing ritning zeichnung untitled document seatmap seating seats plan`)
	numberedRooms = strings.Fields("hall sal salong saal sala studio screen room scen stage")
	version       = regexp.MustCompile(`^v?\d+$`)
)

// NameFromFile makes "Merkin Hall" of "plans/merkin_hall-final-v2.svg". It is empty if the file's name says nothing.
func NameFromFile(file string) string {
	base := path.Base(strings.ReplaceAll(file, `\`, "/"))
	var words []string
	for word := range strings.FieldsFuncSeq(CleanText(strings.TrimSuffix(base, path.Ext(base))), func(r rune) bool { return strings.ContainsRune(" -_.()/", r) }) {
		lower := strings.ToLower(word)
		numbersRoom := len(words) > 0 && slices.Contains(numberedRooms, strings.ToLower(words[len(words)-1])) && lower[0] != 'v'
		if version.MatchString(lower) && !numbersRoom {
			continue
		}
		if bare := strings.TrimRight(word, "0123456789"); len(bare) > 2 && !slices.Contains(numberedRooms, strings.ToLower(bare)) {
			word = bare
		}
		if !slices.Contains(filingWords, strings.ToLower(word)) {
			letters := []rune(word)
			letters[0] = unicode.ToTitle(letters[0])
			words = append(words, string(letters))
		}
	}
	name := []rune(strings.Join(words, " "))
	return CleanText(string(name[:min(len(name), MaxLabelLength)]))
}
