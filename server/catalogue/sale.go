package catalogue

import (
	"slices"
	"time"

	"parkett/server/platform/fault"
)

// Availability is the label that tells a buyer what can be done with a performance or an event.
type Availability string

// The labels.
const (
	Tickets   Availability = "tickets"
	NotOnSale Availability = "notOnSale"
	SoldOut   Availability = "soldOut"
	Cancelled Availability = "cancelled"
	Passed    Availability = "passed"
	Priority  Availability = "priority"
	Paused    Availability = "paused"
	// Select labels an event with several dates to choose from.
	Select  Availability = "select"
	Limited Availability = "limited"
)

// Schedule is when a performance is given and sold.
type Schedule struct {
	StartsAt time.Time `json:"startsAt"`
	// PriorityFrom opens a window before the general sale; nil for none.
	PriorityFrom *time.Time `json:"priorityFrom,omitempty"`
	// PriorityFor is set on reading.
	PriorityFor Lock      `json:"priorityFor,omitempty" doc:"Any one of these privileges opens the priority window, as does a promo code that says so."`
	SaleFrom    time.Time `json:"saleFrom" doc:"When the general sale opens."`
	SaleUntil   time.Time `json:"saleUntil"`
	Cancelled   bool      `json:"-"`
	// Paused stops the sale online until staff resume it.
	Paused bool `json:"-"`
	// Draft is set on reading, while it or its event is not published.
	Draft bool `json:"-"`
	// Programme and Ballot are set on reading.
	Programme string `json:"programme,omitempty" doc:"The slug of a programme. Online, only its codes buy the performance."`
	Ballot    string `json:"ballot,omitempty" enum:"date,dressRehearsal" doc:"It is given by a ballot. A date goes on sale after the draw, and a dress rehearsal never."`
}

// openTo returns the privileges that open a priority window with this lock. None opens a programme.
func openTo(lock Lock, programme string) Lock {
	if programme != "" {
		return Lock{CodeOnly}
	}
	return lock
}

// window returns Tickets during the general sale, and otherwise why it is not on.
func (s Schedule) window(now time.Time) Availability {
	switch {
	case s.Cancelled:
		return Cancelled
	case !now.Before(s.StartsAt):
		return Passed
	case !now.Before(s.SaleUntil), s.Ballot != "":
		return NotOnSale
	case now.Before(s.SaleFrom) && (s.PriorityFrom == nil || now.Before(*s.PriorityFrom)):
		return NotOnSale
	case s.Paused:
		return Paused
	case now.Before(s.SaleFrom), s.Programme != "":
		return Priority
	}
	return Tickets
}

// Window is how the sale stands by the clock, whatever is left and whether or not it is published.
func (s Schedule) Window(now time.Time) Availability { return s.window(now) }

// PriorityOnly is the code of the refusal that a privilege can overcome.
const PriorityOnly = "priority_only"

// CheckOnSale returns nil if anyone may buy now, and otherwise the refusal.
func (s Schedule) CheckOnSale(now time.Time) error {
	if s.Draft {
		return PerformanceNotFound()
	}
	switch s.window(now) {
	case Tickets:
		return nil
	case Cancelled:
		return fault.New(fault.Conflict, "performance_cancelled", "The performance is cancelled.")
	case Paused:
		return fault.New(fault.Conflict, "sales_paused", "The sale is paused for the moment.")
	case Passed:
		return fault.New(fault.Conflict, "performance_passed", "The performance has already begun.")
	case Priority:
		if s.Programme != "" {
			return fault.New(fault.Conflict, PriorityOnly, "It is sold only with a code of the programme %q.", s.Programme)
		}
		return fault.New(fault.Conflict, PriorityOnly, "The general sale opens at %s.", s.SaleFrom.UTC().Format(time.RFC3339))
	}
	return fault.New(fault.Conflict, "not_on_sale", "The performance is not on sale.")
}

// stockLabel labels a performance that is on sale. It is not sold out while
// seats lie in baskets, since they may come back.
func stockLabel(seats, free, held, limitedPercent int) Availability {
	switch {
	case free+held == 0:
		return SoldOut
	case free*100 < seats*limitedPercent:
		return Limited
	}
	return Tickets
}

// eventLabel gives an event the most hopeful label among its performances.
func eventLabel(labels []Availability) Availability {
	open := 0
	for _, label := range labels {
		if label == Tickets || label == Limited {
			open++
		}
	}
	if open > 1 && slices.Contains(labels, Tickets) {
		return Select
	}
	for _, label := range []Availability{Tickets, Limited, Paused, Priority, NotOnSale, SoldOut, Passed, Cancelled} {
		if slices.Contains(labels, label) {
			return label
		}
	}
	return NotOnSale
}
