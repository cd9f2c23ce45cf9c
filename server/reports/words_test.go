package reports

import (
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEveryTextIsInBothLanguagesAndEveryTitleFitsASheetsTab(t *testing.T) {
	t.Parallel()
	for key, text := range wording {
		for _, lang := range []string{swedish, english} {
			assert.NotEmpty(t, text[lang], key)
			if strings.HasPrefix(key, "table.") {
				assert.LessOrEqual(t, utf8.RuneCountInString(text[lang]), 31, key)
			}
		}
	}
	for name := range recipes {
		assert.Contains(t, wording, "report."+name)
	}
}

func TestADayWithoutAMidnightStartsAtOne(t *testing.T) {
	t.Parallel()
	zone, err := time.LoadLocation("America/Santiago")
	require.NoError(t, err)
	assert.Equal(t, "2024-09-08 01:00", dayStart(time.Date(2024, 9, 8, 0, 0, 0, 0, time.UTC), zone).Format(momentLayout))
}
