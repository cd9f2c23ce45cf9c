package db

import (
	"strconv"

	"github.com/google/uuid"
)

// ParseID reads a row's id as the API writes it. Any other text, "007"
// included, gives 0, which no row has.
func ParseID(text string) int64 {
	id, err := strconv.ParseInt(text, 10, 64)
	if err != nil || id < 0 || FormatID(id) != text {
		return 0
	}
	return id
}

// FormatID writes a row's id for the API, where ids are strings.
func FormatID(id int64) string { return strconv.FormatInt(id, 10) }

// ParseIDs is ParseID for each text.
func ParseIDs(texts []string) []int64 {
	ids := make([]int64, len(texts))
	for i, text := range texts {
		ids[i] = ParseID(text)
	}
	return ids
}

// FormatIDs is FormatID for each id. Its result is never nil.
func FormatIDs(ids []int64) []string {
	texts := make([]string, len(ids))
	for i, id := range ids {
		texts[i] = FormatID(id)
	}
	return texts
}

// ParseUUID reads a row's UUID. Any other text gives uuid.Max, which no row has.
func ParseUUID(text string) uuid.UUID {
	if id, err := uuid.Parse(text); err == nil {
		return id
	}
	return uuid.Max
}
