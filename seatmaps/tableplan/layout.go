package tableplan

import (
	"math"
	"slices"
	"strconv"

	"parkett/seatmaps"
	"parkett/seatmaps/outline"
)

// Distances in seat radii.
const (
	seatPitch = 2.5
	rowPitch  = 3.0
	blockGap  = 10.0
	// stackedSections is how many sections stand one behind the other. More are set side by side as well.
	stackedSections = 4
)

// block is a section or an area that is yet to be given a place.
type block struct {
	size  outline.Point
	place func(corner outline.Point)
}

// layOut sizes the seats, and places those without a position below the rest, or else before a stage.
func (r *reader) layOut() {
	seats := r.draft.Seats
	placed, extent := make([]seatmaps.DraftSeat, 0, len(seats)-len(r.unplaced)), outline.Nothing
	for i, seat := range seats {
		if _, unplaced := slices.BinarySearch(r.unplaced, i); !unplaced {
			placed, extent = append(placed, seat), extent.Union(outline.Around(seat.Centre, 0))
		}
	}
	radius := seatmaps.SizeSeats(placed, 0)
	for i := range seats {
		seats[i].Radius = radius
	}
	blocks := append(r.areaBlocks(radius), r.sectionBlocks(radius)...)
	if len(blocks) == 0 {
		return
	}
	if len(placed) > 0 {
		for _, i := range r.unplaced {
			r.draft.Warnings.Add(seatmaps.WarnInferred, seatmaps.Say("seats without a position were put below the others"), seats[i].Line, seats[i].Name(), i)
		}
		shelve(blocks, outline.Point{X: extent.Centre().X, Y: extent.Max.Y + blockGap*radius}, blockGap*radius)
		return
	}
	width := max(shelve(blocks, outline.Point{}, blockGap*radius)/2, 10*radius)
	depth := max(width/5, 5*radius)
	stage := outline.Rectangle(-width/2, -depth-0.7*blockGap*radius, width, depth, radius, radius)
	r.draft.Decoration = append(r.draft.Decoration, seatmaps.Figure(seatmaps.RoleStage, stage, 0),
		seatmaps.Lettering(seatmaps.RoleSectionName, "Stage", stage.Bounds(outline.Identity).Centre(), 0.4*depth, 0))
	r.draft.Translations = map[string]map[string]string{"sv": {"Stage": "Scen"}, "de": {"Stage": "Bühne"}}
}

// shelve sets blocks in centred lines downwards from top, and returns the widest line's width.
func shelve(blocks []block, top outline.Point, gap float64) (widest float64) {
	room := 0.0
	if len(blocks) > stackedSections {
		for _, b := range blocks {
			room += (b.size.X + gap) * (b.size.Y + gap)
		}
		room = 1.3 * math.Sqrt(room)
	}
	for len(blocks) > 0 {
		count, line := 1, blocks[0].size
		for ; count < len(blocks) && line.X+gap+blocks[count].size.X <= room; count++ {
			line = outline.Point{X: line.X + gap + blocks[count].size.X, Y: max(line.Y, blocks[count].size.Y)}
		}
		corner := outline.Point{X: top.X - line.X/2, Y: top.Y}
		for _, b := range blocks[:count] {
			b.place(corner)
			corner.X += b.size.X + gap
		}
		blocks, top.Y, widest = blocks[count:], top.Y+line.Y+gap, max(widest, line.X)
	}
	return widest
}

func (r *reader) areaBlocks(radius float64) (blocks []block) {
	for i := range r.draft.Areas {
		area := &r.draft.Areas[i]
		depth := max(6, math.Sqrt(float64(area.Capacity))) * radius
		size := outline.Point{X: 3 * depth, Y: depth}
		place := func(corner outline.Point) {
			area.Outline = outline.Rectangle(corner.X, corner.Y, size.X, size.Y, radius, radius)
		}
		if centre := r.areaCentres[i]; centre != nil {
			place(centre.Minus(size.Times(0.5)))
		} else {
			blocks = append(blocks, block{size, place})
		}
	}
	return blocks
}

func (r *reader) sectionBlocks(radius float64) (blocks []block) {
	seats := r.draft.Seats
	for _, section := range groupBy(r.unplaced, func(i int) string { return seats[i].Section }) {
		rows := groupBy(section, func(i int) string { return seats[i].Row })
		slices.SortFunc(rows, func(a, b []int) int { return seatmaps.CompareLabels(seats[a[0]].Row, seats[b[0]].Row) })
		longest := 0
		for _, row := range rows {
			longest = max(longest, len(row))
			if !oddAndEvenSides(seats, row) {
				slices.SortStableFunc(row, func(a, b int) int { return seatmaps.CompareLabels(seats[a].Label, seats[b].Label) })
			}
		}
		size := outline.Point{X: float64(longest-1) * seatPitch * radius, Y: float64(len(rows)-1) * rowPitch * radius}
		blocks = append(blocks, block{size, func(corner outline.Point) {
			for y, row := range rows {
				for x, i := range row {
					offset := outline.Point{X: (float64(x) + float64(longest-len(row))/2) * seatPitch, Y: float64(y) * rowPitch}
					seats[i].Centre = corner.Plus(offset.Times(radius))
				}
			}
		}})
	}
	return blocks
}

// groupBy keeps groups and their members in the order they are met.
func groupBy(members []int, key func(int) string) (groups [][]int) {
	index := map[string]int{}
	for _, i := range members {
		group, met := index[key(i)]
		if !met {
			group, index[key(i)], groups = len(groups), len(groups), append(groups, nil)
		}
		groups[group] = append(groups[group], i)
	}
	return groups
}

// oddAndEvenSides finds a row that is listed as it stands, such as 5 3 1 2 4 6.
func oddAndEvenSides(seats []seatmaps.DraftSeat, row []int) bool {
	changes, previous := 0, 0
	for n, i := range row {
		number, err := strconv.Atoi(seats[i].Label)
		if step := max(number-previous, previous-number); err != nil || n > 0 && step%2 == 0 && step != 2 {
			return false
		} else if n > 0 && step%2 == 1 {
			changes++
		}
		previous = number
	}
	return changes == 1 && len(row) > 3
}
