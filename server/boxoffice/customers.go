package boxoffice

import (
	"context"
	"time"

	"github.com/google/uuid"

	"parkett/server/accounts"
	"parkett/server/boxoffice/internal/sql"
	"parkett/server/forms"
	"parkett/server/ledger"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/platform/money"
)

const (
	noteCharacters  = 2000
	notesACustomer  = 200
	ordersACustomer = 200
)

// Customer is all that the box office knows of one.
type Customer struct {
	accounts.Card
	Credit     money.Amount   `json:"credit"`
	Household  []Relative     `json:"household"`
	Notes      []Note         `json:"notes" doc:"Newest first."`
	Orders     []OrderSummary `json:"orders" doc:"The newest 200."`
	MoreOrders bool           `json:"moreOrders"`
}

// Relative is another member of a household.
type Relative struct {
	ID        uuid.UUID `json:"id"`
	Name      string    `json:"name"`
	Dependent bool      `json:"dependent" doc:"Has no login, and is erased with the customer."`
}

// Note is what staff have written about a customer, who can read it in their data.
type Note struct {
	ID        uuid.UUID `json:"id"`
	Text      string    `json:"text"`
	Author    string    `json:"author"`
	CreatedAt time.Time `json:"createdAt"`
}

// NewCustomer is a customer to make, who gets the request's id.
type NewCustomer struct {
	Once
	accounts.CounterForm
}

// CustomerChange replaces a customer's details.
type CustomerChange struct {
	Version int64 `json:"version"`
	accounts.CounterForm
}

// NewNote is a note to add.
type NewNote struct {
	Once
	Text string `json:"text"`
}

func (s *Service) customer(ctx context.Context, id uuid.UUID) (c Customer, err error) {
	if c.Card, err = accounts.CardOf(ctx, s.Pool, id); err != nil {
		return c, err
	}
	if c.Credit, err = ledger.CreditBalance(ctx, s.Pool, id); err != nil {
		return c, err
	}
	members, err := accounts.Household(ctx, s.Pool, id)
	if err != nil {
		return c, err
	}
	c.Household = []Relative{}
	for _, member := range members {
		if member.ID != id {
			c.Household = append(c.Household, Relative{ID: member.ID, Name: member.Name(), Dependent: member.DependsOn(id)})
		}
	}
	if c.Notes, err = notesOn(ctx, s.Pool, id); err != nil {
		return c, err
	}
	ids, err := sql.New(s.Pool).OrdersOfCustomer(ctx, id, ordersACustomer+1)
	if err != nil {
		return c, err
	}
	ids, c.MoreOrders = cut(ids, ordersACustomer)
	c.Orders, err = s.summaries(ctx, ids)
	return c, err
}

func (s *Service) addCustomer(ctx context.Context, form NewCustomer) (Customer, error) {
	if err := form.check(); err != nil {
		return Customer{}, err
	}
	venue, err := s.Settings.Current(ctx)
	if err != nil {
		return Customer{}, err
	}
	return s.editCustomer(ctx, form.ID, func(tx *db.Tx) error { return accounts.AddAtCounter(ctx, tx, venue, form.ID, form.CounterForm) })
}

func (s *Service) changeCustomer(ctx context.Context, id uuid.UUID, change CustomerChange) (Customer, error) {
	venue, err := s.Settings.Current(ctx)
	if err != nil {
		return Customer{}, err
	}
	return s.editCustomer(ctx, id, func(tx *db.Tx) error {
		return s.Accounts.ChangeAtCounter(ctx, tx, venue, id, change.Version, change.CounterForm)
	})
}

func (s *Service) editCustomer(ctx context.Context, id uuid.UUID, edit func(*db.Tx) error) (Customer, error) {
	httpx.Describe(ctx, "customer "+id.String())
	if err := s.Pool.InTx(ctx, edit); err != nil {
		return Customer{}, err
	}
	return s.customer(ctx, id)
}

func (s *Service) eraseCustomer(ctx context.Context, id uuid.UUID) error {
	httpx.Describe(ctx, "customer "+id.String())
	return s.Pool.InTx(ctx, func(tx *db.Tx) error { return accounts.ForStaff(s.Accounts.Erase(ctx, tx, id)) })
}

func (s *Service) addNote(ctx context.Context, id uuid.UUID, note NewNote) (Customer, error) {
	if err := note.check(); err != nil {
		return Customer{}, err
	}
	text, err := forms.CleanText("text", note.Text, noteCharacters)
	if err != nil {
		return Customer{}, err
	}
	if text == "" {
		return Customer{}, fault.InvalidField("text", "field_required", "The note is empty.")
	}
	return s.editCustomer(ctx, id, func(tx *db.Tx) error {
		// Under the lock, so that an erasure cannot miss the note.
		if _, err := accounts.Lock(ctx, tx, id); err != nil {
			return accounts.ForStaff(err)
		}
		q := sql.New(tx)
		if err := q.AddNote(ctx, sql.AddNoteParams{ID: note.ID, CustomerID: id, Text: text, AuthorID: sellerOf(ctx)}); err != nil {
			return err
		}
		notes, err := q.Notes(ctx, id)
		if len(notes) > notesACustomer {
			return fault.New(fault.Conflict, "note_limit", "A customer has at most %d notes.", notesACustomer).
				With(fault.Facts{Field: "text", Max: notesACustomer})
		}
		return err
	})
}

func (s *Service) removeNote(ctx context.Context, id, noteID uuid.UUID) (Customer, error) {
	return s.editCustomer(ctx, id, func(tx *db.Tx) error { return sql.New(tx).RemoveNote(ctx, noteID, id) })
}

func notesOn(ctx context.Context, q db.Querier, id uuid.UUID) ([]Note, error) {
	rows, err := sql.New(q).Notes(ctx, id)
	notes := make([]Note, len(rows))
	for i, row := range rows {
		notes[i] = Note(row)
	}
	return notes, err
}

// Records is the box office's part in a customer's data. The export does not name who wrote a note.
func Records() accounts.Records {
	type record struct {
		Text      string    `json:"text"`
		CreatedAt time.Time `json:"createdAt"`
	}
	return accounts.Records{
		Export: func(ctx context.Context, q db.Querier, customer accounts.Customer) (any, error) {
			notes, err := notesOn(ctx, q, customer.ID)
			records := make([]record, len(notes))
			for i, note := range notes {
				records[i] = record{Text: note.Text, CreatedAt: note.CreatedAt}
			}
			return records, err
		},
		Erase: func(ctx context.Context, tx *db.Tx, customer accounts.Customer) error {
			return sql.New(tx).EraseNotes(ctx, customer.ID)
		},
	}
}
