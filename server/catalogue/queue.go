package catalogue

import "time"

// Queue is the waiting room that is switched on for a performance, and its hours. The zero value is none.
type Queue struct {
	roomID      int64
	from, until *time.Time
}

// At returns the id of the room if it guards the performance at that instant, and otherwise 0.
// The hours are judged here, so that a cached offer lets nobody slip in as the gathering begins.
func (q Queue) At(now time.Time) int64 {
	if q.from == nil || now.Before(*q.from) || (q.until != nil && !now.Before(*q.until)) {
		return 0
	}
	return q.roomID
}
