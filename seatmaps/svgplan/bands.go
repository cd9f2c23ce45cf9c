package svgplan

import (
	"encoding/csv"
	"strings"
)

// splitBands reads data-bands, where a name with a comma is quoted as in CSV.
func splitBands(list string) []string {
	in := csv.NewReader(strings.NewReader(list))
	in.TrimLeadingSpace, in.LazyQuotes = true, true
	names, _ := in.Read() // with lazy quotes only an empty list fails
	for i, name := range names {
		names[i] = strings.TrimSpace(name)
	}
	return names
}

func joinBands(bands []string) string {
	names := make([]string, len(bands))
	for i, name := range bands {
		if names[i] = name; strings.ContainsAny(name, `,"`) {
			names[i] = `"` + strings.ReplaceAll(name, `"`, `""`) + `"`
		}
	}
	return strings.Join(names, ", ")
}
