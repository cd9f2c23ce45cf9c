package tickets

import (
	"slices"

	"parkett/server/basket"
	"parkett/server/catalogue"
	"parkett/server/line"
	"parkett/server/platform/fault"
)

// seatAt returns the seat that a line is a single ticket for at a performance.
func seatAt(offer *catalogue.Offer, l line.Line) (seat int, ok bool) {
	if l.Kind != kindName || l.Admission.Seat.PerformanceID != offer.ID {
		return 0, false
	}
	return l.Admission.Seat.Index, true
}

// heldAt returns the seats of the lines' single tickets at a performance, in the lines' order.
func heldAt(offer *catalogue.Offer, lines []line.Line) (seats []int) {
	for _, l := range lines {
		if seat, ok := seatAt(offer, l); ok {
			seats = append(seats, seat)
		}
	}
	return seats
}

// dropSeats removes the single tickets for seats at a performance.
func dropSeats(offer *catalogue.Offer, lines []line.Line, seats []int) []line.Line {
	return slices.DeleteFunc(lines, func(l line.Line) bool {
		seat, ok := seatAt(offer, l)
		return ok && slices.Contains(seats, seat)
	})
}

// release is the edit that gives up a seat, and at a distanced performance the rest of its block.
func release(offer *catalogue.Offer, seat int) basket.Edit {
	seats := []int{seat}
	if offer.Blocks != nil {
		seats = offer.Blocks.Of(seat)
	}
	return func(lines []line.Line) ([]line.Line, error) { return dropSeats(offer, lines, seats), nil }
}

// inWholeBlocks makes an edit refuse to leave a part of a distanced block in the basket.
func inWholeBlocks(offer *catalogue.Offer, edit basket.Edit) basket.Edit {
	return func(lines []line.Line) ([]line.Line, error) {
		lines, err := edit(lines)
		if err != nil || offer.Blocks == nil {
			return lines, err
		}
		if block := offer.Blocks.Broken(heldAt(offer, lines)); block != nil {
			return nil, fault.New(fault.Invalid, "whole_block", "Seats %v are held and released together.", block).With(fault.Facts{Seats: block})
		}
		return lines, nil
	}
}

// except returns the seats that are not among others.
func except(seats, others []int) []int {
	return slices.DeleteFunc(slices.Clone(seats), func(seat int) bool { return slices.Contains(others, seat) })
}

// among returns the seats that are also among others.
func among(seats, others []int) []int { return except(seats, except(seats, others)) }
