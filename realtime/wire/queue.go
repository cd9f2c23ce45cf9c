package wire

import "time"

// The socket events of a waiting room.
const (
	EventWatchQueue   = "watchQueue"
	EventUnwatchQueue = "unwatchQueue"
	EventQueue        = "queue"
)

// CodeQueueNotFound refuses a watchQueue whose id names no waiting room.
const CodeQueueNotFound = "queue_not_found"

// QueueRef is the payload of watchQueue.
type QueueRef struct {
	QueueID string `json:"queueId"`
}

// QueuePhase is how far a waiting room has come.
type QueuePhase string

// The phases.
const (
	// QueueEarly gathers those who come before the opening. Nobody has a rank yet.
	QueueEarly QueuePhase = "early"
	// QueueOpen admits by rank.
	QueueOpen QueuePhase = "open"
	// QueueOff lets everyone buy without a place.
	QueueOff QueuePhase = "off"
)

// QueueFrame is the one frame that all who wait are sent: the answer to
// watchQueue, and the payload of queue. Each works out a position from their own rank.
type QueueFrame struct {
	QueueID string     `json:"queueId"`
	Phase   QueuePhase `json:"phase" enum:"early,open,off"`
	OpensAt time.Time  `json:"opensAt"`
	// AdmittedThrough is the highest rank that may come in.
	AdmittedThrough int64 `json:"admittedThrough"`
	// PerMinute is how fast the queue has moved lately; 0 while it stands still.
	PerMinute int `json:"perMinute"`
	// AllHeld says that no seat is free, but some lie in baskets and may come back.
	AllHeld bool `json:"allHeld"`
	SoldOut bool `json:"soldOut"`
}
