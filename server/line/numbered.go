package line

import (
	"strconv"

	"parkett/server/platform/fault"
)

// Numbered returns count copies of a line, whose keys are its own followed by 1, 2 and so on. It refuses more than most.
func (l Line) Numbered(count, most int) ([]Line, error) {
	if count < 0 || count > most {
		return nil, fault.New(fault.Invalid, "too_many_items", "At most %d of each can be bought.", most).With(fault.Facts{Field: "quantity", Max: most})
	}
	lines := make([]Line, count)
	for i := range lines {
		lines[i] = l
		lines[i].Key += strconv.Itoa(i + 1)
	}
	return lines, nil
}
