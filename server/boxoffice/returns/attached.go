package returns

import (
	"slices"

	"parkett/server/line"
)

// withAttached adds to the positions of tickets that are to be moved those of the lines that go along.
func (st standing) withAttached(kinds line.Kinds, tickets []int) []int {
	all := slices.Clone(tickets)
	for position, l := range st.lines {
		needed := slices.IndexFunc(st.lines, func(other line.Line) bool { return other.Key == l.Needs })
		if l.Gone == "" && needed >= 0 && slices.Contains(tickets, needed) && kinds.Attachment(l) != nil {
			all = append(all, position)
		}
	}
	return all
}

// attach returns the lines that go along, as they are for the new tickets. Those stand for the first lines of old, in turn.
func attach(kinds line.Kinds, old taken, tickets []line.Line) (attached []line.Line) {
	for i := len(tickets); i < len(old.lines); i++ {
		l := old.lines[i]
		l.Price = old.quote.Items[i].Total
		ticket := slices.IndexFunc(old.lines, func(other line.Line) bool { return other.Key == l.Needs })
		attached = append(attached, kinds.Attachment(l).Attach(l, tickets[ticket]))
	}
	return attached
}
