package ballots

import (
	"context"
	"slices"
	"time"

	"github.com/google/uuid"

	"parkett/server/accessscheme"
	"parkett/server/accounts"
	"parkett/server/ballots/internal/sql"
	"parkett/server/orders"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/platform/i18n"
	"parkett/server/platform/money"
	"parkett/server/settings"
)

// Wish is what a customer enters a ballot with.
type Wish struct {
	FirstChoice    string       `json:"firstChoice" doc:"The id of a performance."`
	Alternatives   []string     `json:"alternatives,omitempty" maxItems:"50" doc:"Other dates, the most wanted first."`
	DressRehearsal bool         `json:"dressRehearsal,omitempty" doc:"Take the dress rehearsal if no date can be had."`
	Tickets        int          `json:"tickets" minimum:"1"`
	MostPrice      money.Amount `json:"mostPrice,omitempty" minimum:"0" doc:"For one ticket, without fees. 0 is any."`
	Wheelchair     bool         `json:"wheelchair,omitempty" doc:"One of the party needs a wheelchair place."`
}

// Outcome is what the draw gave an entry.
type Outcome string

// The outcomes.
const (
	Won  Outcome = "won"
	Lost Outcome = "lost"
)

// Entry is a customer's part in a ballot.
type Entry struct {
	Ballot    View      `json:"ballot"`
	Wish      Wish      `json:"wish"`
	EnteredAt time.Time `json:"enteredAt"`
	Outcome   Outcome   `json:"outcome,omitempty" enum:"won,lost"`
	Turn      int       `json:"turn,omitempty" doc:"Its place in the draw, from 1."`
	Prize     *Prize    `json:"prize,omitempty"`
}

// Prize is the order that a winner got.
type Prize struct {
	PerformanceID string     `json:"performanceId"`
	OrderToken    string     `json:"orderToken"`
	PayBy         *time.Time `json:"payBy,omitempty" doc:"While the order is reserved."`
	Confirmed     bool       `json:"confirmed"`
}

// choices checks a wish against what the customer is shown, and returns its performances in order.
func (w Wish) choices(offered View) ([]int64, error) {
	var chosen []int64
	for i, id := range append([]string{w.FirstChoice}, w.Alternatives...) {
		field := "alternatives"
		if i == 0 {
			field = "firstChoice"
		}
		if !slices.ContainsFunc(offered.Dates, func(d DateView) bool { return d.ID == id && !d.DressRehearsal && !d.Cancelled }) {
			return nil, fault.InvalidField(field, "ballot_date_invalid", "%.20q is not a date that can be chosen in this ballot.", id)
		}
		if !slices.Contains(chosen, db.ParseID(id)) {
			chosen = append(chosen, db.ParseID(id))
		}
	}
	rehearsal := slices.IndexFunc(offered.Dates, func(d DateView) bool { return d.DressRehearsal && !d.Cancelled })
	switch {
	case w.Tickets > offered.MostTickets:
		return nil, fault.New(fault.Invalid, "ballot_ticket_limit", "An entry is for at most %d tickets.", offered.MostTickets).
			With(fault.Facts{Field: "tickets", Max: offered.MostTickets})
	case w.MostPrice > 0 && len(offered.Prices) > 0 && w.MostPrice < offered.Prices[0]:
		return nil, fault.InvalidField("mostPrice", "ballot_price_too_low", "No ticket costs that little.")
	case w.DressRehearsal && rehearsal < 0:
		return nil, fault.InvalidField("dressRehearsal", "ballot_date_invalid", "The ballot has no dress rehearsal.")
	case w.DressRehearsal:
		chosen = append(chosen, db.ParseID(offered.Dates[rehearsal].ID))
	}
	return chosen, nil
}

// wishOf passes over the dates that have since been cancelled or deleted.
func (b ballot) wishOf(entry sql.BallotEntry) Wish {
	wish := Wish{Tickets: entry.Tickets, MostPrice: money.Amount(entry.MostPrice), Wheelchair: entry.Wheelchair}
	for _, id := range entry.Choices {
		switch date := b.date(id); {
		case date == nil || date.Cancelled:
		case date.DressRehearsal:
			wish.DressRehearsal = true
		case wish.FirstChoice == "":
			wish.FirstChoice = db.FormatID(id)
		default:
			wish.Alternatives = append(wish.Alternatives, db.FormatID(id))
		}
	}
	return wish
}

// lockOpen locks the customer, and keeps the ballot open until tx ends.
func lockOpen(ctx context.Context, tx *db.Tx, id int64, customerID uuid.UUID) (b ballot, err error) {
	if _, err := accounts.Lock(ctx, tx, customerID); err != nil {
		return b, err
	}
	if err := sql.New(tx).ShareLock(ctx, id); err != nil {
		return b, err
	}
	switch b, err = read(ctx, tx, id); {
	case err != nil:
	case b.state() == Coming:
		err = fault.New(fault.Conflict, "ballot_not_open", "The ballot has not opened yet.")
	case b.state() != Open:
		err = fault.New(fault.Conflict, "ballot_closed", "The ballot has closed.")
	}
	return b, err
}

// Enter stores a customer's entry in an open ballot, in place of any earlier one, and reports whether there was none.
func Enter(ctx context.Context, tx *db.Tx, venue settings.Venue, id int64, customerID uuid.UUID, wish Wish) (fresh bool, err error) {
	b, err := lockOpen(ctx, tx, id, customerID)
	if err != nil {
		return false, err
	}
	offered, err := b.view(ctx, tx, venue)
	if err != nil {
		return false, err
	}
	choices, err := wish.choices(offered)
	if err != nil {
		return false, err
	}
	if wish.Wheelchair && venue.WheelchairsForAccess {
		registered, err := accessscheme.Registered(ctx, tx, customerID)
		if err != nil {
			return false, err
		}
		if !registered {
			return false, fault.New(fault.Conflict, "access_only", "Wheelchair places are booked through the access scheme.")
		}
	}
	return sql.New(tx).Enter(ctx, sql.EnterParams{
		BallotID: id, CustomerID: customerID, Choices: choices, Tickets: wish.Tickets,
		MostPrice: int64(wish.MostPrice), Wheelchair: wish.Wheelchair, Language: i18n.From(ctx),
	})
}

// enter asks for a proven address, so that one person cannot enter under addresses that are not theirs.
func (s *Service) enter(ctx context.Context, id int64, customer accounts.Customer, wish Wish) error {
	if !customer.EmailProven {
		return fault.New(fault.Conflict, "ballot_unproven", "Only a customer whose email address is confirmed can enter.")
	}
	venue, err := s.Settings.Current(ctx)
	if err != nil {
		return err
	}
	return s.Pool.InTx(ctx, func(tx *db.Tx) error {
		if fresh, err := Enter(ctx, tx, venue, id, customer.ID, wish); err != nil || !fresh {
			return err
		}
		b, err := read(ctx, tx, id)
		if err != nil {
			return err
		}
		l := letter{venue: venue, ballot: b, to: customer.Booker(), language: i18n.From(ctx), origin: httpx.Origin(ctx), when: b.ClosesAt}
		return s.Outbox.Send(ctx, tx, l.message("entered", "entered"))
	})
}

func (s *Service) withdraw(ctx context.Context, id int64, customer accounts.Customer) error {
	return s.Pool.InTx(ctx, func(tx *db.Tx) error {
		if _, err := lockOpen(ctx, tx, id, customer.ID); err != nil {
			return err
		}
		return sql.New(tx).Withdraw(ctx, id, customer.ID)
	})
}

func (s *Service) entriesOf(ctx context.Context, q db.Querier, customerID uuid.UUID) ([]Entry, error) {
	venue, err := s.Settings.Current(ctx)
	if err != nil {
		return nil, err
	}
	rows, err := sql.New(q).EntriesOf(ctx, customerID)
	if err != nil {
		return nil, err
	}
	entries := make([]Entry, len(rows))
	for i, row := range rows {
		stored := row.BallotEntry
		b, err := read(ctx, q, stored.BallotID)
		if err != nil {
			return nil, err
		}
		entry := Entry{Wish: b.wishOf(stored), EnteredAt: stored.EnteredAt, Outcome: Outcome(stored.Outcome)}
		if entry.Ballot, err = b.view(ctx, q, venue); err != nil {
			return nil, err
		}
		if entry.Outcome != "" {
			entry.Turn = stored.Turn
		}
		if entry.Outcome == Won {
			entry.Prize = &Prize{PerformanceID: db.FormatID(stored.PerformanceID), OrderToken: *row.Token, Confirmed: orders.Status(*row.Status) == orders.Confirmed}
			if orders.Status(*row.Status) == orders.Reserved {
				entry.Prize.PayBy = row.HoldUntil
			}
		}
		entries[i] = entry
	}
	return entries, nil
}

// Records is the ballots' part in a customer's data.
func (s *Service) Records() accounts.Records {
	return accounts.Records{
		Export: func(ctx context.Context, q db.Querier, c accounts.Customer) (any, error) {
			return s.entriesOf(ctx, q, c.ID)
		},
		Erase: func(ctx context.Context, tx *db.Tx, c accounts.Customer) error { return sql.New(tx).Erase(ctx, c.ID) },
	}
}
