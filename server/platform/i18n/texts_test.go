package i18n_test

import (
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/platform/i18n"
)

const complete = `{"hello": "Hello {{.Name}}", "seats": {"one": "one seat", "other": "{{.Count}} seats"}}`

func load(own map[string]string) *i18n.Texts {
	files := fstest.MapFS{}
	for _, lang := range i18n.Languages {
		content, given := own[lang]
		if !given {
			content = complete
		}
		files["texts/"+lang+".json"] = &fstest.MapFile{Data: []byte(content)}
	}
	return i18n.MustLoad(files)
}

func TestEveryLanguageHasPluralsAndLeavesTextAsItIs(t *testing.T) {
	t.Parallel()
	texts := load(map[string]string{"en-US": `{}`})
	assert.Empty(t, texts.Faults())
	for _, lang := range append([]string{"ja"}, i18n.Languages...) {
		for count, want := range map[int]string{0: "0 seats", 1: "one seat", 2: "2 seats", 1000000: "1000000 seats"} {
			assert.Equal(t, want, texts.Get(lang, "seats", map[string]any{"Count": count}), lang)
		}
		assert.Equal(t, "Hello <b>{{.Count}}", texts.Get(lang, "hello", map[string]any{"Name": "<b>{{.Count}}"}))
	}
}

func TestAMissingKeyPluralOrPlaceholderIsAFault(t *testing.T) {
	t.Parallel()
	texts := load(map[string]string{
		"de": `{"hello": "Hallo {{.Vorname}}", "seats": "{{.Count}} Plätze"}`,
		"ht": `{"hello": "Bonjou {{.Name}}", "bye": "Orevwa"}`,
	})
	assert.Equal(t, []string{
		"de: hello has other placeholders than in en", "de: seats has other plural forms than in en",
		"ht: bye is not in en", "ht: seats is missing",
	}, texts.Faults())
	assert.Equal(t, "one seat", texts.Get("ht", "seats", map[string]any{"Count": 1}))
}

func TestDatesAndAmountsAreWrittenAsEachLanguageWritesThem(t *testing.T) {
	t.Parallel()
	oslo, err := time.LoadLocation("Europe/Oslo")
	require.NoError(t, err)
	concert := time.Date(2027, 3, 27, 18, 30, 0, 0, time.UTC)
	for lang, want := range map[string][]string{
		"sv":    {"lördag 27 mars 2027", "19:30", "1\u00a0234,50\u00a0kr", "−0,05\u00a0€", "12,5\u00a0%"},
		"en":    {"Saturday 27 March 2027", "19:30", "SEK\u00a01,234.50", "−€0.05", "12.5%"},
		"en-US": {"Saturday, March 27, 2027", "7:30\u00a0PM", "SEK\u00a01,234.50", "−€0.05", "12.5%"},
		"de":    {"Samstag, 27. März 2027", "19:30", "1.234,50\u00a0SEK", "−0,05\u00a0€", "12,5\u00a0%"},
		"es":    {"sábado, 27 de marzo de 2027", "19:30", "1234,50\u00a0SEK", "−0,05\u00a0€", "12,5\u00a0%"},
		"ht":    {"samdi 27 mas 2027", "19:30", "1\u00a0234,50\u00a0SEK", "−0,05\u00a0€", "12,5\u00a0%"},
	} {
		f := i18n.NewFormats(lang, oslo)
		assert.Equal(t, want, []string{f.Day(concert), f.Time(concert), f.Money(1234_50, "SEK"), f.Money(-5, "EUR"), f.Percent(1250)})
	}
	newYear := time.Date(2027, 12, 31, 23, 30, 0, 0, time.UTC)
	assert.Equal(t, "samdi 1 janvye 2028", i18n.NewFormats("ht", oslo).Day(newYear))
	assert.Equal(t, "1.234.567,00\u00a0SEK", i18n.NewFormats("es", oslo).Money(1234567_00, "SEK"))
}
