package line

import "parkett/server/platform/money"

// Bundle is what a ticket has from being sold together with others, as in a package or a series. The line's Detail names it.
type Bundle struct {
	Key   string       `json:"key" doc:"The same on all of its lines."`
	Alone money.Amount `json:"alone" doc:"What the ticket costs by itself."`
	Tie   string       `json:"tie" doc:"Lines with the same tie owe their prices to each other, so a customer returns all of them or none."`
	// Exchanged lines have left the rest of their bundle in an earlier order.
	Exchanged bool `json:"exchanged,omitempty"`
	// Renewal lines were reserved for a subscriber who has not asked for them.
	Renewal bool `json:"renewal,omitempty"`
	// RehearsalID is set if the bundle is a rehearsal's, whose other dates are no rehearsals themselves.
	RehearsalID int64 `json:"rehearsalId,omitempty"`
}

// TiedTo reports whether two lines owe their prices to each other.
func (l Line) TiedTo(other Line) bool {
	return l.Bundle != nil && other.Bundle != nil && l.Bundle.Tie == other.Bundle.Tie
}
