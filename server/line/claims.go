package line

import (
	"maps"
	"slices"

	"github.com/google/uuid"

	"parkett/server/inventory"
)

// Claims is the stock that a line needs.
type Claims struct {
	Seats []inventory.Seat  `json:"seats,omitempty"`
	Units []inventory.Units `json:"units,omitempty"`
}

// Seats returns the seats that the lines claim.
func Seats(lines []Line) []inventory.Seat {
	var seats []inventory.Seat
	for _, l := range lines {
		seats = append(seats, l.Claims.Seats...)
	}
	return seats
}

// SeatsOnlyIn returns the seats that lines claim and others do not.
func SeatsOnlyIn(lines, others []Line) []inventory.Seat {
	taken := Seats(others)
	return slices.DeleteFunc(Seats(lines), func(seat inventory.Seat) bool { return slices.Contains(taken, seat) })
}

// checkClaimedOnce keeps two kinds from selling one seat in the same basket.
func checkClaimedOnce(basket []Line) error {
	seats := Seats(basket)
	for i, seat := range seats {
		if slices.Contains(seats[:i], seat) {
			return inventory.RefuseTaken(seats[i : i+1])
		}
	}
	return nil
}

// Units returns what the lines claim of each pool.
func Units(lines []Line) []inventory.Units { return unitsBeyond(lines, nil) }

// unitsBeyond returns how many more of each pool lines claim than others do.
func unitsBeyond(lines, others []Line) (more []inventory.Units) {
	counts := map[int64]int{}
	add := func(lines []Line, sign int) {
		for _, l := range lines {
			for _, units := range l.Claims.Units {
				counts[units.PoolID] += sign * units.Count
			}
		}
	}
	add(lines, 1)
	add(others, -1)
	for _, id := range slices.Sorted(maps.Keys(counts)) {
		if counts[id] > 0 {
			more = append(more, inventory.Units{PoolID: id, Count: counts[id]})
		}
	}
	return more
}

// Hold returns the moves for a basket whose lines change from had to wanted.
func Hold(had, wanted []Line, basket uuid.UUID) []inventory.Move {
	return slices.Concat(
		inventory.Hold(SeatsOnlyIn(wanted, had), basket), inventory.Release(SeatsOnlyIn(had, wanted), basket),
		inventory.Pass(unitsBeyond(wanted, had), uuid.Nil, basket), inventory.PutBack(unitsBeyond(had, wanted), basket))
}

// Sell returns the moves that give an order the lines' claims, which are free or belong to from.
func Sell(lines []Line, from, order uuid.UUID) []inventory.Move {
	return append(inventory.Sell(Seats(lines), from, order), inventory.Pass(Units(lines), from, order)...)
}

// Release returns the moves that free what owner has of the lines' claims.
func Release(lines []Line, owner uuid.UUID) []inventory.Move {
	return append(inventory.Release(Seats(lines), owner), inventory.PutBack(Units(lines), owner)...)
}
