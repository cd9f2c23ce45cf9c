package door

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/google/uuid"

	"parkett/server/boxoffice/door/internal/sql"
	"parkett/server/orders"
	"parkett/server/platform/db"
	"parkett/server/platform/i18n"
)

const mostGuests = 20

type guestQuery struct {
	ID     string `path:"id"`
	Search string `query:"q" maxLength:"200" doc:"The beginnings of words in the booker's or the payer's name, in any order, or of the order's number."`
}

// Guest is an order's part in one performance.
type Guest struct {
	OrderNumber string   `json:"orderNumber"`
	Name        string   `json:"name"`
	Payer       string   `json:"payer,omitempty" doc:"Who paid, if not the booker."`
	AccessNote  string   `json:"accessNote,omitempty"`
	Unpaid      bool     `json:"unpaid" doc:"The order is reserved, and has no tickets yet."`
	Tickets     []Ticket `json:"tickets"`
}

// Guests are the first 20 that a search finds, by name.
type Guests struct {
	Items []Guest `json:"items"`
	More  bool    `json:"more"`
}

func (s *Service) findGuests(ctx context.Context, performanceID int64, search string) (Guests, error) {
	found := Guests{Items: []Guest{}}
	wanted := i18n.Words(search)
	if err := checkPerformance(ctx, s.Pool, performanceID); err != nil || len(wanted) == 0 {
		return found, err
	}
	bookers, err := sql.New(s.Pool).Bookers(ctx, performanceID)
	if err != nil {
		return found, err
	}
	bookers = matching(bookers, wanted)
	found.More, bookers = len(bookers) > mostGuests, bookers[:min(len(bookers), mostGuests)]
	held, err := s.ticketsOf(ctx, performanceID, bookers)
	for _, b := range bookers {
		found.Items = append(found.Items, Guest{
			OrderNumber: b.Number, Name: b.Name, Payer: b.Payer, AccessNote: b.AccessNote,
			Unpaid: b.Status != string(orders.Confirmed), Tickets: append([]Ticket{}, held[b.ID]...),
		})
	}
	return found, err
}

// matching folds the names here, since PostgreSQL cannot drop accents without an extension.
func matching(bookers []sql.BookersRow, wanted []string) []sql.BookersRow {
	folded := map[uuid.UUID]string{}
	bookers = slices.DeleteFunc(bookers, func(b sql.BookersRow) bool {
		// Also without its joints, so that "obrien" finds O'Brien.
		words := slices.Concat(i18n.Words(b.Name+" "+b.Payer+" "+b.Number), i18n.Words(joints.Replace(b.Name)))
		folded[b.ID] = " " + strings.Join(words, " ")
		return slices.ContainsFunc(wanted, func(word string) bool { return !strings.Contains(folded[b.ID], " "+word) })
	})
	slices.SortFunc(bookers, func(a, b sql.BookersRow) int { return cmp.Compare(folded[a.ID], folded[b.ID]) })
	return bookers
}

var joints = strings.NewReplacer("'", "", "’", "", "-", "")

func (s *Service) ticketsOf(ctx context.Context, performanceID int64, bookers []sql.BookersRow) (map[uuid.UUID][]Ticket, error) {
	ids := make([]uuid.UUID, len(bookers))
	for i, b := range bookers {
		ids[i] = b.ID
	}
	rows, err := sql.New(s.Pool).TicketsOf(ctx, ids, performanceID)
	held := map[uuid.UUID][]Ticket{}
	for _, row := range rows {
		place, err := placeOf(row.Line, i18n.From(ctx))
		if err != nil {
			return nil, err
		}
		ticket := Ticket{Number: row.Number, Place: place, NeedsProof: row.NeedsProof}
		if row.AdmissionID != nil {
			ticket.Admission = &Admission{ID: db.FormatID(*row.AdmissionID), Door: *row.Door, At: *row.AdmittedAt}
		}
		held[row.OrderID] = append(held[row.OrderID], ticket)
	}
	return held, err
}
