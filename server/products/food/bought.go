package food

import (
	"cmp"
	"context"
	"encoding/json"
	"maps"
	"slices"

	"github.com/google/uuid"

	"parkett/server/line"
	"parkett/server/platform/db"
	"parkett/server/platform/i18n"
	"parkett/server/products/food/internal/sql"
)

// families gives each order the first order of its family: see the query.
type families map[uuid.UUID]uuid.UUID

func readFamilies(ctx context.Context, q db.Querier, orderIDs []uuid.UUID) (families, error) {
	roots := families{}
	if len(orderIDs) == 0 {
		return roots, nil
	}
	rows, err := sql.New(q).Families(ctx, orderIDs)
	for _, row := range rows {
		roots[row.ID] = row.Root
	}
	return roots, err
}

// tickets returns the valid ones for a performance, or with 0 for all that are to come.
func (f families) tickets(ctx context.Context, q db.Querier, performanceID int64) ([]sql.TicketsRow, error) {
	if len(f) == 0 {
		return nil, nil
	}
	return sql.New(q).Tickets(ctx, slices.Collect(maps.Keys(f)), performanceID)
}

// resting is a line in an order that is paid, or may yet be.
type resting struct {
	sql.RestingRow
	line line.Line
	root uuid.UUID
}

// bought is what some orders have for one performance.
type bought struct {
	// roots are those with tickets, oldest first.
	roots    []uuid.UUID
	tickets  map[uuid.UUID]int
	sections []string
	resting  []resting
}

func (f families) bought(ctx context.Context, q db.Querier, performanceID int64) (b bought, err error) {
	tickets, err := f.tickets(ctx, q, performanceID)
	if err != nil || len(f) == 0 {
		return b, err
	}
	b.tickets = map[uuid.UUID]int{}
	for _, ticket := range tickets {
		var section i18n.Text
		if err := json.Unmarshal(ticket.Section, &section); err != nil {
			return b, err
		}
		root := f[ticket.OrderID]
		if b.tickets[root]++; b.tickets[root] == 1 {
			b.roots = append(b.roots, root)
		}
		b.sections = append(b.sections, section[""])
	}
	rows, err := sql.New(q).Resting(ctx, performanceID, asStrings(slices.Collect(maps.Keys(f))))
	for _, row := range rows {
		one := resting{RestingRow: row}
		if err := json.Unmarshal(row.Line, &one.line); err != nil {
			return b, err
		}
		one.root = f[cmp.Or(restsOn(one.line), row.OrderID)]
		b.resting = append(b.resting, one)
	}
	return b, err
}

// unseated counts a family's tickets that have no place at a table.
func (b bought) unseated(root uuid.UUID) int {
	seated := keep(b.resting, func(r resting) bool { return r.root == root && r.line.Kind == Reservation })
	return max(0, b.tickets[root]-len(seated))
}

func (b bought) without(gone func(resting) bool) bought {
	b.resting = slices.DeleteFunc(b.resting, gone)
	return b
}

func asStrings(ids []uuid.UUID) []string {
	all := make([]string, len(ids))
	for i, id := range ids {
		all[i] = id.String()
	}
	return all
}

// earlierOrders returns the orders that lines rest on.
func earlierOrders(lines []line.Line) (ids []uuid.UUID) {
	for _, l := range lines {
		if id := restsOn(l); isOurs(l) && id != uuid.Nil && !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}
	return ids
}

// Party is what one order has from one menu, or at one sitting.
type Party struct {
	Facts
	Name        string
	OrderNumber int64
	Lines       []line.Line
	// Notes are its own, and what was said about allergies in the checkout of its order and of its tickets.
	Notes []string
	// Tickets counts the valid ones that it rests on, which a return may have made fewer than its guests.
	Tickets int
}

// Parties returns what is to be served of a kind at a performance.
func Parties(ctx context.Context, q db.Querier, kind string, performanceID int64) ([]Party, error) {
	rows, err := sql.New(q).Served(ctx, performanceID, kind)
	if err != nil {
		return nil, err
	}
	type serving struct {
		sql.ServedRow
		line    line.Line
		restsOn uuid.UUID
	}
	all, orderIDs := make([]serving, len(rows)), make([]uuid.UUID, len(rows))
	for i, row := range rows {
		var l line.Line
		if err := json.Unmarshal(row.Line, &l); err != nil {
			return nil, err
		}
		orderIDs[i] = cmp.Or(restsOn(l), row.OrderID)
		all[i] = serving{row, l, orderIDs[i]}
	}
	roots, err := readFamilies(ctx, q, orderIDs)
	if err != nil {
		return nil, err
	}
	tickets, err := roots.tickets(ctx, q, performanceID)
	ticketsOf := map[uuid.UUID][]sql.TicketsRow{}
	for _, ticket := range tickets {
		ticketsOf[roots[ticket.OrderID]] = append(ticketsOf[roots[ticket.OrderID]], ticket)
	}
	var parties []Party
	for _, group := range grouped(all, func(s serving) string { return s.OrderID.String() + entryOf(s.line) }) {
		first := group[0]
		party := Party{Facts: line.Own[Facts](first.line), Name: first.Name, OrderNumber: *cmp.Or(first.Number, new(int64))}
		notes := []string{party.Note, first.AllergyNote}
		for _, same := range grouped(group, func(s serving) uuid.UUID { return roots[s.restsOn] }) {
			for _, ticket := range ticketsOf[roots[same[0].restsOn]] {
				party.Tickets, notes = party.Tickets+1, append(notes, ticket.AllergyNote)
			}
		}
		for _, s := range group {
			party.Lines = append(party.Lines, s.line)
		}
		party.Notes = keep(distinct(notes), func(note string) bool { return note != "" })
		parties = append(parties, party)
	}
	return parties, err
}
