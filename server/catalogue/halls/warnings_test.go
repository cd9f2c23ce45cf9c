package halls_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/catalogue/halls"
	"parkett/server/shoptest"
)

func TestWarningsAreInTheEditorsLanguage(t *testing.T) {
	t.Parallel()
	admin := shoptest.New(t).Node().Staff("admin")
	message := func(language string) string {
		const twice = "section,row,seat,band\nParkett,A,1,A\nParkett,A,1,A\n"
		return upload(admin.With("Accept-Language", language), "name=hall.csv", twice).OK().Warnings[0].Message
	}

	assert.Equal(t, "beteckningar upprepas, och bara den första platsen med varje säljs: Parkett rad A plats 1", message("sv"))
	assert.Equal(t, "labels repeat, and only the first seat with each is for sale: Parkett row A seat 1", message("en"))
}

func TestEveryPhraseOfThePlanReadersIsInSwedish(t *testing.T) {
	t.Parallel()
	said, verb := regexp.MustCompile(`\bSay\("([^"]*)"`), regexp.MustCompile(`%[.\d]*[a-z]`)
	top, _ := filepath.Glob("../../../seatmaps/*.go")
	readers, _ := filepath.Glob("../../../seatmaps/*/*.go")
	worded := map[string]bool{}
	for _, file := range append(top, readers...) {
		source, err := os.ReadFile(file)
		require.NoError(t, err)
		for _, match := range said.FindAllStringSubmatch(string(source), -1) {
			if strings.TrimSpace(verb.ReplaceAllString(match[1], "")) != "" {
				worded[match[1]] = true
			}
		}
	}

	assert.Len(t, halls.InSwedish, len(worded))
	for english := range worded {
		assert.NotEmpty(t, halls.InSwedish[english], english)
		assert.Equal(t, verb.FindAllString(english, -1), verb.FindAllString(halls.InSwedish[english], -1), english)
	}
}
