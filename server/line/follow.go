package line

import (
	"slices"

	"parkett/server/settings"
)

// Follower is a kind whose lines depend on the rest of the basket in more ways than Needs can say.
type Follower interface {
	// Follow returns the basket with its own lines dropped, changed or added to suit the
	// others. It is pure, owns the slice, and changes nothing in a basket that it has returned.
	Follow(venue settings.Venue, basket []Line) []Line
}

// Follow returns what is left of an edited basket once each line has what it rests on.
func (kinds Kinds) Follow(venue settings.Venue, basket []Line) []Line {
	for _, kind := range kinds {
		if follower, ok := kind.(Follower); ok {
			basket = follower.Follow(venue, basket)
		}
	}
	for before := -1; before != len(basket); {
		before = len(basket)
		keys := make([]string, len(basket))
		for i, l := range basket {
			keys[i] = l.Key
		}
		basket = slices.DeleteFunc(basket, func(l Line) bool { return l.Needs != "" && !slices.Contains(keys, l.Needs) })
	}
	if !slices.ContainsFunc(basket, func(l Line) bool { return l.Derived == nil }) {
		return nil
	}
	return basket
}
