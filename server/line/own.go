package line

import (
	"encoding/json"
	"fmt"
)

// With returns the line with its kind's own facts, a struct that encodes as JSON. Its buyer can read them.
func (l Line) With(facts any) Line {
	encoded, err := json.Marshal(facts)
	if err != nil {
		panic(fmt.Sprintf("the facts of a %s line cannot be stored: %v", l.Kind, err))
	}
	l.Own = string(encoded)
	return l
}

// Own returns what With was given. It is the zero value once the buyer's account has been erased.
func Own[T any](l Line) (facts T) {
	// Only With writes it, so all that can fail is an empty one.
	_ = json.Unmarshal([]byte(l.Own), &facts)
	return facts
}

// Of returns the lines of one kind.
func Of(kind string, lines []Line) (own []Line) {
	for _, l := range lines {
		if l.Kind == kind {
			own = append(own, l)
		}
	}
	return own
}
