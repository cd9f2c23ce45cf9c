package demo

import (
	"context"

	"parkett/server/platform/i18n"
	"parkett/server/products/memberships"
)

var membershipLevels = map[int64]memberships.NewLevel{
	8: {
		Price: 450_00, Renewable: true,
		Name: i18n.Text{"sv": "Vän", "en": "Friend", "de": "Freundeskreis", "es": "Amigos", "ht": "Zanmi"},
		Summary: i18n.Text{
			"sv": "För dig som kommer tillbaka, säsong efter säsong.", "en": "For those who come back, season after season.",
			"de": "Für alle, die wiederkommen, Saison für Saison.", "es": "Para quienes vuelven, temporada tras temporada.",
			"ht": "Pou moun ki tounen, sezon apre sezon.",
		},
		Benefits: i18n.Text{
			"sv": "Medlemspris på utvalda konserter\nFörköp före alla andra\nSäsongsprogrammet hem i brevlådan",
			"en": "Member prices at selected concerts\nBooking before everyone else\nThe season brochure by post",
			"de": "Mitgliederpreise bei ausgewählten Konzerten\nVorverkauf vor allen anderen\nDas Saisonheft per Post",
			"es": "Precios de socio en conciertos seleccionados\nCompra anticipada\nEl programa de temporada por correo",
			"ht": "Pri manm pou kèk konsè\nRezèvasyon anvan tout moun\nBwochi sezon an pa lapòs",
		},
	},
	9: {
		Price: 2_400_00, Renewable: true, LoginRequired: true,
		Name: i18n.Text{"sv": "Mecenat", "en": "Patron", "de": "Förderkreis", "es": "Mecenas", "ht": "Byenfetè"},
		Summary: i18n.Text{
			"sv": "Kom nära orkestern och bär den vidare.", "en": "Come close to the orchestra, and carry it forward.",
			"de": "Dem Orchester nahe sein und es weitertragen.", "es": "Acércate a la orquesta y ayúdala a crecer.",
			"ht": "Vin pre òkès la, epi ede l avanse.",
		},
		Benefits: i18n.Text{
			"sv": "Medlemspris och förköp\nTvå öppna repetitioner om året\nSäsongsmottagning med musikerna\nDitt namn i programboken",
			"en": "Member prices and advance booking\nTwo open rehearsals a year\nA season reception with the musicians\nYour name in the programme book",
			"de": "Mitgliederpreise und Vorverkauf\nZwei offene Proben im Jahr\nSaisonempfang mit dem Orchester\nIhr Name im Programmbuch",
			"es": "Precios de socio y compra anticipada\nDos ensayos abiertos al año\nRecepción de temporada con los músicos\nTu nombre en el libro de programa",
			"ht": "Pri manm ak rezèvasyon davans\nDe repetisyon ouvè chak ane\nYon resepsyon ak mizisyen yo\nNon ou nan liv pwogram nan",
		},
	},
	10: {
		Price: 150_00,
		Name:  i18n.Text{"sv": "Nyfiken", "en": "Curious", "de": "Schnupperjahr", "es": "Descubre", "ht": "Kirye"},
		Summary: i18n.Text{
			"sv": "Ett år för att hitta din musik.", "en": "One year to find your music.", "de": "Ein Jahr, um Ihre Musik zu finden.",
			"es": "Un año para encontrar tu música.", "ht": "Yon ane pou w jwenn mizik pa w.",
		},
		Benefits: i18n.Text{
			"sv": "Medlemspris på utvalda konserter\nEn rundtur bakom scenen", "en": "Member prices at selected concerts\nA tour behind the stage",
			"de": "Mitgliederpreise bei ausgewählten Konzerten\nEine Führung hinter die Bühne",
			"es": "Precios de socio en conciertos seleccionados\nUna visita entre bastidores", "ht": "Pri manm pou kèk konsè\nYon vizit dèyè sèn nan",
		},
	},
}

func (s *seeder) addMemberships(ctx context.Context) error {
	for id, level := range membershipLevels {
		level.VATClass, level.Months, level.OnSale = "standard", 12, true
		if err := memberships.AddLevel(ctx, s.tx, id, level); err != nil {
			return err
		}
	}
	return nil
}
