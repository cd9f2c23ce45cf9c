package wire

// The names of the socket events.
const (
	EventWatch    = "watch"
	EventUnwatch  = "unwatch"
	EventSeats    = "seats"
	EventSnapshot = "snapshot"
	EventChanged  = "changed"
	EventBasket   = "basket"
)

// The stable codes of a refused watch or connection.
const (
	CodePerformanceNotFound = "performance_not_found"
	CodeTooManyWatches      = "too_many_watches"
	CodeInvalidRequest      = "invalid_request"
	CodeUnavailable         = "unavailable"
	CodeInvalidToken        = "invalid_token"
	CodeInvalidNamespace    = "invalid_namespace"
)

// PerformanceRef is the payload of watch, unwatch and changed.
type PerformanceRef struct {
	PerformanceID string `json:"performanceId"`
}

// Snapshot is every seat's state at Seq: the answer to watch, and the payload of snapshot.
type Snapshot struct {
	PerformanceID string `json:"performanceId"`
	Seq           int64  `json:"seq"`
	SeatCount     int    `json:"seatCount"`
	States        string `json:"states"`
}

// Refusal answers an event that could not be served.
type Refusal struct {
	Error string `json:"error"`
}

// SeatsUpdate is the payload of seats: the seats that entered each state since Seq-1.
type SeatsUpdate struct {
	PerformanceID string `json:"performanceId"`
	Seq           int64  `json:"seq"`
	Free          []int  `json:"free,omitempty"`
	Held          []int  `json:"held,omitempty"`
	Sold          []int  `json:"sold,omitempty"`
	Blocked       []int  `json:"blocked,omitempty"`
}

// Lists returns the update's four lists, indexed by State.
func (u *SeatsUpdate) Lists() [4]*[]int {
	return [4]*[]int{Free: &u.Free, Held: &u.Held, Sold: &u.Sold, Blocked: &u.Blocked}
}
