package demo

import (
	"context"

	"parkett/server/catalogue"
	"parkett/server/forms"
	"parkett/server/platform/i18n"
)

// sites are the invented organisation's other buildings. Only the first has a hall this season.
var sites = map[string]string{
	"magasinet": "Magasinet", "orangeriet": "Orangeriet", "kapellet": "Kapellet", "paviljongen": "Paviljongen",
	"gjuteriet": "Gjuteriet", "ladan": "Ladan", "biblioteket": "Biblioteket", "varvet": "Varvet",
	"parkscenen": "Parkscenen", "tornet": "Tornet", "valvet": "Valvet",
}

func (s *seeder) addSites(ctx context.Context, halls map[string]catalogue.Hall) error {
	for slug, name := range sites {
		if err := catalogue.SaveSite(ctx, s.tx, slug, i18n.Plain(name)); err != nil {
			return err
		}
	}
	return catalogue.MoveHall(ctx, s.tx, halls["studio"], "magasinet")
}

var questions = forms.Form{
	{
		ID: "heard", Type: forms.OneOf,
		Label: i18n.Text{
			"sv": "Hur fick du höra om konserten?", "en": "How did you hear about the concert?",
			"de": "Wie haben Sie vom Konzert erfahren?", "es": "¿Cómo te enteraste del concierto?", "ht": "Ki jan ou te tande pale de konsè a?",
		},
		Options: []forms.Option{
			{ID: "brochure", Label: i18n.Text{"sv": "Säsongsprogrammet", "en": "The season brochure", "de": "Saisonheft", "es": "El programa de temporada", "ht": "Bwochi sezon an"}},
			{ID: "friend", Label: i18n.Text{"sv": "En vän", "en": "A friend", "de": "Von Freunden", "es": "Una amistad", "ht": "Yon zanmi"}},
			{ID: "online", Label: i18n.Text{"sv": "På nätet", "en": "Online", "de": "Im Internet", "es": "En internet", "ht": "Sou entènèt"}},
		},
	},
	{
		ID: "firstVisit", Type: forms.TickBox,
		Label: i18n.Text{
			"sv": "Det här är mitt första besök", "en": "This is my first visit",
			"de": "Das ist mein erster Besuch", "es": "Es mi primera visita", "ht": "Se premye vizit mwen",
		},
	},
}
