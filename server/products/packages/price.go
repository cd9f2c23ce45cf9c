package packages

import (
	"maps"
	"slices"

	"parkett/server/line"
	"parkett/server/platform/fault"
	"parkett/server/platform/money"
	"parkett/server/settings"
)

// choice is what a basket has of one package.
type choice struct {
	first line.Line
	facts
	// places counts the tickets to each concert.
	places map[int]int
}

// choicesIn returns them in the order that they were begun.
func choicesIn(basket []line.Line) (all []*choice) {
	for _, l := range basket {
		if l.Kind != Name {
			continue
		}
		i := slices.IndexFunc(all, func(c *choice) bool { return c.first.Bundle.Key == l.Bundle.Key })
		if i < 0 {
			i, all = len(all), append(all, &choice{first: l, facts: line.Own[facts](l), places: map[int]int{}})
		}
		_, concert := where(l)
		all[i].places[concert]++
	}
	return all
}

func (c *choice) most() int { return slices.Max(slices.Collect(maps.Values(c.places))) }

func (c *choice) even() bool { return slices.Min(slices.Collect(maps.Values(c.places))) == c.most() }

func (c *choice) whole() bool { return len(c.places) >= c.Fewest && c.even() }

// checkWhole refuses to sell a part of a package.
func (c *choice) checkWhole(lang string) error {
	name := c.first.Detail.In(lang)
	switch missing := c.Fewest - len(c.places); {
	case c.whole():
		return nil
	case c.Type == Flex && missing > 0:
		return fault.New(fault.Conflict, "package_minimum", "%q needs %d more concerts.", name, missing).With(fault.Facts{Min: missing, Package: name})
	}
	return fault.New(fault.Conflict, "package_incomplete", "%q needs the same number of seats at each of its concerts.", name).With(fault.Facts{Package: name})
}

// Check implements line.Kind. A package's places do not count as single tickets, and have a limit of their own.
func (*Kind) Check(venue settings.Venue, basket []line.Line) error {
	for _, c := range choicesIn(basket) {
		if c.most() > venue.MaxPackagePlaces {
			return overLimit(venue)
		}
	}
	return nil
}

func overLimit(venue settings.Venue) error {
	return fault.New(fault.Invalid, "package_limit", "A package takes at most %d places.", venue.MaxPackagePlaces).With(fault.Facts{Max: venue.MaxPackagePlaces})
}

func less(amount money.Amount, discount money.Rate) money.Amount {
	return amount - money.Share(amount, discount)
}

// Follow implements line.Follower. Each discount is worked out anew from what is there now, so none outlasts its minimum.
func (*Kind) Follow(_ settings.Venue, basket []line.Line) []line.Line {
	choices := choicesIn(basket)
	if len(choices) == 0 {
		return basket
	}
	whole, members := map[string]bool{}, map[string]int{}
	for _, c := range choices {
		if whole[c.PackageID] = c.whole(); c.whole() {
			for _, super := range c.Supers {
				members[super.ID]++
			}
		}
	}
	for i, l := range basket {
		if l.Kind != Name || l.Own == "" {
			continue
		}
		own, bundle := line.Own[facts](l), *l.Bundle
		l.Price, bundle.Tie, own.Super = own.Base, bundle.Key, ""
		if whole[own.PackageID] {
			var best superTerms
			for _, super := range own.Supers {
				if members[super.ID] >= super.Least && super.Discount > best.Discount {
					best, own.Super, bundle.Tie = super, super.ID, bundleKey(super.ID)
				}
			}
			l.Price = less(less(own.Base, own.Discount), best.Discount)
		}
		l.Bundle = &bundle
		basket[i] = l.With(own)
	}
	return basket
}
