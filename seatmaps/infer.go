package seatmaps

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"parkett/seatmaps/outline"
)

func seatsAt(spots []outline.Point) []Seat {
	seats := make([]Seat, len(spots))
	for i, spot := range spots {
		seats[i] = Seat{X: spot.X, Y: spot.Y}
	}
	return seats
}

// Covered reports for each spot whether an earlier one is within reach of it.
func Covered(spots []outline.Point, reach float64) []bool {
	tree, covered := newSeatTree(seatsAt(spots), indexes(len(spots))), make([]bool, len(spots))
	for i, spot := range spots {
		covered[i] = slices.ContainsFunc(tree.nearest(spot.X, spot.Y, 4), func(near nearSeat) bool { return near.seat < i && near.squared < reach*reach })
	}
	return covered
}

// Clusters groups the spots that stand within three usual spacings of each other.
func Clusters(spots []outline.Point) (clusters [][]int) {
	seats := seatsAt(spots)
	tree, reach, met := newSeatTree(seats, indexes(len(seats))), 3*usualGap(seats), make([]bool, len(seats))
	for first := range seats {
		if met[first] {
			continue
		}
		cluster := []int{first}
		met[first] = true
		for n := 0; n < len(cluster); n++ {
			for _, near := range tree.nearest(spots[cluster[n]].X, spots[cluster[n]].Y, 9) {
				if !met[near.seat] && near.squared <= reach*reach {
					cluster, met[near.seat] = append(cluster, near.seat), true
				}
			}
		}
		clusters = append(clusters, cluster)
	}
	return clusters
}

// InferRows finds rows from where the seats stand, numbers them from the stage or else from the top,
// and names each in a warning. A row whose seats lack labels or written numbers of their own is counted from the left.
func InferRows(d *Draft) error {
	if err := d.check(); err != nil {
		return err
	}
	spots := spotsOf(d.Seats)
	tree := newSeatTree(spots, indexes(len(spots)))
	rows, fromFront := traceRows(spots, tree), frontOf(d, spots, tree)
	depth := make(map[int]float64, len(rows)) // by a row's first seat
	for _, row := range rows {
		for _, i := range row {
			depth[row[0]] += fromFront(spots[i].at()) / float64(len(row))
		}
	}
	slices.SortStableFunc(rows, func(a, b []int) int { return cmp.Compare(depth[a[0]], depth[b[0]]) })
	written := writtenNumbers(d, spots, tree)
	counts := map[string]int{}
	for _, row := range rows {
		numbers := map[string]bool{"": true}
		for _, i := range row {
			written[i] = cmp.Or(d.Seats[i].Label, written[i])
			numbers[written[i]] = true
		}
		section := d.Seats[row[0]].Section
		counts[section]++
		for n, i := range row {
			label := strconv.Itoa(n + 1)
			if len(numbers) > len(row) {
				label = written[i]
			}
			d.Seats[i].Section, d.Seats[i].Row, d.Seats[i].Label = section, strconv.Itoa(counts[section]), label
		}
		first := d.Seats[row[0]]
		d.Warnings.Add(WarnInferred, Say("the drawing names no rows, so confirm these, or name the attributes that hold them with --map"), first.Line,
			Say("%s to %s from %.6g, %.6g", first.Name(), d.Seats[row[len(row)-1]].Label, first.Centre.X, first.Centre.Y), row...)
	}
	return nil
}

// frontOf measures how far back a place is. A stage beside or below the seats turns the count round.
func frontOf(d *Draft, spots []Seat, tree *seatTree) func(outline.Point) float64 {
	forward := outline.Point{Y: -1}
	if stage := findStage(d.Decoration, &Plan{Seats: spots}, tree); !stage.Empty() {
		hall := outline.Nothing
		for _, spot := range spots {
			hall = hall.Union(outline.Around(spot.at(), 0))
		}
		if way := stage.Centre().Minus(hall.Centre()); math.Abs(way.X) > math.Abs(way.Y) {
			forward = outline.Point{X: math.Copysign(1, way.X)}
		} else {
			forward.Y = math.Copysign(1, way.Y)
		}
	}
	return func(at outline.Point) float64 { return -at.Dot(forward) }
}

func writtenNumbers(d *Draft, spots []Seat, tree *seatTree) map[int]string {
	written := map[int]string{}
	for _, shape := range d.Decoration {
		if shape.Text == nil || len(shape.Text.Content) > 5 {
			continue
		}
		centre := shape.Extent().Centre()
		if near := tree.nearest(centre.X, centre.Y, 1)[0]; math.Sqrt(near.squared) < spots[near.seat].Radius {
			written[near.seat] = shape.Text.Content
		}
	}
	return written
}

// traceRows joins each seat to the closest that keeps its line straight, and then carries the lines over aisles.
func traceRows(spots []Seat, tree *seatTree) (rows [][]int) {
	c, gap := newChains(spots), usualGap(spots)
	c.joinStraight(indexes(len(spots)), tree, 5, 1.6*gap, 35)
	ends := slices.DeleteFunc(indexes(len(spots)), func(i int) bool { return !c.isEnd(i) })
	c.joinStraight(ends, newSeatTree(spots, ends), 16, 5*gap, 20)
	for _, end := range ends {
		if c.isEnd(end) && c.otherEnd[end] >= end {
			rows = append(rows, c.fromTheLeft(c.follow(nil, end)))
		}
	}
	return rows
}

// joinStraight links ends within reach where neither's line turns by more than bend degrees.
func (c *chains) joinStraight(ends []int, tree *seatTree, count int, reach, bend float64) {
	type pair struct {
		a, b int
		cost float64
	}
	var pairs []pair
	for _, a := range ends {
		for _, near := range tree.nearest(c.seats[a].X, c.seats[a].Y, count) {
			if distance := math.Sqrt(near.squared); near.seat > a && distance > 0 && distance <= reach {
				// In an even grid, rows run across the page.
				pairs = append(pairs, pair{a, near.seat, distance + 0.15*math.Abs(c.seats[a].Y-c.seats[near.seat].Y)})
			}
		}
	}
	slices.SortFunc(pairs, func(p, q pair) int { return cmp.Or(cmp.Compare(p.cost, q.cost), p.a-q.a, p.b-q.b) })
	leadsTo := func(from, to int) bool {
		at, inner := c.seats[from].at(), c.links[from][0]
		return inner == NoSeat || at.Minus(c.seats[inner].at()).Unit().Dot(c.seats[to].at().Minus(at).Unit()) > math.Cos(bend*math.Pi/180)
	}
	for _, p := range pairs {
		if leadsTo(p.a, p.b) && leadsTo(p.b, p.a) {
			c.link(p.a, p.b)
		}
	}
}

// CountSeats numbers the seats of each row in file order, if no seat has a label.
func CountSeats(d *Draft) {
	if slices.ContainsFunc(d.Seats, func(s DraftSeat) bool { return s.Label != "" }) {
		return
	}
	counts := map[[2]string]int{}
	for i := range d.Seats {
		s := &d.Seats[i]
		row := [2]string{s.Section, s.Row}
		counts[row]++
		s.Label = strconv.Itoa(counts[row])
		d.Warnings.Add(WarnInferred, Say("the drawing names no seats, so they were counted in its order"), s.Line, s.Name(), i)
	}
}
