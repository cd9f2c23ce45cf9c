package forms

import (
	"maps"
	"slices"
	"strings"

	"parkett/server/platform/fault"
	"parkett/server/platform/i18n"
)

// Wording is the rule for a text that staff type.
type Wording struct {
	// Most counts characters as a person would.
	Most       int
	Required   bool
	Paragraphs bool
}

// Clean tidies a text. Unless it has paragraphs, it becomes one line with single spaces.
func (w Wording) Clean(field, typed string) (string, error) {
	if !w.Paragraphs {
		typed = strings.Join(strings.Fields(strings.ReplaceAll(typed, "\x00", " ")), " ")
	}
	text, err := CleanText(field, typed, w.Most)
	if err == nil && text == "" && w.Required {
		err = textRequired(field)
	}
	return text, err
}

// CleanAll tidies a text in each of its languages, and drops the empty ones. One language is enough for a required text.
func (w Wording) CleanAll(field string, typed i18n.Text) (i18n.Text, error) {
	each, cleaned := Wording{Most: w.Most, Paragraphs: w.Paragraphs}, i18n.Text{}
	for _, lang := range slices.Sorted(maps.Keys(typed)) {
		if lang != "" && !slices.Contains(i18n.Languages, lang) {
			return nil, fault.InvalidField(field, "unknown_language", "The shop has no language %.20q. It has %q.", lang, i18n.Languages)
		}
		text, err := each.Clean(field+"."+lang, typed[lang])
		if err != nil {
			return nil, err
		}
		if text != "" {
			cleaned[lang] = text
		}
	}
	if len(cleaned) == 0 && w.Required {
		return nil, textRequired(field)
	}
	return cleaned, nil
}

const longestSlug = 60

// Slug makes a part of an address from what was typed, or else from a title.
func Slug(field, typed string, title i18n.Text) (string, error) {
	words := i18n.Words(typed)
	if len(words) == 0 {
		words = i18n.Words(title.In(i18n.Default))
	}
	if len(words) == 0 {
		return "", textRequired(field)
	}
	letters := []rune(strings.Join(words, "-"))
	return strings.TrimRight(string(letters[:min(len(letters), longestSlug)]), "-"), nil
}

func textRequired(field string) error {
	return fault.InvalidField(field, "text_required", "%s must not be empty.", field)
}
