package seating

import (
	"cmp"
	"math"
	"slices"
	"sort"
)

const (
	// A split is tried from as many first groups as this many distances allow, within the bounds below.
	distanceBudget = 30_000
	fewestTries    = 4
	mostTries      = 40

	// What a single gap and a point of quality are worth, in pitches between groups.
	gapCost   = 8
	pointCost = 0.2
)

// split seats a party in the fewest groups. That number is exact; nearness is a
// good answer, found by gathering the nearest pieces round several first groups.
type split struct {
	*search
	// pieces are what the other groups are taken from, in order.
	pieces []span
	// whole pieces cannot be taken in part.
	whole bool
	// stock counts the pieces by size; larger ones count as the party's size.
	stock []int
}

func (s *search) inStretches() []span {
	pieces := slices.Collect(s.stretches())
	if !s.wish.Wheelchair {
		return s.split(pieces, pieces, false)
	}
	var firsts []span
	for _, place := range s.wheelchairs {
		if reach := s.reachFrom(place); reach.size() > 0 && s.accompanied(place, reach) {
			firsts = append(firsts, reach)
		}
	}
	return s.split(firsts, pieces, false)
}

// split takes one of firsts whole, which is the group that meets the need for an
// aisle or a wheelchair place, and the rest from pieces.
func (s *search) split(firsts, pieces []span, whole bool) []span {
	p := split{search: s, pieces: pieces, whole: whole, stock: make([]int, s.wish.Party+1)}
	for _, piece := range pieces {
		p.stock[p.class(piece)]++
	}
	firsts, others := p.promising(firsts)
	if len(firsts) == 0 {
		return nil
	}
	spots := make([]spot, len(pieces))
	for i, piece := range pieces {
		spots[i] = s.spotOf(piece)
	}
	var best []span
	lowest := math.Inf(1)
	for _, first := range firsts {
		if groups, cost := p.gather(first, others, spots); cost < lowest {
			best, lowest = groups, cost
		}
	}
	slices.SortStableFunc(best, func(a, b span) int { return b.size() - a.size() })
	return best
}

func (p *split) class(piece span) int { return min(piece.size(), p.wish.Party) }

// stockBeside is the stock without the pieces that a first group uses up.
func (p *split) stockBeside(first span) []int {
	stock := slices.Clone(p.stock)
	from := sort.Search(len(p.pieces), func(i int) bool { return p.pieces[i].end > first.start })
	for _, piece := range p.pieces[from:] {
		if !piece.overlaps(first) {
			break
		}
		stock[p.class(piece)]--
	}
	return stock
}

// fits reports whether so many people can be seated in at most so many groups from a stock.
func (p *split) fits(stock []int, people, groups int) bool {
	size := len(stock) - 1
	switch {
	case people <= 0:
		return people == 0 || !p.whole
	case people > size*groups:
		return false
	}
	for count := min(stock[size], groups); count >= 0; count-- {
		if p.fits(stock[:size], people-count*size, groups-count) {
			return true
		}
		if !p.whole {
			// Where pieces can be cut, the largest are never the wrong ones.
			break
		}
	}
	return false
}

// othersNeeded is the fewest groups that seat the rest of the party, or the party's size if none do.
func (p *split) othersNeeded(first span) int {
	stock, groups := p.stockBeside(first), 1
	for groups < p.wish.Party && !p.fits(stock, p.wish.Party-first.size(), groups) {
		groups++
	}
	return groups
}

// promising returns the first groups worth trying, and how many others each needs.
// Large ones come first, since small pieces are the easier to find nearby.
func (p *split) promising(firsts []span) (best []span, others int) {
	tries := min(max(distanceBudget/(len(p.pieces)+1), fewestTries), mostTries)
	worth := func(first span) int {
		if p.nearAvoided(first) {
			return first.size() - p.wish.Party
		}
		return first.size()
	}
	compare := func(a, b span) int {
		return cmp.Or(worth(b)-worth(a), cmp.Compare(p.quality(b)-p.handicap(b.start), p.quality(a)-p.handicap(a.start)))
	}
	others = p.wish.Party - 1
	neededBySize := make([]int, p.wish.Party)
	for _, first := range firsts {
		if first.size() >= p.wish.Party || p.wish.Aisle && !p.touchesAisle(first) {
			continue
		}
		// Only a group with a wheelchair place differs from the others of its size in what it uses up.
		if neededBySize[first.size()] == 0 || p.wish.Wheelchair {
			neededBySize[first.size()] = p.othersNeeded(first)
		}
		switch needed := neededBySize[first.size()]; {
		case needed < others:
			best, others = append(best[:0], first), needed
		case needed == others:
			best = keepFirst(best, first, tries, compare)
		}
	}
	return best, others
}

// keepFirst adds an item to a sorted list of at most limit items.
func keepFirst[T any](list []T, item T, limit int, compare func(a, b T) int) []T {
	if len(list) == limit {
		if compare(item, list[limit-1]) >= 0 {
			return list
		}
		list = list[:limit-1]
	}
	at, _ := slices.BinarySearchFunc(list, item, compare)
	return slices.Insert(list, at, item)
}

type neighbour struct {
	span
	distance float64
}

// nearest returns, for each size, the count pieces nearest to a first group.
func (p *split) nearest(first span, count int, spots []spot) [][]neighbour {
	from, bySize := p.spotOf(first), make([][]neighbour, len(p.stock))
	for i, piece := range p.pieces {
		list, distance := &bySize[p.class(piece)], from.distance(spots[i])
		if (len(*list) < count || distance < (*list)[count-1].distance) && !piece.overlaps(first) {
			*list = keepFirst(*list, neighbour{piece, distance}, count, func(a, b neighbour) int { return cmp.Compare(a.distance, b.distance) })
		}
	}
	return bySize
}

// gather adds, again and again, the nearest piece after which the rest still fit.
func (p *split) gather(first span, others int, spots []spot) (groups []span, cost float64) {
	bySize, stock := p.nearest(first, others, spots), p.stockBeside(first)
	people, quality := p.wish.Party-first.size(), p.quality(first)
	groups, cost = []span{first}, float64(gapCost*p.gapsBeside(first))
	for left := others - 1; left >= 0; left-- {
		var next span
		nextSize, lowest := 0, math.Inf(1)
		for size, pieces := range bySize {
			if len(pieces) == 0 {
				continue
			}
			stock[size]--
			if p.fits(stock, people-size, left) {
				group := p.cut(pieces[0].span, people, first)
				if its := pieces[0].distance + float64(gapCost*p.gapsBeside(group)); its < lowest {
					next, nextSize, lowest = group, size, its
				}
			}
			stock[size]++
		}
		stock[nextSize]--
		bySize[nextSize] = bySize[nextSize][1:]
		groups, cost = append(groups, next), cost+lowest
		people, quality = people-next.size(), quality+p.quality(next)
	}
	if p.nearAvoided(first) {
		cost += otherSection
	}
	return groups, cost/float64(others) - pointCost*float64(quality)/point/float64(p.wish.Party)
}

// cut takes at most so many seats from the end of a piece that is nearer to the first group.
func (p *split) cut(piece span, seats int, first span) span {
	if piece.size() <= seats {
		return piece
	}
	head, tail, from := span{piece.start, piece.start + seats}, span{piece.end - seats, piece.end}, p.spotOf(first)
	if from.distance(p.spotOf(tail)) < from.distance(p.spotOf(head)) {
		return tail
	}
	return head
}
