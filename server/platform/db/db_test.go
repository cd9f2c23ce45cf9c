package db_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"parkett/server/platform/db"
)

func TestOnlyTheAPIsOwnSpellingIsAnID(t *testing.T) {
	t.Parallel()
	assert.EqualValues(t, 7, db.ParseID("7"))
	for _, text := range []string{"", "007", "+7", "-7", " 7", "7.0", "9223372036854775808"} {
		assert.Zero(t, db.ParseID(text), "%q", text)
	}
}

func TestAnEmptyURLIsRefused(t *testing.T) {
	// Were the URL taken, it would lead to this empty folder.
	t.Setenv("PGHOST", t.TempDir())
	_, err := db.Open(t.Context(), " \n")
	assert.EqualError(t, err, "the database URL is empty")
}
