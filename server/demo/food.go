package demo

import (
	"context"

	"parkett/server/platform/i18n"
	"parkett/server/platform/money"
	"parkett/server/pricing"
	"parkett/server/products/food"
	"parkett/server/settings"
)

func inFive(sv, en, de, es, ht string) i18n.Text {
	return i18n.Text{"sv": sv, "en": en, "de": de, "es": es, "ht": ht}
}

func dish(id string, kronor money.Amount, name i18n.Text) food.Item {
	return food.Item{ID: id, Name: name, Price: kronor * 100, VATClass: pricing.ClassFood}
}

func wine(id string, kronor money.Amount, name i18n.Text) food.Item {
	return food.Item{ID: id, Name: name, Price: kronor * 100, VATClass: pricing.ClassStandard}
}

func intervalMenu(points []string) food.Menu {
	return food.Menu{
		Name: inFive("Pausservering", "Interval drinks", "Pausengetränke", "Bebidas en el intermedio", "Bwason pou poz la"),
		Description: inFive("Slipp kön: det står framdukat när pausen börjar.", "Skip the queue: it is laid out when the interval begins.",
			"Ohne Anstehen: Zur Pause steht alles bereit.", "Sin colas: estará servido al empezar el intermedio.", "Pa fè liy: tout bagay pare lè poz la kòmanse."),
		OnSale: true, LastOrderMinutes: 120, PointIDs: points,
		Categories: []food.Category{{
			Name: inFive("Att dricka", "To drink", "Getränke", "Para beber", "Pou bwè"), Rule: food.AnyNumber,
			Items: []food.Item{
				wine("cremant", 125, inFive("Ett glas crémant", "A glass of crémant", "Ein Glas Crémant", "Copa de crémant", "Yon vè crémant")),
				dish("elderflower", 55, inFive("Fläderdryck", "Elderflower pressé", "Holunderschorle", "Refresco de saúco", "Ji flè siwo")),
				dish("coffee", 42, inFive("Kaffe", "Coffee", "Kaffee", "Café", "Kafe")),
			},
		}, {
			Name: inFive("Att äta", "To eat", "Speisen", "Para comer", "Pou manje"), Rule: food.AnyNumber,
			Items: []food.Item{
				dish("prawns", 165, inFive("Räksmörgås", "Prawn sandwich", "Krabbenbrot", "Tosta de gambas", "Sandwich kribich")),
				dish("bun", 45, inFive("Kardemummabulle", "Cardamom bun", "Kardamomschnecke", "Bollo de cardamomo", "Ti pen kadamòm")),
			},
		}},
	}
}

func supperMenu(points []string) food.Menu {
	return food.Menu{
		Name: inFive("Supé före konserten", "Supper before the concert", "Abendessen vor dem Konzert", "Cena antes del concierto", "Soupe anvan konsè a"),
		Description: inFive("Serveras i foajén från en timme före start.", "Served in the foyer from an hour before the start.",
			"Ab einer Stunde vor Beginn im Foyer.", "Se sirve en el vestíbulo desde una hora antes.", "Yo sèvi l nan antre a depi inèdtan anvan."),
		OnSale: true, LastOrderMinutes: 24 * 60, PointIDs: points,
		Categories: []food.Category{{
			Name: inFive("Varmrätt", "Main course", "Hauptgang", "Plato principal", "Pla prensipal"), Rule: food.OneEach,
			Items: []food.Item{
				dish("char", 265, inFive("Röding med dillpotatis", "Char with dill potatoes", "Saibling mit Dillkartoffeln", "Salvelino con patatas al eneldo", "Pwason ak pòmdetè")),
				dish("barley", 215, inFive("Korngryn med kantareller", "Barley with chanterelles", "Graupen mit Pfifferlingen", "Cebada con rebozuelos", "Lòj ak djondjon")),
			},
		}, {
			Name: inFive("Dessert", "Dessert", "Nachtisch", "Postre", "Desè"), Rule: food.EachOrNone,
			Items: []food.Item{
				dish("cloudberry", 95, inFive("Hjortronparfait", "Cloudberry parfait", "Moltebeerparfait", "Parfait de mora ártica", "Krèm glase ak fwi")),
				dish("cheese", 110, inFive("Tre ostar", "Three cheeses", "Dreierlei Käse", "Tres quesos", "Twa fwomaj")),
			},
		}},
	}
}

// addFood serves the concert hall.
func (s *seeder) addFood(ctx context.Context) error {
	err := settings.Change(ctx, s.tx, map[string]any{"tableBooking": true})
	var hall string
	if err == nil {
		err = s.tx.QueryRow(ctx, "SELECT id::text FROM halls WHERE slug = 'concert-hall'").Scan(&hall)
	}
	save := func(entry food.Entry) (id string) {
		if err == nil {
			var saved food.Stamp
			saved, err = food.Save(ctx, s.tx, entry)
			id = saved.ID
		}
		return id
	}
	foyer := save(food.Point{HallID: hall, Name: inFive("Foajébaren", "The foyer bar", "Foyerbar", "Bar del vestíbulo", "Ba antre a")})
	stalls := save(food.Point{
		HallID: hall, Sections: []string{"Parkett", "Kör"},
		Name: inFive("Parkettbaren", "The stalls bar", "Parkettbar", "Bar de platea", "Ba patè a"),
	})
	balcony := save(food.Point{
		HallID: hall, Sections: []string{"Första balkong", "Andra balkong"},
		Name: inFive("Balkongbaren", "The balcony bar", "Rangbar", "Bar del anfiteatro", "Ba balkon an"),
	})
	save(intervalMenu([]string{foyer, stalls, balcony}))
	save(supperMenu([]string{foyer}))
	sitting := food.Sitting{OnSale: true, Capacity: 60, VATClass: pricing.ClassFood, HallIDs: []string{hall}}
	sitting.MinutesBefore, sitting.Name = 150, inFive("Tidig sittning", "Early sitting", "Frühe Tischzeit", "Primer turno", "Premye sèvis")
	save(sitting)
	sitting.MinutesBefore, sitting.Name = 90, inFive("Sen sittning", "Late sitting", "Späte Tischzeit", "Segundo turno", "Dezyèm sèvis")
	save(sitting)
	return err
}
