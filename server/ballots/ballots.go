// Package ballots owns the sharing out of an oversubscribed event by lot: the entries, the draw, and the orders that it leads to.
package ballots

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"time"

	"parkett/server/ballots/internal/sql"
	"parkett/server/catalogue"
	"parkett/server/checkout"
	"parkett/server/mail"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/i18n"
	"parkett/server/platform/money"
	"parkett/server/settings"
)

// Service is the use cases of ballots.
type Service struct {
	Pool      *db.Pool
	Settings  *settings.Store
	Catalogue *catalogue.Catalogue
	Checkout  *checkout.Service
	Outbox    *mail.Outbox
}

// State is how far a ballot has come.
type State string

// The states, in their order.
const (
	Coming State = "coming"
	Open   State = "open"
	Closed State = "closed"
	// Drawing has been decided, and some entries have yet to get their order and mail.
	Drawing State = "drawing"
	Drawn   State = "drawn"
)

// ballot is a ballot at one instant of the database's clock.
type ballot struct {
	sql.Ballot
	title i18n.Text
	now   time.Time
	dates []sql.DatesRow
}

// NotFound is the refusal of an id that names no ballot.
func NotFound() error {
	return fault.New(fault.NotFound, "ballot_not_found", "There is no such ballot.")
}

func read(ctx context.Context, q db.Querier, id int64) (ballot, error) {
	rows, err := sql.New(q).Ballots(ctx, id)
	if err != nil {
		return ballot{}, err
	}
	if len(rows) == 0 {
		return ballot{}, NotFound()
	}
	return withDates(ctx, q, rows[0])
}

func withDates(ctx context.Context, q db.Querier, row sql.BallotsRow) (ballot, error) {
	dates, err := sql.New(q).Dates(ctx, row.Ballot.ID)
	return ballot{Ballot: row.Ballot, title: row.Title, now: row.Now, dates: dates}, err
}

// lock waits for the entries that are being made, and keeps others out until tx ends.
func lock(ctx context.Context, tx *db.Tx, id int64) (ballot, error) {
	if err := sql.New(tx).Lock(ctx, id); err != nil {
		return ballot{}, err
	}
	return read(ctx, tx, id)
}

func (b ballot) state() State {
	switch {
	case b.FinishedAt != nil:
		return Drawn
	case b.DrawnAt != nil:
		return Drawing
	case !b.now.Before(b.ClosesAt):
		return Closed
	case b.now.Before(b.OpensAt):
		return Coming
	}
	return Open
}

// date returns one of the ballot's dates, or nil.
func (b ballot) date(performanceID int64) *sql.DatesRow {
	if at := slices.IndexFunc(b.dates, func(d sql.DatesRow) bool { return d.PerformanceID == performanceID }); at >= 0 {
		return &b.dates[at]
	}
	return nil
}

func (b ballot) performanceIDs() []int64 {
	ids := make([]int64, len(b.dates))
	for i, d := range b.dates {
		ids[i] = d.PerformanceID
	}
	return ids
}

// Seal lets anyone check that the seed was fixed before the entries were known.
type Seal struct {
	SeedHash string `json:"seedHash" doc:"The SHA-256 of the seed, in hex."`
	Seed     string `json:"seed,omitempty" doc:"Secret, also from staff, until the ballot has closed."`
}

func (b ballot) seal() Seal {
	hash := sha256.Sum256([]byte(b.Seed))
	seal := Seal{SeedHash: hex.EncodeToString(hash[:])}
	if state := b.state(); state != Coming && state != Open {
		seal.Seed = b.Seed
	}
	return seal
}

// View is a ballot as customers see it.
type View struct {
	ID          string         `json:"id"`
	Title       string         `json:"title"`
	EventSlug   string         `json:"eventSlug"`
	State       State          `json:"state" enum:"coming,open,closed,drawing,drawn"`
	OpensAt     time.Time      `json:"opensAt"`
	ClosesAt    time.Time      `json:"closesAt"`
	MostTickets int            `json:"mostTickets"`
	PayHours    int            `json:"payHours" doc:"How long a winner has to pay."`
	Dates       []DateView     `json:"dates"`
	Prices      []money.Amount `json:"prices" doc:"What a ticket can cost, from the lowest."`
	Seal
}

// DateView is one of a ballot's performances.
type DateView struct {
	ID             string    `json:"id"`
	StartsAt       time.Time `json:"startsAt"`
	Hall           string    `json:"hall"`
	DressRehearsal bool      `json:"dressRehearsal"`
	Cancelled      bool      `json:"cancelled"`
}

// view leaves out the dates that are not published.
func (b ballot) view(ctx context.Context, q db.Querier, venue settings.Venue) (View, error) {
	lang := i18n.From(ctx)
	view := View{
		ID: db.FormatID(b.ID), Title: b.title.In(lang), State: b.state(), OpensAt: b.OpensAt, ClosesAt: b.ClosesAt,
		MostTickets: b.MostTickets, PayHours: b.PayHours, Dates: []DateView{}, Prices: []money.Amount{}, Seal: b.seal(),
	}
	performances, err := catalogue.ReadPerformances(ctx, q, b.performanceIDs())
	for _, p := range performances {
		if p.Draft {
			continue
		}
		view.EventSlug = p.EventSlug
		view.Dates = append(view.Dates, DateView{
			ID: db.FormatID(p.ID), StartsAt: p.StartsAt, Hall: p.Hall.In(lang), DressRehearsal: b.date(p.ID).DressRehearsal, Cancelled: p.Cancelled,
		})
		for _, price := range p.Prices {
			if price.TypeID == priceType(venue) && !b.date(p.ID).DressRehearsal && !slices.Contains(view.Prices, price.Amount) {
				view.Prices = append(view.Prices, price.Amount)
			}
		}
	}
	slices.Sort(view.Prices)
	return view, err
}

// priceType is the one that winners pay.
func priceType(venue settings.Venue) int64 { return db.ParseID(venue.DefaultPriceTypeID) }

func (s *Service) showFor(ctx context.Context, performanceID int64) (View, error) {
	venue, err := s.Settings.Current(ctx)
	if err != nil {
		return View{}, err
	}
	if _, err := s.Catalogue.Offer(ctx, performanceID); err != nil {
		return View{}, err
	}
	id, err := sql.New(s.Pool).BallotOf(ctx, performanceID)
	if db.NoRows(err) {
		err = NotFound()
	}
	if err != nil {
		return View{}, err
	}
	b, err := read(ctx, s.Pool, id)
	if err != nil {
		return View{}, err
	}
	return b.view(ctx, s.Pool, venue)
}
