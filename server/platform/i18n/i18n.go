// Package i18n owns the choice of language and texts that exist in several.
package i18n

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/language"
)

// Default is the language of a visitor who asks for none that we have.
const Default = "sv"

const (
	english  = "en"
	american = "en-US"
	creole   = "ht"
)

// Languages are those of the shop, its mail and its tickets.
var Languages = []string{Default, english, american, "de", "es", creole}

// Choose picks a language from the lang cookie, then from an Accept-Language
// header, and otherwise the default.
func Choose(cookie, acceptLanguage string) string {
	return cmp.Or(favourite(cookie), favourite(acceptLanguage), Default)
}

// favourite reads the entries one by one, since the library refuses a whole list for one that it does not know.
func favourite(wishes string) (best string) {
	const longest = 256
	var bestWeight float32
	for wish := range strings.SplitSeq(wishes[:min(len(wishes), longest)], ",") {
		tags, weights, _ := language.ParseAcceptLanguage(wish)
		for i, tag := range tags {
			if lang := nearest(tag); weights[i] > bestWeight && lang != "" {
				best, bestWeight = lang, weights[i]
			}
		}
	}
	return best
}

// nearest returns our language for a tag, or "". Plain "en" is British, where the library would guess American.
func nearest(tag language.Tag) string {
	base, _, region := tag.Raw()
	for _, candidate := range [...]string{base.String() + "-" + region.String(), base.String()} {
		if slices.Contains(Languages, candidate) {
			return candidate
		}
	}
	return ""
}

// known returns lang if we have it, and otherwise the fallback.
func known(lang string) string {
	if slices.Contains(Languages, lang) {
		return lang
	}
	return american
}

type contextKey struct{}

// With returns a context that carries the caller's language.
func With(ctx context.Context, lang string) context.Context {
	return context.WithValue(ctx, contextKey{}, lang)
}

// From returns the caller's language, or the default.
func From(ctx context.Context) string {
	if lang, ok := ctx.Value(contextKey{}).(string); ok {
		return lang
	}
	return Default
}

// Text is one text by language. The key "" holds a wording for every language
// that has none of its own.
type Text map[string]string

// Plain returns a text that is the same in every language.
func Plain(text string) Text { return Text{"": text} }

// In returns the text in lang, or else in the nearest language that has it.
func (t Text) In(lang string) string {
	sibling := lang
	switch lang {
	case english:
		sibling = american
	case american:
		sibling = english
	}
	for _, candidate := range [...]string{lang, sibling, "", american, english, Default} {
		if text := t[candidate]; text != "" {
			return text
		}
	}
	for _, candidate := range slices.Sorted(maps.Keys(t)) {
		if t[candidate] != "" {
			return t[candidate]
		}
	}
	return ""
}
