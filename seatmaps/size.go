package seatmaps

import (
	"math"
	"slices"
)

// SizeSeats gives every seat without a radius one that suits the usual spacing, and returns it.
// It is no more than usual, the size that the format draws; 0 stands for a format without one.
func SizeSeats(seats []DraftSeat, usual float64) float64 {
	radius := usual
	if gap := usualGap(spotsOf(seats)); gap > 0 && (usual == 0 || gap < 2*usual) {
		radius = 0.42 * gap
	} else if usual == 0 {
		radius = 10
	}
	for i := range seats {
		if seats[i].Radius == 0 {
			seats[i].Radius = radius
		}
	}
	return radius
}

func spotsOf(seats []DraftSeat) []Seat {
	spots := make([]Seat, len(seats))
	for i, s := range seats {
		spots[i] = Seat{X: s.Centre.X, Y: s.Centre.Y, Radius: s.Radius}
	}
	return spots
}

func indexes(count int) []int {
	all := make([]int, count)
	for i := range all {
		all[i] = i
	}
	return all
}

// usualGap is the median distance to the nearest seat on another spot, from a sample.
func usualGap(spots []Seat) float64 {
	tree := newSeatTree(spots, indexes(len(spots)))
	var gaps []float64
	for i := 0; i < len(spots); i += 1 + len(spots)/2000 {
		near := tree.nearest(spots[i].X, spots[i].Y, 4)
		if n := slices.IndexFunc(near, func(s nearSeat) bool { return s.squared > 0 }); n >= 0 {
			gaps = append(gaps, math.Sqrt(near[n].squared))
		}
	}
	return lowerMedian(gaps)
}
