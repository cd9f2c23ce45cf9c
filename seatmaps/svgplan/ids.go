package svgplan

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"

	"parkett/seatmaps"
)

// idReading finds the seats among pieces whose ids read as section, row and seat.
// Rows, backrests and doors have such ids too, so size and company decide.
type idReading struct {
	pieces []piece
	names  []idName
}

func seatsByID(pieces []piece) map[int]seatName {
	r := idReading{pieces, make([]idName, len(pieces))}
	for i, p := range pieces {
		// The id of a reused shape names the picture, not each seat that shows it.
		if i > 0 && !p.box.Empty() && !p.scenery && (pieces[p.parent].tag != "use" || len(p.children) > 1) {
			r.names[i] = parseID(idOf(p.element))
		}
	}
	r.splitBareIDs()
	found := r.withoutParts(r.seatsIn(0))
	usual := r.usualLength(found)
	usuals := slices.DeleteFunc(slices.Clone(found), func(i int) bool { return len(r.names[i].parts) != usual })
	radius := radiusOf(pieces, usuals)
	rows := map[seatName]int{}
	for n, i := range found {
		// A row or box of one seat looks like a seat with a part.
		if inner := r.seatsIn(i); len(r.names[i].parts) != usual && len(inner) == 1 && len(r.names[inner[0]].parts) == usual {
			found[n] = inner[0]
		}
		rows[r.names[found[n]].whole().inRow()]++
	}
	seats := make(map[int]seatName, len(found))
	for _, i := range found {
		parts, size := r.names[i].parts, pieces[i].size()/(2*radius)
		name := r.names[i].whole()
		// Among many seats, one drawn just like them is a seat however few share its row, as in a box.
		likeTheRest := len(parts) > 1 && len(usuals) > 2 && pieces[i].tag == pieces[usuals[0]].tag && max(size, 1/size) < alike
		// A copy's id gets a number added, as in A-1-7-2.
		if len(parts) == usual+1 && rows[r.names[i].first(usual).inRow()] > rows[name.inRow()] {
			name = r.names[i].first(usual)
		} else if !likeTheRest && (len(parts) < usual && (rows[name.inRow()] < 4 || len(parts) < 2) || len(parts) > usual && rows[name.inRow()] < 2) {
			continue
		}
		if size > 0.6 && size < 1.7 || size < 4 && rows[name.inRow()] > 2 && len(parts) == usual {
			seats[i] = name
		}
	}
	r.completeFromGroups(seats)
	r.nameSectionsByGroups(seats)
	r.adoptMistyped(seats, radius)
	return seats
}

// splitBareIDs reads A12 as row and seat where most ids are of that kind. A few are tables or boxes.
func (r idReading) splitBareIDs() {
	var bare []int
	others := 0
	for i, name := range r.names {
		if name.couldBeSeat() {
			others++
		} else if len(name.parts) == 1 && len(name.withRowSplit().parts) == 2 && unicode.IsUpper([]rune(name.parts[0])[0]) {
			bare = append(bare, i)
		}
	}
	if len(bare) > others {
		for _, i := range bare {
			r.names[i] = r.names[i].withRowSplit()
		}
	}
}

// withoutParts leaves out a piece such as back-Stalls-A-1 that lies on the seat it is named after.
func (r idReading) withoutParts(found []int) []int {
	byID := make(map[string]int, len(found))
	for _, i := range found {
		byID[strings.Join(r.names[i].parts, "-")] = i
	}
	return slices.DeleteFunc(found, func(i int) bool {
		seat, named := byID[strings.Join(r.names[i].parts[1:], "-")]
		part, size := r.pieces[i], r.pieces[seat].size()
		return named && len(r.names[i].parts[0]) > 2 && part.size() > size/2 && part.box.Centre().Minus(r.pieces[seat].box.Centre()).Length() < 0.95*size
	})
}

// seatsIn lists the outermost pieces inside one that could each be a single seat.
func (r idReading) seatsIn(outer int) (found []int) {
	for i := outer + 1; i < r.pieces[outer].end; i = r.pieces[i].end {
		inner := r.seatsIn(i)
		if r.names[i].couldBeSeat() && !r.areSeveralSeats(inner, i) {
			inner = []int{i}
		}
		found = append(found, inner...)
	}
	return found
}

// areSeveralSeats tells a row's seats from a seat's parts, of which the largest nearly spans it.
func (r idReading) areSeveralSeats(inner []int, outer int) bool {
	if len(inner) < 2 {
		return false
	}
	largest := 0.0
	for _, part := range r.pieces[outer+1 : r.pieces[outer].end] {
		if part.segments > 0 && part.size() < 0.999*r.pieces[outer].size() {
			largest = max(largest, part.size())
		}
	}
	spread := r.pieces[inner[0]].box
	for _, i := range inner {
		spread = spread.Union(r.pieces[i].box)
	}
	span, usual := max(spread.Width(), spread.Height()), 2*radiusOf(r.pieces, inner)
	return span > 1.9*usual && (span > 1.7*largest || span > 4*usual && len(inner) > 3) &&
		!slices.ContainsFunc(inner, func(i int) bool { return r.pieces[i].size() > 0.7*span })
}

func (r idReading) usualLength(found []int) (usual int) {
	counts := map[int]int{}
	for _, i := range found {
		length := len(r.names[i].parts)
		if counts[length]++; counts[length] > counts[usual] {
			usual = length
		}
	}
	return usual
}

// completeFromGroups takes what a seat's id leaves out from groups such as row-A and section-Stalls.
func (r idReading) completeFromGroups(seats map[int]seatName) {
	words := map[string]bool{}
	for _, name := range seats {
		words[name.section+"/"+name.row] = true
	}
	for i, name := range seats {
		// The same word before every number, as in spot-1 to spot-300, is no row.
		if len(words) == 1 && name.section == "" && len(name.row) > 2 {
			name.row = ""
		}
		for outer := r.pieces[i].parent; outer > 0; outer = r.pieces[outer].parent {
			switch group := r.names[outer]; {
			case len(group.parts) == 0:
			case group.names == rowField:
				name.row = cmp.Or(name.row, group.parts[len(group.parts)-1])
			case group.names == sectionField:
				name.section = cmp.Or(name.section, strings.Join(group.parts, group.separator))
			}
		}
		seats[i] = name
	}
}

// nameSectionsByGroups takes sections from groups such as Stalls and Balcony, if that tells equal labels apart.
func (r idReading) nameSectionsByGroups(seats map[int]seatName) {
	renamed, groups := map[int]seatName{}, map[int]string{}
	before, after := map[seatName]bool{}, map[seatName]bool{}
	for i, name := range seats {
		if name.section != "" || name.row == "" {
			continue
		}
		before[name] = true
		for outer := r.pieces[i].parent; outer > 0 && name.section == ""; outer = r.pieces[outer].parent {
			group, met := groups[outer]
			if e := r.pieces[outer].element; !met && r.names[outer].names != rowField {
				group = cmp.Or(typedName(e, "data-name"), typedName(e, "inkscape:label"), typedName(e, "id"))
				groups[outer] = group
			}
			if group != name.row {
				name.section = group
			}
		}
		renamed[i], after[name] = name, true
	}
	if len(after) > len(before) {
		maps.Copy(seats, renamed)
	}
}

// adoptMistyped keeps, without a label, a piece that is named and shaped like the seat beside it in the file.
func (r idReading) adoptMistyped(seats map[int]seatName, radius float64) {
	previous := map[int]int{} // the last child met of each piece
	var adopted [][2]int
	for i := 1; i < len(r.pieces); i++ {
		p := r.pieces[i]
		_, isSeat := seats[i]
		nearest, least := 0, 8*radius
		for _, beside := range [...]int{previous[p.parent], p.end} {
			if _, besideSeat := seats[beside]; isSeat || !besideSeat || !strings.ContainsAny(idOf(p.element), "0123456789") {
				continue
			}
			seat := r.pieces[beside]
			distance := seat.box.Centre().Minus(p.box.Centre()).Length()
			sameSize := p.size() < 1.2*seat.size() && seat.size() < 1.2*p.size() && seat.short <= 1.5*p.short
			if seat.tag == p.tag && seat.parent == p.parent && sameSize && distance > radius && distance < least {
				nearest, least = beside, distance
			}
		}
		if previous[p.parent] = i; nearest > 0 {
			adopted = append(adopted, [2]int{i, nearest})
		}
		if isSeat || nearest > 0 {
			i = p.end - 1
		}
	}
	for _, pair := range adopted {
		seats[pair[0]] = seats[pair[1]].inRow()
	}
}

// warnOfHiddenIDs names seats that their ids put in a known row, but that cannot be seen.
func (r *reader) warnOfHiddenIDs() {
	rows := map[seatName]bool{}
	for _, name := range r.choice.seats {
		rows[name.inRow()] = true
	}
	for i := 0; i < len(r.choice.pieces); i++ {
		p := r.choice.pieces[i]
		if _, isSeat := r.choice.seats[i]; isSeat {
			i = p.end - 1
		} else if id := idOf(p.element); p.box.Empty() && p.tag != "text" && parseID(id).couldBeSeat() && rows[parseID(id).whole().inRow()] {
			r.draft.Warnings.Add(seatmaps.WarnSeatLeftOut, hiddenSeats, p.line, seatmaps.Verbatim(id))
		}
	}
}
