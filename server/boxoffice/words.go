package boxoffice

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/nyaruka/phonenumbers"

	"parkett/server/platform/i18n"
)

const (
	longestWord = 40
	mostWords   = 12
)

var (
	lettersOrDigits = regexp.MustCompile(`\pL+|\p{Nd}+`)
	phoneLike       = regexp.MustCompile(`(?:\+|\b0)[\d\s\p{Pd}\p{Zs}()/.]{6,}\d`)
	onlyANumber     = regexp.MustCompile(`^\PL*$`)
	// What people write before a number or an address.
	lead          = regexp.MustCompile(`(?i)^\s*(?:mailto:|tel:|(?:order|ticket|biljett)?\s*(?:nr|no|nummer|number)?[\s.:#]*(\d))`)
	receiptNumber = regexp.MustCompile(`(?i)^\s*([rc])\s*\p{Pd}\s*(\d{1,15})\s*$`)
)

// wordsIn folds text, and parts letters from digits, so that "12B" is "12 b".
func wordsIn(text string) []string {
	words := lettersOrDigits.FindAllString(strings.Join(i18n.Words(text), " "), -1)
	for i, word := range words {
		words[i] = shorten(word)
	}
	return words
}

func shorten(word string) string {
	letters := []rune(word)
	return string(letters[:min(len(letters), longestWord)])
}

func joined(text string) string { return shorten(strings.Join(wordsIn(text), "")) }

// source is what a customer or an order is found by.
type source struct {
	name, rest          string
	postalCodes, phones []string
}

// words also has the forms that people type: O'Brien as obrien, 113 51 as 11351, and a phone number as it is dialled at home.
func (s source) words() string {
	words := wordsIn(s.name + " " + s.rest)
	for _, whole := range slices.Concat(strings.Fields(s.name), s.postalCodes) {
		words = append(words, joined(whole))
	}
	for _, digits := range s.phones {
		if number, err := phonenumbers.Parse("+"+digits, ""); err == nil {
			national := phonenumbers.GetNationalSignificantNumber(number)
			words = append(words, digits, national, "0"+national)
		}
	}
	return strings.Join(slices.DeleteFunc(words, func(word string) bool { return word == "" }), " ")
}

// question is what was typed in the search field, in each way that it can be read.
type question struct {
	words []string
	// digits is all of it, if it has no letters.
	digits string
	// series and receipt name a receipt or a credit note.
	series  string
	receipt int64
}

func dialled(number string) string {
	return strings.TrimPrefix(joined(strings.ReplaceAll(number, "(0)", "")), "00")
}

func readQuestion(typed string) (q question) {
	if parts := receiptNumber.FindStringSubmatch(typed); parts != nil {
		q.series = map[string]string{"r": "receipt", "c": "credit_note"}[strings.ToLower(parts[1])]
		q.receipt, _ = strconv.ParseInt(parts[2], 10, 64)
	}
	typed = lead.ReplaceAllString(typed, "$1")
	if onlyANumber.MatchString(typed) {
		q.digits = dialled(typed)
	}
	if !strings.Contains(typed, "@") {
		typed = phoneLike.ReplaceAllStringFunc(typed, func(number string) string { return " " + dialled(number) + " " })
	}
	q.words = wordsIn(typed)
	q.words = q.words[:min(len(q.words), mostWords)]
	return q
}

// specific is false of single letters, which half of all entries would answer to.
func (q question) specific() bool {
	return slices.ContainsFunc(q.words, func(word string) bool { return len(word) > 1 })
}

// query is the text of a tsquery. A word is letters or digits alone, so it needs no escaping.
func (q question) query(suffix string) string {
	query := "'" + strings.Join(q.words, "'"+suffix+" & '") + "'" + suffix
	if q.digits != "" && len(q.words) > 1 {
		query += " | '" + q.digits + "'" + suffix
	}
	return query
}
