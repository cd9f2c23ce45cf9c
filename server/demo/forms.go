package demo

import (
	"context"
	"errors"

	"github.com/google/uuid"

	"parkett/server/accountviews"
	"parkett/server/catalogue"
	"parkett/server/forms"
	"parkett/server/line"
	"parkett/server/platform/i18n"
	"parkett/server/surveys"
)

var cultureSurvey = forms.Form{
	{
		ID: "often", Type: forms.OneOf, Required: true,
		Label: inFive("Hur ofta går du på konsert?", "How often do you go to concerts?", "Wie oft gehen Sie ins Konzert?", "¿Con qué frecuencia vas a conciertos?", "Chak kilè ou ale nan konsè?"),
		Options: []forms.Option{
			{ID: "monthly", Label: inFive("Varje månad", "Every month", "Jeden Monat", "Cada mes", "Chak mwa")},
			{ID: "yearly", Label: inFive("Några gånger om året", "A few times a year", "Einige Male im Jahr", "Varias veces al año", "Kèk fwa nan ane a")},
			{ID: "seldom", Label: inFive("Mer sällan", "Less often", "Seltener", "Con menos frecuencia", "Pi raman")},
		},
	},
	{
		ID: "also", Type: forms.AnyOf,
		Label: inFive("Vad går du mer på?", "What else do you go to?", "Was besuchen Sie außerdem?", "¿A qué más vas?", "Ki lòt kote ou ale?"),
		Options: []forms.Option{
			{ID: "theatre", Label: inFive("Teater", "Theatre", "Theater", "Teatro", "Teyat")},
			{ID: "dance", Label: inFive("Dans", "Dance", "Tanz", "Danza", "Dans")},
			{ID: "museums", Label: inFive("Museer", "Museums", "Museen", "Museos", "Mize")},
		},
	},
	{
		ID: "wish", Type: forms.Text,
		Label: inFive("Vad vill du höra hos oss?", "What would you like to hear here?", "Was möchten Sie bei uns hören?", "¿Qué te gustaría escuchar aquí?", "Kisa ou ta renmen tande isit la?"),
	},
}

var familyForm = forms.Form{
	{
		ID: "ages", Type: forms.AnyOf, Required: true,
		Label: inFive("Hur gamla är barnen?", "How old are the children?", "Wie alt sind die Kinder?", "¿Qué edad tienen los niños?", "Ki laj timoun yo?"),
		Options: []forms.Option{
			{ID: "small", Label: i18n.Plain("3–5")}, {ID: "middle", Label: i18n.Plain("6–9")}, {ID: "big", Label: i18n.Plain("10–12")},
		},
	},
	{
		ID: "instruments", Type: forms.TickBox,
		Label: inFive("Vi vill prova instrumenten efteråt", "We want to try the instruments afterwards", "Wir möchten danach die Instrumente ausprobieren",
			"Queremos probar los instrumentos después", "Nou vle eseye enstriman yo apre"),
	},
}

func (s *seeder) addForms(ctx context.Context, customers []uuid.UUID) error {
	eventID, _, err := catalogue.FindEvent(ctx, s.tx, familyConcert)
	if err != nil {
		return err
	}
	err = errors.Join(forms.Save(ctx, s.tx, forms.CultureSurvey, cultureSurvey), forms.Save(ctx, s.tx, forms.OfEvent(eventID), familyForm))
	if err != nil {
		return err
	}
	for i, id := range customers {
		given := surveys.Given{Answers: map[string][]string{"often": {cultureSurvey[0].Options[i%5%3].ID}, "also": {cultureSurvey[1].Options[i%4%3].ID}}}
		if err := surveys.Respond(ctx, s.tx, s.venue, id, surveys.Subject{Form: forms.CultureSurvey}, given); err != nil {
			return err
		}
	}
	return nil
}

func (s *seeder) addAccountViews(ctx context.Context) error {
	_, err := accountviews.Add(ctx, s.tx, accountviews.Content{
		Slug: "your-visit", OnlyFor: catalogue.Lock{string(line.LoggedIn)},
		Title:   inFive("Inför besöket", "Before you come", "Vor Ihrem Besuch", "Antes de venir", "Anvan ou vini"),
		Summary: inFive("Hitta hit, och bra att veta.", "Getting here, and what is good to know.", "Anreise und Wissenswertes.", "Cómo llegar y qué conviene saber.", "Ki jan pou rive, ak sa pou konnen."),
		Tabs: []accountviews.Tab{{
			Slug: "getting-here", Title: inFive("Hitta hit", "Getting here", "Anreise", "Cómo llegar", "Ki jan pou rive"),
			Body: i18n.Text{
				"sv": "Det påhittade huset ligger på **Påhittade gatan 1**.\n\n| Med | Till | Att gå |\n|---|---|---|\n| Tunnelbana | Påhittade torget | 3 minuter |\n| Buss | Konserthuset | 1 minut |",
				"en": "The invented house is at **Påhittade gatan 1**.\n\n| By | To | On foot |\n|---|---|---|\n| Metro | Påhittade torget | 3 minutes |\n| Bus | Konserthuset | 1 minute |",
			},
		}, {
			Slug: "good-to-know", Title: inFive("Bra att veta", "Good to know", "Wissenswertes", "Conviene saber", "Sa pou konnen"),
			Body: i18n.Text{
				"sv": "## På kvällen\n\n- Dörrarna öppnar en timme före konserten.\n- Kommer du sent släpps du in mellan två verk.\n- [Dina biljetter](/your-tickets) kan visas i telefonen.",
				"en": "## On the night\n\n- The doors open an hour before the concert.\n- If you are late, we let you in between two works.\n- [Your tickets](/your-tickets) can be shown on your phone.",
			},
		}},
	})
	return err
}
