// Package migrations owns the numbered SQL that builds the database schema.
// A released migration is never edited.
package migrations

import (
	"embed"
	"strconv"
	"strings"
)

// Files holds every migration.
//
//go:embed *.sql
var Files embed.FS

// Latest is the number of the last migration, by which a schema is known.
func Latest() int {
	// The files are embedded and sorted, and goose refuses one without a number.
	files, _ := Files.ReadDir(".")
	digits, _, _ := strings.Cut(files[len(files)-1].Name(), "_")
	number, _ := strconv.Atoi(digits)
	return number
}
