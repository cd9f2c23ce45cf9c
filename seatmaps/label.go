package seatmaps

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// CompareLabels orders row and seat labels as a box office does: 9 before 10,
// Z before AA, numbers before letters. Only equal labels compare as 0.
func CompareLabels(a, b string) int {
	restA, restB := a, b
	for restA != "" && restB != "" {
		var x, y labelPart
		x, restA = cutPart(restA)
		y, restB = cutPart(restB)
		if c := cmp.Or(cmp.Compare(x.kind, y.kind), cmp.Compare(x.length, y.length), strings.Compare(x.text, y.text)); c != 0 {
			return c
		}
	}
	return cmp.Or(cmp.Compare(len(restA), len(restB)), strings.Compare(a, b))
}

const (
	signs = iota
	digits
	letters
)

// Up to this many letters count like a number (Z, AA, AAA); more make a word.
const countingLetters = 3

type labelPart struct {
	kind, length int
	text         string
}

func kindOf(r rune) int {
	switch {
	case r >= '0' && r <= '9':
		return digits
	case unicode.IsLetter(r):
		return letters
	}
	return signs
}

func cutPart(label string) (labelPart, string) {
	first, _ := utf8.DecodeRuneInString(label)
	part := labelPart{kind: kindOf(first)}
	end := strings.IndexFunc(label, func(r rune) bool { return kindOf(r) != part.kind })
	if end < 0 {
		end = len(label)
	}
	part.text = label[:end]
	switch part.kind {
	case digits:
		part.text = strings.TrimLeft(part.text, "0")
		part.length = len(part.text)
	case letters:
		part.text = strings.ToUpper(part.text)
		part.length = min(utf8.RuneCountInString(part.text), countingLetters+1)
	}
	return part, label[end:]
}

// CleanText trims text, joins its words with single spaces, drops invisible
// characters and composes accents, so that labels which look alike are equal.
func CleanText(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return text
	}
	text = strings.Map(func(r rune) rune {
		invisible := unicode.IsControl(r) && !unicode.IsSpace(r) || r == '\ufeff' || r == '\ufffe' || r == '\uffff' || r == '\u200b' || unicode.Is(unicode.Bidi_Control, r)
		if invisible {
			return -1
		}
		return r
	}, text)
	return norm.NFC.String(strings.Join(strings.Fields(text), " "))
}

// Unicode does not take these letters apart into a plain one and an accent.
var plainLetters = strings.NewReplacer("ß", "ss", "æ", "ae", "œ", "oe", "ø", "o", "ł", "l", "đ", "d", "ð", "d", "þ", "th", "ı", "i")

// slugs hands out unique slugs. It maps each one taken to the last suffix tried on it.
type slugs map[string]int

func (s slugs) take(name string) string {
	bare := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return r
	}, plainLetters.Replace(strings.ToLower(norm.NFKD.String(name))))
	words := strings.FieldsFunc(bare, func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') })
	base := cmp.Or(strings.Join(words, "-"), "section")
	slug := base
	for s[slug] > 0 {
		s[base]++
		slug = base + "-" + strconv.Itoa(s[base])
	}
	s[slug] = 1
	return slug
}
