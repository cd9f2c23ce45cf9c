// Package rehearsals owns the copies of performances that load tests sell: making
// them, counting what they sold, and deleting them with all that they left.
package rehearsals

import (
	"context"
	"time"

	"parkett/realtime/feed"
	"parkett/server/audit"
	"parkett/server/catalogue"
	"parkett/server/documents"
	"parkett/server/inventory"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/i18n"
	"parkett/server/platform/money"
	"parkett/server/rehearsals/internal/sql"
	"parkett/server/waitingroom"
)

const (
	// Most is how many rehearsals there can be at a time.
	Most = 10
	// Life is how long a rehearsal is kept unless it is deleted.
	Life = 24 * time.Hour
)

// Service makes and deletes rehearsals.
type Service struct {
	Pool      *db.Pool
	Catalogue *catalogue.Catalogue
	Publisher *feed.Publisher
	// Provider takes this shop's real payments, and can start CheckoutsPerSecond of them.
	Provider           string
	CheckoutsPerSecond int
}

// Request asks for a rehearsal.
type Request struct {
	PerformanceID string `json:"performanceId,omitempty" doc:"What to copy. If absent, the first that is listed as on sale."`
	Queue         *Queue `json:"queue,omitempty" doc:"Puts a waiting room before the copy."`
	Dates         int    `json:"dates,omitempty" minimum:"0" maximum:"12" doc:"With 2 or more, the copy is also the first concert of a series of that many."`
}

// Queue is a rehearsal's waiting room.
type Queue struct {
	OpensInSeconds float64 `json:"opensInSeconds" required:"false" minimum:"0" maximum:"3600"`
	PerMinute      int     `json:"perMinute" required:"false" doc:"A waiting room's default if 0."`
	MaxActive      int     `json:"maxActive" required:"false" doc:"A waiting room's default if 0."`
}

// Rehearsal is a copy of a performance, and what it has sold.
type Rehearsal struct {
	ID              string       `json:"id" doc:"The copy's performance id."`
	SourceID        string       `json:"sourceId"`
	Title           string       `json:"title"`
	SeatCount       int          `json:"seatCount"`
	QueueID         string       `json:"queueId,omitempty"`
	ExpiresAt       time.Time    `json:"expiresAt" doc:"When it is deleted by itself."`
	ConfirmedOrders int          `json:"confirmedOrders"`
	SoldSeats       int          `json:"soldSeats"`
	Revenue         money.Amount `json:"revenue" doc:"The confirmed orders' total."`

	Provider                   string `json:"provider" doc:"Who takes this shop's real payments; empty for nobody."`
	ProviderCheckoutsPerSecond int    `json:"providerCheckoutsPerSecond" doc:"How many payments can start there; 0 for no known limit."`

	Breaches []string `json:"breaches" doc:"What an audit of this rehearsal finds. Filled in only when it is read by its id."`
}

const unknown = "rehearsal_not_found"

func notFound() error {
	return fault.New(fault.NotFound, unknown, "There is no such rehearsal.")
}

func (s *Service) source(ctx context.Context, request Request) (*catalogue.Offer, error) {
	id := db.ParseID(request.PerformanceID)
	if request.PerformanceID == "" {
		var err error
		if id, err = catalogue.FirstOnSale(ctx, s.Pool); err != nil {
			return nil, err
		}
		if id == 0 {
			return nil, fault.ConflictField("performanceId", "nothing_on_sale", "No performance is listed as on sale, so name the one to rehearse.")
		}
	}
	offer, err := s.Catalogue.Offer(ctx, id)
	if err == nil && offer.Rehearsal {
		err = fault.InvalidField("performanceId", "already_rehearsal", "Performance %d is itself a rehearsal.", id)
	}
	return offer, err
}

// Create copies a performance and puts the copy on sale, with all its seats free.
func (s *Service) Create(ctx context.Context, request Request) (Rehearsal, error) {
	source, err := s.source(ctx, request)
	if err != nil {
		return Rehearsal{}, err
	}
	var made []Rehearsal
	err = s.Pool.InTx(ctx, func(tx *db.Tx) error {
		if err := checkRoomForOneMore(ctx, tx); err != nil {
			return err
		}
		id, err := add(ctx, tx, source, request)
		if err == nil {
			made, err = s.overview(ctx, tx, &id)
		}
		return err
	})
	if err != nil {
		return Rehearsal{}, err
	}
	return made[0], nil
}

func checkRoomForOneMore(ctx context.Context, tx *db.Tx) error {
	if err := sql.New(tx).LockList(ctx); err != nil {
		return err
	}
	count, err := sql.New(tx).Count(ctx)
	if err == nil && count >= Most {
		err = fault.New(fault.Conflict, "too_many_rehearsals", "There can be %d rehearsals at a time. Delete one first.", Most).With(fault.Facts{Max: Most})
	}
	return err
}

func add(ctx context.Context, tx *db.Tx, source *catalogue.Offer, request Request) (int64, error) {
	queue := request.Queue
	offer, err := catalogue.CopyForRehearsal(ctx, tx, source)
	if err != nil {
		return 0, err
	}
	if err := sql.New(tx).Add(ctx, offer.ID, source.ID); err != nil {
		return 0, err
	}
	if err := inventory.AddSeats(ctx, tx, offer); err != nil {
		return 0, err
	}
	if err := addSeries(ctx, tx, source, offer, request.Dates); err != nil {
		return 0, err
	}
	if err := documents.OpenRehearsalSeries(ctx, tx, offer.ID); err != nil || queue == nil {
		return offer.ID, err
	}
	_, err = waitingroom.Create(ctx, tx, waitingroom.Plan{
		Name: "Rehearsal " + db.FormatID(offer.ID), PerformanceIDs: []int64{offer.ID},
		OpensAt: time.Now().Add(time.Duration(queue.OpensInSeconds * float64(time.Second))), PerMinute: queue.PerMinute, MaxActive: queue.MaxActive,
	})
	return offer.ID, err
}

// overview returns the rehearsal with an id, or with nil all of them, oldest first.
func (s *Service) overview(ctx context.Context, q db.Querier, id *int64) ([]Rehearsal, error) {
	rows, err := sql.New(q).Overview(ctx, id)
	all := make([]Rehearsal, len(rows))
	for i, row := range rows {
		all[i] = Rehearsal{
			ID: db.FormatID(row.ID), SourceID: db.FormatID(row.SourceID), Title: row.Title.In(i18n.From(ctx)), SeatCount: row.SeatCount,
			ExpiresAt: row.CreatedAt.Add(Life), ConfirmedOrders: row.Confirmed, SoldSeats: row.Sold, Revenue: money.Amount(row.Revenue),
			Provider: s.Provider, ProviderCheckoutsPerSecond: s.CheckoutsPerSecond, Breaches: []string{},
		}
		room, err := waitingroom.Of(ctx, q, row.ID)
		if err != nil {
			return nil, err
		}
		if room != 0 {
			all[i].QueueID = db.FormatID(room)
		}
	}
	return all, err
}

// show audits the rehearsal.
func (s *Service) show(ctx context.Context, id int64) (Rehearsal, error) {
	found, err := s.overview(ctx, s.Pool, &id)
	if err != nil {
		return Rehearsal{}, err
	}
	if len(found) == 0 {
		return Rehearsal{}, notFound()
	}
	report, err := audit.Rehearsal(ctx, s.Pool, id)
	found[0].Breaches = report.Breaches()
	return found[0], err
}
