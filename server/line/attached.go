package line

// Attached is a kind whose lines go along when staff move the ticket that they need.
type Attached interface {
	// Attach returns one of its own lines as it is for another ticket. It is pure.
	Attach(own, ticket Line) Line
}

// Attachment returns the kind of a line that goes along with its ticket, or nil.
func (kinds Kinds) Attachment(l Line) Attached {
	for _, kind := range kinds {
		if attached, ok := kind.(Attached); ok && kind.Name() == l.Kind {
			return attached
		}
	}
	return nil
}

// Reseater is a kind with seats of its own, whose lines stay its own when they are moved.
type Reseater interface {
	// Reseat returns one of its lines as it is with another ticket's seat and price. It is pure.
	Reseat(was Sold, ticket Line) Line
}

// Reseat returns the line that takes a moved one's place. For most kinds it is the new ticket.
func (kinds Kinds) Reseat(was Sold, ticket Line) Line {
	for _, kind := range kinds {
		if reseater, ok := kind.(Reseater); ok && kind.Name() == was.Kind {
			return reseater.Reseat(was, ticket)
		}
	}
	return ticket
}
