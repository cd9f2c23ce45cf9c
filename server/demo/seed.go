// Package demo owns the invented venue: its halls, its season and its first sales.
package demo

import (
	"context"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"path"
	"time"

	"parkett/seatmaps/planfile"
	"parkett/server/catalogue"
	"parkett/server/catalogue/programme"
	"parkett/server/checkout"
	"parkett/server/forms"
	"parkett/server/inventory"
	"parkett/server/platform/db"
	"parkett/server/platform/i18n"
	"parkett/server/settings"
	"parkett/server/waitingroom"
	svgassets "parkett/svg-assets"
)

//go:embed season.json posters
var files embed.FS

// seedLock is the key of the advisory lock that lets one process seed at a time.
const seedLock = 0x73656564

var venueSettings = map[string]any{
	// The number is from a range that Sweden keeps for fiction.
	"name": "Konserthuset Parkett", "phone": "08-465 004 00", "demo": true, "bookingFee": 10_00, "guests": true,
	"sellerName": "Konserthuset Parkett AB (påhittat)", "sellerAddress": []string{"Påhittade gatan 1", "111 11 Stockholm"},
	"sellerNumber": "000000-0000", "sellerVatNumber": "SE000000000001",
	"swish": true, "mobilePayRate": 68_00, "showLockedPrices": true,
}

var hallNames = []struct {
	slug string
	name i18n.Text
}{
	{"concert-hall", i18n.Text{"sv": "Stora salen", "en": "Concert Hall", "de": "Großer Saal", "es": "Sala Sinfónica", "ht": "Gran sal la"}},
	{"small-hall", i18n.Text{"sv": "Lilla salen", "en": "Small Hall", "de": "Kleiner Saal", "es": "Sala de Cámara", "ht": "Ti sal la"}},
	{"studio", i18n.Text{"sv": "Studion", "en": "Studio", "es": "Estudio", "ht": "Estidyo a"}},
}

type event struct {
	catalogue.NewEvent
	Hall string
	// TopPrice is in whole kronor.
	TopPrice     int
	Performances []date
}

type date struct {
	// Day counts from the day of seeding.
	Day  int
	Time string
	// Sold is the share of the seats that is sold from the start.
	Sold float64
	// Sale is "priority", "later", "cancelled", or empty for a general sale that is on.
	Sale      string
	Hall      string
	Distanced bool
	// Queued puts it behind a waiting room.
	Queued bool

	priceTable string
}

// seeder adds to the venue inside one transaction.
type seeder struct {
	tx    *db.Tx
	till  *checkout.Service
	venue settings.Venue
	now   time.Time
	halls map[string]catalogue.Hall
	// purchases are planned, and not yet made.
	purchases []purchase
	// dates are each event's performances, by its slug.
	dates map[string][]*catalogue.Offer
}

func seed(ctx context.Context, till *checkout.Service, work func(*seeder) error) error {
	return till.Pool.InTx(ctx, func(tx *db.Tx) error {
		if _, err := tx.Exec(ctx, "SELECT pg_advisory_xact_lock($1)", seedLock); err != nil {
			return err
		}
		venue, err := settings.Read(ctx, tx)
		if err != nil {
			return err
		}
		return work(&seeder{tx: tx, till: till, venue: venue, now: time.Now().In(venue.Zone), dates: map[string][]*catalogue.Offer{}})
	})
}

// Seed fills an empty catalogue with the invented venue, all of it or nothing,
// and reports whether it did. It leaves any other catalogue alone.
func Seed(ctx context.Context, till *checkout.Service) (seeded bool, err error) {
	err = seed(ctx, till, func(s *seeder) error {
		if filled, err := catalogue.HasEvents(ctx, s.tx); err != nil || filled {
			return err
		}
		seeded = true
		return s.addSeason(ctx)
	})
	if err == nil && seeded {
		// Without statistics, the first minute's queries are planned for empty tables.
		_, err = till.Pool.Exec(ctx, "ANALYZE")
	}
	return seeded, err
}

func (s *seeder) addSeason(ctx context.Context) error {
	err := settings.Change(ctx, s.tx, venueSettings)
	if err != nil {
		return err
	}
	if s.venue, err = settings.Read(ctx, s.tx); err != nil {
		return err
	}
	halls, swedish := map[string]catalogue.Hall{}, map[string]string{}
	for _, hall := range hallNames {
		swedish[hall.slug] = hall.name.In(i18n.Default)
		if halls[hall.slug], err = s.addHall(ctx, hall.slug, hall.name); err != nil {
			return err
		}
	}
	s.halls = halls
	if err := errors.Join(s.addSites(ctx, halls), forms.Save(ctx, s.tx, forms.Checkout, questions)); err != nil {
		return err
	}
	if err := s.savePriceTypes(ctx); err != nil {
		return err
	}
	var season struct{ Events []event }
	encoded, err := files.ReadFile("season.json")
	if err != nil {
		return err
	}
	if err := json.Unmarshal(encoded, &season); err != nil {
		return err
	}
	for i, e := range season.Events {
		id, err := s.addEvent(ctx, e.NewEvent, e.Slug)
		if err != nil {
			return err
		}
		for _, d := range e.Performances {
			if d.Hall == "" {
				d.Hall = e.Hall
			}
			d.priceTable = fmt.Sprintf("%s, %d kr", swedish[d.Hall], e.TopPrice)
			if err := s.addPerformance(ctx, id, halls[d.Hall], d, e.TopPrice); err != nil {
				return fmt.Errorf("%s on day %d: %w", e.Slug, d.Day, err)
			}
		}
		if i == 0 {
			if err := catalogue.ListFirst(ctx, s.tx, id); err != nil {
				return err
			}
		}
	}
	if err := s.addExtras(ctx); err != nil {
		return err
	}
	if err := s.sell(ctx); err != nil {
		return err
	}
	return s.addPackages(ctx)
}

func (s *seeder) addHall(ctx context.Context, slug string, name i18n.Text) (catalogue.Hall, error) {
	file, err := svgassets.Halls.Open(slug + ".svg")
	if err != nil {
		return catalogue.Hall{}, err
	}
	defer file.Close()
	plan, _, err := planfile.Read(slug+".svg", file)
	if err != nil {
		return catalogue.Hall{}, err
	}
	return catalogue.SaveHall(ctx, s.tx, slug, name, plan)
}

func (s *seeder) addEvent(ctx context.Context, e catalogue.NewEvent, poster string) (int64, error) {
	picture, err := files.ReadFile(path.Join("posters", poster+".svg"))
	if err != nil {
		return 0, err
	}
	if e.PictureHash, err = catalogue.SavePicture(ctx, s.tx, "image/svg+xml", picture); err != nil {
		return 0, err
	}
	return catalogue.AddEvent(ctx, s.tx, e)
}

func (s *seeder) addPerformance(ctx context.Context, eventID int64, hall catalogue.Hall, d date, topPrice int) error {
	when, err := d.schedule(s.now)
	if err != nil {
		return err
	}
	offer, err := catalogue.AddPerformance(ctx, s.tx, eventID, hall, when, priceTable(topPrice, len(hall.Plan.Bands)))
	if err == nil && d.Distanced {
		err = catalogue.Distance(ctx, s.tx, offer)
	}
	if err != nil {
		return err
	}
	if err := catalogue.SetLimit(ctx, s.tx, catalogue.Limit{PerformanceID: offer.ID, PriceTypeID: new(int64(youthPriceType)), Most: mostYouthTickets}); err != nil {
		return err
	}
	if d.priceTable != "" {
		if err := programme.Adopt(ctx, s.tx, offer, d.priceTable); err != nil {
			return err
		}
	}
	if err := inventory.AddSeats(ctx, s.tx, offer); err != nil {
		return err
	}
	if d.Queued {
		// Slow enough for a lone visitor to see the page.
		if _, err := waitingroom.Create(ctx, s.tx, waitingroom.Plan{PerformanceIDs: []int64{offer.ID}, PerMinute: 6}); err != nil {
			return err
		}
	}
	s.dates[offer.EventSlug] = append(s.dates[offer.EventSlug], offer)
	s.planSales(offer, d.Sold)
	return nil
}

func (d date) schedule(now time.Time) (catalogue.Schedule, error) {
	clock, err := time.Parse("15:04", d.Time)
	on := func(day, hour, minute int) time.Time {
		return time.Date(now.Year(), now.Month(), now.Day()+day, hour, minute, 0, 0, now.Location())
	}
	start := on(d.Day, clock.Hour(), clock.Minute())
	when := catalogue.Schedule{StartsAt: start, SaleFrom: on(-60, 10, 0), SaleUntil: start, Cancelled: d.Sale == "cancelled"}
	switch d.Sale {
	case "priority":
		when.PriorityFrom, when.SaleFrom = new(on(-3, 10, 0)), on(14, 10, 0)
	case "later":
		when.PriorityFrom, when.SaleFrom = new(on(28, 10, 0)), on(42, 10, 0)
	}
	return when, err
}
