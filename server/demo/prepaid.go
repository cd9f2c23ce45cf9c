package demo

import (
	"context"

	"parkett/server/catalogue"
	"parkett/server/platform/db"
	"parkett/server/platform/i18n"
	"parkett/server/pricing"
	"parkett/server/products/prepaid"
)

func (s *seeder) addTicketSubscriptions(ctx context.Context) error {
	var chamber []string
	for _, slug := range []string{"the-art-of-fugue", "winterreise", "the-trout", "two-pianos", "canto-ostinato"} {
		id, _, err := catalogue.FindEvent(ctx, s.tx, slug)
		if err != nil {
			return err
		}
		chamber = append(chamber, db.FormatID(id))
	}
	for _, plan := range []prepaid.Content{{
		Price: 1_950_00, Vouchers: 5, Months: 12, PriceTypeIDs: []string{db.FormatID(standardPriceType)},
		Name: i18n.Text{"sv": "Fem kvällar", "en": "Five evenings", "de": "Fünf Abende", "es": "Cinco veladas", "ht": "Senk sware"},
		Description: i18n.Text{
			"sv": "Betala nu och välj konserterna när det passar.", "en": "Pay now, and choose the concerts when it suits you.",
			"de": "Jetzt bezahlen und die Konzerte wählen, wenn es passt.", "es": "Paga ahora y elige los conciertos cuando quieras.",
			"ht": "Peye kounye a, epi chwazi konsè yo lè sa bon pou ou.",
		},
	}, {
		Price: 750_00, Vouchers: 3, Months: 6, EventIDs: chamber,
		Name: i18n.Text{"sv": "Kammarkortet", "en": "Chamber card", "de": "Kammermusikkarte", "es": "Bono de cámara", "ht": "Kat mizik chanm"},
		Description: i18n.Text{
			"sv": "Tre kvällar nära musikerna.", "en": "Three evenings close to the musicians.", "de": "Drei Abende ganz nah an der Musik.",
			"es": "Tres veladas junto a los músicos.", "ht": "Twa sware tou pre mizisyen yo.",
		},
	}, {
		Price: 600_00, Vouchers: 4, Months: 12, PriceTypeIDs: []string{db.FormatID(youthPriceType)},
		Name: i18n.Text{"sv": "Ung fyra", "en": "Young four", "de": "Junge Vier", "es": "Cuatro joven", "ht": "Kat pou jèn"},
		Description: i18n.Text{
			"sv": "Fyra biljetter för dig under 26.", "en": "Four tickets for those under 26.", "de": "Vier Tickets für alle unter 26.",
			"es": "Cuatro entradas para menores de 26.", "ht": "Kat tikè pou moun ki poko gen 26 an.",
		},
	}} {
		plan.VATClass, plan.OnSale = pricing.ClassAdmission, true
		if _, err := prepaid.AddPlan(ctx, s.tx, plan); err != nil {
			return err
		}
	}
	return nil
}
