package live

import (
	"parkett/seatmaps"
	"parkett/server/platform/money"
)

// Tally counts the places of a hall, or of a part of it.
type Tally struct {
	Free     int          `json:"free"`
	InBasket int          `json:"inBasket"`
	Paying   int          `json:"paying" doc:"In a basket whose payment is under way."`
	Sold     int          `json:"sold" doc:"With a valid ticket, scanned or not."`
	Scanned  int          `json:"scanned" doc:"Those of the sold who have been let in."`
	Reserved int          `json:"reserved" doc:"In an order that is to be paid later."`
	Withheld int          `json:"withheld" doc:"Blocked, allocated or off sale."`
	Revenue  money.Amount `json:"revenue" doc:"The prices of the valid tickets, with VAT and without fees."`
}

func (t *Tally) add(s state) {
	switch s {
	case free:
		t.Free++
	case inBasket:
		t.InBasket++
	case paying:
		t.Paying++
	case scanned:
		t.Scanned++
		t.Sold++
	case sold:
		t.Sold++
	case reserved:
		t.Reserved++
	case withheld:
		t.Withheld++
	}
}

func (r *reading) total() (total Tally) {
	for _, its := range r.states {
		total.add(its)
	}
	for _, s := range r.sales {
		total.Revenue += s.amount
	}
	return total
}

// breakDown needs a plan with as many places as the reading.
func (r *reading) breakDown(plan *seatmaps.Plan) (bands, sections []Tally) {
	bands, sections = make([]Tally, len(plan.Bands)), make([]Tally, len(plan.Sections))
	talliesOf := func(place int) (band, section *Tally) {
		if place < len(plan.Seats) {
			seat := &plan.Seats[place]
			return &bands[seat.Band], &sections[plan.Rows[seat.Row].Section]
		}
		area := plan.AreaOf(place)
		return &bands[area.Band], &sections[area.Section]
	}
	for place, its := range r.states {
		band, section := talliesOf(place)
		band.add(its)
		section.add(its)
	}
	for _, s := range r.sales {
		band, section := talliesOf(s.seat)
		band.Revenue += s.amount
		section.Revenue += s.amount
	}
	return bands, sections
}
