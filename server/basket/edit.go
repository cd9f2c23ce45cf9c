package basket

import (
	"slices"
	"strings"

	"parkett/server/line"
	"parkett/server/platform/fault"
)

// Edit turns a basket's lines into the lines it should have. It is pure, may
// run more than once, and owns the slice it is given.
type Edit func(lines []line.Line) ([]line.Line, error)

// Add is the edit that appends drafts. One whose key is there already is left as it is.
func Add(drafts []line.Line) Edit {
	return func(lines []line.Line) ([]line.Line, error) {
		for _, draft := range drafts {
			if indexOf(lines, draft.Key) < 0 {
				lines = append(lines, draft)
			}
		}
		return lines, nil
	}
}

// Put is the edit that appends drafts, or replaces the lines with their keys.
func Put(drafts []line.Line) Edit {
	return func(lines []line.Line) ([]line.Line, error) {
		for _, draft := range drafts {
			if i := indexOf(lines, draft.Key); i >= 0 {
				lines[i] = draft
			}
		}
		return Add(drafts)(lines)
	}
}

// Replace is the edit that replaces the line with the draft's key, and refuses if there is none.
func Replace(draft line.Line) Edit {
	return func(lines []line.Line) ([]line.Line, error) {
		if indexOf(lines, draft.Key) < 0 {
			return nil, fault.New(fault.NotFound, "line_not_found", "That is not in the basket.")
		}
		return Put([]line.Line{draft})(lines)
	}
}

// Swap is the edit that makes drafts the only lines whose keys start with a prefix. Lines that stay keep their place.
func Swap(prefix string, drafts []line.Line) Edit {
	return func(lines []line.Line) ([]line.Line, error) {
		return Put(drafts)(slices.DeleteFunc(lines, func(l line.Line) bool {
			return strings.HasPrefix(l.Key, prefix) && indexOf(drafts, l.Key) < 0
		}))
	}
}

// Remove is the edit that drops the lines with these keys, if there are any.
func Remove(keys ...string) Edit {
	return func(lines []line.Line) ([]line.Line, error) {
		return slices.DeleteFunc(lines, func(l line.Line) bool { return slices.Contains(keys, l.Key) }), nil
	}
}

func indexOf(lines []line.Line, key string) int {
	return slices.IndexFunc(lines, func(l line.Line) bool { return l.Key == key })
}
