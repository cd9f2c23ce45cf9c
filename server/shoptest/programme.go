package shoptest

import (
	"cmp"
	"context"
	"strconv"
	"time"

	"parkett/seatmaps"
	"parkett/seatmaps/outline"
	"parkett/server/catalogue"
	"parkett/server/inventory"
	"parkett/server/platform/db"
	"parkett/server/platform/i18n"
)

// The test hall has rows A to D of ten seats. Seats 0 to 19 cost 300.00 and
// seats 20 to 38 cost 99.00, with 6% VAT and no booking fee.
const (
	SeatCount = 40
	// BlockedSeat is not for sale.
	BlockedSeat = 39
)

// The price types.
const (
	Standard = "60"
	// Child costs 25.00 in every seat.
	Child = "61"
	// Guest costs nothing.
	Guest = "62"
)

var priceTypes = map[int64]i18n.Text{
	60: {"sv": "Ordinarie", "en": "Standard"}, 61: {"sv": "Barn", "en": "Child"}, 62: {"sv": "Gäst", "en": "Guest"},
}

func prices(bands int) (all []catalogue.Price) {
	for band := range bands {
		standard := catalogue.Price{Band: band, TypeID: 60, Amount: 99_00}
		if band == 0 {
			standard.Amount = 300_00
		}
		all = append(all, standard, catalogue.Price{Band: band, TypeID: 61, Amount: 25_00}, catalogue.Price{Band: band, TypeID: 62})
	}
	return all
}

// Event is an event to add. Only Slug is required.
type Event struct {
	Slug, Genre string
	// Hall is a slug.
	Hall string
	// Plan is the test hall's if nil. Bands after the second cost as the second.
	Plan              *seatmaps.Plan
	Distanced         bool
	Access, Streaming i18n.Text
	Title             i18n.Text
	Programme         []catalogue.Work
}

// OnSale is the schedule of a performance in a week whose sale opened yesterday.
func OnSale() catalogue.Schedule { return OnSaleFor(time.Now().AddDate(0, 0, 7)) }

// OnSaleFor is the schedule of a performance that is sold from yesterday until it starts.
func OnSaleFor(start time.Time) catalogue.Schedule {
	return catalogue.Schedule{StartsAt: start, SaleFrom: time.Now().AddDate(0, 0, -1), SaleUntil: start}
}

// Plan returns the test hall.
func Plan() *seatmaps.Plan {
	draft := &seatmaps.Draft{Translations: map[string]map[string]string{"sv": {"Stalls": "Parkett"}}}
	for i := range SeatCount {
		draft.Seats = append(draft.Seats, seatmaps.DraftSeat{
			Section: "Stalls", Row: string(rune('A' + i/10)), Label: strconv.Itoa(i%10 + 1), Band: string(rune('A' + i/20)),
			Centre: outline.Point{X: float64(i % 10 * 10), Y: float64(i / 10 * 15)}, Radius: 4,
		})
	}
	draft.Seats[BlockedSeat].Type = seatmaps.Unavailable
	plan, _, err := seatmaps.Build(draft)
	if err != nil {
		panic(err)
	}
	return plan
}

// AddEvent adds an event with one performance for each schedule, and returns their ids.
func (v *Venue) AddEvent(e Event, schedules ...catalogue.Schedule) (performanceIDs []string) {
	v.t.Helper()
	plan := cmp.Or(e.Plan, Plan())
	v.InTx(func(ctx context.Context, tx *db.Tx) error {
		hall, err := catalogue.SaveHall(ctx, tx, cmp.Or(e.Hall, "hall"), i18n.Text{"sv": "Salen", "en": "The Hall"}, plan)
		if err != nil {
			return err
		}
		eventID, err := addEvent(ctx, tx, e)
		if err != nil {
			return err
		}
		for _, when := range schedules {
			offer, err := catalogue.AddPerformance(ctx, tx, eventID, hall, when, prices(len(plan.Bands)))
			if err == nil && e.Distanced {
				err = catalogue.Distance(ctx, tx, offer)
			}
			if err != nil {
				return err
			}
			if err := inventory.AddSeats(ctx, tx, offer); err != nil {
				return err
			}
			performanceIDs = append(performanceIDs, db.FormatID(offer.ID))
		}
		return nil
	})
	return performanceIDs
}

func addEvent(ctx context.Context, tx *db.Tx, e Event) (int64, error) {
	for id, name := range priceTypes {
		if err := catalogue.SavePriceType(ctx, tx, id, name); err != nil {
			return 0, err
		}
	}
	picture, err := catalogue.SavePicture(ctx, tx, "image/svg+xml", []byte(`<svg xmlns="http://www.w3.org/2000/svg"/>`))
	if err != nil {
		return 0, err
	}
	if e.Title == nil {
		e.Title = i18n.Text{"sv": "Konsert", "en": "Concert"}
	}
	return catalogue.AddEvent(ctx, tx, catalogue.NewEvent{
		Slug: e.Slug, Genre: cmp.Or(e.Genre, "orchestral"), Title: e.Title, Programme: e.Programme, Minutes: 90,
		Summary: i18n.Text{}, Description: i18n.Text{}, Ensemble: i18n.Text{}, PictureHash: picture,
		Access: e.Access, Streaming: e.Streaming,
	})
}
