package seatcontrol_test

import (
	"net/http"
	"testing"

	"parkett/server/access"
	"parkett/server/boxoffice/seatcontrol"
	"parkett/server/inventory"
	"parkett/server/shoptest"
)

func TestMain(m *testing.M) { shoptest.Main(m) }

type (
	body    = map[string]any
	outcome = inventory.Outcome
)

// desk is a venue's concert, and a member of the box office who controls its seats.
type desk struct {
	*shoptest.Venue
	node  *shoptest.Node
	staff *shoptest.Buyer
}

func open(t *testing.T) desk {
	t.Helper()
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	return desk{venue, node, node.Staff(access.BoxOffice)}
}

func (d desk) path(rest string) string { return "staff/performances/" + d.Concert + "/" + rest }

func (d desk) send(method, rest string, content any) shoptest.Answer[outcome] {
	return shoptest.Send[outcome](d.staff, method, d.path(rest), content)
}

func (d desk) seats(act string, seats ...int) shoptest.Answer[outcome] {
	return d.send(http.MethodPost, "seats/"+act, body{"seats": append([]int{}, seats...)})
}

func (d desk) turn(rest string, on bool) shoptest.Answer[outcome] {
	return d.send(http.MethodPut, rest, body{"on": on})
}

func (d desk) allocate(content body) shoptest.Answer[seatcontrol.Allocated] {
	return shoptest.Send[seatcontrol.Allocated](d.staff, http.MethodPost, d.path("allocations"), content)
}

func (d desk) control() seatcontrol.Control {
	return shoptest.Get[seatcontrol.Control](d.staff, d.path("seat-control")).OK()
}

// span lists the seats from first to last.
func span(first, last int) (seats []int) {
	for seat := first; seat <= last; seat++ {
		seats = append(seats, seat)
	}
	return seats
}
