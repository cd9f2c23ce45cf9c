package i18n_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"parkett/server/platform/i18n"
)

func TestTheCookieChoosesTheLanguageAndThenTheBrowser(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ cookie, header, want string }{
		{"", "", "sv"},
		{"en", "sv", "en"},
		{"EN-us", "", "en-US"},
		{"", "en-AU", "en"},
		{"", "de-AT, en;q=0.5", "de"},
		{"", "es-419", "es"},
		{"", "ht-HT, fr;q=0.9", "ht"},
		{"ja", "en", "en"},
		{"\x00", "en", "en"},
		{"", "fi, en;q=0.5, sv;q=0.4", "en"},
		{"", "sv;q=0.4, en;q=0.5", "en"},
		{"", "en;q=0", "sv"},
		{"", "*", "sv"},
		{"", "xx, en;q=0.8", "en"},
		{"", "en-US,en;q=0.9," + strings.Repeat("fi-FI;q=0.1,", 100), "en-US"},
	} {
		assert.Equal(t, c.want, i18n.Choose(c.cookie, c.header), "%q, %.40q", c.cookie, c.header)
	}
}

func TestAMissingTextFallsBackToTheNearestThereIs(t *testing.T) {
	t.Parallel()
	assert.Equal(t, "Havet", i18n.Text{"sv": "Havet", "": "La mer"}.In("sv"))
	assert.Equal(t, "La mer", i18n.Text{"en": "The Sea", "": "La mer"}.In("sv"))
	assert.Equal(t, "The Sea", i18n.Text{"sv": "Havet", "en": "The Sea"}.In("de"))
	assert.Equal(t, "Havet", i18n.Text{"sv": "Havet", "en": ""}.In("en"))
	assert.Equal(t, "Das Meer", i18n.Text{"es": "El mar", "de": "Das Meer"}.In("sv"))
	assert.Equal(t, "The Sea", i18n.Text{"en": "The Sea", "": "La mer"}.In("en-US"))
	assert.Equal(t, "Color", i18n.Text{"en": "Colour", "en-US": "Color"}.In("ht"))
	assert.Empty(t, i18n.Text(nil).In("sv"))
}

func TestWordsLoseCaseAccentsAndPunctuation(t *testing.T) {
	t.Parallel()
	assert.Equal(t, []string{"dvorak", "lutoslawski", "norgard", "strauss", "op", "11", "шостакович"},
		i18n.Words("Dvořák, LUTOSŁAWSKI & Nørgård/Strauß (op.11) Шостакович"))
	assert.Empty(t, i18n.Words(` %_\ `))
}
