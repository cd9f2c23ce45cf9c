package demo

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/google/uuid"

	"parkett/server/accounts"
	"parkett/server/ballots"
	"parkett/server/catalogue"
	"parkett/server/platform/db"
	"parkett/server/platform/i18n"
	"parkett/server/promotions"
)

func (s *seeder) addSpecialSales(ctx context.Context) error {
	entrants, err := s.addEntrants(ctx)
	if err != nil {
		return err
	}
	return errors.Join(s.addSchools(ctx), s.addBallot(ctx, entrants), s.addForms(ctx, entrants), s.addAccountViews(ctx))
}

// addDates gives an event of the season more performances, and returns the ids of all that it has, by date.
func (s *seeder) addDates(ctx context.Context, slug, hall string, topPrice int, dates ...date) ([]string, error) {
	eventID, _, err := catalogue.FindEvent(ctx, s.tx, slug)
	if err != nil {
		return nil, err
	}
	for _, d := range dates {
		if err := s.addPerformance(ctx, eventID, s.halls[hall], d, topPrice); err != nil {
			return nil, err
		}
	}
	_, performances, err := catalogue.FindEvent(ctx, s.tx, slug)
	ids := make([]string, len(performances))
	for i, p := range performances {
		ids[i] = db.FormatID(p.ID)
	}
	return ids, err
}

const familyConcert = "carnival-of-the-animals"

func (s *seeder) addSchools(ctx context.Context) error {
	ids, err := s.addDates(ctx, familyConcert, "small-hall", 80, date{Day: 174, Time: "09:30"}, date{Day: 174, Time: "11:00"})
	if err != nil {
		return err
	}
	schools, err := promotions.AddProgramme(ctx, s.tx, promotions.ProgrammeTerms{
		Slug: "schools", Exclusive: true, PerformanceIDs: ids[len(ids)-2:],
		Title: i18n.Text{"sv": "Skolkonserter", "en": "Concerts for schools", "de": "Schulkonzerte", "es": "Conciertos escolares", "ht": "Konsè pou lekòl"},
		Description: i18n.Text{
			"sv": "Förmiddagskonserter för klasser och deras lärare. Den påhittade skolans kod är SKOLA.",
			"en": "Morning concerts for classes and their teachers. The invented school’s code is SKOLA.",
			"de": "Vormittagskonzerte für Klassen und ihre Lehrkräfte. Der Code der erfundenen Schule lautet SKOLA.",
			"es": "Conciertos matinales para clases y su profesorado. El código del colegio inventado es SKOLA.",
			"ht": "Konsè nan maten pou klas yo ak pwofesè yo. Kòd lekòl envante a se SKOLA.",
		},
	})
	if err == nil {
		_, err = promotions.Add(ctx, s.tx, promotions.Terms{Code: "SKOLA", Note: "Invented: a school", ProgrammeID: schools.ID})
	}
	return err
}

// addEntrants makes invented customers who have no password.
func (s *seeder) addEntrants(ctx context.Context) (ids []uuid.UUID, err error) {
	for i, name := range strings.Fields("Alva Bror Cilla Dag Ebba Folke Gerd Harald Inez Joel Kajsa Loke") {
		id := uuid.New()
		err := accounts.AddAtCounter(ctx, s.tx, s.venue, id, accounts.CounterForm{
			Details: accounts.Details{FirstName: name, LastName: "Påhittad"}, Email: fmt.Sprintf("entrant%d@parkett.example", i+1),
		})
		if err != nil {
			return nil, err
		}
		ids = append(ids, id)
	}
	return ids, nil
}

// addBallot gives so few places that a dozen entries are too many.
func (s *seeder) addBallot(ctx context.Context, entrants []uuid.UUID) error {
	ids, err := s.addDates(ctx, "bluebeards-castle", "concert-hall", 195, date{Day: 195, Time: "13:00", Sale: "later"})
	if err != nil {
		return err
	}
	noon := time.Date(s.now.Year(), s.now.Month(), s.now.Day(), 12, 0, 0, 0, s.now.Location())
	ballot, err := ballots.Add(ctx, s.tx, ballots.Terms{
		OpensAt: noon.AddDate(0, 0, -3), ClosesAt: noon.AddDate(0, 0, 21), MostTickets: 4, PayHours: payLaterHours,
		Dates: []ballots.Date{{PerformanceID: ids[0], DressRehearsal: true, Places: 4}, {PerformanceID: ids[1], Places: 8}, {PerformanceID: ids[2], Places: 8}},
	})
	if err != nil {
		return err
	}
	for i, id := range entrants {
		wish := ballots.Wish{FirstChoice: ids[1], Tickets: 2 + i%4/3*2, DressRehearsal: i%2 == 0}
		switch i % 3 {
		case 0:
			wish.Alternatives = ids[2:]
		case 1:
			wish.FirstChoice = ids[2]
		}
		if _, err := ballots.Enter(ctx, s.tx, s.venue, db.ParseID(ballot.ID), id, wish); err != nil {
			return err
		}
	}
	return nil
}
