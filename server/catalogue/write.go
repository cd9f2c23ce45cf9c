package catalogue

import (
	"context"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"parkett/seatmaps"
	"parkett/server/catalogue/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/i18n"
)

// Hall is a room with its present plan.
type Hall struct {
	ID       int64
	Plan     *seatmaps.Plan
	planHash string
}

// SaveHall adds a hall, or renames it and gives it a new plan. Its existing
// performances keep the plan they have.
func SaveHall(ctx context.Context, tx *db.Tx, slug string, name i18n.Text, plan *seatmaps.Plan) (Hall, error) {
	hash, err := SavePlan(ctx, tx, plan)
	if err != nil {
		return Hall{}, err
	}
	id, err := sql.New(tx).SaveHall(ctx, slug, name, hash)
	return Hall{ID: id, Plan: plan, planHash: hash}, err
}

// PresentHall returns a hall with the plan that a new performance gets. found is false if there is no such hall.
func PresentHall(ctx context.Context, q db.Querier, id int64) (hall Hall, found bool, err error) {
	row, err := sql.New(q).PresentPlan(ctx, id)
	if db.NoRows(err) {
		return hall, false, nil
	}
	if err != nil {
		return hall, false, err
	}
	hall = Hall{ID: id, planHash: row.Hash}
	return hall, true, json.Unmarshal(row.Document, &hall.Plan)
}

// SavePriceType adds or renames a price type. They are offered in the order of their ids.
func SavePriceType(ctx context.Context, tx *db.Tx, id int64, name i18n.Text) error {
	return sql.New(tx).SavePriceType(ctx, id, name)
}

// Work is one piece in an event's programme.
type Work struct {
	Composer string    `json:"composer"`
	Work     i18n.Text `json:"work"`
}

// NewEvent is an event to be added.
type NewEvent struct {
	Slug        string
	Genre       string
	Title       i18n.Text
	Summary     i18n.Text
	Description i18n.Text
	Ensemble    i18n.Text
	Programme   []Work
	// Access and Streaming may be nil.
	Access, Streaming i18n.Text
	Minutes           int
	PictureHash       string
}

// AddEvent returns the new event's id.
func AddEvent(ctx context.Context, tx *db.Tx, e NewEvent) (int64, error) {
	programme, err := json.Marshal(append([]Work{}, e.Programme...))
	if err != nil {
		return 0, err
	}
	return sql.New(tx).AddEvent(ctx, sql.AddEventParams{
		Slug: e.Slug, Genre: e.Genre, Title: e.Title, Summary: e.Summary, Description: e.Description,
		Ensemble: e.Ensemble, Programme: programme, Minutes: e.Minutes, PictureHash: e.PictureHash,
		Access: orEmpty(e.Access), Streaming: orEmpty(e.Streaming), SearchText: e.SearchText(),
	})
}

func orEmpty(text i18n.Text) i18n.Text {
	if text == nil {
		return i18n.Text{}
	}
	return text
}

// SearchText returns the words that a search finds the event by.
func (e NewEvent) SearchText() string {
	texts := []i18n.Text{e.Title, e.Summary, e.Ensemble}
	for _, work := range e.Programme {
		texts = append(texts, i18n.Plain(work.Composer), work.Work)
	}
	var words []string
	for _, text := range texts {
		for written := range strings.FieldsSeq(strings.Join(slices.Sorted(maps.Values(text)), " ")) {
			// Run together, so that "bluebeards" finds Bluebeard’s. A search matches
			// any part of a word, so "bluebeard's" still does.
			words = append(words, strings.Join(i18n.Words(written), ""))
		}
	}
	return strings.Join(words, " ")
}

// ListFirst puts an event and its performances before all others.
func ListFirst(ctx context.Context, tx *db.Tx, eventID int64) error {
	return sql.New(tx).ListFirst(ctx, eventID)
}

// AddPerformance returns the new performance's offer. The caller stocks its
// seats in the same transaction.
func AddPerformance(ctx context.Context, tx *db.Tx, eventID int64, hall Hall, when Schedule, prices []Price) (*Offer, error) {
	id, err := sql.New(tx).AddPerformance(ctx, sql.AddPerformanceParams{
		EventID: eventID, HallID: hall.ID, PlanHash: hall.planHash, SeatCount: hall.Plan.PlaceCount(),
		StartsAt: when.StartsAt, PriorityFrom: when.PriorityFrom, SaleFrom: when.SaleFrom,
		SaleUntil: when.SaleUntil, Cancelled: when.Cancelled,
	})
	if err != nil {
		return nil, err
	}
	if err := AddPrices(ctx, tx, id, prices); err != nil {
		return nil, err
	}
	added, err := ReadPerformances(ctx, tx, []int64{id})
	if err != nil {
		return nil, err
	}
	return &Offer{Performance: added[0], Plan: hall.Plan, seating: newLayouts(hall.Plan)}, nil
}

// AddPrices gives prices to a performance that has none.
func AddPrices(ctx context.Context, tx *db.Tx, performanceID int64, prices []Price) error {
	rows := make([]sql.AddPricesParams, len(prices))
	for i, price := range prices {
		rows[i] = sql.AddPricesParams{PerformanceID: performanceID, Band: price.Band, PriceTypeID: price.TypeID, Amount: price.Amount}
	}
	_, err := sql.New(tx).AddPrices(ctx, rows)
	return err
}

// HasEvents reports whether anything has been put in the catalogue.
func HasEvents(ctx context.Context, q db.Querier) (bool, error) { return sql.New(q).HasEvents(ctx) }

// FindEvent returns an event's id and its performances, or an id of 0 if there is no such event.
func FindEvent(ctx context.Context, q db.Querier, slug string) (int64, []Performance, error) {
	row, err := sql.New(q).EventBySlug(ctx, slug)
	if db.NoRows(err) {
		return 0, nil, nil
	}
	if err != nil {
		return 0, nil, err
	}
	performances, err := performancesOfEvent(ctx, q, row.Event.ID)
	return row.Event.ID, performances, err
}

func performancesOfEvent(ctx context.Context, q db.Querier, eventID int64) ([]Performance, error) {
	ids, err := sql.New(q).PerformanceIDsOfEvent(ctx, eventID)
	if err != nil {
		return nil, err
	}
	return ReadPerformances(ctx, q, ids)
}
