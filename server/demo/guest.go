package demo

import (
	"context"
	"slices"

	"parkett/seatmaps"
	"parkett/server/catalogue"
	"parkett/server/checkout"
	"parkett/server/platform/i18n"
)

// AddGuestHall puts a concert in somebody's own hall on sale, and lists it
// first. Given the same plan again, it keeps that concert and its sales.
func AddGuestHall(ctx context.Context, till *checkout.Service, name string, plan *seatmaps.Plan) error {
	return seed(ctx, till, func(s *seeder) error {
		hash, err := catalogue.SavePlan(ctx, s.tx, plan)
		if err != nil {
			return err
		}
		slug := "guest-" + hash[:8]
		hall, err := catalogue.SaveHall(ctx, s.tx, slug, i18n.Plain(name), plan)
		if err != nil {
			return err
		}
		id, performances, err := catalogue.FindEvent(ctx, s.tx, slug)
		if err == nil && id == 0 {
			id, err = s.addEvent(ctx, guestConcert(slug, name), "guest-hall")
		}
		if err != nil {
			return err
		}
		if !slices.ContainsFunc(performances, func(p catalogue.Performance) bool { return p.CheckOnSale(s.now) == nil }) {
			if err := s.savePriceTypes(ctx); err != nil {
				return err
			}
			if err := s.addPerformance(ctx, id, hall, date{Day: 14, Time: "19:30"}, 495); err != nil {
				return err
			}
		}
		return catalogue.ListFirst(ctx, s.tx, id)
	})
}

func guestConcert(slug, hall string) catalogue.NewEvent {
	return catalogue.NewEvent{
		Slug: slug, Genre: "orchestral", Minutes: 90,
		Title:    i18n.Text{"sv": "Gästspel i " + hall, "en": "On tour at " + hall},
		Ensemble: i18n.Text{"sv": "Parketts kammarorkester", "en": "Parkett Chamber Orchestra"},
		Summary:  i18n.Text{"sv": "Två stråkserenader, och alla platser att välja bland.", "en": "Two serenades for strings, and every seat to choose from."},
		Description: i18n.Text{
			"sv": "En påhittad konsert i salen från din egen ritning.",
			"en": "An invented concert in the hall from your own plan.",
		},
		Programme: []catalogue.Work{
			{Composer: "Dag Wirén", Work: i18n.Text{"sv": "Serenad för stråkar, op. 11", "en": "Serenade for Strings, Op. 11"}},
			{Composer: "Antonín Dvořák", Work: i18n.Text{"sv": "Stråkserenad E-dur, op. 22", "en": "Serenade for Strings in E major, Op. 22"}},
		},
	}
}
