package accessscheme

import (
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"parkett/server/accounts"
	"parkett/server/platform/i18n"
)

var (
	apostrophes = strings.NewReplacer("'", "", "’", "", "`", "", "´", "")
	// spelledOut is how passports, and keyboards that lack the letters, write them.
	spelledOut = strings.NewReplacer("å", "aa", "ä", "ae", "ö", "oe", "ø", "oe", "ü", "ue")
)

// sameName reports whether a code's name is the customer's. Case, accents, hyphens, initials and a
// second given name or surname on one side make no difference, and neither does their order.
func sameName(first, last string, c accounts.Customer) bool {
	is := func(given, surname string) bool {
		return agree(given, c.FirstName) && (agree(surname, c.LastName) || agree(surname, c.Prefix+" "+c.LastName))
	}
	return is(first, last) || is(last, first)
}

func agree(a, b string) bool {
	for _, x := range spellings(a) {
		for _, y := range spellings(b) {
			if len(x) > 0 && len(y) > 0 && (strings.Join(x, "") == strings.Join(y, "") || within(x, y) || within(y, x)) {
				return true
			}
		}
	}
	return false
}

func spellings(name string) [2][]string {
	name = apostrophes.Replace(strings.ToLower(norm.NFC.String(name)))
	return [2][]string{withoutInitials(i18n.Words(name)), withoutInitials(i18n.Words(spelledOut.Replace(name)))}
}

func withoutInitials(words []string) []string {
	if kept := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return len(word) == 1 }); len(kept) > 0 {
		return kept
	}
	return words
}

func within(some, all []string) bool {
	return !slices.ContainsFunc(some, func(word string) bool { return !slices.Contains(all, word) })
}
