package ballots

import (
	"context"
	"crypto/rand"
	"slices"
	"time"

	"parkett/server/accounts"
	"parkett/server/ballots/internal/sql"
	"parkett/server/catalogue"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/platform/i18n"
)

// Terms are what staff say of a ballot.
type Terms struct {
	OpensAt     time.Time `json:"opensAt"`
	ClosesAt    time.Time `json:"closesAt"`
	MostTickets int       `json:"mostTickets" minimum:"1" maximum:"50" doc:"For one entry."`
	PayHours    int       `json:"payHours" minimum:"1" maximum:"8760" doc:"How long a winner has to pay. It ends at the performance at the latest."`
	Dates       []Date    `json:"dates" maxItems:"50" doc:"Of one event."`
}

// Date is a performance that a ballot gives.
type Date struct {
	PerformanceID  string `json:"performanceId"`
	DressRehearsal bool   `json:"dressRehearsal,omitempty" doc:"It is an entry's last resort, and is never sold online. At most one is."`
	Places         int    `json:"places,omitempty" minimum:"0" maximum:"1000000" doc:"The most tickets to give. 0 is every free seat."`
}

// Ballot is a ballot as staff see it.
type Ballot struct {
	ID      string `json:"id"`
	Version int    `json:"version"`
	Title   string `json:"title"`
	State   State  `json:"state" enum:"coming,open,closed,drawing,drawn"`
	Terms   Terms  `json:"terms"`
	Seal
	Entries int `json:"entries"`
	Tickets int `json:"tickets" doc:"That the entries ask for."`
	Won     int `json:"won"`
	Lost    int `json:"lost"`
}

// name is what the audit log calls it.
func (b ballot) name() string { return b.title.In(i18n.Default) }

func (b ballot) forStaff(ctx context.Context, q db.Querier) (Ballot, error) {
	counts, err := sql.New(q).Counts(ctx, b.ID)
	shown := Ballot{
		ID: db.FormatID(b.ID), Version: b.Version, Title: b.title.In(i18n.From(ctx)), State: b.state(), Seal: b.seal(),
		Terms:   Terms{OpensAt: b.OpensAt, ClosesAt: b.ClosesAt, MostTickets: b.MostTickets, PayHours: b.PayHours, Dates: make([]Date, len(b.dates))},
		Entries: counts.Entries, Tickets: counts.Tickets, Won: counts.Won, Lost: counts.Lost,
	}
	for i, d := range b.dates {
		shown.Terms.Dates[i] = Date{PerformanceID: db.FormatID(d.PerformanceID), DressRehearsal: d.DressRehearsal, Places: d.Places}
	}
	return shown, err
}

func show(ctx context.Context, q db.Querier, id int64) (Ballot, error) {
	b, err := read(ctx, q, id)
	if err != nil {
		return Ballot{}, err
	}
	return b.forStaff(ctx, q)
}

func list(ctx context.Context, q db.Querier) ([]Ballot, error) {
	const anyID = -1
	rows, err := sql.New(q).Ballots(ctx, anyID)
	all := make([]Ballot, len(rows))
	for i, row := range rows {
		b, err := withDates(ctx, q, row)
		if err == nil {
			all[i], err = b.forStaff(ctx, q)
		}
		if err != nil {
			return nil, err
		}
	}
	return all, err
}

func (t Terms) performanceIDs() []int64 {
	ids := make([]int64, len(t.Dates))
	for i, d := range t.Dates {
		ids[i] = db.ParseID(d.PerformanceID)
	}
	return ids
}

// check returns the event that the dates are of.
func (t Terms) check(ctx context.Context, q db.Querier) (eventID int64, err error) {
	rehearsals := len(slices.DeleteFunc(slices.Clone(t.Dates), func(d Date) bool { return !d.DressRehearsal }))
	switch {
	case !t.OpensAt.Before(t.ClosesAt):
		return 0, fault.InvalidField("closesAt", "ballot_never_open", "The ballot would close before it opens.")
	case len(t.Dates) == rehearsals:
		return 0, fault.InvalidField("dates", "no_dates", "A ballot needs a date besides the dress rehearsal.")
	case rehearsals > 1:
		return 0, fault.InvalidField("dates", "ballot_two_rehearsals", "A ballot has at most one dress rehearsal.")
	}
	performances, err := catalogue.ReadPerformances(ctx, q, t.performanceIDs())
	if err != nil {
		return 0, err
	}
	if len(performances) < len(t.Dates) {
		return 0, fault.InvalidField("dates", "ballot_date_invalid", "A date is named twice, or does not exist.")
	}
	for _, p := range performances {
		switch {
		case p.Rehearsal:
			return 0, fault.InvalidField("dates", "ballot_date_invalid", "A copy for load tests cannot be in a ballot.")
		case p.EventID != performances[0].EventID:
			return 0, fault.InvalidField("dates", "ballot_two_events", "A ballot's dates are of one event.")
		case !p.Cancelled && !t.ClosesAt.Before(p.StartsAt):
			return 0, fault.InvalidField("closesAt", "ballot_closes_late", "The ballot must close before its first date.")
		}
	}
	return performances[0].EventID, nil
}

func closesInPast() error {
	return fault.InvalidField("closesAt", "time_passed", "That time has already passed.")
}

// storeDates returns the ballot as it then is.
func (t Terms) storeDates(ctx context.Context, tx *db.Tx, id int64) (Ballot, error) {
	q := sql.New(tx)
	if err := q.ClearDates(ctx, id); err != nil {
		return Ballot{}, err
	}
	for _, d := range t.Dates {
		err := q.AddDate(ctx, sql.AddDateParams{BallotID: id, PerformanceID: db.ParseID(d.PerformanceID), DressRehearsal: d.DressRehearsal, Places: d.Places})
		if db.Violation(err) {
			err = fault.ConflictField("dates", "ballot_date_taken", "One of the dates is in another ballot.")
		}
		if err != nil {
			return Ballot{}, err
		}
	}
	return show(ctx, tx, id)
}

// Add makes a ballot. Its seed is the server's own, so that nobody can choose the outcome.
func Add(ctx context.Context, tx *db.Tx, t Terms) (Ballot, error) {
	eventID, err := t.check(ctx, tx)
	if err != nil {
		return Ballot{}, err
	}
	if t.ClosesAt.Before(time.Now()) {
		return Ballot{}, closesInPast()
	}
	id, err := sql.New(tx).Add(ctx, sql.AddParams{
		EventID: eventID, OpensAt: t.OpensAt, ClosesAt: t.ClosesAt, MostTickets: t.MostTickets, PayHours: t.PayHours, Seed: rand.Text(),
	})
	if err != nil {
		return Ballot{}, err
	}
	return t.storeDates(ctx, tx, id)
}

// lockUndrawn is lock for a change by staff who have seen a version.
func lockUndrawn(ctx context.Context, tx *db.Tx, id int64, version int) (ballot, error) {
	b, err := lock(ctx, tx, id)
	switch {
	case err != nil:
	case b.DrawnAt != nil:
		err = fault.New(fault.Conflict, "ballot_drawn", "The ballot has been drawn.")
	case b.Version != version:
		err = fault.Stale("ballot")
	}
	httpx.Describe(ctx, b.name())
	return b, err
}

// checkKeepsEntries refuses terms under which an entry would no longer mean what it did.
func (t Terms) checkKeepsEntries(ctx context.Context, q db.Querier, b ballot) error {
	counts, err := sql.New(q).Counts(ctx, b.ID)
	switch {
	case err != nil || counts.Entries == 0:
		return err
	case b.state() == Closed && !t.ClosesAt.Equal(b.ClosesAt):
		return fault.ConflictField("closesAt", "ballot_seed_known", "It cannot open again, since its seed is known.")
	case t.MostTickets < counts.Largest:
		return fault.New(fault.Conflict, "ballot_limit_passed", "An entry is for %d tickets.", counts.Largest).
			With(fault.Facts{Field: "mostTickets", Min: counts.Largest})
	}
	for _, had := range b.dates {
		if slices.ContainsFunc(t.Dates, func(d Date) bool {
			return db.ParseID(d.PerformanceID) == had.PerformanceID && d.DressRehearsal == had.DressRehearsal
		}) {
			continue
		}
		chosen, err := sql.New(q).IsChosen(ctx, b.ID, had.PerformanceID)
		if err != nil {
			return err
		}
		if chosen {
			return fault.ConflictField("dates", "ballot_date_chosen", "Entries have chosen one of the dates, so it must stay as it is.")
		}
	}
	return nil
}

func (s *Service) change(ctx context.Context, tx *db.Tx, id int64, version int, t Terms) (Ballot, error) {
	b, err := lockUndrawn(ctx, tx, id, version)
	if err != nil {
		return Ballot{}, err
	}
	eventID, err := t.check(ctx, tx)
	if err == nil {
		err = t.checkKeepsEntries(ctx, tx, b)
	}
	if err != nil {
		return Ballot{}, err
	}
	if moved := !t.ClosesAt.Equal(b.ClosesAt); moved && t.ClosesAt.Before(b.now) {
		return Ballot{}, closesInPast()
	} else if moved && b.state() == Closed {
		// Nobody has entered, and nobody must enter knowing the seed.
		b.Seed = rand.Text()
	}
	err = sql.New(tx).Change(ctx, sql.ChangeParams{
		ID: id, EventID: eventID, OpensAt: t.OpensAt, ClosesAt: t.ClosesAt, MostTickets: t.MostTickets, PayHours: t.PayHours, Seed: b.Seed,
	})
	if err != nil {
		return Ballot{}, err
	}
	s.Catalogue.Changed(tx, append(b.performanceIDs(), t.performanceIDs()...)...)
	return t.storeDates(ctx, tx, id)
}

// closeNow does nothing to a ballot that has closed.
func closeNow(ctx context.Context, tx *db.Tx, id int64) (Ballot, error) {
	b, err := lock(ctx, tx, id)
	switch httpx.Describe(ctx, b.name()); {
	case err != nil:
	case b.state() == Coming:
		err = fault.New(fault.Conflict, "ballot_not_open", "The ballot has not opened yet.")
	case b.state() == Open:
		err = sql.New(tx).Close(ctx, id)
	}
	if err != nil {
		return Ballot{}, err
	}
	return show(ctx, tx, id)
}

// callOff deletes a ballot that has not been drawn, and tells those who had entered.
func (s *Service) callOff(ctx context.Context, tx *db.Tx, id int64, version int) error {
	b, err := lockUndrawn(ctx, tx, id, version)
	if err != nil {
		return err
	}
	venue, err := s.Settings.Within(ctx, tx)
	if err != nil {
		return err
	}
	rows, err := sql.New(tx).Entries(ctx, id)
	if err != nil {
		return err
	}
	for _, row := range rows {
		l := letter{venue: venue, ballot: b, to: accounts.Booker{Name: row.Name, Email: row.Email}, language: row.BallotEntry.Language}
		if err := s.Outbox.Send(ctx, tx, l.toAll("calledOff", "calledOff")); err != nil {
			return err
		}
	}
	s.Catalogue.Changed(tx, b.performanceIDs()...)
	return sql.New(tx).Delete(ctx, id)
}
